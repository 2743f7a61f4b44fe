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

@Tag("up-to-hit-dice")
@Doc("Effects on only so many Hit Dice of creatures, nearest first.")
public record HitDiceLimitEffect(
        @Doc("The most that one creature may have.") @Default("4")
        Formula each,

        @Doc("The most for all the targets together.") @Default("4")
        Formula total,

        @Doc(label = "Weakest first", value = "Those with the fewest Hit Dice are taken before the nearest.")
        boolean weakestFirst,

        @Override List<Effect> effects)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.withinHitDice(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return Effect.describe(effects, names) + ", for up to " + total.inWords() + " Hit Dice of creatures";
    }
}
