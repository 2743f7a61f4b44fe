package delvekit.editor.importing;

import delvekit.model.content.Picture;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.runtime.draw.Bitmaps;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Maps that are one painted picture. */
public final class Backdrops {
    /** Battle maps are often named with their size in squares, as in "crypt 24x18". */
    private static final Pattern NAMED_SIZE = Pattern.compile("(?<![0-9])([0-9]{1,3}) ?[x×] ?([0-9]{1,3})(?![0-9])");

    private static final int USUAL_SQUARES = 30;

    private Backdrops() {}

    public static ArtLayer.Backdrop layer(Ref<Picture> picture, double width, double height) {
        return new ArtLayer.Backdrop(
                Ids.mint(),
                "Backdrop",
                false,
                1,
                Rgb.WHITE,
                picture,
                0,
                0,
                Math.max(ArtLayer.Backdrop.SMALLEST, width),
                Math.max(ArtLayer.Backdrop.SMALLEST, height),
                false,
                false,
                true);
    }

    /** A map whose picture shows its terrain and walls. */
    static GameMap under(String name, ArtLayer.Backdrop backdrop) {
        GameMap map = GameMap.blank(
                name,
                (int) Math.max(1, Math.ceil(backdrop.width() - 0.05)),
                (int) Math.max(1, Math.ceil(backdrop.height() - 0.05)),
                Ref.none());
        return map.withUnseenTerrain(true)
                .withUnseenWalls(true)
                .with(backdrop)
                .withStart(new Square(map.width() / 2, map.height() / 2));
    }

    /** With a grid that will do until the author aligns it. */
    static GameMap guessed(String name, Ref<Picture> picture, Bitmaps.Size size) {
        Matcher named = NAMED_SIZE.matcher(name);
        double pixels = Math.max(size.longest() / (double) USUAL_SQUARES, 1);
        if (named.find() && Integer.parseInt(named.group(1)) > 0) {
            double stated = size.width() / Double.parseDouble(named.group(1));
            pixels = Math.abs(size.height() / stated - Integer.parseInt(named.group(2))) < 1 ? stated : pixels;
        }
        return under(name, layer(picture, size.width() / pixels, size.height() / pixels));
    }
}
