package delvekit.model.content.effect;

import delvekit.model.content.Ability;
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

@Tag("ability-check")
@Doc("The target rolls a check with one ability.")
public record AbilityCheckEffect(
        Ability ability,

        @Doc("Worked out with the user's numbers.") @Default("15")
        Formula difficulty,

        @Doc(label = "If it fails") @Override List<Effect> effects,
        @Doc(label = "If it passes") @Override List<Effect> otherwise)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.check(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "a check of " + Words.label(ability) + " against " + difficulty.inWords()
                + (effects.isEmpty() ? "" : " (if it fails, " + Effect.describe(effects, names) + ")")
                + (otherwise.isEmpty() ? "" : " (if it passes, " + Effect.describe(otherwise, names) + ")");
    }
}
