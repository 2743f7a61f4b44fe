package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("heal")
@Doc("Mends wounds, and wakes the dying.")
public record HealEffect(@Default("1d8") Formula amount) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.heal(amount);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.MENDS;
    }

    @Override
    public String describe(EntryNames names) {
        return "heals " + amount.inWords();
    }
}
