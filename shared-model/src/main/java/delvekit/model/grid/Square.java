package delvekit.model.grid;

import delvekit.model.core.BadInput;
import delvekit.model.core.Textual;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A five-foot square, counted from the top left and written {@code "x,y"}. */
public record Square(int x, int y) implements Textual {
    public static final int FEET = 5;
    public static final Square ZERO = new Square(0, 0);
    /** The eight steps from a square, straight ones first. */
    public static final List<Square> STEPS = List.of(
            new Square(0, -1),
            new Square(1, 0),
            new Square(0, 1),
            new Square(-1, 0),
            new Square(1, -1),
            new Square(1, 1),
            new Square(-1, 1),
            new Square(-1, -1));

    /** The four straight steps. */
    public static final List<Square> SIDES = STEPS.subList(0, 4);

    private static final Pattern TEXT = Pattern.compile("\\s*(-?[0-9]{1,4})\\s*,\\s*(-?[0-9]{1,4})\\s*");

    public static Square parse(String text) {
        Matcher match = TEXT.matcher(text);
        if (!match.matches()) {
            throw new BadInput("\"" + text + "\" is not a square; write its column and row like \"3,12\"");
        }
        return new Square(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    public static Square containing(double x, double y) {
        return new Square((int) Math.floor(x), (int) Math.floor(y));
    }

    public Square plus(int dx, int dy) {
        return new Square(x + dx, y + dy);
    }

    public Square plus(Square step) {
        return plus(step.x, step.y);
    }

    /** The distance with every second diagonal counted double. */
    public int feetTo(Square other) {
        int dx = Math.abs(x - other.x);
        int dy = Math.abs(y - other.y);
        return FEET * (Math.max(dx, dy) + Math.min(dx, dy) / 2);
    }

    /** The squares on a straight line from here to there, both included. */
    public List<Square> lineTo(Square other) {
        int steps = Math.max(1, Math.max(Math.abs(other.x - x), Math.abs(other.y - y)));
        Square[] line = new Square[equals(other) ? 1 : steps + 1];
        Arrays.setAll(
                line,
                i -> plus(
                        Math.round((other.x - x) * i / (float) steps), Math.round((other.y - y) * i / (float) steps)));
        return List.of(line);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }

    /** Whether {@link #parse} would take it. */
    public static boolean isWritten(String text) {
        return TEXT.matcher(text).matches();
    }

    // A record's own are slow until the optimising compiler has been at them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && x == square.x && y == square.y;
    }

    @Override
    public int hashCode() {
        return 31 * x + y;
    }
}
