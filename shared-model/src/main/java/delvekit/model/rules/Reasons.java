package delvekit.model.rules;

import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Line;
import delvekit.model.script.Operator;
import delvekit.model.script.Parameter;
import delvekit.model.script.Step;
import java.util.Optional;
import java.util.stream.Stream;

/** What is shown beside an option: the odds of the check that it leads to, or why it cannot be chosen. */
record Reasons(World world, Answers answers, Expression.Scope story) {
    String odds(Step then) {
        return then.conditions().stream()
                .filter(condition -> then instanceof Step.Skip)
                .flatMap(Expression::flatten)
                .flatMap(part -> use(part).stream())
                .filter(use -> use.builtin().rolls())
                .findFirst()
                .map(answers::roll)
                .map(roll ->
                        roll.what() + " " + roll.percent() + "%, " + roll.hero().name())
                .orElse("");
    }

    String against(Line option) {
        Optional<Expression> failed = option.guard().conditions().stream()
                .flatMap(Reasons::conjuncts)
                .filter(condition -> !condition.evaluate(story).asFlag())
                .findFirst();
        return failed.isEmpty()
                ? "Already chosen"
                : option.tag("reason")
                        .map(reason -> reason.replace('_', ' '))
                        .or(() -> need(failed.get()).map(need -> "Needs " + need))
                        .orElse("Not now");
    }

    private static Stream<Expression> conjuncts(Expression condition) {
        return condition instanceof Expression.Operation both && both.operator() == Operator.AND
                ? both.parts().stream().flatMap(Reasons::conjuncts)
                : Stream.of(condition);
    }

    private Optional<Builtin.Use> use(Expression part) {
        return part instanceof Expression.Call call
                        && Builtin.function(call.function()).isPresent()
                ? Optional.of(Builtin.Use.of(
                        false,
                        call.function(),
                        call.parts().stream()
                                .map(argument -> argument.evaluate(story).toString())
                                .toList()))
                : Optional.empty();
    }

    private Optional<String> need(Expression condition) {
        if (condition instanceof Expression.Operation operation) {
            if (operation.operator() == Operator.OR) {
                return need(operation.left())
                        .flatMap(one -> need(operation.right()).map(other -> one + " or " + other));
            }
            boolean above = operation.operator() == Operator.MORE;
            return use(operation.left())
                    .filter(unused -> above || operation.operator() == Operator.AT_LEAST)
                    .flatMap(use -> least(
                            use, Words.number(operation.right().evaluate(story).asNumber() + (above ? 1 : 0))));
        }
        return use(condition)
                .map(use -> switch (use.builtin()) {
                    case HAS_ITEM -> name(use);
                    case HAS_CLASS, HAS_RACE -> "a " + name(use) + " in the party";
                    case IN_PARTY -> Words.label(use.get(Parameter.WHO)) + " in the party";
                    case REACHED, QUEST_DONE -> "progress in " + name(use);
                    case WON -> "victory: " + name(use);
                    default -> "";
                })
                .filter(need -> !need.isEmpty());
    }

    private Optional<String> least(Builtin.Use use, String amount) {
        return Optional.of(
                        switch (use.builtin()) {
                            case GOLD -> amount + " gold";
                            case ITEM_COUNT -> amount + " × " + name(use);
                            case SKILL -> name(use) + " +" + amount;
                            case LEVEL -> "level " + amount;
                            default -> "";
                        })
                .filter(need -> !need.isEmpty());
    }

    private String name(Builtin.Use use) {
        return world.module()
                .of(
                        use.builtin().parameters().get(0).target().orElseThrow(),
                        Ref.to(use.arguments().get(0)));
    }
}
