package delvekit.editor.importing;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.creature.Creature;
import delvekit.model.core.Lists;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lists whatever a stat block says that nothing has read, so that none of it is dropped in silence. */
final class Leftovers {
    /** The words of each row of numbers that are read. */
    private static final Map<BlockRow, String> UNDERSTOOD = new EnumMap<>(Map.of(
            BlockRow.HIT_DICE, "hp|hit points|plus|and|hd|each",
            BlockRow.HIT_POINTS, "hp|hd|plus|each",
            BlockRow.INITIATIVE, "dex\\w*|improved initiative",
            BlockRow.SPEED,
                    "ft|feet|sq\\w*|base|land|speed|fly|swim|climb|burrow|in [-+0-9a-z ]*(barding|armou?r|mail|plate|shirt|leather|hide)|perfect|good|average|poor|clumsy",
            BlockRow.ARMOR_CLASS, "touch|flat[- ]*footed|^[^(]*?\\([^()]*(\\([^()]*\\)[^()]*)*\\)",
            BlockRow.BASE_ATTACK, "gr\\w*",
            BlockRow.SPACE, "ft|feet|by",
            BlockRow.SAVES, "fort\\w*|ref\\w*|will",
            BlockRow.ABILITIES, "(str|dex|con|int|wis|cha)\\w*|none|n/a",
            BlockRow.CHALLENGE, "each"));

    private static final List<BlockRow> NOT_PLAYED =
            List.of(BlockRow.ORGANIZATION, BlockRow.TREASURE, BlockRow.ADVANCEMENT, BlockRow.LEVEL_ADJUSTMENT);

    private Leftovers() {}

    static void list(CreatureDraft draft) {
        StatBlockText block = draft.block;
        UNDERSTOOD.forEach((row, words) -> {
            if (block.row(row)
                    .replaceAll("(?i)(?<!\\p{L})(" + words + ")(?!\\p{L})", "")
                    .matches("(?s).*\\p{L}{3}.*")) {
                draft.skip("A part of " + row.title(), block.row(row));
            }
        });
        Lists.without(block.unread(), draft::isExplained)
                .forEach(text -> draft.add(Creature::unmodelled, Creature::withUnmodelled, text));
        String rest = NOT_PLAYED.stream()
                .filter(row -> !BlockWording.items(block.row(row)).isEmpty()
                        && !(row == BlockRow.TREASURE
                                && draft.creature().treasure().isSet()))
                .map(row -> row.title() + ": " + block.row(row))
                .collect(joining(". "));
        if (!rest.isEmpty()) {
            draft.add(Creature::unmodelled, Creature::withUnmodelled, rest);
        }
    }
}
