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

@Tag("touch-attack")
@Doc("Effects that need a touch attack to hit: in melee if the range is reach, and otherwise ranged.")
public record TouchAttackEffect(
        @Doc(label = "Attack bonus", value = "For a trap, or a weapon that fights by itself. 0 is the user's own.")
        @Default("0")
        Formula bonus,

        @Doc(label = "Armor counts", value = "It must beat the whole armor class, as a weapon must.")
        boolean armored,

        @Override List<Effect> effects)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.onTouch(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return (armored ? "on a hit" : "on a touch") + (bonus.isZero() ? "" : " at +" + bonus.inWords()) + ", "
                + Effect.describe(effects, names);
    }
}
