package delvekit.model.text;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.Lazy;
import delvekit.model.core.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Words for a player that are not yet in any language. The rules make these, and they are put into a language as they are drawn,
 * so that rulings and saves are the same in every one. {@code toString} gives the English.
 */
public interface Text {
    Text NONE = verbatim("");

    String in(Language language);

    /** What an author wrote, or a rules text. Its translation is found by that wording. */
    static Text of(String wording) {
        return wording.isEmpty() ? NONE : new Wording(wording);
    }

    static List<Text> all(List<String> wordings) {
        return wordings.stream().map(Text::of).toList();
    }

    static List<String> english(List<Text> texts) {
        return texts.stream().map(Text::toString).toList();
    }

    /** What is in its language already, or was typed by the player. */
    static Text verbatim(String shown) {
        return new Verbatim(shown);
    }

    /** Worked out only if it is shown. */
    static Text deferred(Supplier<Text> text) {
        return new Deferred(new Lazy<>(text));
    }

    static Text label(Enum<?> constant) {
        return of(Words.label(constant));
    }

    static Text plain(Enum<?> constant) {
        return of(Words.plain(constant));
    }

    /** Parts that stand side by side in every language, such as the lines of a tip. A sentence is a {@link Message} instead. */
    static Text concat(Object... parts) {
        return new Joined("", List.of(parts));
    }

    static Text join(String separator, List<Text> parts) {
        return new Joined(separator, List.copyOf(parts));
    }

    static Collector<Text, ?, Text> joining() {
        return joining("");
    }

    static Collector<Text, ?, Text> joining(String separator) {
        return Collectors.collectingAndThen(Collectors.toList(), parts -> join(separator, parts));
    }

    static Collector<Text, ?, Text> joining(String separator, String prefix, String suffix) {
        return Collectors.collectingAndThen(joining(separator), joined -> concat(prefix, joined, suffix));
    }

    default Text capitalised() {
        return new Capitalised(this);
    }

    default boolean isEmpty() {
        return toString().isEmpty();
    }

    default boolean isBlank() {
        return toString().isBlank();
    }

    record Verbatim(String shown) implements Text {
        @Override
        public String in(Language language) {
            return shown;
        }

        @Override
        public String toString() {
            return shown;
        }
    }

    record Wording(String english) implements Text {
        @Override
        public String in(Language language) {
            return language.wording(english);
        }

        @Override
        public String toString() {
            return english;
        }
    }

    /** Two entries of one English name may differ in another language, so a name knows its entry. Names that read alike are equal. */
    record Name(Object entry, String english) implements Text {
        @Override
        public String in(Language language) {
            return language.name(entry, english);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Name name && name.english.equals(english);
        }

        @Override
        public int hashCode() {
            return english.hashCode();
        }

        @Override
        public String toString() {
            return english;
        }
    }

    record Filled(Message message, List<Object> arguments) implements Text {
        @Override
        public String in(Language language) {
            return language.format(message, arguments);
        }

        @Override
        public boolean isEmpty() {
            return false;
        }

        @Override
        public String toString() {
            return in(Language.ENGLISH);
        }
    }

    record Joined(String separator, List<?> parts) implements Text {
        @Override
        public String in(Language language) {
            return parts.stream().map(language::show).collect(Collectors.joining(separator));
        }

        @Override
        public boolean isEmpty() {
            return (parts.size() < 2 || separator.isEmpty())
                    && parts.stream().allMatch(part -> part instanceof Text text ? text.isEmpty() : part.equals(""));
        }

        @Override
        public String toString() {
            return in(Language.ENGLISH);
        }
    }

    record Deferred(Lazy<Text> text) implements Text {
        @Override
        public String in(Language language) {
            return text.get().in(language);
        }

        @Override
        public String toString() {
            return in(Language.ENGLISH);
        }
    }

    record Capitalised(Text text) implements Text {
        @Override
        public String in(Language language) {
            return Words.capital(text.in(language));
        }

        @Override
        public String toString() {
            return in(Language.ENGLISH);
        }
    }
}
