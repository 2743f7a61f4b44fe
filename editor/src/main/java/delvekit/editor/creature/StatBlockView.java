package delvekit.editor.creature;

import static java.util.stream.Collectors.joining;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.Ability;
import delvekit.model.content.Creature;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Sheet;
import delvekit.model.rules.StatBlock;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A creature's numbers as the rules derive them, each with its sum. */
public final class StatBlockView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final VBox box = Controls.styled(new VBox(10), "side");
    private final Node pane = Controls.scrolling(box);

    public StatBlockView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        Creature creature = module.find(Kind.CREATURE, id).orElseThrow();
        Sheet sheet = new Sheet(module, creature, List.of());
        GridPane numbers = new GridPane();
        numbers.setHgap(10);
        numbers.setVgap(4);
        for (StatBlock.Row row : StatBlock.rows(sheet)) {
            Label label = new Label(row.label());
            Label value = Controls.styled(new Label(row.value()), "text-bold");
            Label parts = Controls.styled(
                    new Label(row.sum().toString().replaceFirst(" = .*", "")), "text-muted", "text-small");
            value.setId("stat-" + row.key());
            parts.setTooltip(Controls.tooltip(row.sum().toString()));
            label.setMinWidth(Region.USE_PREF_SIZE);
            value.setMinWidth(Region.USE_PREF_SIZE);
            GridPane.setHalignment(value, HPos.RIGHT);
            numbers.addRow(numbers.getRowCount(), label, value, parts);
        }
        box.getChildren()
                .setAll(
                        new HBox(
                                12,
                                Thumbnails.of(module, Kind.CREATURE, id, 64),
                                new VBox(
                                        2,
                                        Controls.text(creature.name(), "title-4"),
                                        Controls.text(StatBlock.title(sheet), "text-muted"))),
                        Controls.text(Arrays.stream(Ability.values())
                                .map(ability -> Words.capital(ability.shortName()) + "\u00a0"
                                        + sheet.score(ability).total())
                                .collect(joining("   "))),
                        new Separator(),
                        numbers,
                        new Separator());
        sheet.attacks().forEach(attack -> {
            Label line = Controls.text(StatBlock.attack(sheet, attack));
            line.setTooltip(Controls.tooltip("Attack: " + sheet.attackBonus(attack.weapon(), false) + "\nDamage bonus: "
                    + sheet.damageBonus(attack.weapon(), false)));
            box.getChildren().add(line);
        });
        String slots = IntStream.rangeClosed(0, 9)
                .filter(level -> sheet.slots(level) > 0)
                .mapToObj(level -> sheet.slots(level) + " of level " + level)
                .collect(joining(", "));
        if (!slots.isEmpty()) {
            box.getChildren().add(Controls.text("Spells a day: " + slots, "text-muted"));
        }
    }
}
