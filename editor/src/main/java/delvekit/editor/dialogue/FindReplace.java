package delvekit.editor.dialogue;

import delvekit.model.core.Address;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.script.Mention;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds and replaces text in a module's own scripts and entries.
 * @param code whether a script's commands, values, tags and headers count too */
record FindReplace(String wanted, boolean exactCase, boolean wholeWords, boolean code) {
    private static final String CODE = "<<.*?>>|\\{.*?}|(?<!\\\\)#\\S+|\\[[^]]*]|^\\s*(?:->|=>|===)";
    /** Fields of text that something refers to, which only Rename may change. */
    private static final Pattern NAMES = Pattern.compile(
            "(.*/)?(id|key|tag|variable|otherEnd|weapon|attack)|(.*/)?(doors|parents|formerIds|shelving|parameters)/.*");

    record Hit(Address address, String text) {}

    private Pattern pattern() {
        String edge = wholeWords ? "[\\p{L}\\p{N}_]" : "(?!)";
        return Pattern.compile(
                "(?<!" + edge + ")" + Pattern.quote(wanted) + "(?!" + edge + ")",
                exactCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private Stream<Entry<?>> searched(GameModule module) {
        return module.own().all().stream()
                .filter(entry -> !wanted.isEmpty()
                        && !entry.kind().isAsset()
                        && !entry.kind().equals(Kind.TRANSLATION)
                        && !entry.isBroken());
    }

    List<Hit> find(GameModule module) {
        List<Hit> hits = new ArrayList<>();
        searched(module)
                .forEach(entry -> rewrite(
                        entry,
                        (address, text) -> {
                            hits.add(new Hit(address, text.strip()));
                            return false;
                        },
                        ""));
        return hits;
    }

    GameModule replace(GameModule module, Predicate<Address> which, String replacement) {
        GameModule changed = module;
        for (Entry<?> entry : searched(module).toList()) {
            changed = replace(changed, entry, which, replacement);
        }
        return changed;
    }

    private <T> GameModule replace(GameModule module, Entry<T> entry, Predicate<Address> which, String replacement) {
        return module.with(
                entry.kind(),
                entry.id(),
                entry.kind().type().cast(rewrite(entry, (address, text) -> which.test(address), replacement)));
    }

    /** @param found told of each text that has it, and says whether to replace it there */
    private Object rewrite(Entry<?> entry, BiPredicate<Address, String> found, String replacement) {
        Pattern pattern = pattern();
        Object value = entry.value().orElseThrow();
        if (!(value instanceof Script script)) {
            return Part.root(value)
                    .rewrite(part -> part.value() instanceof String text
                                    && pattern.matcher(text).find()
                                    && !NAMES.matcher(part.path()).matches()
                                    && found.test(entry.address().at(part.path()), text)
                            ? part.with(pattern.matcher(text).replaceAll(Matcher.quoteReplacement(replacement)))
                            : part)
                    .value();
        }
        if (!pattern.matcher(script.text()).find()) {
            return script;
        }
        Pattern skipping = Pattern.compile("(" + (code ? "(?!)" : CODE) + ")|" + pattern.pattern(), pattern.flags());
        String written = Matcher.quoteReplacement(code ? replacement : Script.escaped(replacement));
        TaggedText text = TaggedText.of(script);
        List<String> before = List.of(text.visible().split("\n", -1));
        BitSet headers = Mention.headers(before);
        List<String> after = IntStream.range(0, before.size())
                .mapToObj(i -> {
                    String line = before.get(i);
                    boolean has = (code || !headers.get(i))
                            && skipping.matcher(line).results().anyMatch(match -> match.group(1) == null);
                    return has && found.test(entry.address().at(Integer.toString(i + 1)), line)
                            ? skipping.matcher(line).replaceAll(match -> match.group(1) == null ? written : "$1")
                            : line;
                })
                .toList();
        return after.equals(before) ? script : text.reworded(after);
    }
}
