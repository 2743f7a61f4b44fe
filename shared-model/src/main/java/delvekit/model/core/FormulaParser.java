package delvekit.model.core;

import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Reads a formula by recursive descent. Dice bind tightest, then products, then sums. */
final class FormulaParser {
    // A "d" that no letter follows is the dice operator, which keeps "dex" whole.
    private static final Pattern TOKEN = Pattern.compile("[0-9]+(\\.[0-9]+)?|[dD](?![A-Za-z])|[A-Za-z]+|\\S");
    private final TokenCursor tokens;

    FormulaParser(String text) {
        tokens = new TokenCursor(
                TOKEN, text.replaceAll("[−–]", "-").replace('×', '*').replace('\u00a0', ' '));
    }

    ToDoubleFunction<Formula.Scope> formula() {
        ToDoubleFunction<Formula.Scope> formula = sum();
        tokens.expect("");
        return formula;
    }

    private ToDoubleFunction<Formula.Scope> sum() {
        ToDoubleFunction<Formula.Scope> left = product();
        while (tokens.peek().matches("[-+]")) {
            tokens.deepen();
            DoubleBinaryOperator operator = tokens.take().equals("+") ? Double::sum : (a, b) -> a - b;
            left = combine(left, product(), operator);
        }
        return left;
    }

    private ToDoubleFunction<Formula.Scope> product() {
        ToDoubleFunction<Formula.Scope> left = dice();
        while (tokens.peek().matches("[*/]")) {
            tokens.deepen();
            // The rules round every division down.
            DoubleBinaryOperator operator =
                    tokens.take().equals("*") ? (a, b) -> a * b : (a, b) -> b == 0 ? 0 : Math.floor(a / b);
            left = combine(left, dice(), operator);
        }
        return left;
    }

    private ToDoubleFunction<Formula.Scope> dice() {
        if (tokens.accept("-")) {
            return combine(scope -> 0, tokens.nested(this::dice), (a, b) -> a - b);
        }
        if (tokens.accept("+")) {
            return tokens.nested(this::dice);
        }
        String first = tokens.peek();
        ToDoubleFunction<Formula.Scope> count = first.equalsIgnoreCase("d") ? scope -> 1 : atom();
        if (!tokens.accept("d")) {
            return count;
        }
        if (first.matches("[0-9]+") && Double.parseDouble(first) > Limits.DICE) {
            throw new BadInput("One roll may have at most " + Limits.DICE + " dice.");
        }
        ToDoubleFunction<Formula.Scope> sides = atom();
        return scope -> scope.dice((int) Math.max(0, Math.min(Limits.DICE, count.applyAsDouble(scope))), (int)
                Math.max(1, Math.min(1_000_000, sides.applyAsDouble(scope))));
    }

    private ToDoubleFunction<Formula.Scope> atom() {
        if (tokens.accept("(")) {
            ToDoubleFunction<Formula.Scope> inner = tokens.nested(this::sum);
            tokens.expect(")");
            return inner;
        }
        if (tokens.peek().matches("[0-9].*")) {
            double number = Double.parseDouble(tokens.take());
            return scope -> number;
        }
        if (!tokens.peek().matches("[A-Za-z]+")) {
            throw tokens.unexpected("a number or a name");
        }
        if (tokens.accept("min")) {
            return call(Math::min);
        }
        if (tokens.accept("max")) {
            return call(Math::max);
        }
        String word = tokens.take();
        String variable = Formula.VARIABLES.stream()
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + word + "\" is not one of min, max, "
                        + String.join(", ", Formula.VARIABLES) + "." + Words.suggestion(word, Formula.VARIABLES)));
        return scope -> scope.variable(variable);
    }

    private ToDoubleFunction<Formula.Scope> call(DoubleBinaryOperator function) {
        tokens.expect("(");
        ToDoubleFunction<Formula.Scope> first = tokens.nested(this::sum);
        tokens.expect(",");
        ToDoubleFunction<Formula.Scope> second = tokens.nested(this::sum);
        tokens.expect(")");
        return combine(first, second, function);
    }

    private static ToDoubleFunction<Formula.Scope> combine(
            ToDoubleFunction<Formula.Scope> left,
            ToDoubleFunction<Formula.Scope> right,
            DoubleBinaryOperator operator) {
        return scope -> operator.applyAsDouble(left.applyAsDouble(scope), right.applyAsDouble(scope));
    }
}
