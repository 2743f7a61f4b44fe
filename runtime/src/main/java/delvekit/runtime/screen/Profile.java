package delvekit.runtime.screen;

import delvekit.model.content.Named;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Description;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.widget.Row;
import java.util.List;
import java.util.stream.Stream;

/** A creature's sheet as the lines of lists. */
final class Profile {
    private Profile() {}

    static Text about(GameModule module, Named entry, String description) {
        return Stream.concat(
                        Stream.of(entry.shownName(), Text.of(description)),
                        Description.of(entry, module).stream().map(Text::of))
                .filter(line -> !line.isBlank())
                .collect(Text.joining("\n"));
    }

    static Stream<Row> lines(StatBlock.Section section) {
        return Stream.concat(
                Stream.of(Row.heading(section.title().isEmpty() ? ScreenLabel.COMBAT : section.title(), Text.NONE)),
                section.rows().stream()
                        .map(row -> Row.of(row.label(), row.value())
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

    static List<Row> numbers(Sheet sheet) {
        return StatBlock.sections(sheet).stream().flatMap(Profile::lines).toList();
    }

    static List<Row> gifts(Sheet sheet) {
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
                                                .flatMap(training -> training.in().features().stream()
                                                        .filter(feature -> feature.level() <= training.level()
                                                                && !feature.name()
                                                                        .isBlank())
                                                        .map(feature -> Row.of(Text.of(feature.name()), Text.NONE)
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
                                StatBlock.defences(sheet).stream().map(text -> Row.of(text.capitalised(), Text.NONE))))
                .flatMap(List::stream)
                .toList();
    }

    private static Row entry(GameModule module, Named entry, String description) {
        return Row.of(entry.shownName(), Text.NONE).telling(() -> about(module, entry, description));
    }

    /** Nothing, where there are no lines. */
    static List<Row> under(Text heading, Stream<Row> lines) {
        List<Row> all = lines.toList();
        return all.isEmpty() ? all : Lists.both(List.of(Row.heading(heading, Text.NONE)), all);
    }
}
