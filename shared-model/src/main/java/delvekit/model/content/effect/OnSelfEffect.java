package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("on-self")
@Doc("Effects on the user, not the target.")
public record OnSelfEffect(
        @Override List<Effect> effects,

        @Doc(label = "Just once", value = "After the targets, however many or few it has affected.")
        boolean once)
        implements Effect {
    @Override
    public boolean isOnce() {
        return once;
    }

    @Override
    public void apply(EffectContext context) {
        context.onSelf(effects);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "on the user, " + Effect.describe(effects, names);
    }
}
