package delvekit.model.content.effect;

import delvekit.model.content.Ability;
import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("ability-damage")
@Doc("Lowers an ability. A rest gives a point back. At 0 the creature is helpless, or with Constitution dead.")
public record AbilityDamageEffect(
        Ability ability,
        @Default("1d4") Formula amount,

        @Doc(label = "Is drain", value = "No rest heals it.")
        boolean drain)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.weaken(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return amount.inWords() + " " + Words.label(ability) + (drain ? " drain" : " damage");
    }
}
