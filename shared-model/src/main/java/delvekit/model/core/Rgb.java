package delvekit.model.core;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** A colour, written {@code #rrggbb}. */
public record Rgb(int value) implements Textual {
    public static final Rgb WHITE = new Rgb(0xffffff);
    public static final Rgb BLACK = new Rgb(0);
    private static final Pattern HEX = Pattern.compile("#[0-9a-fA-F]{6}");

    public static Rgb parse(String text) {
        if (!HEX.matcher(text).matches()) {
            throw new BadInput("\"" + text + "\" is not a colour; write it like \"#ff8800\"");
        }
        return new Rgb(Integer.parseInt(text.substring(1), 16));
    }

    public static Rgb of(double red, double green, double blue) {
        return new Rgb(channel(red) << 16 | channel(green) << 8 | channel(blue));
    }

    private static int channel(double share) {
        return (int) Math.round(Math.max(0, Math.min(1, share)) * 255);
    }

    public float red() {
        return (value >> 16) / 255f;
    }

    public float green() {
        return (value >> 8 & 255) / 255f;
    }

    public float blue() {
        return (value & 255) / 255f;
    }

    public Rgb mix(Rgb other, double share) {
        return of(
                red() + (other.red() - red()) * share,
                green() + (other.green() - green()) * share,
                blue() + (other.blue() - blue()) * share);
    }

    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(value).substring(2);
    }
}
