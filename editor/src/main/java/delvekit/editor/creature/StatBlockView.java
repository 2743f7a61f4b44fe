package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.PopOvers;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** A creature's numbers as the rules derive them. A click on any of them opens its sum. */
final class StatBlockView {
    private final VBox box = Controls.styled(new VBox(3), "side", "stat-block");
    private final Node pane = Controls.scrolling(box);

    Node node() {
        return pane;
    }

    void show(GameModule module, Creature creature) {
        BuildRules build = new BuildRules(module, creature);
        CreatureSheet sheet = build.sheet();
        box.getChildren()
                .setAll(new HBox(
                        12,
                        Thumbnails.token(module, creature.token(), 56),
                        new VBox(
                                1,
                                Controls.text(creature.name().isBlank() ? "Unnamed" : creature.name(), "title-4"),
                                Controls.text(StatBlock.title(sheet).toString(), "text-muted"),
                                Controls.text(
                                        "Challenge " + StatBlock.rating(sheet.challenge()) + " · "
                                                + Words.plain(sheet.creature().alignment()),
                                        "text-muted",
                                        "text-small"))));
        build.warnings()
                .forEach(warning ->
                        box.getChildren().add(Controls.text("⚠ " + warning.message(), "warning", "text-small")));
        abilities(StatBlock.abilities(sheet));
        for (StatBlock.Section section : StatBlock.sections(sheet)) {
            heading(section.title().toString());
            section.rows().forEach(this::row);
            if (section.title().equals(SheetLabel.ATTACKS)) {
                Text.english(StatBlock.fullAttacks(sheet))
                        .forEach(routine -> box.getChildren()
                                .add(Controls.text("Full attack: " + routine, "text-muted", "text-small")));
            }
        }
        Set<Ref<Action>> basic = new CreatureSheet(module, Schema.defaults(Creature.class))
                .actions()
                .keySet();
        list("Defences", Text.english(StatBlock.defences(sheet)).stream());
        list(
                "Actions",
                sheet.actions().keySet().stream()
                        .filter(ref -> !basic.contains(ref))
                        .map(ref -> module.of(Action.class, ref)));
        list(
                "Feats",
                sheet.feats().stream()
                        .map(ref -> module.of(Feat.class, ref)
                                + sheet.creature().feats().stream()
                                        .filter(pick -> pick.feat().equals(ref)
                                                && !pick.weapon().isBlank())
                                        .map(pick -> " (" + pick.weapon() + ")")
                                        .collect(Collectors.joining())));
        list(
                "Traits",
                module.findAll(Kind.TRAIT, List.copyOf(sheet.traits())).stream()
                        .filter(trait -> !trait.universal())
                        .map(Trait::name));
        list("Spells", sheet.creature().spells().stream().map(ref -> module.of(Spell.class, ref)));
        list("Equipment", sheet.equipment().stream().map(Item::name));
        list("Not modelled", Stream.of(String.join("\n", creature.unmodelled())));
    }

    private void heading(String title) {
        box.getChildren().add(title.isEmpty() ? new Region() : Controls.text(title, "stat-heading"));
    }

    private void list(String title, Stream<String> items) {
        String text = items.collect(Collectors.joining(", "));
        if (!text.isEmpty()) {
            heading(title);
            box.getChildren().add(Controls.text(Words.capital(text), "text-small"));
        }
    }

    private void abilities(List<StatBlock.Row> rows) {
        HBox line = new HBox(2);
        box.getChildren().add(line);
        for (StatBlock.Row row : rows) {
            Button button = Controls.growing(opener(row));
            button.setText(row.label() + "\n" + row.value());
            button.getStyleClass().add("score");
            line.getChildren().add(button);
        }
    }

    private void row(StatBlock.Row row) {
        Label value = Controls.styled(new Label(row.value().toString()), "text-bold");
        value.setId("stat-" + row.key());
        value.setMinWidth(Region.USE_PREF_SIZE);
        if (row.sum().terms().stream().anyMatch(term -> term.label().equals(SumTerm.ADJUSTMENT))) {
            value.getStyleClass().add("warning");
            value.setText("✎ " + row.value());
        }

        Button button = opener(row);
        HBox line = new HBox(8, new Label(row.label().toString()), Controls.growing(new Region()), value);
        line.prefWidthProperty().bind(box.widthProperty().subtract(44));
        button.setGraphic(line);
        box.getChildren().add(button);
    }

    private static Node sum(StatBlock.Row row) {
        Label sum = Controls.text(
                row.sum().terms().isEmpty()
                        ? "Nothing adds to it."
                        : row.sum().terms().stream()
                                .map(term -> term.explained().toString())
                                .collect(Collectors.joining("\n")),
                "sum",
                "text-small");
        sum.setId("sum-" + row.key());
        return sum;
    }

    private static Button opener(StatBlock.Row row) {
        Button button = Controls.styled(new Button(), "flat", "stat-row");
        button.setOnAction(event ->
                PopOvers.of(sum(row), PopOver.ArrowLocation.RIGHT_CENTER).show(button, -2));
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setTooltip(Controls.tooltip(row.sum().toString()));
        return button;
    }
}
