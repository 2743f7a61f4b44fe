package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("contest")
@Doc("Effects that need an opposed check. A friend does not resist.")
public record ContestEffect(
        Trial trial,

        @Doc(label = "With a bonus of", value = "For a spell that contests by itself. 0 is the user's own.")
        @Default("0")
        Formula bonus,

        @Override List<Effect> effects,
        @Doc(label = "On losing") @Override List<Effect> otherwise)
        implements Effect {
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
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "on winning a contest of " + Words.plain(trial) + (bonus.isZero() ? "" : " at " + bonus.inWords()) + ", "
                + Effect.describe(effects, names);
    }
}
