package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("saving-throw")
@Doc("Effects that a saving throw halves or prevents.")
public record SavingThrowEffect(
        @Default("reflex") Save save,

        @Doc(label = "Half on a save", value = "Otherwise a save prevents everything.")
        boolean half,

        @Doc("0 leaves it to the spell or action.") @Default("0")
        Formula difficulty,

        @Doc("The target adds this to its roll.") @Default("0")
        Formula bonus,

        @Doc("What it is against, such as poison, for bonuses and immunities.")
        Ref<Keyword> against,

        @Override List<Effect> effects,
        @Doc(label = "On a save") @Override List<Effect> otherwise)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.unlessSaved(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return Effect.describe(effects, names) + " (" + Words.label(save)
                + (difficulty.isZero() ? "" : " DC " + difficulty.inWords())
                + (bonus.isZero() ? "" : " with a bonus of " + bonus.inWords())
                + (half
                        ? " half)"
                        : otherwise.isEmpty()
                                ? " negates)"
                                : " for " + Effect.describe(otherwise, names) + " instead)");
    }
}
