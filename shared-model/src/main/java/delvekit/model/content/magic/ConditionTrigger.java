package delvekit.model.content.magic;

import delvekit.model.content.EntryNames;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;
import java.util.stream.Collectors;

/** Effects that a condition sets off as it begins or ends. They come from whoever caused it, at its caster level and difficulty. */
public record ConditionTrigger(
        @Doc("Any one of these sets it off.") @Default("[\"running-out\"]")
        List<On> on,

        @Doc(unit = "feet", value = "With 0, only its bearer is struck.") @Range(min = 0, max = 120, step = 5)
        int radius,

        Aim.Affects affects,
        List<Effect> effects,

        @Doc(value = "How a burst looks.", style = Doc.Style.FOLDED)
        SpellLook visual) {
    public enum On {
        BEGINNING("when it begins"),
        RUNNING_OUT("when its time runs out"),
        EMPTY_POOL("when its pool is used up"),
        DEATH("when its bearer dies"),
        ENDING_EARLY("when something else ends it");

        private final String phrase;

        On(String phrase) {
            this.phrase = phrase;
        }
    }

    public Aim aim() {
        return new Aim.Burst(radius, affects);
    }

    public String describe(EntryNames names) {
        return Words.capital(
                        on.isEmpty()
                                ? "never"
                                : on.stream().map(each -> each.phrase).collect(Collectors.joining(", or ")))
                + (radius > 0 ? ", for " + aim().describe() : "") + ": " + Effect.describe(effects, names) + ".";
    }
}
