package delvekit.model.balance;

import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import java.util.List;

/** A module with some changes to one fight, and those changes in words. */
public record Adjustment(GameModule module, List<String> changes) {
    Adjustment then(GameModule next, String change) {
        return new Adjustment(next, Lists.plus(changes, change));
    }

    public String describe() {
        return changes.isEmpty() ? "Leave it as it is." : String.join(". ", changes) + ".";
    }
}
