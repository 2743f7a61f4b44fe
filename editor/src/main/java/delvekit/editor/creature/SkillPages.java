package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.model.content.Creature;
import delvekit.model.content.Feat;
import delvekit.model.content.Skill;
import delvekit.model.content.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Build;
import delvekit.model.sheet.Numbers;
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
    static String tally(Sitter sitter, boolean traits) {
        return sitter.build().pools().stream()
                .filter(pool -> traits
                        == sitter.module().all(Kind.TRAIT).values().stream()
                                .anyMatch(trait -> trait.keywords().contains(pool.from())))
                .map(pool -> pool.name() + " " + pool.taken().size() + " of " + pool.size())
                .collect(Collectors.joining("   ·   "));
    }

    static Page feats(Sitter sitter) {
        Label status = Controls.text("", "text-bold");
        FlowPane weapons = new FlowPane(12, 4);
        Catalogue<Feat> feats =
                new Catalogue<>(sitter, Kind.FEAT, "feats", "No feat matches.", new Catalogue.Offer<>() {
                    @Override
                    public boolean has(Ref<Feat> ref) {
                        return sitter.creature().feats().stream()
                                .anyMatch(pick -> pick.feat().equals(ref));
                    }

                    @Override
                    public void set(Ref<Feat> ref, Feat feat, boolean wanted) {
                        List<Creature.Pick> picks = sitter.creature().feats();
                        sitter.set(
                                Creature::withFeats,
                                wanted
                                        ? Lists.plus(
                                                picks,
                                                new Creature.Pick(
                                                        ref,
                                                        feat.perWeapon()
                                                                ? sitter.build()
                                                                        .choices(feat)
                                                                        .get(0)
                                                                : "",
                                                        false))
                                        : Lists.without(
                                                picks, pick -> pick.feat().equals(ref)));
                    }

                    @Override
                    public Optional<String> whyNot(Feat feat) {
                        return sitter.module()
                                        .findAll(
                                                Kind.FEAT,
                                                List.copyOf(
                                                        sitter.build().sheet().feats()))
                                        .contains(feat)
                                ? Optional.of("It already has this from its class or race.")
                                : sitter.build().whyNot(feat).map(Text::toString);
                    }
                });
        return Page.of(
                "A feat that it cannot take says why. Overrule takes it anyway, with a warning.",
                () -> {
                    feats.refresh();
                    status.setText(tally(sitter, false));
                    showWeapons(sitter, weapons);
                },
                Page.heading(status, "Choose the rest", () -> sitter.edit("Choose feats", sitter.chooser()::picks)),
                weapons,
                feats.node());
    }

    private static void showWeapons(Sitter sitter, FlowPane into) {
        into.getChildren().clear();
        List<Creature.Pick> picks = sitter.creature().feats();
        for (int i = 0; i < picks.size(); i++) {
            int index = i;
            Creature.Pick pick = picks.get(i);
            sitter.module().find(Kind.FEAT, pick.feat()).filter(Feat::perWeapon).ifPresent(feat -> {
                MenuButton menu = new MenuButton(pick.weapon().isBlank() ? "Choose…" : pick.weapon());
                menu.setMnemonicParsing(false);
                menu.getStyleClass().add("small");
                Stream.concat(
                                sitter.build().choices(feat).stream(),
                                sitter.module().all(Kind.ITEM).values().stream()
                                        .filter(item -> feat.spells().isEmpty()
                                                && !item.attacks().isEmpty()
                                                && item.enhancement() == 0
                                                && item.qualities().isEmpty()
                                                && !item.cursed())
                                        .map(item -> item.name().toLowerCase(Locale.ROOT)))
                        .distinct()
                        .forEach(weapon -> menu.getItems()
                                .add(Controls.item(
                                        weapon,
                                        "",
                                        () -> sitter.set(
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

    static Page skills(Sitter sitter) {
        Label status = Controls.text("", "text-bold");
        GridPane grid = new GridPane();
        grid.setHgap(8);
        CheckBox overrule = new CheckBox("Overrule the limits");
        Runnable refresh = () -> {
            Build build = sitter.build();
            status.setText(build.skillPointsLeft() + " of " + build.skillPoints() + " points left");
            grid.getChildren().clear();
            sitter.module()
                    .all(Kind.SKILL)
                    .forEach((ref, skill) -> skillRow(sitter, grid, ref, skill, overrule.isSelected()));
        };
        overrule.setOnAction(event -> refresh.run());
        return Page.of(
                        "A rank in a class skill, in bold, costs one point; any other costs two.",
                        refresh,
                        Page.heading(
                                status,
                                "Spend the rest",
                                () -> sitter.edit("Spend skill points", sitter.chooser()::skills)),
                        grid,
                        overrule)
                .scrolling();
    }

    private static void skillRow(Sitter sitter, GridPane grid, Ref<Skill> ref, Skill skill, boolean overrule) {
        Build build = sitter.build();
        int ranks = build.sheet().ranks(ref);
        String why = ranks >= build.mostRanks(ref)
                ? "At most " + Words.count(build.mostRanks(ref), "rank") + " at this level."
                : build.costOfRank(ref) > build.skillPointsLeft() ? "Not enough points." : "";
        IntConsumer put = count -> {
            List<Creature.Ranks> others = Lists.without(
                    sitter.creature().skills(), each -> each.skill().equals(ref));
            sitter.set(Creature::withSkills, count == 0 ? others : Lists.plus(others, new Creature.Ranks(ref, count)));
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
                + Words.signed(Numbers.skill(build.sheet().atRest(), ref).total()));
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

    static Page spells(Sitter sitter) {
        Label status = Controls.text("", "text-bold");
        Catalogue<Spell> spells = new Catalogue<>(
                sitter,
                Kind.SPELL,
                "spells",
                "No spell matches.",
                Catalogue.ofList(
                        sitter,
                        Creature::spells,
                        Creature::withSpells,
                        spell -> true,
                        spell -> sitter.build().whyNot(spell).map(Text::toString),
                        spell -> "level " + spell.level()));
        return Page.of(
                "The spells that it knows. A class that prepares shares its slots among them in turn, so the first ones ticked come first.",
                () -> {
                    spells.refresh();
                    status.setText(Words.count(sitter.creature().spells().size(), "spell") + " known");
                },
                Page.heading(status, "Choose the rest", () -> sitter.edit("Choose spells", sitter.chooser()::spells)),
                spells.node());
    }
}
