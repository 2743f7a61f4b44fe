package delvekit.model.script;

import delvekit.model.schema.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds what is wrong with a script that only the whole program shows. */
public final class Compiler {
    private final Program program;
    private final String id;
    private final Script script;
    private final List<Fault> faults = new ArrayList<>();

    private Compiler(Program program, String id) {
        this.program = program;
        this.id = id;
        script = Objects.requireNonNull(program.scripts().get(id));
    }

    /** Every error in one script, with types worked out over all. */
    public static List<Fault> errors(Program program, String id) {
        return new Compiler(program, id).find(program.typeInference().faults(id));
    }

    /** For a script whose types are known to be sound. */
    public static List<Fault> errorsButOfType(Program program, String id) {
        return new Compiler(program, id).find(List.of());
    }

    /** The same, at a cost that hardly grows with the other scripts. It misses only a variable to which two scripts give different types. */
    public static List<Fault> quickErrors(Program program, String id) {
        Compiler compiler = new Compiler(program, id);
        return compiler.find(new TypeInference(
                        program,
                        Map.of(id, compiler.script),
                        Builtin::signature,
                        variable -> program.scripts().entrySet().stream()
                                .filter(other -> !other.getKey().equals(id)
                                        && other.getValue().variables().contains(variable))
                                .map(Map.Entry::getValue)
                                .flatMap(other -> other
                                        .typeInference()
                                        .typeOf(variable)
                                        .or(() -> program.typeInference().typeOf(variable))
                                        .stream())
                                .findFirst())
                .faults(id));
    }

    private List<Fault> find(List<Fault> ofType) {
        faults.addAll(script.faults());
        script.nodes().forEach(this::node);
        script.declarations().variables().forEach(this::declaration);
        script.declarations().enums().stream()
                .filter(type -> !program.enumeration(type.name()).equals(Optional.of(type)))
                .forEach(type -> fault(type.number(), "There is already an enum \"" + type.name() + "\". Rename one."));
        // One mistake on a line is enough; the rest usually follow from it.
        Set<Integer> faulty = faults.stream().map(Fault::line).collect(Collectors.toCollection(HashSet::new));
        ofType.stream().filter(fault -> faulty.add(fault.line())).forEach(faults::add);
        return faults.stream().sorted(Comparator.comparingInt(Fault::line)).toList();
    }

    private void fault(int line, String message) {
        faults.add(new Fault("", line, message));
    }

    private void node(YarnNode node) {
        Program.Place here = new Program.Place(id, node, 0);
        Program.Place first = program.start(node.title()).orElseThrow();
        Predicate<Program.Place> isHere =
                place -> place.script().equals(id) && place.node().number() == node.number();
        if (!isHere.test(first) && (first.node().when().isEmpty() || node.when().isEmpty())) {
            fault(
                    node.number(),
                    "The title \"" + node.title() + "\" is already used in " + first.script()
                            + ", so this node never runs. Rename it"
                            + (first.node().when().isPresent() || node.when().isPresent()
                                    ? ", or give every node of the group a when: header."
                                    : "."));
            return;
        }
        if (!node.header("subtitle").isEmpty()
                && node.when().isPresent()
                && !isHere.test(program.start(node.key()).orElseThrow())) {
            fault(
                    node.number(),
                    "Another node of the group \"" + node.title() + "\" has the subtitle " + node.header("subtitle")
                            + ". Change one.");
        }
        for (Program.Place place : here.all().toList()) {
            Set<String> siblings = new HashSet<>();
            for (DialogueLine line : place.step().lines()) {
                if (!siblings.add(line.id()) || !program.keeps(place, line)) {
                    fault(
                            line.number(),
                            "Another line already has the tag \"#line:" + line.id() + "\". Remove it from this one.");
                }
                line.tag("shadow").ifPresent(source -> shadow(line, source));
            }
        }
    }

    private void shadow(DialogueLine line, String source) {
        Optional<DialogueLine> original = program.line(source).stream()
                .flatMap(place -> place.step().lines().stream())
                .filter(each -> each.id().equals(source))
                .findFirst();
        if (original.isEmpty()) {
            fault(
                    line.number(),
                    "No line has the tag #line:" + source + " for this to shadow. Correct the tag, or remove it.");
        } else if (line.source().matches(".*(?<!\\\\)\\{.*")) {
            fault(line.number(), "A shadow line must not have expressions. Make it a line of its own.");
        } else if (!original.get().source().equals(line.source())) {
            fault(
                    line.number(),
                    "A shadow line must have the same text as its source: "
                            + original.get().source());
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void declaration(Declarations.Variable declared) {
        if (program.declaration(declared.name()).orElseThrow() != declared) {
            fault(declared.number(), declared.name() + " is already declared. Remove one, or use <<set>> here.");
            return;
        }
        Set<String> needed = new HashSet<>();
        for (Deque<Expression> open = new ArrayDeque<>(List.of(declared.value())); !open.isEmpty(); ) {
            open.remove().flatten().forEach(part -> {
                if (part instanceof Expression.Variable variable && needed.add(variable.name())) {
                    program.declaration(variable.name()).ifPresent(other -> open.add(other.value()));
                }
            });
        }
        if (needed.contains(declared.name())) {
            fault(
                    declared.number(),
                    declared.name()
                            + " is worked out from itself, in a loop. Give one of its variables a plain value.");
        }
    }
}
