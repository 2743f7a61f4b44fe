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
import java.util.stream.IntStream;

/** Compiles the body of one node to steps. */
final class BodyParser {
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(\\$[\\p{L}_][\\p{L}\\p{N}_]*)\\s*(?:([-+*/%]?)=|\\bto\\b)(.*)");
    private static final List<String> CLAUSES = List.of("elseif", "else", "endif", "endonce");

    private final String key;
    private final List<SourceLine> rows;
    private final Declarations declarations;
    private final List<Fault> faults;
    private final List<Instruction> steps = new ArrayList<>();
    private final Map<String, Integer> untagged = new HashMap<>();
    private int next;

    BodyParser(String key, List<SourceLine> body, Declarations declarations, List<Fault> faults) {
        this.key = key;
        this.rows = body;
        this.declarations = declarations;
        this.faults = faults;
    }

    List<Instruction> steps() {
        block(-1, false, 0);
        return List.copyOf(steps);
    }

    /** Statements indented further than {@code indent}; inside an if or a once, up to its next clause. */
    private void block(int indent, boolean inClause, int depth) {
        while (skipEmpty()
                && rows.get(next).indent() > indent
                && !(inClause && CLAUSES.contains(rows.get(next).keyword()))) {
            SourceLine row = rows.get(next);
            if (depth >= Limits.NESTING) {
                fault(row, "This is nested past the limit of " + Limits.NESTING + ".");
                next = rows.size();
            } else if (!row.arrow().isEmpty()) {
                options(row, inClause, depth + 1);
            } else if (row.keyword().matches("if|once")) {
                conditional(row, indent, depth + 1);
            } else if (row.keyword().equals("enum")) {
                enumeration(row);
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

    /** Options, or a line group. */
    private void options(SourceLine first, boolean inClause, int depth) {
        int offer = reserve(first);
        List<Instruction.Option> options = new ArrayList<>();
        List<Integer> exits = new ArrayList<>();
        // A blank line between two ends the group.
        do {
            SourceLine row = rows.get(next++);
            attempt(row, () -> line(row)).ifPresent(line -> {
                options.add(new Instruction.Option(line, steps.size()));
                if (!row.isOption()) {
                    steps.add(new Instruction.Say(
                            row.number(),
                            new DialogueLine(
                                    line.id(),
                                    line.number(),
                                    line.source(),
                                    line.text(),
                                    LineGuard.NONE,
                                    line.tags())));
                }
            });
            int body = next;
            block(first.indent(), inClause, depth);
            if (row.isOption()
                    && next > body
                    && rows.get(body).indent() > row.indent()
                    && rows.subList(body, next).stream()
                            .allMatch(each -> each.raw().isBlank())) {
                fault(
                        rows.get(body),
                        "An indented line under an option must have something in it. Write what follows the option, or remove the spaces.");
            }
            exits.add(reserve(row));
        } while (next < rows.size()
                && rows.get(next).arrow().equals(first.arrow())
                && rows.get(next).indent() == first.indent()
                && !followsBlank());
        steps.set(
                offer,
                first.isOption()
                        ? new Instruction.Offer(first.number(), List.copyOf(options), steps.size())
                        : new Instruction.Group(first.number(), List.copyOf(options), steps.size()));
        exits.forEach(exit -> skipHere(exit, Expression.Literal.FALSE));
    }

    /** Whether a blank line is among the empty ones just passed. */
    private boolean followsBlank() {
        return IntStream.iterate(next - 1, i -> rows.get(i).isEmpty(), i -> i - 1)
                .anyMatch(i -> rows.get(i).raw().isBlank());
    }

    private void conditional(SourceLine opening, int indent, int depth) {
        String closer = "end" + opening.keyword();
        List<Integer> exits = new ArrayList<>();
        boolean otherwise = false;
        do {
            SourceLine clause = rows.get(next++);
            if (otherwise) {
                fault(clause, "Nothing can follow <<else>> but <<" + closer + ">>.");
            }
            otherwise = clause.keyword().equals("else");
            Expression condition = attempt(clause, () -> condition(clause)).orElse(Expression.Literal.FALSE);
            int test = reserve(clause);
            int once = clause.keyword().equals("once") ? reserve(clause) : -1;
            block(indent, true, depth);
            exits.add(reserve(clause));
            skipHere(test, condition);
            if (once >= 0) {
                List<String> ids = steps.subList(once, steps.size()).stream()
                        .flatMap(step -> step.lines().stream())
                        .map(line -> "once " + depth + " " + line.id())
                        .toList();
                steps.set(
                        once,
                        new Instruction.Once(
                                clause.number(), ids.isEmpty() ? List.of(derived("<<once>>")) : ids, steps.size()));
            }
        } while (next < rows.size()
                && rows.get(next).indent() > indent
                && !rows.get(next).keyword().startsWith("end"));
        if (next < rows.size()
                && rows.get(next).indent() > indent
                && rows.get(next).keyword().equals(closer)) {
            next++;
        } else {
            fault(
                    opening,
                    "This <<" + opening.keyword() + ">> has no <<" + closer
                            + ">>. Add one after the lines that it covers.");
        }
        exits.forEach(exit -> skipHere(exit, Expression.Literal.FALSE));
    }

    private static Expression condition(SourceLine clause) {
        requireNothingLeft(clause);
        String argument = clause.argument();
        if (clause.keyword().endsWith("if")) {
            return ExpressionParser.parse(argument);
        }
        if (clause.keyword().equals("once") && argument.matches("if\\b.*")) {
            return ExpressionParser.parse(argument.substring(2));
        }
        if (!argument.isEmpty()) {
            throw new BadInput("<<" + clause.keyword() + ">> takes no condition. Did you mean <<"
                    + (clause.keyword().equals("once") ? "once if" : "elseif") + " ...>>?");
        }
        return Expression.Literal.TRUE;
    }

    private void enumeration(SourceLine opening) {
        List<SourceLine> cases = new ArrayList<>();
        next++;
        while (skipEmpty() && rows.get(next).keyword().equals("case")) {
            cases.add(rows.get(next++));
        }
        if (next < rows.size() && rows.get(next).keyword().equals("endenum")) {
            next++;
        } else {
            fault(opening, "This <<enum>> has no <<endenum>>. Add one after its last case.");
        }
        attempt(opening, () -> {
            declarations.enumerate(opening, cases, this::fault);
            return true;
        });
    }

    /** Holds a place for a step whose target is not yet known. */
    private int reserve(SourceLine row) {
        steps.add(new Instruction.Stop(row.number(), true));
        return steps.size() - 1;
    }

    private void skipHere(int reserved, Expression unless) {
        steps.set(reserved, new Instruction.Skip(steps.get(reserved).number(), unless, steps.size()));
    }

    private String derived(String text) {
        return Ids.derive(key + "\n" + text + "\n" + untagged.merge(text, 1, Integer::sum));
    }

    private Optional<Instruction> statement(SourceLine row) {
        if (!row.isCommand()) {
            return Optional.of(new Instruction.Say(row.number(), line(row)));
        }
        requireNothingLeft(row);
        String source = row.command().orElseThrow();
        String keyword = source.matches("(?s)" + row.keyword() + "([\\s$\"({].*)?") ? row.keyword() : "";
        if (CLAUSES.contains(keyword) || keyword.matches("case|endenum")) {
            throw new BadInput("This <<" + keyword + ">> has no <<"
                    + (keyword.matches("case|endenum") ? "enum" : keyword.equals("endonce") ? "once" : "if")
                    + ">> before it. Add one, or remove this.");
        }
        if (source.isEmpty()
                || (keyword.matches("jump|detour") && row.argument().isEmpty())) {
            throw new BadInput("<<" + source + ">> is missing a name. Write it like <<"
                    + (source.isEmpty() ? "jump" : source) + " Gate_Guard>>.");
        }
        return switch (keyword) {
            case "declare" -> {
                declarations.declare(row);
                yield Optional.empty();
            }
            case "set" -> Optional.of(assignment(row));
            case "jump", "detour" ->
                Optional.of(new Instruction.Jump(
                        row.number(),
                        ExpressionParser.template(row.argument()),
                        keyword.equals("jump") ? "" : derived(source)));
            case "stop", "return" -> Optional.of(new Instruction.Stop(row.number(), keyword.equals("stop")));
            case "call" -> Optional.of(new Instruction.Evaluate(row.number(), ExpressionParser.parse(row.argument())));
            default -> Optional.of(new Instruction.Run(row.number(), ExpressionParser.template(source)));
        };
    }

    private static Instruction.Assign assignment(SourceLine row) {
        Matcher parts = ASSIGNMENT.matcher(row.argument());
        if (!parts.matches()) {
            throw new BadInput("Write it like <<set $name = true>>.");
        }
        String variable = parts.group(1);
        Expression value = ExpressionParser.parse(parts.group(3));
        return new Instruction.Assign(
                row.number(),
                variable,
                Optional.ofNullable(parts.group(2))
                        .flatMap(Operator::spelt)
                        .<Expression>map(operator ->
                                new Expression.Operation(operator, new Expression.Variable(variable), value))
                        .orElse(value));
    }

    private DialogueLine line(SourceLine row) {
        requireNothingLeft(row);
        String source = row.text();
        if (source.isEmpty()) {
            throw new BadInput("This has no text. Write \\# to begin a line with a hash.");
        }
        YarnOneLinks.refuse(source);
        LineGuard guard = row.command()
                .map(command -> LineGuard.read(command)
                        .orElseThrow(() -> new BadInput("Only <<if ...>> or <<once>> may follow text; put \"<<"
                                + command + ">>\" on a line of its own.")))
                .orElse(LineGuard.NONE);
        return new DialogueLine(
                row.tag().orElseGet(() -> derived(source)),
                row.number(),
                source,
                ExpressionParser.template(source),
                guard,
                row.tags());
    }

    private static void requireNothingLeft(SourceLine row) {
        String rest = row.rest();
        if (!rest.isEmpty() && !rest.startsWith("//")) {
            throw new BadInput(
                    rest.startsWith("<<") && row.command().isEmpty()
                            ? "This \"<<\" has no closing >>. A command must end on its own line."
                            : "\"" + SourceLine.TAG.matcher(rest).replaceAll("")
                                    + "\" cannot follow a command or a #tag. Give it a line of its own, or write \\# for a plain hash.");
        }
    }

    private <T> Optional<T> attempt(SourceLine row, Supplier<T> parse) {
        try {
            return Optional.of(parse.get());
        } catch (BadInput bad) {
            fault(row, bad.getMessage());
            return Optional.empty();
        }
    }

    private void fault(SourceLine row, String message) {
        faults.add(new Fault("", row.number(), message));
    }
}
