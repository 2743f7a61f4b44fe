package delvekit.model.script.runner;

import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Words;
import delvekit.model.script.Builtin;
import delvekit.model.script.Declarations;
import delvekit.model.script.Expression;
import delvekit.model.script.LineGuard;
import delvekit.model.script.Program;
import delvekit.model.script.Story;
import delvekit.model.script.Value;
import delvekit.model.script.YarnFunction;
import delvekit.model.script.YarnNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A story's variables and counts while a script works on them, and the values that expressions see. */
final class StoryMemory implements Expression.Scope {
    private final Program program;
    private final InterpreterHost host;
    private final Map<String, Value> variables = new TreeMap<>();
    private final Map<String, Integer> visits = new TreeMap<>();
    private final Map<String, Integer> seen = new TreeMap<>();
    private final Set<String> beingWorkedOut = new HashSet<>();
    /** Within one smart variable, those that it has used and that owe nothing to chance. */
    private final Map<String, Value> workedOut = new HashMap<>();

    private int workings;
    private int draws;
    private int turn;
    private String occasion = "";
    private int calls;

    StoryMemory(Program program, Story story, InterpreterHost host) {
        this.program = program;
        this.host = host;
        story.variables().forEach(variable -> variables.put(variable.name(), variable.value()));
        story.visits().forEach(visit -> visits.put(visit.node(), visit.count()));
        story.seen().forEach(each -> seen.put(each.node(), each.count()));
        turn = story.turn();
    }

    Story story() {
        return new Story(
                variables.entrySet().stream()
                        .map(each -> new Story.Variable(each.getKey(), each.getValue()))
                        .toList(),
                counts(visits),
                counts(seen),
                turn);
    }

    private static List<Story.Visits> counts(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(each -> new Story.Visits(each.getKey(), each.getValue()))
                .toList();
    }

    void nextTurn() {
        turn++;
    }

    /** Says where the next expression stands, so that asking it again gives the same chance. */
    void at(String where) {
        occasion = turn + " " + where;
        calls = 0;
    }

    void set(String name, Value value) {
        // A case that was written without its enum belongs to the variable's.
        variables.put(
                name,
                value instanceof Value.Case chosen
                        ? program.typeInference()
                                .typeOf(name)
                                .flatMap(program::enumeration)
                                .flatMap(type -> type.named(chosen.name()))
                                .orElse(chosen)
                        : value);
    }

    void leave(YarnNode node) {
        if (!node.header("tracking").equals("never")) {
            Stream.of(node.title(), node.key()).distinct().forEach(name -> visits.merge(name, 1, Integer::sum));
        }
    }

    int timesSeen(String id) {
        return seen.getOrDefault(id, 0);
    }

    void see(String id) {
        seen.merge(id, 1, Integer::sum);
    }

    boolean allows(LineGuard guard, String id) {
        return !(guard.once() && timesSeen(id) > 0)
                && guard.conditions().stream()
                        .allMatch(condition -> condition.evaluate(this).asFlag());
    }

    @Override
    public Optional<Value> variable(String name) {
        Optional<Declarations.Variable> declared = program.declaration(name);
        Optional<String> type = program.typeInference().typeOf(name);
        // What was stored before an edit changed its type is forgotten.
        return Optional.ofNullable(variables.get(name))
                .filter(value -> type.orElse(value.type()).equals(value.type())
                        && declared.filter(Declarations.Variable::isSmart).isEmpty())
                .or(() -> declared.map(found -> workOut(
                        name,
                        () -> found.value() instanceof Expression.Member member
                                ? member(type.orElse(member.type()), member.name())
                                : found.value().evaluate(this))))
                .or(() -> type.map(known -> program.enumeration(known)
                        .<Value>map(cases -> cases.cases().get(0))
                        .orElseGet(() -> Value.zeroOf(known))));
    }

    private Value workOut(String name, Supplier<Value> work) {
        Value known = workedOut.get(name);
        if (known != null) {
            return known;
        }
        if (beingWorkedOut.contains(name)) {
            throw new BadInput(name + " is worked out from itself.");
        }
        if (beingWorkedOut.size() >= Limits.NESTING) {
            throw new BadInput(name + " is at the end of a chain of smart variables that is past the limit of "
                    + Limits.NESTING + ".");
        }
        if (++workings > Limits.SCRIPT_STEPS) {
            throw new BadInput("Working out " + name + " again and again took more than the limit of 100,000 steps.");
        }
        int drawn = draws;
        beingWorkedOut.add(name);
        try {
            Value value = work.get();
            if (draws == drawn) {
                workedOut.put(name, value);
            }
            return value;
        } finally {
            beingWorkedOut.remove(name);
            if (beingWorkedOut.isEmpty()) {
                workedOut.clear();
                workings = 0;
            }
        }
    }

    @Override
    public Value member(String type, String name) {
        return program.enums().stream()
                .filter(each -> type.isEmpty() || each.name().equals(type))
                .flatMap(each -> each.named(name).stream())
                .findFirst()
                .orElseThrow(() -> new BadInput("No enum has the case " + type + "." + name + "."));
    }

    @Override
    public Value call(String function, List<Value> arguments) {
        String now = occasion + " " + ++calls;
        YarnFunction stock = YarnFunction.named(function).orElse(null);
        if (stock == null ? Builtin.function(function).map(Builtin::rolls).orElse(true) : stock.isRandom()) {
            draws++;
        }
        if (stock == null) {
            return host.call(function, arguments, now);
        }
        if (arguments.size() != stock.signature().required()) {
            throw new BadInput(
                    function + " takes " + Words.count(stock.signature().required(), "argument") + ".");
        }
        String node = arguments.isEmpty() ? "" : arguments.get(0).toString();
        return switch (stock) {
            case VISITED -> new Value.Flag(visits.containsKey(node));
            case VISITED_COUNT -> new Value.Amount(visits.getOrDefault(node, 0));
            case HAS_ANY_CONTENT ->
                workOut(
                        node,
                        () -> new Value.Flag(program.members(node).stream()
                                .anyMatch(place -> allows(
                                        place.node().when().orElse(LineGuard.NONE),
                                        place.node().key()))));
            default -> stock.apply(arguments, () -> host.chance(now));
        };
    }
}
