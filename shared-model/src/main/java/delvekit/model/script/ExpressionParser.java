package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.TokenCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads Yarn expressions, and text that has them between braces. */
public final class ExpressionParser {
    static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    static final String BRACED = "\\{(?:" + STRING + "|[^\"}]++)*+\\}";
    private static final Pattern TOKEN =
            Pattern.compile(STRING + "|[0-9]+(?:\\.[0-9]+)?|\\$?[\\p{L}_][\\p{L}\\p{N}_]*|[=!<>]=|&&|\\|\\||\\S");
    private static final Pattern PIECE = Pattern.compile("\\\\.|" + BRACED + "|[^\\\\{]++|.");
    private final TokenCursor tokens;

    private ExpressionParser(String text) {
        tokens = new TokenCursor(TOKEN, text);
    }

    public static Expression parse(String text) {
        if (text.isBlank()) {
            throw new BadInput("An expression is missing here. Write a value or a condition, such as $paid or 1.");
        }
        ExpressionParser parser = new ExpressionParser(text);
        Expression expression = parser.binary(0);
        parser.tokens.expect("");
        return expression;
    }

    static Expression.Template template(String text) {
        return new Expression.Template(
                PIECE.matcher(text).results().map(piece -> piece(piece.group())).toList());
    }

    private static Expression piece(String piece) {
        if (piece.equals("{")) {
            throw new BadInput("This \"{\" has no closing }. Write \\{ for a plain brace.");
        }
        Expression literal = new Expression.Literal(new Value.Text(unescape(piece)));
        return piece.startsWith("{")
                ? new Expression.Filled(parse(piece.substring(1, piece.length() - 1)))
                : piece.startsWith("\\") ? new Expression.Filled(literal) : literal;
    }

    static String unescape(String text) {
        return text.replaceAll("\\\\(.)", "$1");
    }

    private Expression binary(int binding) {
        if (binding > Operator.TIGHTEST) {
            return unary();
        }
        Expression left = binary(binding + 1);
        while (Operator.spelt(tokens.peek())
                .filter(operator -> operator.binding() == binding)
                .isPresent()) {
            tokens.deepen();
            left = new Expression.Operation(Operator.spelt(tokens.take()).orElseThrow(), left, binary(binding + 1));
        }
        return left;
    }

    private Expression unary() {
        if (tokens.accept("-")) {
            Expression operand = tokens.nested(this::unary);
            return operand instanceof Expression.Literal literal && literal.value() instanceof Value.Amount amount
                    ? new Expression.Literal(Value.Amount.checked(-amount.value()))
                    : new Expression.Operation(Operator.SUBTRACT, new Expression.Literal(new Value.Amount(0)), operand);
        }
        if (tokens.accept("!") || tokens.accept("not")) {
            return new Expression.Not(tokens.nested(this::unary));
        }
        if (tokens.accept(".")) {
            return member("");
        }
        if (tokens.accept("(")) {
            Expression inner = tokens.nested(() -> binary(0));
            tokens.expect(")");
            return inner;
        }
        if (tokens.accept("true")) {
            return Expression.Literal.TRUE;
        }
        return tokens.accept("false") ? Expression.Literal.FALSE : atom();
    }

    private Expression member(String type) {
        if (!tokens.peek().matches("[\\p{L}_].*")) {
            throw tokens.unexpected("the name of a case");
        }
        return new Expression.Member(type, tokens.take());
    }

    private Expression atom() {
        if (!tokens.peek().matches("[$\"].+|[\\p{L}0-9_].*")) {
            throw tokens.unexpected("a value");
        }
        String token = tokens.take();
        if (token.startsWith("$")) {
            return new Expression.Variable(token);
        }
        if (token.startsWith("\"")) {
            return new Expression.Literal(new Value.Text(unescape(token.substring(1, token.length() - 1))));
        }
        if (Character.isDigit(token.charAt(0))) {
            return new Expression.Literal(Value.Amount.checked(Double.parseDouble(token)));
        }
        if (tokens.accept(".")) {
            return member(token);
        }
        if (!tokens.accept("(")) {
            throw new BadInput("\"" + token + "\" means nothing here. Write $" + token
                    + " for a variable, or put text in quotes.");
        }
        List<Expression> arguments = new ArrayList<>();
        while (!tokens.accept(")")) {
            if (!arguments.isEmpty()) {
                tokens.expect(",");
            }
            arguments.add(tokens.nested(() -> binary(0)));
        }
        return new Expression.Call(token, List.copyOf(arguments));
    }
}
