package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("release")
@Doc(
        "Ends one of the user's conditions. What it would have done on running out, such as casting a stored spell, falls on the target.")
public record ReleaseEffect(@Required Ref<ForwardDeclared.Condition> condition) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.release(condition);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "lets loose what " + names.of(ForwardDeclared.Condition.class, condition) + " holds";
    }
}
