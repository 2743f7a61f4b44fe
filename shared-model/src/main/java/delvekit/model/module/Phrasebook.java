package delvekit.model.module;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import delvekit.model.content.Translation;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.script.Expression;
import delvekit.model.script.Line;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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
    private static final Pattern SLOT = Placeholders.SLOT;
    private static final int DEEPEST = 5;
    private static final int LONGEST = 600;
    private static final int KEPT = 8192;
    /** Where a text that is not known whole is cut, the widest joints first. */
    private static final List<Pattern> JOINTS = Stream.of("\n", " +· +", "(?<=\\.) ", "; ", ", |: | = |[()]")
            .map(Pattern::compile)
            .toList();

    private record Form(Pattern pattern, String anchor, int fixed, String text) {}

    private record Key(Ref<Translation> language) {}

    private final GameModule module;
    private final Map<String, Translation.Phrase> lines = new HashMap<>();
    private final Map<String, String> whole = new HashMap<>();
    private final List<Form> forms = new ArrayList<>();
    private final Map<String, String> known = new ConcurrentHashMap<>();

    private Phrasebook(GameModule module, List<Translation.Phrase> phrases) {
        this.module = module;
        List<Translation.Phrase> filled =
                Lists.without(phrases, each -> each.text().isBlank());
        filled.stream().filter(each -> each.key().startsWith(LINE)).forEach(each -> lines.put(each.key(), each));
        for (Translation.Phrase phrase :
                byWording(Lists.without(filled, each -> each.key().startsWith(LINE)))) {
            List<String> pieces = List.of(SLOT.split(phrase.source(), -1));
            if (pieces.size() == 1) {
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

    /** Each under the wording by which it will be asked for. Of two with one wording, the first holds. */
    private List<Translation.Phrase> byWording(List<Translation.Phrase> phrases) {
        Map<String, String> now = new HashMap<>();
        if (!phrases.isEmpty()) {
            module.entries().stream()
                    .filter(entry -> !entry.kind().equals(Kind.SCRIPT) && EntryTexts.isSeen(entry))
                    .forEach(entry -> {
                        if (module.owns(entry)) {
                            EntryTexts.of(entry).forEach(text -> now.put(text.key(), text.source()));
                        } else {
                            now.put(EntryTexts.keyOf(entry) + "/name", entry.name());
                        }
                    });
        }
        // One whose text has been reworded since is still used for it, unless the new wording has a translation.
        return Stream.concat(
                        phrases.stream()
                                .sorted(Comparator.comparing(phrase -> Namesakes.canTellApart(module, phrase.key()))),
                        phrases.stream()
                                .filter(phrase -> now.containsKey(phrase.key()))
                                .map(phrase -> new Translation.Phrase(
                                        phrase.key(), requireNonNull(now.get(phrase.key())), phrase.text())))
                .filter(phrase -> Placeholders.fault(module, phrase).isEmpty())
                .toList();
    }

    public static Phrasebook of(GameModule module, Ref<Translation> language) {
        return module.derive(
                new Key(language),
                Phrasebook.class,
                () -> new Phrasebook(
                        module,
                        module.find(Kind.TRANSLATION, language)
                                .map(Translation::phrases)
                                .orElse(List.of())));
    }

    /** The line of dialogue that a key stands for. */
    public static Optional<Line> lineOf(GameModule module, String key) {
        String id = key.substring(LINE.length());
        return module.program().line(id).stream()
                .flatMap(place -> place.step().lines().stream())
                .filter(line -> line.id().equals(id))
                .findFirst();
    }

    /** Empty if it has no translation, or one that would not show its values. */
    public Optional<Expression.Template> line(Line line) {
        return Optional.ofNullable(lines.get(LINE + line.wordingId()))
                .filter(phrase -> Placeholders.fault(
                                module, new Translation.Phrase(phrase.key(), line.source(), phrase.text()))
                        .isEmpty())
                .map(phrase -> Script.wording(phrase.text()));
    }

    /** What has no translation stays as it is. */
    public String say(String text) {
        if (whole.isEmpty() && forms.isEmpty()) {
            return Namesakes.plain(text);
        }
        if (known.size() > KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(text, unused -> Namesakes.plain(say(text, 0)));
    }

    private String say(String text, int depth) {
        String core = text.strip();
        String translated = whole.getOrDefault(core, whole.get(Namesakes.plain(core)));
        if (translated != null || core.isEmpty() || depth > DEEPEST) {
            return text.replace(core, requireNonNullElse(translated, core));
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
        Matcher dressed = Pattern.compile("([^\\p{L}]*)(.*?)([^\\p{L}\\p{M}]*)").matcher(text);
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
