package delvekit.model.explore;

import delvekit.model.core.Address;
import delvekit.model.state.DiceOverrides;
import java.util.function.Consumer;

/** One thing that a player might do next.
 * @param label completes "After …"
 * @param chore it is done at once where it changes nothing that matters, since it then only opens up the map */
record Transition(String label, Address address, boolean chore, int usualLuck, Consumer<TransitionRunner> deed) {
    static Transition choice(String label, Address address, Consumer<TransitionRunner> deed) {
        return new Transition(label, address, false, DiceOverrides.BEST, deed);
    }

    Transition asChore(boolean is) {
        return new Transition(label, address, is, usualLuck, deed);
    }
}
