package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.area.Aim;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("burst")
@Doc("Effects on everyone near the target, as from a splash or an explosion.")
public record BurstEffect(
        @Doc(unit = "feet") @Default("10") @Range(min = 5, max = 120, step = 5)
        int radius,

        Aim.Affects affects,

        @Doc(label = "Not the target", value = "The creature in the middle is left out.")
        boolean others,

        @Override List<Effect> effects,
        @Doc(style = Doc.Style.FOLDED) SpellLook visual)
        implements Effect {
    public Aim aim() {
        return new Aim.Burst(radius, affects);
    }

    @Override
    public void apply(EffectContext context) {
        context.burst(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "for " + Words.plain(affects) + (others ? " else" : "") + " within " + radius + " feet of it, "
                + Effect.describe(effects, names);
    }
}
