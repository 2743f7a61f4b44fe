package delvekit.editor.importing;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.MapGround;
import delvekit.runtime.scene.TileSheets;
import java.awt.geom.AffineTransform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/** Reads an orthogonal Tiled map. */
final class TiledMap {
    /** Tiled lays an infinite map out in blocks of this many tiles. */
    private static final int BLOCK = 16;

    /** A layer, with what it takes from the groups that it is in. Its shift is in pixels. */
    private record Flat(
            ForeignFields layer,
            String name,
            boolean hidden,
            double opacity,
            Rgb tint,
            double x,
            double y,
            boolean collides) {}

    private final ImportResult result;
    private final ForeignFields root;
    private final Path file;
    private final List<String> collisionLayers;
    private final List<Flat> layers = new ArrayList<>();
    private final int squareWidth;
    private final int squareHeight;
    /** In Tiled's own columns and rows. */
    private final Area extent;

    private final TiledImages images;
    private final TiledSets sets;
    private final TiledObjects objects;

    /** @param collisionLayers the names of layers that block, besides those that say so */
    TiledMap(ImportResult result, ForeignFields root, Path file, List<String> collisionLayers) {
        this.collisionLayers = collisionLayers;
        this.result = result;
        this.root = root;
        this.file = file;
        String orientation = root.text("orientation");
        if (!orientation.equals("orthogonal")) {
            throw new BadInput(
                    orientation.isEmpty()
                            ? "This is not a Tiled or Universal VTT map."
                            : "This map is " + orientation + (orientation.equals("staggered") ? " isometric" : "")
                                    + ". Only orthogonal maps can be imported.");
        }
        squareWidth = root.whole("tilewidth", 0, 1, Limits.PICTURE_SIDE);
        squareHeight = root.whole("tileheight", 0, 1, Limits.PICTURE_SIDE);
        flatten(new Flat(root, "", false, 1, Rgb.WHITE, 0, 0, false));
        collisionLayers.stream()
                .filter(name -> layers.stream().noneMatch(flat -> isCalled(flat.layer(), name)))
                .forEach(name ->
                        result.warn("It has no layer called \"" + name + "\". Its layers are " + layerNames() + "."));
        extent = root.flag("infinite", false)
                ? occupied()
                : new Area(
                        new Square(0, 0),
                        root.whole("width", 0, 1, Limits.MAP_SIDE),
                        root.whole("height", 0, 1, Limits.MAP_SIDE));
        images = new TiledImages(result);
        sets = new TiledSets(result, images, squareWidth, squareHeight);
        objects = new TiledObjects(result, sets, file, new Area(new Square(0, 0), extent.width(), extent.height()));
    }

    /** Rounded to well under a pixel, and kept within what a map can hold. */
    static double length(double squares) {
        return Math.round(Math.max(-ArtLayer.FAR, Math.min(ArtLayer.FAR, squares)) * 1e5) / 1e5;
    }

    private void flatten(Flat group) {
        if (!group.layer().properties().isEmpty()) {
            result.warn("Left out: the custom properties of "
                    + (group.name().isEmpty() ? "the map" : "\"" + group.name() + "\"") + " ("
                    + String.join(", ", group.layer().properties().keySet()) + ").");
        }
        for (ForeignFields layer : group.layer().list("layers")) {
            String color =
                    layer.text("tintcolor").matches("#(\\p{XDigit}{2}){3,4}") ? layer.text("tintcolor") : "#ffffff";
            Rgb tint = Rgb.parse("#" + color.substring(color.length() - 6));
            double alpha = color.length() > 7 ? Integer.parseInt(color.substring(1, 3), 16) / 255.0 : 1;
            boolean shifted = layer.text("type").equals("imagelayer") && !layer.has("offsetx") && !layer.has("offsety");
            Flat flat = new Flat(
                    layer,
                    (group.name().isEmpty() ? "" : group.name() + " / ") + layer.text("name"),
                    group.hidden() || !layer.flag("visible", true),
                    length(group.opacity() * alpha * Math.max(0, Math.min(1, layer.number("opacity", 1)))),
                    Rgb.of(
                            tint.red() * group.tint().red(),
                            tint.green() * group.tint().green(),
                            tint.blue() * group.tint().blue()),
                    group.x() + layer.number(shifted ? "x" : "offsetx", 0),
                    group.y() + layer.number(shifted ? "y" : "offsety", 0),
                    group.collides()
                            || TiledObjects.isCollisionLayer(layer)
                            || collisionLayers.stream().anyMatch(name -> isCalled(layer, name)));
            if (layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1) {
                result.warn("Left out: the parallax of \"" + flat.name() + "\".");
            }
            if (!layer.text("mode").matches("|normal")) {
                result.warn("Left out: the blend mode of \"" + flat.name() + "\".");
            }
            layers.add(flat);
            flatten(flat);
        }
    }

