package delvekit.editor.importing;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Creature;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lists whatever a stat block says that nothing has read, so that none of it is dropped in silence. */
final class Leftovers {
    /** The words of each row of numbers that are read. */
    private static final Map<Row, String> UNDERSTOOD = new EnumMap<>(Map.of(
            Row.HIT_DICE, "hp|hit points|plus|and|hd|each",
            Row.HIT_POINTS, "hp|hd|plus|each",
            Row.INITIATIVE, "dex\\w*|improved initiative",
            Row.SPEED,
                    "ft|feet|sq\\w*|base|land|speed|fly|swim|climb|burrow|in [-+0-9a-z ]*(barding|armou?r|mail|plate|shirt|leather|hide)|perfect|good|average|poor|clumsy",
            Row.ARMOR_CLASS, "touch|flat[- ]*footed|^[^(]*?\\([^()]*(\\([^()]*\\)[^()]*)*\\)",
            Row.BASE_ATTACK, "gr\\w*",
            Row.SPACE, "ft|feet|by",
            Row.SAVES, "fort\\w*|ref\\w*|will",
            Row.ABILITIES, "(str|dex|con|int|wis|cha)\\w*|none|n/a",
            Row.CHALLENGE, "each"));

    private static final List<Row> NOT_PLAYED =
            List.of(Row.ENVIRONMENT, Row.ORGANIZATION, Row.TREASURE, Row.ADVANCEMENT, Row.LEVEL_ADJUSTMENT);

    private Leftovers() {}

    static void list(Draft draft) {
        Block block = draft.block;
        UNDERSTOOD.forEach((row, words) -> {
            if (block.row(row)
                    .replaceAll("(?i)(?<!\\p{L})(" + words + ")(?!\\p{L})", "")
                    .matches("(?s).*\\p{L}{3}.*")) {
                draft.skip("A part of " + row.title(), block.row(row));
            }
        });
        block.unread().forEach(text -> draft.add(Creature::unmodelled, Creature::withUnmodelled, text));
        String rest = NOT_PLAYED.stream()
                .filter(row -> !Phrases.items(block.row(row)).isEmpty())
                .map(row -> row.title() + ": " + block.row(row))
                .collect(joining(". "));
        if (!rest.isEmpty()) {
            draft.add(Creature::unmodelled, Creature::withUnmodelled, rest);
        }
    }
}
