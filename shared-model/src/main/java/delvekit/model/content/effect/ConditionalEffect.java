package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("when")
@Doc("Effects for only those targets that pass a test.")
public record ConditionalEffect(
        Requirement test,
        @Override List<Effect> effects,
        @Override List<Effect> otherwise) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.apply(test.holds(context.target()) ? effects : otherwise);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return Effect.describe(effects, names)
                + test.clause(names)
                + (otherwise.isEmpty() ? "" : "; otherwise " + Effect.describe(otherwise, names));
    }
}
