package delvekit.model.rules.scripting;

import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.script.Builtin;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Operator;
import delvekit.model.script.Parameter;
import delvekit.model.text.AnswerNote;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.stream.Stream;

/** What is shown beside an option: the odds of the check that it leads to, or why it cannot be chosen. */
record AnswerExplainer(World world, ScriptFunctions scriptFunctions, Expression.Scope story) {
    Text odds(Instruction then) {
        return then.conditions().stream()
                .filter(condition -> then instanceof Instruction.Skip)
                .flatMap(Expression::flatten)
                .flatMap(part -> use(part).stream())
                .filter(use -> use.builtin().rolls())
                .findFirst()
                .map(scriptFunctions::roll)
                .map(roll -> AnswerNote.ODDS.with(
                        roll.what(), roll.percent(), roll.hero().name()))
                .orElse(Text.NONE);
    }

    Text against(DialogueLine option) {
        Optional<Expression> failed = option.guard().conditions().stream()
                .flatMap(AnswerExplainer::conjuncts)
                .filter(condition -> !condition.evaluate(story).asFlag())
                .findFirst();
        return failed.isEmpty()
                ? AnswerNote.ALREADY_CHOSEN
                : option.tag("reason")
                        .map(reason -> Text.of(reason.replace('_', ' ')))
                        .or(() -> need(failed.get()).map(AnswerNote.NEEDS::with))
                        .orElse(AnswerNote.NOT_NOW);
    }

    private static Stream<Expression> conjuncts(Expression condition) {
        return condition instanceof Expression.Operation both && both.operator() == Operator.AND
                ? both.parts().stream().flatMap(AnswerExplainer::conjuncts)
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

    private Optional<Text> need(Expression condition) {
        if (condition instanceof Expression.Operation operation) {
            if (operation.operator() == Operator.OR) {
                return need(operation.left())
                        .flatMap(one -> need(operation.right()).map(other -> AnswerNote.EITHER.with(one, other)));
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
                    case HAS_CLASS, HAS_RACE -> AnswerNote.ONE_IN_PARTY.with(name(use));
                    case IN_PARTY -> AnswerNote.IN_PARTY.with(Words.label(use.get(Parameter.WHO)));
                    case REACHED, QUEST_DONE -> AnswerNote.PROGRESS_IN.with(name(use));
                    case WON -> AnswerNote.VICTORY.with(name(use));
                    default -> Text.NONE;
                })
                .filter(need -> !need.isEmpty());
    }

    private Optional<Text> least(Builtin.Use use, String amount) {
        return Optional.of(
                        switch (use.builtin()) {
                            case GOLD -> AnswerNote.GOLD.with(amount);
                            case ITEM_COUNT -> Text.concat(amount, " × ", name(use));
                            case SKILL -> Text.concat(name(use), " +", amount);
                            case LEVEL -> AnswerNote.LEVEL.with(amount);
                            default -> Text.NONE;
                        })
                .filter(need -> !need.isEmpty());
    }

    private Text name(Builtin.Use use) {
        return world.module()
                .shownName(
                        use.builtin().parameters().get(0).target().orElseThrow(),
                        Ref.to(use.arguments().get(0)));
    }
}
