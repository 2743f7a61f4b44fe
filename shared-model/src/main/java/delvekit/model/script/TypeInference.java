package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.schema.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the type of every variable and unknown function in some scripts from how they are used, and finds the uses that disagree. */
public final class TypeInference {
    /** Things that must have one type are joined in one set, which may come to know that type. */
    private static final class Slot {
        private Slot parent = this;
        private String type;

        Slot(String type) {
            this.type = type;
        }

        Slot root() {
            Slot root = this;
            while (!root.parent.equals(root)) {
                root = root.parent;
            }
            parent = root;
            return root;
        }

        String type() {
            return root().type;
        }
    }

    /** A question that can be settled only once every use has been seen. */
    private record Later(String script, int line, Runnable check) {}

    private final Program program;
    private final Function<String, Optional<Signature>> host;
    private final Map<String, Slot> variables = new LinkedHashMap<>();
    /** Of each unknown function: its result, then its parameters. */
    private final Map<String, List<Slot>> functions = new HashMap<>();

    private final List<Later> members = new ArrayList<>();
    private final List<Later> last = new ArrayList<>();
    private final Map<String, List<Fault>> faults = new HashMap<>();
    private final Function<String, Optional<String>> elsewhere;
    private String script = "";
    private int line;
    private int depth;

    /** @param elsewhere the type that other scripts give a variable which these leave open */
    TypeInference(
            Program program,
            Map<String, Script> scripts,
            Function<String, Optional<Signature>> host,
            Function<String, Optional<String>> elsewhere) {
        this.program = program;
        this.host = host;
        this.elsewhere = elsewhere;
        scripts.forEach((id, each) -> {
            each.declarations().variables().forEach(declared -> at(id, declared.number(), () -> declare(declared)));
            each.everything().forEach(step -> at(id, step.number(), () -> step(step)));
        });
        Lists.both(members, last).forEach(later -> at(later.script(), later.line(), later.check()));
    }

    public List<Fault> faults(String scriptId) {
        return faults.getOrDefault(scriptId, List.of());
    }

    public Optional<String> typeOf(String variable) {
        return Optional.ofNullable(variables.get(variable)).map(Slot::type).filter(type -> !type.isEmpty());
    }

    /** What a function of the host's gives; true or false where nothing tells. */
    public String resultOf(String function) {
        return host.apply(function)
                .map(Signature::result)
                .or(() -> Optional.ofNullable(functions.get(function))
                        .map(slots -> slots.get(0).type()))
                .filter(type -> !type.isEmpty())
                .orElse(Value.BOOL);
    }

    public Set<String> variables() {
        return Collections.unmodifiableSet(variables.keySet());
    }

    private void at(String id, int number, Runnable work) {
        script = id;
        line = number;
        try {
            work.run();
        } catch (BadInput bad) {
            faults.computeIfAbsent(id, unused -> new ArrayList<>()).add(new Fault("", number, bad.getMessage()));
        }
    }

    private void declare(Declarations.Variable declared) {
        if (!declared.type().isEmpty()) {
            join(variable(declared.name()), new Slot(stated(declared.type())), declared.name());
        }
        join(variable(declared.name()), of(declared.value()), declared.name());
    }

