package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("touch-attack")
@Doc("Effects that need a touch attack to hit: in melee if the range is reach, and otherwise ranged.")
public record TouchAttackEffect(@Override List<Effect> effects) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.onTouch(effects);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "on a touch, " + Effect.describe(effects, names);
    }
}
