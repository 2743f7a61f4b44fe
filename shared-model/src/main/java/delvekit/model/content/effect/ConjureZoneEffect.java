package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("conjure")
@Doc("Leaves a zone, such as a web or a wall of fire. It happens once, not for each target.")
public record ConjureZoneEffect(
        @Required Ref<ForwardDeclared.Zone> zone,
        @Default("casterLevel") Formula rounds,

        @Doc(label = "Until ended", value = "It has no duration.")
        boolean lasting)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.conjure(this);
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
        return names.of(ForwardDeclared.Zone.class, zone) + (lasting ? "" : " for " + rounds.asDuration());
    }
}
