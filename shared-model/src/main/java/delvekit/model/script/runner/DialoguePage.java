package delvekit.model.script.runner;

import delvekit.model.core.Lists;
import delvekit.model.script.Markup;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the player sees of a conversation: a line, the options that follow it, or both.
 *
 * @param cast the speaker as the script names it, whatever the language
 */
public record DialoguePage(Markup.Said said, String cast, List<Choice> choices) {
    /** How an option is taken. The player is shown only those that are picked. */
    public enum Manner {
        PICKED,
        TYPED,
        TYPED_WRONGLY
    }

    /**
     * @param text for one that is typed, the answers that it accepts, with commas between them
     * @param note its odds, or why it is not available
     * @param chosen it has been taken before
     */
    public record Choice(String id, String text, boolean available, String note, Manner manner, boolean chosen) {
        public boolean isTyped() {
            return manner != Manner.PICKED;
        }

        /** The comma in 1,000 is part of the answer. */
        private List<String> accepted() {
            return List.of(text.split("\\s*((?<!\\d),|,(?!\\d)|[，、])\\s*", -1));
        }

        /** @param typed empty where it was taken by its id alone, as the explorer takes one */
        public String saidAs(String typed) {
            return !isTyped() ? text : typed.isBlank() ? accepted().get(0) : typed.strip();
        }
    }

    /** Case, accents, punctuation, spaces and a leading article make no difference. */
    private static String essence(String answer) {
        return Normalizer.normalize(answer, Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT)
                .replaceAll("(?<=\\p{IsLatin})\\p{M}+", "")
                .replaceFirst("^[^\\p{L}\\p{N}]*(A|AN|THE)\\s+(?=\\S)", "")
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    }

    public List<Choice> listed() {
        return Lists.without(choices, Choice::isTyped);
    }

    public boolean takesTyping() {
        return choices.stream().anyMatch(choice -> choice.available() && choice.isTyped());
    }

    /** The option that some typed words take. */
    public Optional<Choice> answerTo(String typed) {
        String meant = essence(typed);
        return Stream.concat(
                        choices.stream()
                                .filter(choice -> choice.manner() == Manner.TYPED
                                        && !meant.isEmpty()
                                        && choice.accepted().stream()
                                                .map(DialoguePage::essence)
                                                .anyMatch(meant::equals)),
                        choices.stream().filter(choice -> choice.manner() == Manner.TYPED_WRONGLY))
                .filter(Choice::available)
                .findFirst();
    }

    public String speaker() {
        return said.speaker();
    }

    public String text() {
        return said.text();
    }
}
