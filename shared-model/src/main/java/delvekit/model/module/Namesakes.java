package delvekit.model.module;

import delvekit.model.content.Item;
import delvekit.model.content.Named;
import delvekit.model.content.Translation;
import delvekit.model.core.Address;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Things with one English name and different translations, such as the spell Shield and a shield bonus. Text is translated by its
 * wording as it is drawn, so for the game each such entry's name is given an invisible mark of its own.
 */
public final class Namesakes {
    /** Variation selectors, which nothing draws. */
    private static final char FIRST_MARK = '\uFE00';

    private static final int MARKS = 14;
    private static final Pattern MARK = Pattern.compile("[\uFE00-\uFE0D]");
    private static final Pattern NAME = Pattern.compile("([^/]+)/([^/]+)/name");

    private Namesakes() {}

    public static String plain(String text) {
        // Every die that is rolled passes through here.
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_MARK) {
                return MARK.matcher(text).replaceAll("");
            }
        }
        return text;
    }

    /** Whether a key is that of a name which can have a translation of its own. */
    public static boolean canTellApart(GameModule module, String key) {
        return named(module, key).isPresent();
    }

    /** Scripts know creatures by name, and feats know weapons and actions, so those names must stay as they are. */
    private static Optional<Entry<?>> named(GameModule module, String key) {
        Matcher name = NAME.matcher(key);
        return name.matches()
                ? module.entry(Address.of(name.group(1), name.group(2)))
                        .filter(entry -> entry.kind().hasForm()
                                && !List.of(Kind.MODULE, Kind.CREATURE, Kind.ACTION)
                                        .contains(entry.kind())
                                && !(entry.kind().equals(Kind.ITEM)
                                        && entry.value()
                                                .filter(item ->
                                                        !((Item) item).attacks().isEmpty())
                                                .isPresent()))
                : Optional.empty();
    }

    /** The module to play: itself, unless a translation tells namesakes apart. */
    public static GameModule marked(GameModule module) {
        return module.derive(Namesakes.class, GameModule.class, () -> {
            Map<String, Set<String>> keysByName = new TreeMap<>();
            for (Translation translation : module.all(Kind.TRANSLATION).values()) {
                translation.phrases().stream()
                        .collect(Collectors.groupingBy(Translation.Phrase::source))
                        .forEach((source, phrases) -> {
                            if (phrases.stream()
                                            .map(Translation.Phrase::text)
                                            .distinct()
                                            .count()
                                    > 1) {
                                phrases.forEach(phrase -> keysByName
                                        .computeIfAbsent(source, unused -> new TreeSet<>())
                                        .add(phrase.key()));
                            }
                        });
            }
            GameModule marked = module;
            for (Map.Entry<String, Set<String>> namesakes : keysByName.entrySet()) {
                List<Entry<?>> entries = namesakes.getValue().stream()
                        .flatMap(key -> named(module, key).stream())
                        .filter(entry -> entry.name().equals(namesakes.getKey()) && !entry.isBroken())
                        .limit(MARKS)
                        .toList();
                for (int i = 0; i < entries.size(); i++) {
                    marked = renamed(marked, entries.get(i), namesakes.getKey() + (char) (FIRST_MARK + i));
                }
            }
            return marked;
        });
    }

    private static <T> GameModule renamed(GameModule module, Entry<T> entry, String name) {
        return module.update(entry.kind(), entry.id(), value -> Named.renamed(value, name));
    }
}
