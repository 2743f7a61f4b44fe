package delvekit.model.content.campaign;

import delvekit.model.content.Named;
import delvekit.model.schema.Doc;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A module's texts in another language. Its id is the language's code, such as {@code ru} or {@code pt-br}. */
public record Translation(
        @Doc("As its speakers write it.") String name,
        @Doc(style = Doc.Style.HIDDEN) List<Phrase> phrases) implements Named {
    /** What the key of a line of dialogue begins with. */
    public static final String LINE = "line/";

    /** @param source the original as it was when this was translated */
    public record Phrase(String key, String source, String text) {}

    /** With these in place of those that have their keys. One with no text is taken away. */
    public Translation with(Collection<Phrase> changed) {
        Map<String, Phrase> byKey = new LinkedHashMap<>();
        Stream.concat(phrases.stream(), changed.stream()).forEach(phrase -> byKey.put(phrase.key(), phrase));
        return new Translation(
                name,
                byKey.values().stream()
                        .filter(phrase -> !phrase.text().isBlank())
                        .toList());
    }

    /** After an entry's id has changed, which is how the keys of its texts begin. */
    public Translation rekeyed(String was, String now) {
        return new Translation(
                name,
                phrases.stream()
                        .map(phrase -> phrase.key().startsWith(was)
                                ? new Phrase(now + phrase.key().substring(was.length()), phrase.source(), phrase.text())
                                : phrase)
                        .toList());
    }
}
