package delvekit.editor.lab;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.ChoiceEditor;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.campaign.PartyRules;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.LabParty;
import delvekit.model.sheet.BuildRules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Whom the lab fights with: the module's heroes, a preset's or any others, at any level. */
final class PartyChooser {
    private final Workspace workspace;
    private final Runnable onChange;
    private final Button heroes = Controls.button("", "mdi2a-account-group-outline", this::offer, "reference");
    private final ChoiceEditor<Integer> level;
    private final HBox row;
    private LabParty party = LabParty.USUAL;

    PartyChooser(Workspace workspace, Runnable onChange) {
        this.workspace = workspace;
        this.onChange = onChange;
        level = new ChoiceEditor<>(
                IntStream.rangeClosed(0, BuildRules.HIGHEST_LEVEL).boxed().toList(),
                each -> each == 0 ? "At the expected level" : "At level " + each,
                each -> choose(party.withLevel(each)));
        heroes.setId("lab-party");
        heroes.setMinWidth(80);
        level.node().setId("lab-level");
        row = Controls.row(Controls.whole(new Label("Party")), heroes, level.node());
        show();
    }

    Node node() {
        return row;
    }

    LabParty party() {
        return party;
    }

    private void choose(LabParty next) {
        party = next;
        show();
        onChange.run();
    }

    private void show() {
        level.show(party.level());
        heroes.setText(
                !party.heroes().isEmpty()
                        ? party.heroes().size() + " of your choice"
                        : party.preset().isSet()
                                ? workspace.module().of(PlaytestPreset.class, party.preset())
                                : "The module's heroes");
    }

    private void offer() {
        GameModule module = workspace.module();
        List<Ref<Creature>> now = party.members(module);
        List<Picker.Option> options = new ArrayList<>();
        options.add(CommandBuilder.option(
                "The module's heroes", "", () -> choose(LabParty.USUAL.withLevel(party.level()))));
        options.addAll(
                Picker.choices(workspace, PlaytestPreset.class, id -> choose(LabParty.USUAL.withPreset(Ref.to(id)))));
        if (now.size() < PartyRules.LARGEST) {
            options.add(CommandBuilder.option(
                    "Add a hero…",
                    "any creature",
                    () -> Picker.showBelow(
                            heroes,
                            "Who joins?",
                            Picker.entries(
                                    module,
                                    Kind.CREATURE,
                                    id -> choose(party.withHeroes(Lists.plus(now, Ref.to(id))))))));
        }
        now.stream()
                .distinct()
                .filter(unused -> now.size() > 1)
                .forEach(hero -> options.add(CommandBuilder.option(
                        "Leave out " + module.of(Creature.class, hero),
                        "",
                        () -> choose(party.withHeroes(Lists.minus(now, List.of(hero)))))));
        Picker.showBelow(heroes, "Whom should the lab fight with?", options);
    }
}
