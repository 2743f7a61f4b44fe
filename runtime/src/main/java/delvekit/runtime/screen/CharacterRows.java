package delvekit.runtime.screen;

import delvekit.model.content.Ability;
import delvekit.model.content.Named;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.content.rule.SkillBonusRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.PlayerText;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.hud.CreatureTip;
import delvekit.runtime.widget.ListRow;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A creature's sheet as the lines of lists. */
final class CharacterRows {
    private CharacterRows() {}

    static Text about(CreatureSheet sheet, Named entry, String description) {
        return Text.join(
                "\n",
                Lists.both(List.of(entry.shownName()), new PlayerText(sheet.module()).of(sheet, entry, description)));
    }

    static Stream<ListRow> lines(StatBlock.Section section) {
        return Stream.concat(
                Stream.of(ListRow.heading(section.title().isEmpty() ? ScreenLabel.COMBAT : section.title(), Text.NONE)),
                section.rows().stream()
                        .map(row -> ListRow.of(row.label(), row.value())
                                .telling(() -> Text.concat(
                                        row.label(),
                                        ": ",
                                        row.value(),
                                        "\n",
                                        row.sum().terms().stream()
                                                .map(term -> term.counted()
                                                        ? Text.concat(term.amount(), "   ", term.label())
                                                        : ScreenLabel.DOES_NOT_STACK.with(term.amount(), term.label()))
                                                .collect(Text.joining("\n"))))));
    }

    static List<ListRow> numbers(CreatureSheet sheet) {
        return StatBlock.sections(sheet).stream().flatMap(CharacterRows::lines).toList();
    }

    static List<ListRow> gifts(World world, Actor hero) {
        CreatureSheet sheet = hero.sheet();
        return Stream.of(lines(abilities(sheet)).toList(), conditions(world, hero), talents(sheet), defences(sheet))
                .flatMap(List::stream)
                .toList();
    }

    /** Each with its modifier. */
    static StatBlock.Section abilities(CreatureSheet sheet) {
        List<StatBlock.Row> plain = StatBlock.abilities(sheet);
        return new StatBlock.Section(
                ScreenLabel.ABILITIES,
                Arrays.stream(Ability.values())
                        .map(ability -> {
                            StatBlock.Row row =
                                    plain.get(List.of(Ability.values()).indexOf(ability));
                            return sheet.lacks(ability)
                                    ? row
                                    : new StatBlock.Row(
                                            row.key(),
                                            row.label(),
                                            ScreenLabel.SCORE_AND_MODIFIER.with(
                                                    row.value(), Words.signed(sheet.modifier(ability))),
                                            row.sum());
                        })
                        .toList());
    }

    static List<ListRow> conditions(World world, Actor actor) {
        return under(
                ScreenLabel.CONDITIONS,
                CreatureTip.shown(world, actor).entrySet().stream()
                        .map(each -> ListRow.of(each.getValue().shownName(), Text.NONE)
                                .showing(world.module()
                                        .find(Kind.PICTURE, each.getValue().icon()))
                                .telling(() -> CreatureTip.of(actor, each.getKey(), each.getValue()))));
    }

    static List<ListRow> defences(CreatureSheet sheet) {
        return under(
                ScreenLabel.DEFENCES,
                StatBlock.defences(sheet).stream()
                        .map(Text::capitalised)
                        .map(text -> ListRow.of(text, Text.NONE).telling(() -> text)));
    }

    /** What its race, classes, feats and traits give it. */
    static List<ListRow> talents(CreatureSheet sheet) {
        GameModule module = sheet.module();
        Stream<ListRow> features = sheet.classes().stream()
                .flatMap(levels -> levels.in().features().stream()
                        .filter(feature -> feature.level() <= levels.level())
                        .flatMap(feature -> feature(sheet, feature.name(), feature.rules(), levels.level()).stream()));
        Stream<ListRow> own = sheet.creature().rules().stream()
                .flatMap(rule -> rule instanceof RuleGroup group
                                && group.rules().stream().anyMatch(inner -> !(inner instanceof SkillBonusRule))
                        ? feature(sheet, group.name(), group.rules(), sheet.level()).stream()
                        : Stream.empty());
        return Stream.of(
                        under(
                                ScreenLabel.RACE_AND_CLASS,
                                Stream.concat(
                                        module.find(Kind.RACE, sheet.creature().race()).stream()
                                                .map(race -> entry(sheet, race, race.description())),
                                        features)),
                        under(
                                ScreenLabel.FEATS,
                                module.findAll(Kind.FEAT, List.copyOf(sheet.feats())).stream()
                                        .map(each -> entry(sheet, each, each.description()))),
                        under(
                                ScreenLabel.TRAITS,
                                Stream.concat(
                                        own,
                                        module.findAll(Kind.TRAIT, List.copyOf(sheet.traits())).stream()
                                                .filter(each -> !each.universal())
                                                .map(each -> entry(sheet, each, each.description())))))
                .flatMap(List::stream)
                .toList();
    }

    static Optional<ListRow> feature(CreatureSheet sheet, String name, List<Rule> rules, int level) {
        return Optional.of(ListRow.of(Text.of(name), Text.NONE)
                        .telling(() -> Text.concat(
                                name, "\n", Text.join("\n", new PlayerText(sheet.module()).of(sheet, rules, level)))))
                .filter(unused -> !name.isBlank());
    }

    private static ListRow entry(CreatureSheet sheet, Named entry, String description) {
        return ListRow.of(entry.shownName(), Text.NONE).telling(() -> about(sheet, entry, description));
    }

    /** Nothing, where there are no lines. */
    static List<ListRow> under(Text heading, Stream<ListRow> lines) {
        List<ListRow> all = lines.toList();
        return all.isEmpty() ? all : Lists.both(List.of(ListRow.heading(heading, Text.NONE)), all);
    }
}
