package delvekit.model.content.magic;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Moment;
import delvekit.model.content.effect.Effect;
import delvekit.model.core.Words;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import java.util.List;
import java.util.stream.Collectors;

/** Effects on a condition's bearer. They come from whoever caused it, at its caster level and difficulty. */
public record ConditionTrigger(
        @Doc("Any one of these sets it off.") @Among(Moment.FOR_CONDITIONS) @Default("[\"running-out\"]")
        List<Moment> on,

        List<Effect> effects) {
    public String describe(EntryNames names) {
        return Words.capital(
                        on.isEmpty() ? "never" : on.stream().map(Moment::phrase).collect(Collectors.joining(", or ")))
                + ": " + Effect.describe(effects, names) + ".";
    }
}
