package delvekit.model.content.scenery;

import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Textual;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One tile of a sheet, written {@code sheet:12}. Letters after the number flip it: d across its diagonal, and then h and v
 * horizontally and vertically.
 */
public record Tile(Ref<Tileset> set, int number, boolean diagonal, boolean horizontal, boolean vertical)
        implements Textual.Referring {
    private static final Pattern TEXT = Pattern.compile("(.+):([0-9]{1,9})(d?)(h?)(v?)");

    public static Tile of(Ref<Tileset> set, int number) {
        return new Tile(set, number, false, false, false);
    }

    public static Tile parse(String text) {
        Matcher match = TEXT.matcher(text);
        if (!match.matches()) {
            throw new BadInput("\"" + text + "\" is not a tile; write its sheet and number like \"dungeon:12\"");
        }
        return new Tile(
                Ref.to(match.group(1)),
                Integer.parseInt(match.group(2)),
                !match.group(3).isEmpty(),
                !match.group(4).isEmpty(),
                !match.group(5).isEmpty());
    }

    /** A quarter turn clockwise. */
    public Tile turned() {
        return new Tile(set, number, !diagonal, !vertical, horizontal);
    }

    public Tile mirrored() {
        return new Tile(set, number, diagonal, !horizontal, vertical);
    }

    @Override
    public String toString() {
        return set + ":" + number + (diagonal ? "d" : "") + (horizontal ? "h" : "") + (vertical ? "v" : "");
    }
}
