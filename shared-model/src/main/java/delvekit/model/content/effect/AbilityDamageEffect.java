package delvekit.model.content.effect;

import delvekit.model.content.Ability;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("ability-damage")
@Doc("Lowers an ability until the creature rests. At 0 it is helpless, or with Constitution dead.")
public record AbilityDamageEffect(
        Ability ability, @Default("1d4") Formula amount) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.weaken(ability, amount);
    }

    @Override
    public String describe(EntryNames names) {
        return amount.inWords() + " " + Words.label(ability) + " damage";
    }
}
