package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("manoeuvre")
@Doc("Moves the target one square, or deals with a weapon or a hold.")
public record ManoeuvreEffect(Move move) implements Effect {
    public enum Move {
        PUSH,
        PULL,
        SLIDE,
        DISARM,
        SUNDER,
        BREAK_FREE,
        PICK_UP;

        public boolean shoves() {
            return this == PUSH || this == PULL || this == SLIDE;
        }
    }

    @Override
    public void apply(EffectContext context) {
        context.manoeuvre(move);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return move == Move.BREAK_FREE || move == Move.PICK_UP ? Intent.HELPS : Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return switch (move) {
            case PUSH -> "pushes it one square";
            case PULL -> "pulls it one square";
            case SLIDE -> "slides it one square";
            case DISARM -> "knocks away its weapon";
            case SUNDER -> "damages its weapon or shield";
            case BREAK_FREE -> "a check to get free";
            case PICK_UP -> "picks up what it dropped";
        };
    }
}
