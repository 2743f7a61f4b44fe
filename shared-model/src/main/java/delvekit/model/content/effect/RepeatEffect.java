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

@Tag("repeat")
@Doc("The same effects several times over, each with dice and saves of its own.")
public record RepeatEffect(
        @Doc("At most 20.") @Default("2") Formula times,
        @Override List<Effect> effects) implements Effect {
    public static final int MOST = 20;

    @Override
    public void apply(EffectContext context) {
        context.repeat(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return times.inWords() + " times, " + Effect.describe(effects, names);
    }
}