    private static boolean isCalled(ForeignFields layer, String name) {
        return layer.text("name").strip().equalsIgnoreCase(name.strip());
    }

    private String layerNames() {
        return layers.stream()
                .map(flat -> "\"" + flat.layer().text("name") + "\"" + (flat.hidden() ? " (hidden)" : ""))
                .collect(joining(", "));
    }

    /** From the first block that holds a tile, and at least as large as the map says it is. */
    private Area occupied() {
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics down = new IntSummaryStatistics();
        layers.stream()
                .filter(flat -> flat.layer().has("chunks"))
                .forEach(flat -> TiledCells.forEach(flat.layer(), (x, y, global) -> {
                    across.accept(x);
                    down.accept(y);
                }));
        if (across.getCount() == 0) {
            across.accept(0);
            down.accept(0);
        }
        Area used = Area.spanning(
                new Square(Math.floorDiv(across.getMin(), BLOCK) * BLOCK, Math.floorDiv(down.getMin(), BLOCK) * BLOCK),
                new Square(across.getMax(), down.getMax()));
        if (Math.max(used.width(), used.height()) > Limits.MAP_SIDE) {
            throw new BadInput("This map's tiles span " + used.width() + " by " + used.height()
                    + " squares, past the limit of " + Limits.MAP_SIDE + " a side.");
        }
        return new Area(
                used.corner(), (int) Math.max(used.width(), Math.min(Limits.MAP_SIDE, root.number("width", 1))), (int)
                        Math.max(used.height(), Math.min(Limits.MAP_SIDE, root.number("height", 1))));
    }

    GameMap map() {
        IntFunction<Tile> tiles = sets.of(root.list("tilesets"), file);
        GameMap map = GameMap.blank(FileImporter.title(file), extent.width(), extent.height(), Ref.none());
        for (Flat flat : layers) {
            String id = Ids.mint();
            AffineTransform toSquares = new AffineTransform(
                    1.0 / squareWidth,
                    0,
                    0,
                    1.0 / squareHeight,
                    flat.x() / squareWidth - extent.corner().x(),
                    flat.y() / squareHeight - extent.corner().y());
            switch (flat.layer().text("type")) {
                case "tilelayer" -> map = map.with(tiles(flat, id, tiles, toSquares));
                case "imagelayer" ->
                    map = TiledImages.hasOne(flat.layer()) ? map.with(backdrop(flat, id, toSquares)) : map;
                case "objectgroup" -> {
                    objects.read(flat.layer(), id, flat.collides(), toSquares, tiles);
                    boolean pictured = objects.things.stream()
                            .anyMatch(thing -> thing instanceof MapMarker marker
                                    && marker.decal()
                                            .filter(decal -> decal.layer().equals(id))
                                            .isPresent());
                    map = pictured
                            ? map.with(new ArtLayer.Decals(id, flat.name(), flat.hidden(), flat.opacity(), flat.tint()))
                            : map;
                }
                case "group" -> {}
                default -> result.warn("Left out: \"" + flat.name() + "\", which is an unknown kind of layer.");
            }
        }
        if (squareWidth != squareHeight) {
            result.warn("Its tiles are " + squareWidth + " by " + squareHeight
                    + " pixels, and are stretched to fill squares.");
        }
        if (root.has("backgroundcolor")) {
            result.warn(
                    "Left out: the background colour. Choose a base ground in the map's settings to fill the gaps.");
        }
        map = map.plus(objects.things).withTerrain(objects.blocked, DefaultEntries.obstacle(result.module()));
        map = map.withUnseenTerrain(!objects.blocked.isEmpty()).withUnseenWalls(!objects.walls.isEmpty());
        map = objects.walls.isEmpty() ? map : walled(map, objects.walls);
        MapGround ground = new MapGround(result.module(), map, door -> true);
        if (objects.walls.isEmpty()
                && !layers.isEmpty()
                && map.bounds().squares().stream().allMatch(square -> ground.cost(square) > 0)) {
            result.warn("Nothing on this map blocks, so the party can walk anywhere. Its layers are " + layerNames()
                    + ". If one marks the obstacles, choose it under Layers in the painter and press Block Its Squares,"
                    + " or import the map with --collision LAYER.");
        }
        Optional<Square> start = objects.start();
        return map.withStart(start.isPresent() ? start.get() : StartFinder.choose(result.module(), map));
    }

