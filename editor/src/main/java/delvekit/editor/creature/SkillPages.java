package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.model.content.Skill;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** The steps for what a creature has learned: feats, skills and spells. */
final class SkillPages {
    private SkillPages() {}

    /** How full each pool is, for those that offer traits or else those that offer feats. */
    static String tally(EditedCreature edited, boolean traits) {
        return edited.build().pools().stream()
                .filter(pool -> traits
                        == edited.module().all(Kind.TRAIT).values().stream()
                                .anyMatch(trait -> trait.keywords().contains(pool.from())))
                .map(pool -> pool.name() + " " + pool.taken().size() + " of " + pool.size())
                .collect(Collectors.joining("   ·   "));
    }

    static WizardPage feats(EditedCreature edited) {
        Label status = Controls.text("", "text-bold");
        FlowPane weapons = new FlowPane(12, 4);
        EntryChecklist<Feat> feats =
                new EntryChecklist<>(edited, Kind.FEAT, "feats", "No feat matches.", new EntryChecklist.Offer<>() {
                    @Override
                    public boolean has(Ref<Feat> ref) {
                        return edited.creature().feats().stream()
                                .anyMatch(pick -> pick.feat().equals(ref));
                    }

                    @Override
                    public void set(Ref<Feat> ref, Feat feat, boolean wanted) {
                        List<Creature.Pick> picks = edited.creature().feats();
                        edited.set(
                                Creature::withFeats,
                                wanted
                                        ? Lists.plus(
                                                picks,
                                                new Creature.Pick(
                                                        ref,
                                                        feat.perWeapon()
                                                                ? edited.build()
                                                                        .choices(feat)
                                                                        .get(0)
                                                                : "",
                                                        false))
                                        : Lists.without(
                                                picks, pick -> pick.feat().equals(ref)));
                    }

                    @Override
                    public Optional<String> whyNot(Feat feat) {
                        return edited.module()
                                        .findAll(
                                                Kind.FEAT,
                                                List.copyOf(
                                                        edited.build().sheet().feats()))
                                        .contains(feat)
                                ? Optional.of("It already has this from its class or race.")
                                : edited.build().whyNot(feat).map(Text::toString);
                    }
                });
        return WizardPage.of(
                "A feat that it cannot take says why. Overrule takes it anyway, with a warning.",
                () -> {
                    feats.refresh();
                    status.setText(tally(edited, false));
                    showWeapons(edited, weapons);
                },
                WizardPage.heading(
                        status, "Choose the rest", () -> edited.edit("Choose feats", edited.chooser()::picks)),
                weapons,
                feats.node());
    }

    private static void showWeapons(EditedCreature edited, FlowPane into) {
        into.getChildren().clear();
        List<Creature.Pick> picks = edited.creature().feats();
        for (int i = 0; i < picks.size(); i++) {
            int index = i;
            Creature.Pick pick = picks.get(i);
            edited.module().find(Kind.FEAT, pick.feat()).filter(Feat::perWeapon).ifPresent(feat -> {
                MenuButton menu = new MenuButton(pick.weapon().isBlank() ? "Choose…" : pick.weapon());
                menu.setMnemonicParsing(false);
                menu.getStyleClass().add("small");
                Stream.concat(
                                edited.build().choices(feat).stream(),
                                edited.module().all(Kind.ITEM).values().stream()
                                        .filter(item -> feat.spells().isEmpty()
                                                && !item.attacks().isEmpty()
                                                && item.enhancement() == 0
                                                && !item.base().isSet()
                                                && !item.cursed())
                                        .map(item -> item.name().toLowerCase(Locale.ROOT)))
                        .distinct()
                        .forEach(weapon -> menu.getItems()
                                .add(Controls.item(
                                        weapon,
                                        "",
                                        () -> edited.set(
                                                Creature::withFeats,
                                                Lists.<Creature.Pick>changed(
                                                        picks,
                                                        list -> list.set(
                                                                index,
                                                                new Creature.Pick(
                                                                        pick.feat(), weapon, pick.bonus())))))));
                into.getChildren().add(Controls.row(new Label(feat.name()), menu));
            });
        }
    }

