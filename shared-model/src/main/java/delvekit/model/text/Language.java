package delvekit.model.text;

import static java.util.Objects.requireNonNull;

import delvekit.model.core.Lazy;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one language words things. What it has no translation for stays in English. */
public final class Language {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    public static final Language ENGLISH = new Language(Locale.ENGLISH, Map.of(), Map.of(), new IdentityHashMap<>());

    private final Locale locale;
    private final Map<Message, String> patterns;
    private final Map<String, String> wordings;
    private final IdentityHashMap<Object, String> names;
    private final Lazy<Map<String, String>> byShape;
    private final Map<Message, MessageTemplate> compiled = new ConcurrentHashMap<>();

    /** @param names of the entries that have a translation of their own */
    public Language(
            Locale locale,
            Map<Message, String> patterns,
            Map<String, String> wordings,
            IdentityHashMap<Object, String> names) {
        this.locale = locale;
        this.patterns = patterns;
        this.wordings = wordings;
        this.names = names;
        byShape = new Lazy<>(() -> wordings.keySet().stream()
                .sorted()
                .collect(Collectors.toMap(Language::shape, source -> source, (first, later) -> first)));
    }

    String format(Message message, List<Object> arguments) {
        String translated = patterns.get(message);
        if (arguments.isEmpty()) {
            return translated == null ? message.pattern() : translated;
        }
        // An English sentence keeps English plurals in any language.
        return compiled.computeIfAbsent(
                        message,
                        unused -> translated == null
                                ? new MessageTemplate(message.pattern(), Locale.ENGLISH)
                                : new MessageTemplate(translated, locale))
                .fill(arguments, this::show);
    }

    String wording(String english) {
        String translated = wordings.isEmpty() ? null : wordings.get(english.strip());
        if (translated == null && !wordings.isEmpty()) {
            translated = renumbered(english.strip());
        }
        return translated == null ? english : english.replace(english.strip(), translated);
    }

    /** A rule's words hold one hero's numbers, so the translation of a text that differs only in those serves for it. */
    private @Nullable String renumbered(String english) {
        String sample = byShape.get().get(shape(english));
        if (sample == null) {
            return null;
        }
        List<String> old = numbers(sample);
        List<String> now = numbers(english);
        return NUMBER.matcher(requireNonNull(wordings.get(sample))).replaceAll(number -> {
            int place = old.indexOf(number.group());
            if (place < 0) {
                return number.group();
            }
            old.set(place, "");
            return now.get(place);
        });
    }

    private static String shape(String text) {
        return NUMBER.matcher(text).replaceAll("0");
    }

    private static List<String> numbers(String text) {
        return NUMBER.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayList::new));
    }

    String name(Object entry, String english) {
        String own = names.get(entry);
        return own == null ? wording(english) : own;
    }

    String show(Object part) {
        return part instanceof Text text
                ? text.in(this)
                : part instanceof String words ? wording(words) : part.toString();
    }
}
