package delvekit.model.script;

import java.util.List;

/** What the player sees of a conversation: a line, the options that follow it, or both. */
public record Page(String speaker, String text, List<Choice> choices) {
    public record Choice(String id, String text, boolean available) {}
}
