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

@Tag("hurl")
@Doc("Throws the target away from the middle of the area, or from the user. Below 0 it drags it closer.")
public record HurlEffect(
        @Doc(unit = "feet") @Default("10") Formula distance,
        @Doc(label = "If it hits something") @Override List<Effect> effects)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.hurl(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return (distance.toString().startsWith("-")
                        ? "drags it " + distance.inWords().substring(1)
                        : "throws it " + distance.inWords())
                + " feet"
                + (effects.isEmpty() ? "" : " (if it hits something, " + Effect.describe(effects, names) + ")");
    }
}
