package delvekit.runtime.screen;

import delvekit.model.content.Named;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.widget.ListRow;
import java.util.List;
import java.util.stream.Stream;

/** A creature's sheet as the lines of lists. */
final class CharacterRows {
    private CharacterRows() {}

    static Text about(GameModule module, Named entry, String description) {
        return Stream.concat(
                        Stream.of(entry.shownName(), Text.of(description)),
                        RulesText.of(entry, module).stream().map(Text::of))
                .filter(line -> !line.isBlank())
                .collect(Text.joining("\n"));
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

    static List<ListRow> gifts(CreatureSheet sheet) {
        GameModule module = sheet.module();
        return Stream.of(
                        lines(new StatBlock.Section(ScreenLabel.ABILITIES, StatBlock.abilities(sheet)))
                                .toList(),
                        under(
                                ScreenLabel.CONDITIONS,
                                module.findAll(Kind.CONDITION, List.copyOf(sheet.conditions())).stream()
                                        .map(each -> entry(module, each, each.description()))),
                        under(
                                ScreenLabel.RACE_AND_CLASS,
                                Stream.concat(
                                        module.find(Kind.RACE, sheet.creature().race()).stream()
                                                .map(race -> entry(module, race, race.description())),
                                        sheet.classes().stream()
                                                .flatMap(classLevels -> classLevels.in().features().stream()
                                                        .filter(feature -> feature.level() <= classLevels.level()
                                                                && !feature.name()
                                                                        .isBlank())
                                                        .map(feature -> ListRow.of(Text.of(feature.name()), Text.NONE)
                                                                .telling(() -> Text.concat(
                                                                        feature.name(),
                                                                        "\n",
                                                                        feature.rules().stream()
                                                                                .map(rule -> Text.of(
                                                                                                rule.describe(module))
                                                                                        .capitalised())
                                                                                .collect(Text.joining("\n")))))))),
                        under(
                                ScreenLabel.FEATS,
                                module.findAll(Kind.FEAT, List.copyOf(sheet.feats())).stream()
                                        .map(each -> entry(module, each, each.description()))),
                        under(
                                ScreenLabel.TRAITS,
                                module.findAll(Kind.TRAIT, List.copyOf(sheet.traits())).stream()
                                        .filter(each -> !each.universal())
                                        .map(each -> entry(module, each, each.description()))),
                        under(
                                ScreenLabel.DEFENCES,
                                StatBlock.defences(sheet).stream()
                                        .map(text -> ListRow.of(text.capitalised(), Text.NONE))))
                .flatMap(List::stream)
                .toList();
    }

    private static ListRow entry(GameModule module, Named entry, String description) {
        return ListRow.of(entry.shownName(), Text.NONE).telling(() -> about(module, entry, description));
    }

    /** Nothing, where there are no lines. */
    static List<ListRow> under(Text heading, Stream<ListRow> lines) {
        List<ListRow> all = lines.toList();
        return all.isEmpty() ? all : Lists.both(List.of(ListRow.heading(heading, Text.NONE)), all);
    }
}
