package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;

@Tag("contest")
@Doc("Effects that need an opposed check. A friend does not resist.")
public record ContestEffect(
        Trial trial,
        @Override List<Effect> effects,
        @Doc(label = "On losing") @Override List<Effect> otherwise) implements Effect {
    /** Balance is Strength against the better of Strength and Dexterity. */
    public enum Trial {
        STRENGTH,
        BALANCE,
        GRAPPLE,
        WEAPONS
    }

    @Override
    public void apply(EffectContext context) {
        context.contest(this);
    }

    @Override
    public String describe(EntryNames names) {
        return "on winning a contest of " + Words.plain(trial) + ", " + Effect.describe(effects, names);
    }
}
