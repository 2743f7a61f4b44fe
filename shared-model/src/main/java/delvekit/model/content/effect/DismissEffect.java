package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("dismiss")
@Doc("Ends the conditions and zones with a keyword that the user has made, wherever they are.")
public record DismissEffect(
        @Required Ref<Keyword> keyword,

        @Doc(label = "After", unit = "rounds", value = "0 is at once.") @Default("0")
        Formula rounds)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.dismiss(this);
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "ends the user's own " + names.of(Keyword.class, keyword)
                + (rounds.isZero() ? "" : " after " + rounds.asDuration());
    }
}