    private String stated(String word) {
        List<String> known = Lists.both(
                List.of(Value.NUMBER, Value.STRING, Value.BOOL),
                program.enums().stream().map(Declarations.Enumeration::name).toList());
        return known.stream()
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput("There is no type \"" + word + "\"." + Words.suggestion(word, known)));
    }

    private void step(Instruction step) {
        step.conditions().forEach(condition -> expect(condition, Value.BOOL, "A condition"));
        if (step instanceof Instruction.Assign assign) {
            if (program.declaration(assign.variable())
                    .filter(Declarations.Variable::isSmart)
                    .isPresent()) {
                throw new BadInput(assign.variable()
                        + " is a smart variable, worked out from others, and cannot be set. Set those instead.");
            }
            join(variable(assign.variable()), of(assign.value()), assign.variable());
        } else if (step instanceof Instruction.Jump jump && jump.node().parts().size() == 1) {
            expect(jump.node().parts().get(0), Value.STRING, "The name of a node");
        } else {
            step.values().forEach(this::of);
        }
    }

    private static String spoken(String type) {
        return type.equals(Value.BOOL)
                ? "true or false"
                : type.equals(Value.STRING) ? "a string" : type.equals(Value.NUMBER) ? "a number" : "a case of " + type;
    }

    private static void join(Slot one, Slot other, String what) {
        if (!one.type().isEmpty() && !other.type().isEmpty() && !one.type().equals(other.type())) {
            throw new BadInput(what + " must be " + spoken(one.type()) + ", but this is " + spoken(other.type()) + "."
                    + (one.type().equals(Value.BOOL)
                            ? " Compare it with something, as in == 1."
                            : one.type().equals(Value.STRING)
                                    ? " Convert it with string()."
                                    : one.type().equals(Value.NUMBER)
                                            ? " Convert it with number()."
                                            : " Use one of its cases."));
        }
        String type = one.type().isEmpty() ? other.type() : one.type();
        other.root().parent = one.root();
        one.root().type = type;
    }

    private void expect(Expression expression, String type, String what) {
        join(new Slot(type), of(expression), what);
    }

    private Slot variable(String name) {
        Slot known = variables.get(name);
        if (known != null) {
            return known;
        }
        Slot slot = new Slot("");
        variables.put(name, slot);
        last.add(new Later(script, line, () -> {
            if (slot.type().isEmpty()) {
                slot.root().type = elsewhere
                        .apply(name)
                        .orElseThrow(() -> new BadInput("Nothing tells what type " + name
                                + " is. Declare it, like <<declare " + name + " = 0>>."));
            }
        }));
        program.declaration(name).filter(unused -> depth < Limits.NESTING).ifPresent(declared -> {
            // Its own line reports what is wrong with it.
            int waiting = members.size();
            depth++;
            try {
                join(slot, declared.type().isEmpty() ? of(declared.value()) : new Slot(stated(declared.type())), name);
            } catch (BadInput reportedThere) {
                members.subList(waiting, members.size()).clear();
            }
            depth--;
        });
        return slot;
    }

    private Slot of(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return new Slot(literal.value().type());
        } else if (expression instanceof Expression.Variable variable) {
            return variable(variable.name());
        } else if (expression instanceof Expression.Member member) {
            return member(member);
        } else if (expression instanceof Expression.Call call) {
            return call(call);
        } else if (expression instanceof Expression.Operation operation) {
            return operation(operation);
        } else if (expression instanceof Expression.Filled filled) {
            return of(filled.value());
        } else if (expression instanceof Expression.Not not) {
            expect(not.operand(), Value.BOOL, "What follows not");
            return new Slot(Value.BOOL);
        }
        expression.parts().forEach(this::of);
        return new Slot(Value.STRING);
    }

    private Slot operation(Expression.Operation operation) {
        Operator operator = operation.operator();
        String what = "Each side of " + operator.spelling();
        if (operator.needsNumbers() || operator.binding() == Operator.AND.binding()) {
            operation.parts().forEach(side -> expect(side, operator.needsNumbers() ? Value.NUMBER : Value.BOOL, what));
            return new Slot(operator.binding() >= Operator.ADD.binding() ? Value.NUMBER : Value.BOOL);
        }
        Slot left = of(operation.left());
        join(left, of(operation.right()), "To match the left of " + operator.spelling() + ", the right");
        if (operator != Operator.ADD) {
            return new Slot(Value.BOOL);
        }
        last.add(new Later(script, line, () -> {
            if (!List.of("", Value.NUMBER, Value.STRING).contains(left.type())) {
                throw new BadInput("\"+\" adds numbers or joins strings, but this is " + spoken(left.type())
                        + ". Did you mean and?");
            }
        }));
        return left;
    }

    private Slot member(Expression.Member member) {
        Slot slot = new Slot(member.type());
        members.add(new Later(script, line, () -> {
            List<String> having = program.enums().stream()
                    .filter(type -> type.named(member.name()).isPresent())
                    .map(Declarations.Enumeration::name)
                    .toList();
            if (slot.type().isEmpty() && having.size() > 1) {
                throw new BadInput("\"." + member.name() + "\" is ambiguous. Write "
                        + having.stream()
                                .map(type -> type + "." + member.name())
                                .collect(Collectors.joining(" or ")) + ".");
            }
            if (slot.type().isEmpty() ? having.isEmpty() : !having.contains(slot.type())) {
                slot.root().type = slot.type().isEmpty() ? Value.NUMBER : slot.type();
                throw new BadInput("No enum here has the case \"" + member.type() + "." + member.name() + "\"."
                        + Words.suggestion(
                                member.type() + "." + member.name(),
                                program.enums().stream()
                                        .flatMap(type -> type.cases().stream())
                                        .map(each -> each.type() + "." + each.name())
                                        .toList()));
            }
            slot.root().type = slot.type().isEmpty() ? having.get(0) : slot.type();
        }));
        return slot;
    }

    private Slot call(Expression.Call call) {
        String name = "\"" + call.function() + "\"";
        int given = call.parts().size();
        Optional<Signature> known =
                YarnFunction.named(call.function()).map(YarnFunction::signature).or(() -> host.apply(call.function()));
        List<Slot> slots = known.map(
                        signature -> Stream.concat(Stream.of(signature.result()), signature.parameters().stream())
                                .map(Slot::new)
                                .toList())
                .orElseGet(() -> functions.computeIfAbsent(
                        call.function(),
                        unused -> Stream.generate(() -> new Slot(""))
                                .limit(given + 1L)
                                .toList()));
        if (given > slots.size() - 1 || given < known.map(Signature::required).orElse(slots.size() - 1)) {
            throw new BadInput(name + " takes " + Words.count(slots.size() - 1L, "argument")
                    + (known.isEmpty() ? " where it is first used" : "") + ", but is given " + given
                    + ". Make them agree.");
        }
        for (int i = 0; i < given; i++) {
            Slot argument = of(call.parts().get(i));
            // A function is given an enum's raw value.
            join(
                    slots.get(i + 1),
                    program.enumeration(argument.type())
                            .map(type -> new Slot(type.cases().get(0).raw().type()))
                            .orElse(call.parts().get(i) instanceof Expression.Member ? new Slot("") : argument),
                    "Argument " + (i + 1) + " of " + name);
        }
        return slots.get(0);
    }
}
