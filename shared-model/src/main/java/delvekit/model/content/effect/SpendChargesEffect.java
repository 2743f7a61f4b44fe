package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("spend")
@Doc("Takes from the pool of one of the target's conditions, such as a bolt from those that are left.")
public record SpendChargesEffect(
        @Required Ref<ForwardDeclared.Condition> condition,
        @Default("1") Formula amount) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.spend(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "uses up " + amount.inWords() + " of " + names.of(ForwardDeclared.Condition.class, condition);
    }
}
