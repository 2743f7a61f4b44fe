package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("restore-ability")
@Doc("Heals ability damage.")
public record RestoreAbilityEffect(
        @Default("1d4") Formula amount,

        @Doc(label = "To every ability", value = "Otherwise to the one that has lost most.")
        boolean all)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.restore(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.MENDS;
    }

    @Override
    public String describe(EntryNames names) {
        return "heals " + amount.inWords() + " damage to " + (all ? "each" : "one") + " ability";
    }
}
