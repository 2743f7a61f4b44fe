package delvekit.editor.dialogue;

import delvekit.model.core.Address;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Mention;
import delvekit.model.script.Script;
import delvekit.model.translation.EntryTexts;
import delvekit.model.translation.SourceText;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Words that a player reads, and where they are written.
 *
 * @param speaker empty outside a script
 * @param text with blanks in place of any code, so that its words keep their columns
 */
record Passage(Address address, String speaker, String text) {
    static final String PLAYER = "The player's answers";
    static final String NARRATION = "Narration";
    private static final Pattern CODE = Pattern.compile("\\\\.|//.*|#\\S+|<<.*?(?:>>|$)|\\{.*?(?:}|$)|\\[.*?]");
    private static final Pattern WORD =
            Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+(?:['’][\\p{L}\\p{M}]++)*+");

    /** One for each line of a script, which is blank for a header. */
    static List<Passage> inScript(Address script, String text) {
        List<String> lines = List.of(text.split("\n", -1));
        BitSet headers = Mention.headers(lines);
        return IntStream.range(0, lines.size())
                .mapToObj(i -> inLine(
                        script.at(Integer.toString(i + 1)),
                        headers.get(i) ? " ".repeat(lines.get(i).length()) : lines.get(i)))
                .toList();
    }

    private static Passage inLine(Address address, String line) {
        boolean answer = line.stripLeading().startsWith("->");
        Optional<Mention> speaker = Mention.withSpeaker(line, false).stream()
                .filter(mention -> mention.isSpeaker() && !answer)
                .findFirst();
        int start = speaker.map(Mention::end).orElse(0);
        return new Passage(
                address,
                answer ? PLAYER : speaker.map(Mention::name).orElse(NARRATION),
                " ".repeat(start)
                        + CODE.matcher(line.substring(start))
                                .replaceAll(code -> " ".repeat(code.group().length())));
    }

    /** Of an override, only what differs from the inherited entry, since the rest is not the author's writing. */
    static List<Passage> in(GameModule module, Entry<?> entry) {
        if (entry.value().orElse(null) instanceof Script script) {
            return inScript(entry.address(), script.text());
        }
        List<SourceText> inherited = Optional.ofNullable(
                        module.inherited().of(entry.kind()).get(entry.id()))
                .filter(unused -> !entry.kind().equals(Kind.MODULE))
                .map(EntryTexts::of)
                .orElse(List.of());
        return EntryTexts.of(entry).stream()
                .filter(text -> !inherited.contains(text))
                .map(text -> new Passage(
                        entry.address().at(text.key().substring(entry.textKey().length() + 1)), "", text.source()))
                .toList();
    }

    List<MatchResult> words() {
        return WORD.matcher(text).results().toList();
    }

    /** Words that a hyphen joins count as one. */
    int count() {
        List<MatchResult> words = words();
        return (int) IntStream.range(0, words.size())
                .filter(i -> i == 0
                        || !text.substring(words.get(i - 1).end(), words.get(i).start())
                                .equals("-"))
                .count();
    }
}
