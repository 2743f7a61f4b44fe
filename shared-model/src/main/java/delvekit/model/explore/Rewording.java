package delvekit.model.explore;

import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells edits that only change what players see and hear from those that could change what they can do. */
public final class Rewording {
    private static final Set<Kind<?>> UNPLAYED =
            Set.of(Kind.PICTURE, Kind.SOUND, Kind.TRANSLATION, Kind.NOTE, Kind.EXAMPLE, Kind.REPLAY);

    private Rewording() {}

    /** Whether a search of one module would find just what it found in the other, on the same lines. */
    public static boolean isAll(GameModule before, GameModule after) {
        return after.shares(before, List.of())
                && Lists.all(
                        after.own().changesSince(before.own()),
                        change -> UNPLAYED.contains(change.kind())
                                || (change.before().flatMap(Entry::value).orElse(null) instanceof Script old
                                        && change.after().flatMap(Entry::value).orElse(null) instanceof Script now
                                        && now.faults().isEmpty()
                                        && outline(old).equals(outline(now))));
    }

    /** Its lines, with each that is only spoken left blank. */
    private static List<String> outline(Script script) {
        List<String> lines = new ArrayList<>(script.text().lines().toList());
        for (Instruction step : script.steps()) {
            if (step instanceof Instruction.Say say
                    && !say.line().guard().once()
                    && say.line().guard().conditions().isEmpty()
                    && say.line().text().parts().stream().allMatch(Expression.Literal.class::isInstance)
                    && say.line().tags().stream().allMatch(tag -> tag.startsWith("line:"))) {
                // Its indent says which choice it belongs to.
                lines.set(say.number() - 1, lines.get(say.number() - 1).replaceFirst("\\S.*", "…"));
            }
        }
        return lines;
    }
}
