package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("teleport")
@Doc("Moves a creature without its crossing the squares between, so it provokes nothing.")
public record TeleportEffect(
        @Doc("The user goes to the square aimed at. A target goes to a second square, or else beside the user.")
        Who who)
        implements Effect {
    public enum Who {
        THE_USER,
        THE_TARGET,
        BOTH_CHANGE_PLACES
    }

    @Override
    public void apply(EffectContext context) {
        context.teleport(who);
    }

    @Override
    public boolean isOnce() {
        return who == Who.THE_USER;
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return who == Who.THE_USER ? Intent.NONE : Intent.HELPS;
    }

    @Override
    public String describe(EntryNames names) {
        return switch (who) {
            case THE_USER -> "the user is taken there";
            case THE_TARGET -> "the target is taken to another square in range";
            case BOTH_CHANGE_PLACES -> "the user and the target change places";
        };
    }
}
