package delvekit.model.script;

import com.ibm.icu.text.PluralRules;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the square brackets in a line: styles, and text that depends on a value. Whatever was filled in or escaped is never markup. */
public final class Markup {
    /** Text under one set of tags, by name, each with its value or nothing. */
    public record Run(String text, Map<String, String> tags) {}

    /** @param whole the speaker too, as it was written */
    public record Said(String speaker, List<Run> runs, String whole) {
        public String text() {
            return runs.stream().map(Run::text).collect(Collectors.joining());
        }
    }

    private static final String VALUE = "\"(?:[^\"]*+)\"|[^\\s\"\\]/]++";
    private static final Pattern TAG = Pattern.compile("\\[\\s*(/?)\\s*([\\p{L}\\p{N}_]*+)(?:\\s*=\\s*(" + VALUE
            + "))?((?:\\s++[\\p{L}\\p{N}_]++\\s*=\\s*(?:" + VALUE + "))*+)\\s*(/?)\\s*]");
    private static final Pattern PROPERTY = Pattern.compile("([\\p{L}\\p{N}_]+)\\s*=\\s*(" + VALUE + ")");
    /** Each filled-in part stands as one character from here on, until the markup has been read. */
    private static final char HELD = '\uE000';

    private static final int MOST_HELD = 0x1900;

    private final List<String> held = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private final Map<String, String> open = new TreeMap<>();
    private final String language;

    private Markup(String language) {
        this.language = language;
    }

    /** @param spoken whether what comes before a colon is the speaker, as it is not in an option */
    public static Said read(Expression.Template text, Expression.Scope scope, String language, boolean spoken) {
        Markup markup = new Markup(language);
        markup.parse(text.parts().stream()
                .map(part -> part instanceof Expression.Filled
                        ? markup.hold(part.evaluate(scope).toString())
                        : part.evaluate(scope)
                                .toString()
                                .chars()
                                .mapToObj(each -> isHeld(each)
                                        ? markup.hold(Character.toString(each))
                                        : String.valueOf((char) each))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining()));
        String whole = markup.runs.stream().map(Run::text).collect(Collectors.joining());
        int colon = spoken && whole.matches("(?s)[^:]+:\\s+\\S.*") ? whole.indexOf(':') : -1;
        int skipped = colon < 0
                ? 0
                : whole.length() - whole.substring(colon + 1).stripLeading().length();
        List<Run> rest = new ArrayList<>();
        for (Run run : markup.runs) {
            rest.add(new Run(
                    markup.release(
                            run.text().substring(Math.min(skipped, run.text().length()))),
                    run.tags()));
            skipped = Math.max(0, skipped - run.text().length());
        }
        return new Said(
                markup.release(whole.substring(0, Math.max(0, colon))).strip(),
                Lists.without(rest, run -> run.text().isEmpty()),
                markup.release(whole));
    }

    private static boolean isHeld(int character) {
        return character >= HELD && character < HELD + MOST_HELD;
    }

    private String hold(String text) {
        if (held.size() == MOST_HELD) {
            throw new BadInput("This line has too many values in it.");
        }
        held.add(text);
        return Character.toString(HELD + held.size() - 1);
    }

    private String release(String text) {
        return text.chars()
                .mapToObj(each -> isHeld(each) ? held.get(each - HELD) : String.valueOf((char) each))
                .collect(Collectors.joining());
    }

    private void parse(String text) {
        Matcher tag = TAG.matcher(text);
        int end = 0;
        for (int from = 0; tag.find(from); from = Math.max(end, tag.end())) {
            String name = tag.group(2);
            boolean closing = !tag.group(1).isEmpty();
            if ((name.isEmpty() && !closing)
                    || (open.containsKey("nomarkup") && !(closing && name.equals("nomarkup")))) {
                continue;
            }
            add(text.substring(end, tag.start()));
            end = tag.end();
            Map<String, String> properties = new HashMap<>();
            PROPERTY.matcher(tag.group(4))
                    .results()
                    .forEach(each -> properties.put(each.group(1), unquoted(each.group(2))));
            if (closing) {
                open.keySet().removeIf(each -> name.isEmpty() || each.equals(name));
            } else if (tag.group(5).isEmpty()) {
                open.put(name, release(unquoted(Objects.requireNonNullElse(tag.group(3), ""))));
            } else if (name.matches("select|plural|ordinal")) {
                add(choose(name, properties));
            } else if ((tag.start() == 0 || text.charAt(tag.start() - 1) == ' ')
                    && text.startsWith(" ", end)
                    && !"false".equals(properties.get("trimwhitespace"))) {
                end++;
            }
        }
        add(text.substring(end));
    }

    private static String unquoted(String value) {
        return value.startsWith("\"") ? value.substring(1, value.length() - 1) : value;
    }

    private void add(String text) {
        runs.add(new Run(text, Map.copyOf(open)));
    }

    private String choose(String how, Map<String, String> choices) {
        String value = choices.getOrDefault("value", "");
        String which = how.equals("select")
                ? release(value)
                : PluralRules.forLocale(
                                Locale.forLanguageTag(language),
                                how.equals("plural") ? PluralRules.PluralType.CARDINAL : PluralRules.PluralType.ORDINAL)
                        .select(Value.read(release(value)).asNumber());
        return choices.entrySet().stream()
                .filter(each -> each.getKey().equalsIgnoreCase(which))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(choices.getOrDefault("other", value))
                .replace("%", value);
    }
}
