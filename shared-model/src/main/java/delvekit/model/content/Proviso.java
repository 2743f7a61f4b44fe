package delvekit.model.content;

import delvekit.model.core.Textual;

/** A condition on the story, written as a script's expression, such as {@code $bridge_down}. The empty one always holds. */
public record Proviso(String text) implements Textual {
    public static final Proviso ALWAYS = new Proviso("");

    public static Proviso parse(String text) {
        return new Proviso(text);
    }

    public boolean isAlways() {
        return text.isBlank();
    }

    @Override
    public String toString() {
        return text;
    }
}
