package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("chance")
@Doc("Effects that only sometimes happen.")
public record ChanceEffect(
        @Doc(unit = "percent") @Default("50") @Range(min = 1, max = 100)
        int chance,

        @Override List<Effect> effects) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.byTable(List.of(new TableEffect.Row(chance, effects)));
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return chance + "% chance of " + Effect.describe(effects, names);
    }
}
