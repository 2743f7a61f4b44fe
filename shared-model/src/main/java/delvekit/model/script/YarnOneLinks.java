package delvekit.model.script;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The links of Yarn 1: {@code [[text|Node]]} for an option, and {@code [[Node]]} for a jump. */
public final class YarnOneLinks {
    private static final Pattern LINK =
            Pattern.compile("(?<!\\\\)\\[\\[(?:([^\\[\\]|]*)\\|)?\\s*([\\p{L}_][\\p{L}\\p{N}_.]*)\\s*]]");

    private YarnOneLinks() {}

    static void refuse(String line) {
        Matcher link = LINK.matcher(line);
        if (line.contains("[[") && link.find()) {
            String jump = "<<jump " + link.group(2) + ">>";
            throw new BadInput(link.group() + " is a link of Yarn 1, which cannot be followed from here. Write "
                    + (link.group(1) == null
                            ? jump
                            : "\"-> " + link.group(1).strip() + "\" with " + jump + " indented under it")
                    + ", or \\[ for a plain bracket.");
        }
    }

    /** With its links written as today's options and jumps, so that the graph and renaming know them. */
    public static Script converted(Script script) {
        List<SourceLine> rows = new ArrayList<>();
        for (String line : script.text().split("\n", -1)) {
            rows.add(new SourceLine(rows.size() + 1, line));
        }
        for (YarnNode node : Lists.<YarnNode>changed(script.nodes(), Collections::reverse)) {
            List<SourceLine> body = rows.subList(
                    Math.min(node.opening(), node.closing() - 1), Math.min(rows.size(), node.closing() - 1));
            List<SourceLine> converted = converted(List.copyOf(body));
            body.clear();
            body.addAll(converted);
        }
        return new Script(rows.stream().map(SourceLine::raw).collect(joining("\n")));
    }

    /** One of the ifs around a row: what must hold for its present clause, and for none of the earlier ones. */
    private record Branch(int opened, List<String> passed, String taken) {
        Stream<String> conditions() {
            return Stream.concat(
                    passed.stream().map(each -> "not (" + each + ")"),
                    Stream.of("(" + taken + ")").filter(unused -> !taken.isEmpty()));
        }
    }

    /**
     * Yarn 1 gathers the options that a node comes to, and offers them at its end. One is left as it is, and so refused, where its
     * condition could have changed by then.
     */
    static List<SourceLine> converted(List<SourceLine> body) {
        if (body.stream().noneMatch(row -> row.content().startsWith("[["))) {
            return body;
        }
        List<SourceLine> rows = new ArrayList<>();
        List<SourceLine> options = new ArrayList<>();
        Deque<Branch> branches = new ArrayDeque<>();
        int optionIndent = Integer.MAX_VALUE;
        for (int i = 0; i < body.size(); i++) {
            SourceLine row = body.get(i);
            follow(branches, row, i);
            optionIndent = row.isEmpty() || row.indent() > optionIndent
                    ? optionIndent
                    : row.arrow().isEmpty() ? Integer.MAX_VALUE : row.indent();
            Matcher link = LINK.matcher(row.text());
            String condition = branches.stream().flatMap(Branch::conditions).collect(joining(" and "));
            if (!row.content().startsWith("[[") || !link.matches()) {
                rows.add(row);
            } else if (link.group(1) == null) {
                rows.add(new SourceLine(
                        row.number(),
                        row.raw().substring(0, row.raw().indexOf('[')) + "<<jump " + link.group(2) + ">>"));
            } else if (row.indent() > optionIndent
                    || (!branches.isEmpty()
                            && mayChange(
                                    condition, body.subList(branches.getFirst().opened(), body.size())))) {
                rows.add(row);
            } else {
                options.add(new SourceLine(
                        row.number(),
                        "-> " + link.group(1).strip() + (condition.isEmpty() ? "" : " <<if " + condition + ">> #hidden")
                                + row.content().substring(link.group().length())));
                options.add(new SourceLine(row.number(), "    <<jump " + link.group(2) + ">>"));
            }
        }
        if (!options.isEmpty() && optionIndent < Integer.MAX_VALUE) {
            // A blank line parts them from the options before.
            rows.add(new SourceLine(options.get(0).number(), ""));
        }
        return Lists.both(rows, options);
    }

    private static void follow(Deque<Branch> branches, SourceLine row, int index) {
        String keyword = row.command().isPresent() ? row.keyword() : "";
        if (keyword.equals("if")) {
            branches.add(new Branch(index, List.of(), row.argument()));
        } else if (keyword.matches("else|elseif|endif") && !branches.isEmpty()) {
            Branch before = branches.removeLast();
            if (!keyword.equals("endif")) {
                branches.add(new Branch(before.opened(), Lists.plus(before.passed(), before.taken()), row.argument()));
            }
        }
    }

    private static boolean mayChange(String condition, List<SourceLine> rest) {
        return rest.stream()
                .filter(row -> row.keyword().equals("set"))
                .flatMap(row -> Mention.inExpression(row.content()).stream()
                        .filter(each -> each.name().startsWith("$"))
                        .limit(1))
                .anyMatch(set -> Mention.inExpression(condition).stream()
                        .anyMatch(read -> read.name().equals(set.name())));
    }
}
