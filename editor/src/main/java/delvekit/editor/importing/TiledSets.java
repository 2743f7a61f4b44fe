package delvekit.editor.importing;

import com.google.gson.JsonObject;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import java.awt.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Reads a map's tilesets, and turns its global ids into tiles. */
final class TiledSets {
    private static final int FLIPS = 0xf0000000;
    private static final int MOST_TILES = 0x0fffffff;

    /** What a tileset says of a tile that the module does not keep. Lengths are in pixels. */
    record Look(int width, int height, Tileset.Fit fit, String alignment, List<Shape> collisions) {}

    private final ImportResult result;
    private final TiledImages images;
    private final int squareWidth;
    private final int squareHeight;
    private final Map<Ref<Tileset>, Look> usual = new HashMap<>();
    private final Map<Tile, Look> looks = new HashMap<>();
    private final Map<Path, Ref<Tileset>> external = new HashMap<>();

    TiledSets(ImportResult result, TiledImages images, int squareWidth, int squareHeight) {
        this.result = result;
        this.images = images;
        this.squareWidth = squareWidth;
        this.squareHeight = squareHeight;
    }

    /** Imports the tilesets that one file names, and gives the way to read that file's global ids. */
    IntFunction<Tile> of(List<ForeignFields> tilesets, Path file) {
        TreeMap<Integer, Ref<Tileset>> byFirst = new TreeMap<>();
        tilesets.forEach(named -> byFirst.put(
                named.whole("firstgid", 1, 1, MOST_TILES),
                named.has("source") ? load(named.text("source"), file) : read(named, file)));
        Map<Integer, Tile> known = new HashMap<>();
        return global -> known.computeIfAbsent(global, unused -> {
            Map.Entry<Integer, Ref<Tileset>> set = byFirst.floorEntry(global & ~FLIPS);
            if (set == null) {
                throw new BadInput("Tile " + (global & ~FLIPS) + " belongs to none of the map's tilesets.");
            }
            return new Tile(
                    set.getValue(),
                    (global & ~FLIPS) - set.getKey(),
                    (global & 1 << 29) != 0,
                    global < 0,
                    (global & 1 << 30) != 0);
        });
    }

    Look look(Tile tile) {
        return looks.getOrDefault(Tile.of(tile.set(), tile.number()), Objects.requireNonNull(usual.get(tile.set())));
    }

    boolean fitsASquare(Look look) {
        return look.width() <= squareWidth && look.height() <= squareHeight;
    }

    private Ref<Tileset> load(String source, Path file) {
        String name = source.replaceFirst(".*[/\\\\]", "");
        return TiledImages.beside(file, source)
                .map(path -> external.computeIfAbsent(path.toAbsolutePath().normalize(), unused -> {
                    try {
                        return read(ForeignFields.read(path), path);
                    } catch (BadInput bad) {
                        throw new BadInput("In the tileset " + name + ": " + bad.getMessage());
                    }
                }))
                .orElseGet(() -> {
                    result.warn("The tileset " + name + " is missing, so its tiles are placeholders.");
                    JsonObject standIn = new JsonObject();
                    String stem = name.replaceFirst("\\.[^.]*$", "");
                    standIn.addProperty("name", stem);
                    standIn.addProperty("image", "missing/" + stem + ".png");
                    standIn.addProperty("imagewidth", squareWidth * 32);
                    standIn.addProperty("imageheight", squareHeight * 64);
                    return read(new ForeignFields(standIn), file);
                });
    }

