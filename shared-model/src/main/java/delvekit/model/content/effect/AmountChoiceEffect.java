package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("choose-amount")
@Doc("The user picks a number from 1 up. The formulas inside this call it chosen.")
public record AmountChoiceEffect(
        @Doc("At most 40.") @Default("5") Formula most,
        @Doc("Taken where nobody chooses.") @Default("5") Formula usual,
        @Override List<Effect> effects)
        implements Effect {
    public static final int MOST = 40;

    @Override
    public void apply(EffectContext context) {
        context.apply(Chosen.amount(effects, context.target().value(usual)));
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "with a choice of 1 to " + most.inWords() + ", " + Effect.describe(effects, names);
    }
}
