package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("cure")
@Doc("Ends a condition.")
public record CureEffect(@Required Ref<ForwardDeclared.Condition> condition) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.cure(condition);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.LIFTS;
    }

    @Override
    public String describe(EntryNames names) {
        return "ends " + names.of(ForwardDeclared.Condition.class, condition);
    }
}
