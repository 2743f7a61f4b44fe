package delvekit.model.text;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How one language words things. What it has no translation for stays in English. */
public final class Language {
    public static final Language ENGLISH = new Language(Locale.ENGLISH, Map.of(), Map.of(), new IdentityHashMap<>());

    private final Locale locale;
    private final Map<Message, String> patterns;
    private final Map<String, String> wordings;
    private final IdentityHashMap<Object, String> names;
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
        return translated == null ? english : english.replace(english.strip(), translated);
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
