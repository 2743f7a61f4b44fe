package delvekit.runtime.game;

import delvekit.runtime.hud.Control;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What the player's keys and buttons have asked for that outlasts the press. */
final class KeyState {
    private static final int MOST_AHEAD = 2;

    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Deque<Control> requested = new ArrayDeque<>();

    /** A key pressed during a walk takes effect when the walk ends, so that tapping ahead loses nothing. */
    private final Deque<Control> typedAhead = new ArrayDeque<>();

    private boolean askingTheWay;

    boolean isHeld(Control control) {
        return held.contains(control);
    }

    void hold(Control control) {
        held.add(control);
    }

    /** Says whether it was held. */
    boolean release(Control control) {
        return held.remove(control);
    }

    /** Says whether any was held. */
    boolean releaseAll() {
        boolean any = !held.isEmpty();
        held.clear();
        return any;
    }

    /** A button asks for what a key would do. */
    void request(Control control) {
        requested.add(control);
    }

    Optional<Control> nextRequested() {
        return Optional.ofNullable(requested.poll());
    }

    void typeAhead(Control control) {
        if (typedAhead.size() < MOST_AHEAD) {
            typedAhead.add(control);
        }
    }

    Optional<Control> nextTypedAhead() {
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
