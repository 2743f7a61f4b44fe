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

@Tag("steer")
@Doc(
        "Moves the user's newest zone of one kind towards the square aimed at. Those whom it reaches count as entering it.")
public record SteerZoneEffect(
        @Required Ref<ForwardDeclared.Zone> zone,
        @Doc(unit = "feet") @Default("30") Formula distance,

        @Doc(label = "Stops at a creature", value = "It goes no further than the first that it reaches.")
        boolean stops)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.steer(this);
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
        return "moves " + names.of(ForwardDeclared.Zone.class, zone) + " up to " + distance.inWords() + " feet";
    }
}