    private Ref<Tileset> read(ForeignFields set, Path file) {
        int width = Math.max(1, set.whole("tilewidth", squareWidth, 0, Limits.PICTURE_SIDE));
        int height = Math.max(1, set.whole("tileheight", squareHeight, 0, Limits.PICTURE_SIDE));
        boolean sheet = TiledImages.hasOne(set);
        boolean fills = sheet
                && (set.text("tilerendersize").equals("grid") || (width == squareWidth && height == squareHeight));
        Tileset.Fit fit = new Tileset.Fit(
                fills ? 0 : squareWidth,
                fills ? 0 : squareHeight,
                set.child("tileoffset").whole("x", 0, -Limits.PICTURE_SIDE, Limits.PICTURE_SIDE),
                set.child("tileoffset").whole("y", 0, -Limits.PICTURE_SIDE, Limits.PICTURE_SIDE));
        String name = set.text("name").isBlank() ? FileImporter.stem(file) : set.text("name");
        Look plain = new Look(width, height, fit, set.text("objectalignment"), List.of());
        Map<Integer, Look> own = new HashMap<>();
        List<Tileset.Special> specials = new ArrayList<>();
        for (ForeignFields tile : tiles(set)) {
            Optional<TiledImages.Copied> picture =
                    TiledImages.hasOne(tile) ? Optional.of(images.of(tile, file)) : Optional.empty();
            Look look = new Look(
                    picture.map(found -> tile.whole("width", found.size().width(), 0, Limits.PICTURE_SIDE))
                            .orElse(width),
                    picture.map(found -> tile.whole("height", found.size().height(), 0, Limits.PICTURE_SIDE))
                            .orElse(height),
                    fit,
                    plain.alignment(),
                    tile.child("objectgroup").list("objects").stream()
                            .filter(shape -> !shape.flag("point", false))
                            .map(TiledObjects::outline)
                            .toList());
            int number = tile.whole("id", 0, 0, MOST_TILES);
            own.put(number, look);
            boolean blocks =
                    TiledObjects.saysItBlocks(tile) || (!look.collisions().isEmpty() && fitsASquare(look));
            List<Tileset.Frame> frames = tile.list("animation").stream()
                    .map(frame -> new Tileset.Frame(
                            frame.whole("tileid", 0, 0, MOST_TILES),
                            Math.max(1, frame.whole("duration", 100, 0, Tileset.Frame.LONGEST))))
                    .toList();
            if (blocks || !frames.isEmpty() || picture.isPresent()) {
                specials.add(new Tileset.Special(
                        number,
                        blocks,
                        frames,
                        picture.map(TiledImages.Copied::ref).orElse(Ref.none()),
                        tile.whole("x", 0, 0, Limits.PICTURE_SIDE),
                        tile.whole("y", 0, 0, Limits.PICTURE_SIDE),
                        picture.isPresent() ? look.width() : 0,
                        picture.isPresent() ? look.height() : 0));
            }
            if (!tile.properties().isEmpty() && !TiledObjects.saysItBlocks(tile)) {
                result.warn("Left out: the custom properties of tiles in \"" + name + "\".");
            }
        }
        if (set.has("wangsets") || set.has("terraintypes") || set.has("terrains")) {
            result.warn("Left out: the terrain brushes of \"" + name + "\". Its tiles are all here.");
        }
        if (!sheet && set.text("tilerendersize").equals("grid")) {
            result.warn("Left out: the scaling of \"" + name + "\" to the grid. Its tiles keep their own sizes.");
        }
        Tileset made = new Tileset(
                name,
                sheet ? images.of(set, file).ref() : Ref.none(),
                width,
                height,
                set.whole("margin", 0, 0, Limits.PICTURE_SIDE),
                set.whole("spacing", 0, 0, Limits.PICTURE_SIDE),
                fit,
                List.copyOf(specials));
        Ref<Tileset> ref = result.module().all(Kind.TILESET).entrySet().stream()
                .filter(each -> each.getValue().equals(made))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> result.add(Kind.TILESET, made));
        usual.put(ref, plain);
        own.forEach((number, look) -> looks.put(Tile.of(ref, number), look));
        return ref;
    }

    /** Tiled's older JSON keeps them in an object, by id. */
    private static List<ForeignFields> tiles(ForeignFields set) {
        ForeignFields byId = set.child("tiles");
        byId.json().keySet().forEach(id -> byId.child(id).json().addProperty("id", id));
        return Lists.both(
                set.list("tiles"),
                byId.json().keySet().stream().map(byId::child).toList());
    }
}
