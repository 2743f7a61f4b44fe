package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;

@Tag("chance")
@Doc("Effects that only sometimes happen.")
public record ChanceEffect(
        @Doc(unit = "percent") @Default("50") @Range(min = 1, max = 100)
        int chance,

        @Override List<Effect> effects) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.byChance(chance, effects);
    }

    @Override
    public String describe(EntryNames names) {
        return chance + "% chance of " + Effect.describe(effects, names);
    }
}
