package delvekit.model.content.scripting;

import delvekit.model.core.Textual;

/** A condition on the story, written as a script's expression, such as {@code $bridge_down}. The empty one always holds. */
public record StoryCondition(String text) implements Textual {
    public static final StoryCondition ALWAYS = new StoryCondition("");

    public static StoryCondition parse(String text) {
        return new StoryCondition(text);
    }

    public boolean isAlways() {
        return text.isBlank();
    }

    @Override
    public String toString() {
        return text;
    }
}
