package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("dispel")
@Doc("Ends spells on the target, and zones in the area, each on a check against 11 + its caster level.")
public record DispelEffect(@Default("min(casterLevel, 10)") Formula bonus) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.dispel(bonus);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.LIFTS;
    }

    @Override
    public String describe(EntryNames names) {
        return "dispels, with a bonus of " + bonus.inWords();
    }
}
