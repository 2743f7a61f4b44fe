package delvekit.runtime.screen;

import delvekit.model.content.Save;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Figures;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.text.Refusal;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.widget.ListRow;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A class for a player who is choosing one: what it asks, and what each level gives. */
final class ClassText {
    private ClassText() {}

    /** @param from the first level that the table shows */
    static Text of(CreatureSheet sheet, CharacterClass in, int from) {
        Stream<Text> needs = in.prerequisites().stream()
                .flatMap(test -> Figures.words(sheet.module(), test).stream()
                        .map(words ->
                                Text.concat(test.holds(sheet.atRest()) ? "+ " : "– ", Refusal.NEEDS.with(words))));
        Stream<Text> table =
                IntStream.rangeClosed(from, Math.max(from, last(in))).mapToObj(level -> row(in, level));
        return Stream.of(
                        Stream.of(in.shownName()),
                        needs,
                        Stream.of(
                                Text.of(in.description()),
                                ScreenLabel.CLASS_BASICS.with(in.hitDie(), in.skillPoints()),
                                ScreenLabel.SAVES_ARE),
                        table)
                .flatMap(lines -> lines)
                .collect(Text.joining("\n"));
    }

    /** A prestige class ends with its features. */
    private static int last(CharacterClass in) {
        return in.sort() != CharacterClass.Sort.PRESTIGE
                ? BuildRules.HIGHEST_LEVEL
                : IntStream.concat(
                                in.features().stream().mapToInt(CharacterClass.Feature::level),
                                in.choices().stream()
                                        .flatMap(choice -> choice.levels().stream())
                                        .mapToInt(level -> level))
                        .max()
                        .orElse(1);
    }

    private static Text row(CharacterClass in, int level) {
        String saves = Stream.of(Save.FORTITUDE, Save.REFLEX, Save.WILL)
                .map(save ->
                        Words.signed(CharacterClass.saveBonus(in.goodSaves().contains(save), level)))
                .collect(Collectors.joining("/"));
        String slots = IntStream.rangeClosed(0, Spellcasting.HIGHEST_LEVEL)
                .flatMap(each -> in.casting().perDay(level, each).stream())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining("/"));
        return Stream.of(
                        Stream.of(ScreenLabel.CLASS_LEVEL.with(level, Words.signed(in.attackBonus(level)), saves)),
                        Stream.of(ScreenLabel.CLASS_SLOTS.with(slots))
                                .filter(unused ->
                                        !slots.isEmpty() && in.casting().style() != CharacterClass.Style.POWER_POINTS),
                        Stream.concat(
                                        in.features().stream()
                                                .filter(feature -> feature.level() == level)
                                                .map(CharacterClass.Feature::name),
                                        in.choices().stream()
                                                .filter(choice ->
                                                        choice.levels().contains(level))
                                                .map(CharacterClass.Choice::name))
                                .filter(name -> !name.isBlank())
                                .distinct()
                                .map(Text::of))
                .flatMap(parts -> parts)
                .collect(Text.joining(" · "));
    }

    /** Each feature under the level that gives it. Those still to come are dim. */
    static List<ListRow> features(CreatureSheet sheet, Ref<CharacterClass> ref) {
        CharacterClass in = sheet.module().find(Kind.CLASS, ref).orElseGet(() -> Schema.defaults(CharacterClass.class));
        int reached = sheet.atRest().levelIn(ref);
        return IntStream.rangeClosed(1, last(in))
                .boxed()
                .flatMap(level -> CharacterRows.under(
                        ScreenLabel.LEVEL.with(level),
                        in.features().stream()
                                .filter(feature -> feature.level() == level)
                                .flatMap(
                                        feature -> CharacterRows.feature(
                                                sheet, feature.name(), feature.rules(), Math.max(level, reached))
                                                .stream())
                                .map(row -> row.styled(level > reached ? ListRow.Style.DIM : ListRow.Style.PLAIN)))
                        .stream())
                .toList();
    }
}
