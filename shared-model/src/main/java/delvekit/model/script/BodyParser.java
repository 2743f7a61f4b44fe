package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Limits;
import delvekit.model.schema.Fault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles the body of one node to steps. */
final class BodyParser {
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(\\$[\\p{L}\\p{N}_]+)\\s*(?:([-+*/%]?)=|\\bto\\b)(.*?)(?:\\s+as\\s+\\w+)?");
    private static final Pattern SPEAKER =
            Pattern.compile("((?:\\\\.|" + ExpressionParser.BRACED + "|[^:])++):\\s+(.*)");
    private static final List<String> CLAUSES = List.of("elseif", "else", "endif");
    private static final List<String> UNSUPPORTED =
            List.of("detour", "return", "once", "endonce", "enum", "case", "endenum", "call");

    private final String title;
    private final List<Row> rows;
    private final Map<String, Expression> declarations;
    private final List<Fault> faults;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Integer> untagged = new HashMap<>();
    private int next;

    BodyParser(String title, List<Row> body, Map<String, Expression> declarations, List<Fault> faults) {
        this.title = title;
        this.rows = body;
        this.declarations = declarations;
        this.faults = faults;
    }

    List<Step> steps() {
        block(-1, false, 0);
        return List.copyOf(steps);
    }

    /** Statements indented further than {@code indent}; inside an if, up to its next clause. */
    private void block(int indent, boolean insideIf, int depth) {
        while (skipEmpty()
                && rows.get(next).indent() > indent
                && !(insideIf && CLAUSES.contains(rows.get(next).keyword()))) {
            Row row = rows.get(next);
            if (depth >= Limits.NESTING) {
                fault(row, "This is nested past the limit of " + Limits.NESTING + ".");
                next = rows.size();
            } else if (row.isOption()) {
                options(row, insideIf, depth + 1);
            } else if (row.keyword().equals("if")) {
                conditional(row, indent, depth + 1);
            } else {
                next++;
                attempt(row, () -> statement(row)).flatMap(step -> step).ifPresent(steps::add);
            }
        }
    }

    private boolean skipEmpty() {
        while (next < rows.size() && rows.get(next).isEmpty()) {
            next++;
        }
        return next < rows.size();
    }

    private void options(Row first, boolean insideIf, int depth) {
        int offer = reserve(first);
        List<Step.Option> options = new ArrayList<>();
        List<Integer> exits = new ArrayList<>();
        // A blank line between two options ends the group.
        do {
            Row row = rows.get(next++);
            attempt(row, () -> line(row)).ifPresent(line -> options.add(new Step.Option(line, steps.size())));
            block(first.indent(), insideIf, depth);
            exits.add(reserve(row));
        } while (next < rows.size()
                && rows.get(next).isOption()
                && rows.get(next).indent() == first.indent()
                && !rows.get(next - 1).raw().isBlank());
        steps.set(offer, new Step.Offer(first.number(), List.copyOf(options), steps.size()));
        exits.forEach(exit -> skipHere(exit, Expression.Literal.FALSE));
    }

    private void conditional(Row opening, int indent, int depth) {
        List<Integer> exits = new ArrayList<>();
        do {
            Row clause = rows.get(next++);
            Expression condition = attempt(clause, () -> condition(clause)).orElse(Expression.Literal.FALSE);
            int test = reserve(clause);
            block(indent, true, depth);
            exits.add(reserve(clause));
            skipHere(test, condition);
        } while (next < rows.size()
                && rows.get(next).indent() > indent
                && !rows.get(next).keyword().equals("endif"));
        if (next < rows.size() && rows.get(next).indent() > indent) {
            next++;
        } else {
            fault(opening, "This <<if>> has no <<endif>>.");
        }
        exits.forEach(exit -> skipHere(exit, Expression.Literal.FALSE));
    }

    private static Expression condition(Row clause) {
        requireNothingLeft(clause);
        if (!clause.keyword().equals("else")) {
            return ExpressionParser.parse(clause.argument());
        }
        if (!clause.argument().isEmpty()) {
            throw new BadInput("<<else>> takes no condition. Did you mean <<elseif>>?");
        }
        return Expression.Literal.TRUE;
    }