    static WizardPage skills(EditedCreature edited) {
        Label status = Controls.text("", "text-bold");
        GridPane grid = new GridPane();
        grid.setHgap(8);
        CheckBox overrule = new CheckBox("Overrule the limits");
        Runnable refresh = () -> {
            BuildRules build = edited.build();
            status.setText(build.skillPointsLeft() + " of " + build.skillPoints() + " points left");
            grid.getChildren().clear();
            edited.module()
                    .all(Kind.SKILL)
                    .forEach((ref, skill) -> skillRow(edited, grid, ref, skill, overrule.isSelected()));
        };
        overrule.setOnAction(event -> refresh.run());
        return WizardPage.of(
                        "A rank in a class skill, in bold, costs one point; any other costs two.",
                        refresh,
                        WizardPage.heading(
                                status,
                                "Spend the rest",
                                () -> edited.edit("Spend skill points", edited.chooser()::skills)),
                        grid,
                        overrule)
                .scrolling();
    }

    private static void skillRow(EditedCreature edited, GridPane grid, Ref<Skill> ref, Skill skill, boolean overrule) {
        BuildRules build = edited.build();
        int ranks = build.sheet().ranks(ref);
        String why = ranks >= build.mostRanks(ref)
                ? "At most " + Words.count(build.mostRanks(ref), "rank") + " at this level."
                : build.costOfRank(ref) > build.skillPointsLeft() ? "Not enough points." : "";
        IntConsumer put = count -> {
            List<Creature.Ranks> others = Lists.without(
                    edited.creature().skills(), each -> each.skill().equals(ref));
            edited.set(Creature::withSkills, count == 0 ? others : Lists.plus(others, new Creature.Ranks(ref, count)));
        };
        Button less = Controls.iconButton("mdi2m-minus", "One rank fewer", () -> put.accept(ranks - 1));
        Button more =
                Controls.iconButton("mdi2p-plus", why.isEmpty() ? "One rank more" : why, () -> put.accept(ranks + 1));
        less.setDisable(ranks == 0);
        more.setDisable(ranks >= 99 || (!why.isEmpty() && !overrule));
        Label name = Controls.styled(new Label(skill.name()), build.isClassSkill(ref) ? "text-bold" : "text-muted");
        name.setTooltip(Controls.tooltip(skill.description()));
        name.setMinWidth(Region.USE_PREF_SIZE);
        Label count = new Label(Integer.toString(ranks));
        Label total = new Label("in all "
                + Words.signed(DerivedStats.skill(build.sheet().atRest(), ref).total()));
        count.setMinWidth(Region.USE_PREF_SIZE);
        total.setMinWidth(Region.USE_PREF_SIZE);
        grid.addRow(
                grid.getRowCount(),
                name,
                less,
                count,
                more,
                total,
                Controls.styled(
                        new Label(why.isEmpty() ? skill.description() : why),
                        why.isEmpty() ? "text-muted" : "warning",
                        "text-small"));
    }

    static WizardPage spells(EditedCreature edited) {
        Label status = Controls.text("", "text-bold");
        EntryChecklist<Spell> spells = new EntryChecklist<>(
                edited,
                Kind.SPELL,
                "spells",
                "No spell matches.",
                EntryChecklist.ofList(
                        edited,
                        Creature::spells,
                        Creature::withSpells,
                        spell -> true,
                        spell -> edited.build().whyNot(spell).map(Text::toString),
                        spell -> "level " + spell.level()));
        return WizardPage.of(
                "The spells that it knows. A class that prepares shares its slots among them in turn, so the first ones ticked come first.",
                () -> {
                    spells.refresh();
                    status.setText(Words.count(edited.creature().spells().size(), "spell") + " known");
                },
                WizardPage.heading(
                        status, "Choose the rest", () -> edited.edit("Choose spells", edited.chooser()::spells)),
                spells.node());
    }
}
