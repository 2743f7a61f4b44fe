package delvekit.model.script.runner;

import delvekit.model.script.DialogueLine;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Program;
import delvekit.model.script.Value;
import delvekit.model.script.YarnNode;
import java.util.List;

/** The game, as a script sees it. Its methods throw {@link BadInput} for what they cannot do. */
public interface InterpreterHost {
    /** How a group chooses among the members that could run. */
    enum Saliency {
        FIRST,
        BEST,
        BEST_LEAST_RECENTLY_SEEN
    }

    void run(String command);

    /** @param occasion the same whenever this call is asked about at this point of this conversation, for its dice */
    Value call(String function, List<Value> arguments, String occasion);

    /** Tells of a statement that failed, and was skipped. */
    void report(String message);

    default void report(Program.Place place, String message) {
        report("Script " + place.script() + ", line " + place.step().number() + ": " + message);
    }

    default void entered(YarnNode node) {}

    /** From 0 up to 1, and the same for one occasion. */
    double chance(String occasion);

    default Saliency saliency() {
        return Saliency.BEST_LEAST_RECENTLY_SEEN;
    }

    /** Whether it wants Yarn's own sequence: options apart from the line before them, and even when none is available. */
    default boolean isLiteral() {
        return false;
    }

    default String language() {
        return "en";
    }

    default Expression.Template wording(DialogueLine line) {
        return line.text();
    }

    default Expression.Template wording(Instruction.Run run) {
        return run.command();
    }

    /** Whether anything besides its own condition keeps a line from being said. */
    default boolean silences(DialogueLine line) {
        return false;
    }

    /**
     * What to show beside an option: its odds, or why it is not available.
     *
     * @param then the first step of its body
     */
    default String note(DialogueLine option, boolean available, Instruction then, Expression.Scope scope) {
        return "";
    }
}
