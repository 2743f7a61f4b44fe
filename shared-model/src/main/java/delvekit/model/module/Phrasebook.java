package delvekit.model.module;

import delvekit.model.content.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.script.Expression;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts what is shown into one language. Lines of dialogue are found by id. Everything else is found by its English, whole or
 * through a pattern such as {@code {0} hits {1}}, at the last moment, so that the rules and saves are the same in every language.
 */
public final class Phrasebook {
    public static final String LINE = "line/";
    public static final Pattern SLOT = Pattern.compile("\\{([0-9])}");
    private static final int DEEPEST = 5;
    private static final int LONGEST = 600;
    private static final int KEPT = 8192;
    /** Where a text that is not known whole is cut, the widest joints first. */
    private static final List<Pattern> JOINTS = Stream.of("\n", " +· +", "(?<=\\.) ", "; ", ", |: | = |[()]")
            .map(Pattern::compile)
            .toList();

    private record Form(Pattern pattern, String anchor, int fixed, String text) {}

    private record Key(Ref<Translation> language) {}

    private final Map<String, Expression.Template> lines = new HashMap<>();
    private final Map<String, String> whole = new HashMap<>();
    private final List<Form> forms = new ArrayList<>();
    private final Map<String, String> known = new ConcurrentHashMap<>();

    private Phrasebook(List<Translation.Phrase> phrases) {
        for (Translation.Phrase phrase : Lists.without(
                phrases, each -> each.text().isBlank() || fault(each).isPresent())) {
            List<String> pieces = List.of(SLOT.split(phrase.source(), -1));
            if (phrase.key().startsWith(LINE)) {
                lines.put(phrase.key().substring(LINE.length()), Script.wording(phrase.text()));
            } else if (pieces.size() == 1) {
                whole.putIfAbsent(phrase.source(), phrase.text());
            } else if (pieces.size() <= 7) {
                forms.add(new Form(
                        Pattern.compile(pieces.stream().map(Pattern::quote).collect(Collectors.joining("(.*?)"))),
                        Collections.max(pieces, Comparator.comparingInt(String::length)),
                        String.join("", pieces).length(),
                        phrase.text()));
            }
        }
        forms.sort(Comparator.comparingInt(Form::fixed).reversed());
    }

    public static Phrasebook of(GameModule module, Ref<Translation> language) {
        return module.derive(
                new Key(language),
                Phrasebook.class,
                () -> new Phrasebook(module.find(Kind.TRANSLATION, language)
                        .map(Translation::phrases)
                        .orElse(List.of())));
    }

    /** Why a translation cannot be used. */
    public static Optional<String> fault(Translation.Phrase phrase) {
        if (!phrase.key().startsWith(LINE)) {
            return SLOT.matcher(phrase.text())
                    .results()
                    .map(MatchResult::group)
                    .filter(slot -> !phrase.source().contains(slot))
                    .findFirst()
                    .map(slot -> "Its source has no " + slot + " to fill in.");
        }
        try {
            Script.wording(phrase.text());
            return Optional.empty();
        } catch (BadInput bad) {
            return Optional.of(bad.getMessage());
        }
    }

    public Optional<Expression.Template> line(String id) {
        return Optional.ofNullable(lines.get(id));
    }

    /** What has no translation stays as it is. */
    public String say(String text) {
        if (whole.isEmpty() && forms.isEmpty()) {
            return text;
        }
        if (known.size() > KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(text, unused -> say(text, 0));
    }

    private String say(String text, int depth) {
        String core = text.strip();
        if (whole.containsKey(core) || core.isEmpty() || depth > DEEPEST) {
            return text.replace(core, whole.getOrDefault(core, core));
        }
        for (Pattern joint : JOINTS) {
            // A pattern's blanks must not swallow whole lines or hints.
            Optional<String> patterned = joint.equals(JOINTS.get(2)) ? byPattern(core, depth) : Optional.empty();
            if (patterned.isPresent()) {
                return text.replace(core, patterned.get());
            }
            Matcher cut = joint.matcher(text);
            StringBuilder said = new StringBuilder();
            int end = 0;
            for (; cut.find(); end = cut.end()) {
                said.append(say(text.substring(end, cut.start()), depth + 1)).append(cut.group());
            }
            if (end > 0) {
                return said.append(say(text.substring(end), depth + 1)).toString();
            }
        }
        // A number or a bullet before a known phrase, or a full stop after it.
        Matcher dressed = Pattern.compile("([^\\p{L}]*)(.*?)([^\\p{L}]*)").matcher(text);
        return dressed.matches() && !dressed.group(2).equals(core)
                ? dressed.group(1) + say(dressed.group(2), depth + 1) + dressed.group(3)
                : text;
    }

    private Optional<String> byPattern(String text, int depth) {
        return forms.stream()
                .filter(form -> text.length() <= LONGEST && text.contains(form.anchor()))
                .flatMap(form -> Stream.of(form.pattern().matcher(text))
                        .filter(Matcher::matches)
                        .map(match -> SLOT.matcher(form.text())
                                .replaceAll(slot -> Matcher.quoteReplacement(
                                        Integer.parseInt(slot.group(1)) < match.groupCount()
                                                ? say(match.group(Integer.parseInt(slot.group(1)) + 1), depth + 1)
                                                : ""))))
                .findFirst();
    }
}
