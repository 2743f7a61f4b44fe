package delvekit.model.script;

import delvekit.model.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The links of Yarn 1: {@code [[text|Node]]} for an option, and {@code [[Node]]} for a jump. */
public final class YarnOneLinks {
    private static final Pattern LINK =
            Pattern.compile("(?<!\\\\)\\[\\[(?:([^\\[\\]|]*)\\|)?\\s*([\\p{L}_][\\p{L}\\p{N}_.]*)\\s*]]");

    private YarnOneLinks() {}

    static void refuse(String line) {
        Matcher link = LINK.matcher(line);
        if (line.contains("[[") && link.find()) {
            String jump = "<<jump " + link.group(2) + ">>";
            throw new BadInput(link.group() + " is a link of Yarn 1. Write "
                    + (link.group(1) == null
                            ? jump
                            : "\"-> " + link.group(1).strip() + "\" with " + jump + " indented under it")
                    + ", or \\[ for a plain bracket.");
        }
    }

    /**
     * With its links as today's options and jumps. Yarn 1 offered a node's options at its end, so those that something else
     * follows are left for the author to place.
     */
    public static Script converted(Script script) {
        List<String> lines = List.of(script.text().split("\n", -1));
        List<String> converted = new ArrayList<>();
        boolean leftSome = false;
        for (int i = 0; i < lines.size(); i++) {
            Row row = new Row(i + 1, lines.get(i));
            Matcher link = LINK.matcher(row.text());
            String indent = row.raw()
                    .substring(0, row.raw().length() - row.raw().stripLeading().length());
            leftSome &= !row.content().startsWith("===");
            if (!isLink(row)) {
                // A blank line between two options would part them.
                if (!(row.raw().isBlank() && isOption(lines, i, -1) && isOption(lines, i, 1))) {
                    converted.add(row.raw());
                }
            } else if (link.matches() && link.group(1) == null) {
                converted.add(indent + "<<jump " + link.group(2) + ">>");
            } else if (!leftSome && endsNode(lines, i)) {
                converted.add(indent + "-> " + link.group(1).strip()
                        + row.content().substring(link.group().length()));
                converted.add(indent + "    <<jump " + link.group(2) + ">>");
            } else {
                leftSome = true;
                converted.add(row.raw());
            }
        }
        return new Script(String.join("\n", converted));
    }

    private static boolean isLink(Row row) {
        return row.content().startsWith("[[") && LINK.matcher(row.text()).matches();
    }

    private static boolean isOption(Row row) {
        return isLink(row) && row.text().contains("|");
    }

    /** Of the nearest line with something on it, in one direction. */
    private static boolean isOption(List<String> lines, int from, int step) {
        return IntStream.iterate(from, i -> i >= 0 && i < lines.size(), i -> i + step)
                .mapToObj(i -> new Row(i + 1, lines.get(i)))
                .filter(row -> !row.isEmpty())
                .limit(1)
                .anyMatch(YarnOneLinks::isOption);
    }

    /** Whether nothing can run after the options that begin at a line. */
    private static boolean endsNode(List<String> lines, int from) {
        boolean options = true;
        // Above 0 within a branch that is not taken.
        int skipping = 0;
        for (int i = from; i < lines.size() && !lines.get(i).strip().startsWith("==="); i++) {
            Row row = new Row(i + 1, lines.get(i));
            options &= row.isEmpty() || isOption(row);
            if (skipping > 0) {
                skipping += row.keyword().equals("if") ? 1 : row.keyword().equals("endif") ? -1 : 0;
            } else if (row.keyword().startsWith("else")) {
                skipping = 1;
            } else if (!options && !row.isEmpty() && !row.keyword().equals("endif")) {
                return false;
            }
        }
        return true;
    }
}
