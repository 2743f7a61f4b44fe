package delvekit.model.script.runner;

import delvekit.model.script.Markup;
import java.util.List;

/**
 * What the player sees of a conversation: a line, the options that follow it, or both.
 *
 * @param cast the speaker as the script names it, whatever the language
 */
public record DialoguePage(Markup.Said said, String cast, List<Choice> choices) {
    /** @param note its odds, or why it is not available */
    public record Choice(String id, String text, boolean available, String note) {}

    public String speaker() {
        return said.speaker();
    }

    public String text() {
        return said.text();
    }
}