    private ArtLayer tiles(Flat flat, String id, IntFunction<Tile> tiles, AffineTransform toSquares) {
        Layer.Draft<Tile> cells = Layer.<Tile>blank().draft();
        double x = length(flat.x() / squareWidth);
        double y = length(flat.y() / squareHeight);
        Set<Tile> used = new HashSet<>();
        TiledCells.forEach(flat.layer(), (column, row, global) -> {
            Tile tile = tiles.apply(global);
            used.add(tile);
            cells.set(column - extent.corner().x(), row - extent.corner().y(), tile);
            Square lands = new Square(column + (int) Math.round(x), row + (int) Math.round(y));
            if (!extent.contains(lands)) {
                result.warn(
                        "Some tiles of \"" + flat.name() + "\" lie past the map's edge. Resize the map to see them.");
            } else if (flat.collides()) {
                objects.blocked.add(
                        lands.plus(-extent.corner().x(), -extent.corner().y()));
            }
            TiledSets.Look look = sets.look(tile);
            if (!look.collisions().isEmpty() && !sets.fitsASquare(look)) {
                AffineTransform fromTile = new AffineTransform(toSquares);
                fromTile.translate(
                        (double) column * squareWidth + look.fit().shiftRight(),
                        (row + 1.0) * squareHeight
                                + look.fit().shiftDown()
                                - (tile.diagonal() ? look.width() : look.height()));
                objects.blockBy(tile, fromTile);
            }
        });
        TileSheets sheets = new TileSheets(result.module());
        if (used.stream().anyMatch(tile -> sheets.face(tile).isEmpty())) {
            result.warn("Some tiles of \"" + flat.name() + "\" are not in their tileset, and show nothing.");
        }
        ArtLayer.Tiles.Order order = Arrays.stream(ArtLayer.Tiles.Order.values())
                .filter(each -> Words.id(each).equals(root.text("renderorder")))
                .findFirst()
                .orElse(ArtLayer.Tiles.Order.RIGHT_DOWN);
        return new ArtLayer.Tiles(
                id, flat.name(), flat.hidden(), flat.opacity(), flat.tint(), x, y, order, cells.build());
    }

    private ArtLayer backdrop(Flat flat, String id, AffineTransform toSquares) {
        TiledImages.Copied picture = images.of(flat.layer(), file);
        return new ArtLayer.Backdrop(
                id,
                flat.name(),
                flat.hidden(),
                flat.opacity(),
                flat.tint(),
                picture.ref(),
                length(toSquares.getTranslateX()),
                length(toSquares.getTranslateY()),
                Math.max(ArtLayer.Backdrop.SMALLEST, length(picture.size().width() / (double) squareWidth)),
                Math.max(ArtLayer.Backdrop.SMALLEST, length(picture.size().height() / (double) squareHeight)),
                flat.layer().flag("repeatx", false),
                flat.layer().flag("repeaty", false),
                false);
    }

    /** The walls go on the grid, as everything else of a Tiled map is. */
    private GameMap walled(GameMap map, List<List<Spot>> lines) {
        Ref<Wall> wall = DefaultEntries.wall(result.module());
        Floorplan plan = MapGround.floorplanOf(
                result.module(),
                map.withThings(lines.stream()
                        .filter(line -> !line.isEmpty())
                        .<MapObject>map(line -> Outlined.through(
                                        MapObject.blank(WallLine.class, "", Square.ZERO),
                                        line.stream().map(Vertex::corner).toList())
                                .withWall(wall))
                        .toList()));
        VttWalls.warnOfNarrows(result, plan);
        return map.withWalls(plan.walledEdges().toList(), wall);
    }
}
