package delvekit.runtime.screen;

import delvekit.model.content.Named;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Description;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.StatBlock;
import delvekit.runtime.widget.Row;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A creature's sheet as the lines of lists. */
final class Profile {
    private Profile() {}

    static String about(GameModule module, Named entry, String description) {
        return Stream.concat(Stream.of(entry.name(), description), Description.of(entry, module).stream())
                .filter(line -> !line.isBlank())
                .collect(Collectors.joining("\n"));
    }

    static Stream<Row> lines(StatBlock.Section section) {
        return Stream.concat(
                Stream.of(Row.heading(section.title().isEmpty() ? "Combat" : section.title(), "")),
                section.rows().stream()
                        .map(row -> Row.of(row.label(), row.value())
                                .telling(() -> row.label() + ": " + row.value() + "\n"
                                        + row.sum().terms().stream()
                                                .map(term -> term.amount() + "   " + term.label()
                                                        + (term.counted() ? "" : " (does not stack)"))
                                                .collect(Collectors.joining("\n")))));
    }

    static List<Row> numbers(Sheet sheet) {
        return StatBlock.sections(sheet).stream().flatMap(Profile::lines).toList();
    }

    static List<Row> gifts(Sheet sheet) {
        GameModule module = sheet.module();
        return Stream.of(
                        lines(new StatBlock.Section("Abilities", StatBlock.abilities(sheet)))
                                .toList(),
                        under(
                                "Conditions",
                                module.findAll(Kind.CONDITION, List.copyOf(sheet.conditions())).stream()
                                        .map(each -> entry(module, each, each.description()))),
                        under(
                                "Race and class",
                                Stream.concat(
                                        module.find(Kind.RACE, sheet.creature().race()).stream()
                                                .map(race -> entry(module, race, race.description())),
                                        sheet.classes().stream()
                                                .flatMap(training -> training.in().features().stream()
                                                        .filter(feature -> feature.level() <= training.level()
                                                                && !feature.name()
                                                                        .isBlank())
                                                        .map(feature -> Row.of(feature.name(), "")
                                                                .telling(() -> feature.name() + "\n"
                                                                        + feature.rules().stream()
                                                                                .map(rule -> Words.capital(
                                                                                        rule.describe(module)))
                                                                                .collect(Collectors.joining("\n"))))))),
                        under(
                                "Feats",
                                module.findAll(Kind.FEAT, List.copyOf(sheet.feats())).stream()
                                        .map(each -> entry(module, each, each.description()))),
                        under(
                                "Traits",
                                module.findAll(Kind.TRAIT, List.copyOf(sheet.traits())).stream()
                                        .filter(each -> !each.universal())
                                        .map(each -> entry(module, each, each.description()))),
                        under(
                                "Defences",
                                StatBlock.defences(sheet).stream().map(text -> Row.of(Words.capital(text), ""))))
                .flatMap(List::stream)
                .toList();
    }

    private static Row entry(GameModule module, Named entry, String description) {
        return Row.of(entry.name(), "").telling(() -> about(module, entry, description));
    }

    /** Nothing, where there are no lines. */
    static List<Row> under(String heading, Stream<Row> lines) {
        List<Row> all = lines.toList();
        return all.isEmpty() ? all : Lists.both(List.of(Row.heading(heading, "")), all);
    }
}
