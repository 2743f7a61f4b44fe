package delvekit.model.storage;

import java.io.IOException;

/** A save that was refused, because it would have overwritten somebody else's change. */
public final class ChangedOutside extends IOException {
    private static final long serialVersionUID = 1;

    ChangedOutside(String file) {
        super(file + " has been changed by another program since it was read, so nothing was saved.");
    }
}
