package delvekit.model.explore;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.LineGuard;
import delvekit.model.script.Operator;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.script.Value;
import delvekit.model.script.YarnFunction;
import delvekit.model.state.DiceOverrides;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The parts of a game's state that bear on a goal, each by a name such as {@code $gate} or {@code item:key}. A name that stops at its colon stands for all of its sort. */
final class StateFacts {
    static final String GOLD = "gold";
    static final String HOUR = "hour";
    static final String CHANCE = "chance";
    static final String ITEM = "item:";
    /** An item whose reading, use or equipping may set something off. */
    static final String HANDLED = "handled:";

    static final String QUEST = "quest:";
    static final String WON = "won:";
    static final String VISITS = "visits:";
    static final String SEEN = "seen:";
    static final String OPEN = "open:";
    static final String WHO = "who:";
    static final String OWN = "own:";
    static final String TIMER = "timer:";

    /** What has been opened, killed or changed on a map. */
    static final String MAP = "map:";

    /** What the search cannot try every way, so that it must not call anything impossible. */
    final Set<String> doubts = new TreeSet<>();

    private final Program program;
    private final Set<String> names = new TreeSet<>();
    /** The greatest number that each is compared with; infinite where it is used in any other way. */
    private final Map<String, Double> compared = new HashMap<>();

    private final Map<String, Map<Object, Integer>> spent = new HashMap<>();

    StateFacts(Program program) {
        this.program = program;
    }

    Set<String> names() {
        return names;
    }

    boolean add(String name) {
        return names.add(name);
    }

    boolean has(String name) {
        int colon = name.indexOf(':') + 1;
        return names.contains(name)
                || (colon > 0
                        && (names.contains(name.substring(0, colon))
                                || (colon == name.length() && names.stream().anyMatch(each -> each.startsWith(name)))));
    }

    /** Past this, more of it makes no difference. */
    double ceiling(String name) {
        return compared.getOrDefault(name, 0.0)
                + 1
                + spent.getOrDefault(name, Map.of()).values().stream()
                        .mapToDouble(Integer::doubleValue)
                        .sum();
    }

    void compare(String name, double with) {
        names.add(name);
        compared.merge(name, with, Math::max);
    }

    /** @param where tells one spending from another */
    void spend(String name, Object where, int amount) {
        names.add(name);
        spent.computeIfAbsent(name, unused -> new HashMap<>()).put(where, amount);
    }

    boolean isEverTaken(String name) {
        return spent.containsKey(name) || spent.containsKey(ITEM);
    }

    void read(StoryCondition storyCondition) {
        StoryConditionReader.step(storyCondition, fault -> {})
                .ifPresent(step -> step.conditions().forEach(this::read));
    }

    void read(LineGuard guard, String id) {
        guard.conditions().forEach(this::read);
        if (guard.once()) {
            add(SEEN + id);
        }
    }

    /** A count that only goes up can still be cut off at its ceiling. */
    void read(Instruction.Assign assign) {
        if (!(assign.value() instanceof Expression.Operation sum
                && sum.operator() == Operator.ADD
                && sum.left().equals(new Expression.Variable(assign.variable()))
                && number(sum.right()).orElse(-1.0) >= 0)) {
            read(assign.value());
        }
    }

    void read(Expression expression) {
        read(expression, Double.POSITIVE_INFINITY);
    }

    private static Optional<Double> number(Expression expression) {
        return expression instanceof Expression.Literal literal && literal.value() instanceof Value.Amount amount
                ? Optional.of(amount.value())
                : Optional.empty();
    }

    private void read(Expression expression, double against) {
        if (expression instanceof Expression.Variable variable) {
            boolean unread = add(variable.name());
            compare(variable.name(), against);
            program.declaration(variable.name())
                    .filter(declared -> unread && declared.isSmart())
                    .ifPresent(declared -> read(declared.value()));
        } else if (expression instanceof Expression.Operation test
                && test.operator().compares()) {
            read(test.left(), number(test.right()).orElse(Double.POSITIVE_INFINITY));
            read(test.right(), number(test.left()).orElse(Double.POSITIVE_INFINITY));
        } else {
            if (expression instanceof Expression.Call call) {
                call(call, against);
            }
            expression.parts().forEach(this::read);
        }
    }

    private void call(Expression.Call call, double against) {
        String first = call.parts().stream()
                .findFirst()
                .map(part -> part instanceof Expression.Literal literal
                        ? literal.value().toString()
                        : "")
                .orElse("");
        YarnFunction.named(call.function()).ifPresent(stock -> {
            if (stock == YarnFunction.HAS_ANY_CONTENT) {
                if (add("content:" + first)) {
                    program.members(first)
                            .forEach(place -> place.node()
                                    .when()
                                    .ifPresent(guard -> read(guard, place.node().key())));
                }
            } else if (stock.namesANode()) {
                compare(VISITS + first, stock == YarnFunction.VISITED ? 0 : against);
            } else if (stock.isRandom()) {
                add(CHANCE);
                if (stock != YarnFunction.DICE
                        || call.parts().stream()
                                .anyMatch(
                                        sides -> number(sides).orElse(Double.POSITIVE_INFINITY) > DiceOverrides.BEST)) {
                    doubts.add(call.function() + "(), of which " + DiceOverrides.BEST + " results are tried");
                }
            }
        });
        Builtin.function(call.function()).ifPresent(function -> {
            switch (function) {
                case CHECK, SAVE -> add(CHANCE);
                case HAS_ITEM -> add(ITEM + first);
                case ITEM_COUNT -> compare(ITEM + first, against);
                case GOLD -> compare(GOLD, against);
                case IN_PARTY, ALIVE ->
                    add(WHO + (Parameter.ROLES.contains(first) || ScriptTargets.CROWDS.contains(first) ? "" : first));
                case IS_OPEN -> add(OPEN + (first.equals("this") ? "" : first));
                case WON -> add(WON + first);
                case REACHED, QUEST_DONE, STAGE -> add(QUEST + first);
                case OWN, OWN_TEXT -> add(OWN + first);
                case HOUR -> add(HOUR);
                case ITEM_IS -> {
                    add(ITEM + first);
                    add(HANDLED + first);
                }
                case PARAM, PARAM_NUMBER, NAME, SPELL_IS, SPELL_HAS -> {}
                case TYPED -> doubts.add("typed(), for which only the answers that are written as choices are tried");
                default -> doubts.add(call.function() + "(), which depends on the party or on how it plays");
            }
        });
    }
}
