package delvekit.model.script;

import delvekit.model.core.BadInput;
import java.util.List;

/** The game, as a script sees it. Its methods throw {@link BadInput} for what they cannot do. */
public interface Host {
    void run(String command);

    Value call(String function, List<Value> arguments);
    /** Tells of a statement that failed, and was skipped. */
    void report(String message);
}
