package delvekit.runtime.widget;

/** Something that the player did, in the same terms whichever window it came from. */
public sealed interface Input {
    record Pointed(double x, double y) implements Input {}

    /** The primary button, pressed. */
    record Clicked(double x, double y) implements Input {}

    /** The primary button, let go. */
    record Dropped() implements Input {}

    /** The secondary button, pressed. */
    record Cancelled() implements Input {}

    /** The secondary button, let go. */
    record Inspected() implements Input {}

    /** A drag with the secondary or middle button. */
    record Dragged(double dx, double dy) implements Input {}

    /** @param notches positive away from the player */
    record Scrolled(double notches) implements Input {}

    /** @param key its name in capitals, as JavaFX has it: {@code LEFT}, {@code NUMPAD7} or {@code DIGIT1} */
    record Pressed(String key, boolean shift) implements Input {}

    record Released(String key) implements Input {}

    /** The view has lost the keys, so it will hear of no release. */
    record Unfocused() implements Input {}

    record Typed(String text) implements Input {}
}