    /** Holds a place for a step whose target is not yet known. */
    private int reserve(Row row) {
        steps.add(new Step.Stop(row.number()));
        return steps.size() - 1;
    }

    private void skipHere(int reserved, Expression unless) {
        steps.set(reserved, new Step.Skip(steps.get(reserved).number(), unless, steps.size()));
    }

    private Optional<Step> statement(Row row) {
        if (!row.isCommand()) {
            return Optional.of(new Step.Say(row.number(), line(row)));
        }
        requireNothingLeft(row);
        String keyword = row.keyword();
        String source = row.command().orElseThrow();
        if (CLAUSES.contains(keyword)) {
            throw new BadInput("This <<" + keyword + ">> has no <<if>> before it.");
        }
        if (UNSUPPORTED.contains(keyword)) {
            throw new BadInput("Delvekit does not support Yarn's <<" + keyword + ">>.");
        }
        if (source.isEmpty() || (keyword.equals("jump") && row.argument().isEmpty())) {
            throw new BadInput("<<" + source + ">> is missing a name.");
        }
        return switch (keyword) {
            case "declare" -> {
                Step.Assign declaration = assignment(row);
                declarations.put(declaration.variable(), declaration.value());
                yield Optional.empty();
            }
            case "set" -> Optional.of(assignment(row));
            case "jump" -> Optional.of(new Step.Jump(row.number(), ExpressionParser.template(row.argument())));
            case "stop" -> Optional.of(new Step.Stop(row.number()));
            default -> Optional.of(new Step.Run(row.number(), source, ExpressionParser.template(source)));
        };
    }

    private static Step.Assign assignment(Row row) {
        Matcher parts = ASSIGNMENT.matcher(row.argument());
        if (!parts.matches()) {
            throw new BadInput("Write it like <<" + row.keyword() + " $name = true>>.");
        }
        String variable = parts.group(1);
        Expression value = ExpressionParser.parse(parts.group(3));
        return new Step.Assign(
                row.number(),
                row.argument(),
                variable,
                Optional.ofNullable(parts.group(2))
                        .flatMap(Operator::spelt)
                        .<Expression>map(operator ->
                                new Expression.Operation(operator, new Expression.Variable(variable), value))
                        .orElse(value));
    }

    private Line line(Row row) {
        requireNothingLeft(row);
        String source = row.text();
        if (source.isEmpty()) {
            throw new BadInput("This has no text. Write \\# to begin a line with a hash.");
        }
        if (source.startsWith("=>")) {
            throw new BadInput("Delvekit does not support Yarn's line groups.");
        }
        Expression condition = row.command()
                .map(command -> {
                    if (!command.matches("if\\b.*")) {
                        throw new BadInput(
                                "Only <<if ...>> may follow text; put <<" + command + ">> on a line of its own.");
                    }
                    return ExpressionParser.parse(command.substring(2));
                })
                .orElse(Expression.Literal.TRUE);
        String id = row.tag()
                .orElseGet(() -> Ids.derive(title + "\n" + source + "\n" + untagged.merge(source, 1, Integer::sum)));
        Matcher spoken = SPEAKER.matcher(source);
        boolean named = !row.isOption() && spoken.matches();
        return new Line(
                id,
                row.number(),
                source,
                ExpressionParser.template(named ? spoken.group(1) : ""),
                ExpressionParser.template(named ? spoken.group(2) : source),
                condition);
    }

    private static void requireNothingLeft(Row row) {
        String rest = row.rest();
        if (!rest.isEmpty() && !rest.startsWith("//")) {
            throw new BadInput(
                    rest.startsWith("<<") && row.command().isEmpty()
                            ? "This << has no closing >>."
                            : "\"" + rest
                                    + "\" cannot follow a command or a #tag. Give it a line of its own, or write \\# for a plain hash.");
        }
    }

    private <T> Optional<T> attempt(Row row, Supplier<T> parse) {
        try {
            return Optional.of(parse.get());
        } catch (BadInput bad) {
            fault(row, bad.getMessage());
            return Optional.empty();
        }
    }

    private void fault(Row row, String message) {
        faults.add(new Fault("", row.number(), message));
    }
}
