package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("smash")
@Doc("A blow of the user's weapon at a zone on the square aimed at.")
public record SmashEffect() implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.smash();
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "a blow at the barrier there";
    }
}
