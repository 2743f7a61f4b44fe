package delvekit.model.core;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A cursor over the tokens of one line, for the parsers of formulas and script expressions. */
public final class TokenCursor {
    private final List<String> tokens;
    private int next;
    private int depth;

    public TokenCursor(Pattern token, String text) {
        tokens = token.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The next token, or the empty string at the end. */
    public String peek() {
        return next < tokens.size() ? tokens.get(next) : "";
    }

    public String take() {
        String token = peek();
        next++;
        return token;
    }

    public boolean accept(String token) {
        boolean found = peek().equalsIgnoreCase(token);
        next += found ? 1 : 0;
        return found;
    }

    public void expect(String token) {
        if (!accept(token)) {
            throw unexpected(token.isEmpty() ? "nothing more" : "\"" + token + "\"");
        }
    }

    public BadInput unexpected(String wanted) {
        return new BadInput(
                "Expected " + wanted + (peek().isEmpty() ? " at the end." : ", but found \"" + peek() + "\"."));
    }

    /** Counts one more level of the tree being built: a bracket, a sign, or a link in a chain of operators. */
    public void deepen() {
        if (++depth > Limits.NESTING) {
            throw new BadInput("This is nested past the limit of " + Limits.NESTING + ".");
        }
    }

    /** Parses a part whose depth does not count against what follows it. */
    public <T> T nested(Supplier<T> part) {
        int before = depth;
        deepen();
        T result = part.get();
        depth = before;
        return result;
    }
}
