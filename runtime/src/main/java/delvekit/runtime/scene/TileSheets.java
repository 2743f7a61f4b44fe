package delvekit.runtime.scene;

import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.PicturePyramid;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds tiles in their sheets. */
public final class TileSheets {
    /** A tile's pixels. */
    public record Face(Tileset set, PicturePyramid picture, Box part) {}

    /** What shows at one moment, and the moment, in milliseconds, at which that ends. */
    record Showing(Optional<Face> face, long until) {}

    private static final int FURTHEST = 64;
    private final GameModule module;
    private final Map<Tile, Tileset.Special> specials = new HashMap<>();
    private final Map<Tile, Optional<Face>> faces = new HashMap<>();
    private int reach;

    public TileSheets(GameModule module) {
        this.module = module;
        module.all(Kind.TILESET).forEach((ref, set) -> {
            int longest = Math.max(set.tileWidth(), set.tileHeight());
            for (Tileset.Special special : set.specials()) {
                specials.put(Tile.of(ref, special.number()), special);
                longest = Math.max(longest, Math.max(special.width(), special.height()));
            }
            int shift = Math.max(
                    Math.abs(set.fit().shiftRight()), Math.abs(set.fit().shiftDown()));
            reach = Math.min(
                    FURTHEST, Math.max(reach, (longest + shift - 1) / Math.min(set.squareWidth(), set.squareHeight())));
        });
    }

    /** How many squares beyond its own any tile can show. */
    int reach() {
        return reach;
    }

    Showing at(Tile tile, long millis) {
        Tileset.Special special = specials.get(Tile.of(tile.set(), tile.number()));
        if (special == null || special.frames().isEmpty()) {
            return new Showing(face(tile), Long.MAX_VALUE);
        }
        long end = millis
                - millis
                        % special.frames().stream()
                                .mapToLong(Tileset.Frame::millis)
                                .sum();
        int frame = -1;
        while (end <= millis) {
            end += special.frames().get(++frame).millis();
        }
        return new Showing(face(Tile.of(tile.set(), special.frames().get(frame).tile())), end);
    }

    /** Empty where its sheet has no such tile. */
    public Optional<Face> face(Tile tile) {
        return faces.computeIfAbsent(
                Tile.of(tile.set(), tile.number()),
                plain -> module.find(Kind.TILESET, plain.set()).flatMap(set -> {
                    Tileset.Special own = specials.get(plain);
                    if (own != null && own.picture().isSet()) {
                        return module.find(Kind.PICTURE, own.picture())
                                .filter(unused -> own.width() * own.height() > 0)
                                .map(picture -> new Face(
                                        set,
                                        PicturePyramid.of(picture),
                                        new Box(own.x(), own.y(), own.width(), own.height())));
                    }
                    return module.find(Kind.PICTURE, set.picture())
                            .map(PicturePyramid::of)
                            .filter(sheet -> plain.number()
                                    < set.columns(sheet.size().width())
                                            * set.rows(sheet.size().height()))
                            .map(sheet -> {
                                int columns = set.columns(sheet.size().width());
                                int left = set.margin() + plain.number() % columns * (set.tileWidth() + set.spacing());
                                int top = set.margin() + plain.number() / columns * (set.tileHeight() + set.spacing());
                                return new Face(set, sheet, new Box(left, top, set.tileWidth(), set.tileHeight()));
                            });
                }));
    }
}
