package delvekit.model.merge;

import static java.util.stream.Collectors.joining;

import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Merges text by lines, and a script node by node. */
record TextMerge(MergeChoices choices) {
    private static final Pattern NODE_END = Pattern.compile("(?m)(?<=^===\\n)");
    private static final Pattern TITLE = Pattern.compile("(?m)^\\s*(?:title|subtitle|when)\\s*:(.*)");

    /** What follows a script's last node. */
    private static final String TAIL = "";

    /** @param keepsBoth whether lines that both sides added at one point can simply follow each other */
    String lines(String place, String base, String ours, String theirs, boolean keepsBoth) {
        List<String> merged = new ArrayList<>();
        for (Hunk<String> hunk : base.isEmpty()
                ? Hunk.between(split(ours), split(theirs))
                : Hunk.of(split(base), split(ours), split(theirs))) {
            String at = MergeChoices.within(place, "line " + (merged.size() + 1));
            if (hunk.isChangedByBoth() && hunk.base().isEmpty() && keepsBoth && !base.isEmpty()) {
                merged.addAll(choices.settle(at, List.of(), hunk.ours(), List.of(), TextMerge::joined));
                merged.addAll(choices.settle(at, List.of(), List.of(), hunk.theirs(), TextMerge::joined));
            } else if (hunk.isChangedByBoth() && hunk.isOneForOne()) {
                for (int i = 0; i < hunk.base().size(); i++) {
                    merged.add(choices.settle(
                            MergeChoices.within(place, "line " + (merged.size() + 1)),
                            hunk.base().get(i),
                            hunk.ours().get(i),
                            hunk.theirs().get(i),
                            line -> line));
                }
            } else {
                merged.addAll(choices.settle(at, hunk.base(), hunk.ours(), hunk.theirs(), TextMerge::joined));
            }
        }
        return joined(merged);
    }

    String script(String place, String base, String ours, String theirs) {
        // The editor tags every line of a script that it edits, which is no change of the author's.
        UnaryOperator<String> tagging = !tagged(base).equals(base)
                        && Stream.of(ours, theirs).anyMatch(side -> tagged(side).equals(side))
                ? TextMerge::tagged
                : UnaryOperator.identity();
        Hunk<String> nodes =
                new Hunk<>(0, nodes(tagging.apply(base)), nodes(tagging.apply(ours)), nodes(tagging.apply(theirs)));
        KeyedMerge<String> byTitle = new KeyedMerge<>(choices, TextMerge::title, TextMerge::title, String::strip);
        if (!byTitle.suits(nodes)) {
            return lines(place, tagging.apply(base), tagging.apply(ours), tagging.apply(theirs), true);
        }
        return byTitle
                .merge(place, nodes, (at, was, our, their) -> lines(at, was.orElse(""), our, their, true))
                .stream()
                .sorted(Comparator.comparing(node -> title(node).equals(TAIL)))
                .collect(joining());
    }

    private static String tagged(String text) {
        return TaggedText.tagged(new Script(text)).text();
    }

    private static List<String> nodes(String text) {
        return NODE_END.splitAsStream(text.endsWith("===") ? text + "\n" : text)
                .filter(node -> !node.isEmpty())
                .toList();
    }

    /** With what tells the members of a group apart. */
    private static String title(String node) {
        return TITLE.matcher(node.substring(0, Math.max(0, node.indexOf("\n---"))))
                .results()
                .map(header -> header.group(1).strip())
                .collect(joining(" "));
    }

    static List<String> split(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split("\n", -1));
    }

    static String joined(List<String> lines) {
        return String.join("\n", lines);
    }
}
