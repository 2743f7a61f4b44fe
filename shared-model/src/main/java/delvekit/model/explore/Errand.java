package delvekit.model.explore;

import delvekit.model.core.Address;
import delvekit.model.state.Rigging;
import java.util.function.Consumer;

/** One thing that a player might do next.
 * @param label completes "After …"
 * @param chore it is done at once where it changes nothing that matters, since it then only opens up the map */
record Errand(String label, Address address, boolean chore, int usualLuck, Consumer<Scout> deed) {
    static Errand choice(String label, Address address, Consumer<Scout> deed) {
        return new Errand(label, address, false, Rigging.BEST, deed);
    }

    Errand asChore(boolean is) {
        return new Errand(label, address, is, usualLuck, deed);
    }
}
