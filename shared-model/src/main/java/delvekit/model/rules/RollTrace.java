package delvekit.model.rules;

/** Something that went on behind the scenes of a command, for testers. Players are told none of it. */
public sealed interface RollTrace {
    record Entered(String node) implements RollTrace {}

    /**
     * A script rolled a check, or drew a random number.
     *
     * @param face the luck that would give the same again
     */
    record Drew(boolean check, int face) implements RollTrace {}

    /**
     * A trigger's occasion came.
     *
     * @param whyNot empty if it fired
     */
    record Heard(String trigger, String whyNot) implements RollTrace {}

    record Faulted(String script, int line, String message) implements RollTrace {}
}
