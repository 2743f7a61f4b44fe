package delvekit.model.rules;

/** Something that went on behind the scenes of a command, for testers. Players are told none of it. */
public sealed interface Trace {
    record Entered(String node) implements Trace {}

    /**
     * A script rolled a check, or drew a random number.
     *
     * @param face the luck that would give the same again
     */
    record Drew(boolean check, int face) implements Trace {}

    /**
     * A trigger's occasion came.
     *
     * @param whyNot empty if it fired
     */
    record Heard(String trigger, String whyNot) implements Trace {}

    record Faulted(String script, int line, String message) implements Trace {}
}
