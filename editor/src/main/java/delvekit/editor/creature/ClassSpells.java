package delvekit.editor.creature;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Spellcasting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A class's spell list, level by level. Each spell names its classes, so a change here edits the spell. */
final class ClassSpells {
    private final Workspace workspace;
    private final String id;
    private final Button castsAs = Controls.button("", "mdi2m-menu-down", () -> {}, "small");
    private final Button adopt = Controls.button("Make the list its own", "", this::adopt, "small");
    private final Label warning = Controls.text("It has spell slots, but no spell is on its list.", "warning");
    private final VBox levels = new VBox(8);
    private final Node pane;
    private Optional<GameModule> shown = Optional.empty();

    ClassSpells(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        castsAs.setId("casts-as");
        castsAs.setOnAction(event -> Picker.showBelow(
                castsAs,
                Stream.concat(
                                Stream.of(CommandBuilder.option("No other class", "", () -> castAs(Ref.none()))),
                                workspace.module().all(Kind.CLASS).entrySet().stream()
                                        .filter(each -> !each.getKey().id().equals(id)
                                                && !each.getValue()
                                                        .casting()
                                                        .slots()
                                                        .isEmpty())
                                        .map(each -> CommandBuilder.option(
                                                each.getValue().name(), "", () -> castAs(each.getKey()))))
                        .toList()));
        adopt.setTooltip(Controls.tooltip("Puts this class on each of those spells, so that you can take some off."));
        pane = Controls.scrolling(
                Controls.styled(new VBox(8, new FlowPane(6, 6, castsAs, adopt), warning, levels), "table-tools"));
    }

    private ClassLevels own() {
        return new ClassLevels(
                Ref.to(id), workspace.module().find(Kind.CLASS, id).orElseThrow(), 1);
    }

    /** A class that cast nothing takes the other's table and manner of casting too. */
    private void castAs(Ref<CharacterClass> other) {
        workspace.edit(
                "Cast as another class",
                Document.ALONE,
                module -> module.update(
                        Kind.CLASS,
                        id,
                        in -> in.withCasting(module.find(Kind.CLASS, other)
                                .map(CharacterClass::casting)
                                .filter(unused -> in.casting().slots().isEmpty())
                                .orElse(in.casting())
                                .withCastsAs(other))));
    }

    private Spell unlisted(Spell spell) {
        return spell.withClasses(
                Lists.without(spell.classes(), listing -> listing.in().id().equals(id)));
    }

    private Spell listed(Spell spell, int level) {
        return spell.withClasses(
                Lists.plus(unlisted(spell).classes(), new Spell.Listing(Ref.to(id), level - spell.level())));
    }

    private void adopt() {
        ClassLevels own = own();
        workspace.edit("Make the spell list its own", Document.ALONE, before -> {
            GameModule module = before.update(
                    Kind.CLASS, id, in -> in.withCasting(in.casting().withCastsAs(Ref.none())));
            for (Map.Entry<Ref<Spell>, Spell> each : before.all(Kind.SPELL).entrySet()) {
                if (own.lists(each.getValue())) {
                    module = module.update(Kind.SPELL, each.getKey().id(), spell -> listed(spell, own.levelOf(spell)));
                }
            }
            return module;
        });
    }

    private void edit(String label, String spell, UnaryOperator<Spell> change) {
        workspace.edit(label, Document.ALONE, module -> module.update(Kind.SPELL, spell, change));
    }

    Node node() {
        return pane;
    }

    void refresh() {
        GameModule module = workspace.module();
        if (shown.filter(before -> module.shares(before, List.of(Kind.SPELL, Kind.CLASS)))
                .isPresent()) {
            return;
        }
        shown = Optional.of(module);
        ClassLevels own = own();
        Ref<CharacterClass> other = own.in().casting().castsAs();
        castsAs.setText(other.isSet() ? "Casts as " + module.of(CharacterClass.class, other) : "Casts as…");
        Controls.setShown(adopt, other.isSet());
        List<Map.Entry<Ref<Spell>, Spell>> list = module.all(Kind.SPELL).entrySet().stream()
                .filter(each -> own.lists(each.getValue()))
                .toList();
        Controls.setShown(warning, list.isEmpty() && !own.in().casting().slots().isEmpty());
        levels.getChildren()
                .setAll(IntStream.rangeClosed(own.in().casting().lowest(), Spellcasting.HIGHEST_LEVEL)
                        .mapToObj(level ->
                                level(level, Lists.without(list, each -> own.levelOf(each.getValue()) != level)))
                        .toList());
    }

    private Node level(int level, List<Map.Entry<Ref<Spell>, Spell>> spells) {
        Button add = Controls.button("Add", "mdi2p-plus", () -> {}, "flat", "add");
        add.setId("add-spell-" + level);
        add.setOnAction(event -> Picker.showBelow(
                add,
                Picker.choices(
                        workspace,
                        Spell.class,
                        chosen -> edit("Add to the spell list", chosen, spell -> listed(spell, level)))));
        FlowPane chips = new FlowPane(4, 4);
        spells.forEach(each -> chips.getChildren().add(chip(each.getKey().id(), each.getValue())));
        return new VBox(2, Controls.row(Controls.styled(new Label("Level " + level), "text-bold"), add), chips);
    }

    private Node chip(String spellId, Spell spell) {
        Label chip = Controls.styled(new Label(spell.name()), "chip");
        chip.setId("listed-" + spellId);
        chip.setOnMouseClicked(event -> {
            List<Picker.Option> options = new ArrayList<>(
                    List.of(CommandBuilder.option("Open it", "", () -> workspace.open(Kind.SPELL.address(spellId)))));
            if (spell.lists(Ref.to(id))) {
                options.add(CommandBuilder.option(
                        "Take it off the list", "", () -> edit("Take off the spell list", spellId, this::unlisted)));
            }
            IntStream.rangeClosed(0, Spellcasting.HIGHEST_LEVEL)
                    .forEach(level -> options.add(CommandBuilder.option(
                            "Move it to level " + level,
                            "",
                            () -> edit("Move in the spell list", spellId, moved -> listed(moved, level)))));
            Picker.showBelow(chip, spell.name(), options);
        });
        return chip;
    }
}
