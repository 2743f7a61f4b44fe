package delvekit.model.grid;

import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Textual;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A point of an outline, written {@code "x,y"}. The line curves through one that is written {@code "x,y~"}. */
public record Vertex(double x, double y, boolean smooth) implements Textual {
    /** Twice a map's longest side, so that an outline may stray from any map. */
    public static final int FURTHEST = 2 * Limits.MAP_SIDE;

    private static final Pattern TEXT =
            Pattern.compile("\\s*(-?[0-9]{1,4}(?:\\.[0-9]+)?)\\s*,\\s*(-?[0-9]{1,4}(?:\\.[0-9]+)?)\\s*(~?)\\s*");

    public Vertex {
        x = kept(x);
        y = kept(y);
    }

    private static double kept(double squares) {
        return Math.round(Math.max(-FURTHEST, Math.min(FURTHEST, squares)) * 1000) / 1000.0;
    }

    public static Vertex corner(Spot spot) {
        return new Vertex(spot.x(), spot.y(), false);
    }

    public static Vertex curve(Spot spot) {
        return new Vertex(spot.x(), spot.y(), true);
    }

    public static Vertex parse(String text) {
        Matcher match = TEXT.matcher(text);
        if (!match.matches()
                || Math.max(Math.abs(Double.parseDouble(match.group(1))), Math.abs(Double.parseDouble(match.group(2))))
                        > FURTHEST) {
            throw new BadInput(
                    "\"" + text + "\" is not a point; write it like \"3.5,-2\", within " + FURTHEST + " squares");
        }
        return new Vertex(
                Double.parseDouble(match.group(1)),
                Double.parseDouble(match.group(2)),
                !match.group(3).isEmpty());
    }

    public Spot spot() {
        return new Spot(x, y);
    }

    public Vertex movedTo(Spot spot) {
        return new Vertex(spot.x(), spot.y(), smooth);
    }

    @Override
    public String toString() {
        return plain(x) + "," + plain(y) + (smooth ? "~" : "");
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
