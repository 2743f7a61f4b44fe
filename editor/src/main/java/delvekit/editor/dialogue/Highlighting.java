package delvekit.editor.dialogue;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Colours Yarn. */
final class Highlighting {
    private static final List<String> STYLES = List.of("comment", "header", "command", "value", "option", "speaker");
    private static final Pattern PARTS = Pattern.compile(
            "(?m)(?<comment>(?<!\\\\)(?://.*|#\\S+))|(?<header>^\\h*(?:(?:title|subtitle|when|tags|position|tracking):.*|---|===))|(?<command><<.*?>>)|(?<value>\\{.*?\\})|(?<option>^\\h*[-=]>[^<\\n{/#]*)|(?<speaker>^[^\\n:<{/]{1,40}:(?= ))");

    private Highlighting() {}

    static StyleSpans<Collection<String>> of(String text) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher match = PARTS.matcher(text);
        int end = 0;
        while (match.find()) {
            spans.add(List.of(), match.start() - end);
            spans.add(
                    STYLES.stream()
                            .filter(style -> match.group(style) != null)
                            .map(style -> "yarn-" + style)
                            .toList(),
                    match.end() - match.start());
            end = match.end();
        }
        return spans.add(List.of(), text.length() - end).create();
    }
}
