package delvekit.runtime.game;

import delvekit.runtime.hud.KeyAction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What the player's keys and buttons have asked for that outlasts the press. */
final class KeyState {
    private static final int MOST_AHEAD = 2;

    private final Set<KeyAction> held = EnumSet.noneOf(KeyAction.class);
    private final Deque<KeyAction> requested = new ArrayDeque<>();

    /** A key pressed during a walk takes effect when the walk ends, so that tapping ahead loses nothing. */
    private final Deque<KeyAction> typedAhead = new ArrayDeque<>();

    private boolean askingTheWay;

    boolean isHeld(KeyAction control) {
        return held.contains(control);
    }

    void hold(KeyAction control) {
        held.add(control);
    }

    /** Says whether it was held. */
    boolean release(KeyAction control) {
        return held.remove(control);
    }

    /** Says whether any was held. */
    boolean releaseAll() {
        boolean any = !held.isEmpty();
        held.clear();
        return any;
    }

    /** A button asks for what a key would do. */
    void request(KeyAction control) {
        requested.add(control);
    }

    Optional<KeyAction> nextRequested() {
        return Optional.ofNullable(requested.poll());
    }

    void typeAhead(KeyAction control) {
        if (typedAhead.size() < MOST_AHEAD) {
            typedAhead.add(control);
        }
    }

    Optional<KeyAction> nextTypedAhead() {
        return Optional.ofNullable(typedAhead.poll());
    }

    /** Whether the next direction begins an autowalk. */
    boolean isAskingTheWay() {
        return askingTheWay;
    }

    void setAskingTheWay(boolean asking) {
        askingTheWay = asking;
    }

    boolean isIdle() {
        return requested.isEmpty() && typedAhead.isEmpty();
    }

    /** Drops what was meant for a moment that has gone. */
    void forget() {
        typedAhead.clear();
        askingTheWay = false;
    }
}
