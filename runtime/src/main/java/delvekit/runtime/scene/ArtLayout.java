package delvekit.runtime.scene;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.Decal;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.scenery.Tile;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ObjectIndex;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Orientation;
import delvekit.runtime.draw.PicturePyramid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Says what a map's layers of art put on some squares. */
final class ArtLayout {
    /** @param until the moment, in milliseconds, at which an animated tile changes it */
    record Laid(List<ArtPiece> art, long until) {}

    private final GameModule module;
    private final GameMap map;
    private final Lazy<TileSheets> sheets;
    private final Set<PicturePyramid> awaited = new HashSet<>();
    private final List<ArtPiece> found = new ArrayList<>();
    private long until;

    ArtLayout(GameModule module, GameMap map) {
        this.module = module;
        this.map = map;
        sheets = new Lazy<>(() -> new TileSheets(module));
    }

    /** The pictures that have been left out because they are still being cut. */
    Set<PicturePyramid> awaited() {
        return awaited;
    }

    /** @param patient whether to wait for pictures */
    Laid on(Area area, long millis, boolean patient) {
        found.clear();
        until = Long.MAX_VALUE;
        for (ArtLayer layer : Lists.without(map.layers(), ArtLayer::hidden)) {
            Ink tint = new Ink(layer.tint(), layer.opacity());
            if (layer instanceof ArtLayer.Tiles tiles) {
                tiles(tiles, area, millis, tint);
            } else if (layer instanceof ArtLayer.Backdrop backdrop) {
                module.find(Kind.PICTURE, backdrop.picture())
                        .ifPresent(picture -> backdrop(
                                backdrop,
                                PicturePyramid.of(
                                        backdrop.upright() || module.manifest().format() > 1
                                                ? picture
                                                : Orientation.ignored(picture)),
                                area,
                                tint));
            } else {
                decals(layer, area, millis);
            }
        }
        Box within = new Box(area.corner().x(), area.corner().y(), area.width(), area.height());
        found.removeIf(art -> art.turn() == 0 && !art.place().overlaps(within));
        found.stream()
                .map(ArtPiece::picture)
                .filter(picture -> !patient && !picture.isReady())
                .forEach(awaited::add);
        return new Laid(
                found.stream().filter(art -> patient || art.picture().isReady()).toList(), until);
    }

    private Optional<TileSheets.Face> face(Tile tile, long millis) {
        TileSheets.Showing showing = sheets.get().at(tile, millis);
        until = Math.min(until, showing.until());
        return showing.face();
    }

    private void tiles(ArtLayer.Tiles layer, Area area, long millis, Ink tint) {
        Area from = new Area(area.corner().plus(-(int) layer.x(), -(int) layer.y()), area.width(), area.height())
                .grown(sheets.get().reach() + (layer.x() % 1 == 0 && layer.y() % 1 == 0 ? 0 : 1));
        boolean rightwards =
                layer.order() == ArtLayer.Tiles.Order.RIGHT_DOWN || layer.order() == ArtLayer.Tiles.Order.RIGHT_UP;
        boolean downwards =
                layer.order() == ArtLayer.Tiles.Order.RIGHT_DOWN || layer.order() == ArtLayer.Tiles.Order.LEFT_DOWN;
        for (int i = 0; i < from.width() * from.height(); i++) {
            int x = rightwards
                    ? from.corner().x() + i % from.width()
                    : from.farCorner().x() - i % from.width();
            int y = downwards
                    ? from.corner().y() + i / from.width()
                    : from.farCorner().y() - i / from.width();
            Tile tile = layer.tiles().get(x, y);
            if (tile != null) {
                face(tile, millis).ifPresent(face -> {
                    double across = face.set().squareWidth();
                    double down = face.set().squareHeight();
                    double width = (tile.diagonal()
                                    ? face.part().height()
                                    : face.part().width())
                            / across;
                    double height =
                            (tile.diagonal() ? face.part().width() : face.part().height()) / down;
                    Box place = new Box(
                            x + layer.x() + face.set().fit().shiftRight() / across,
                            y + layer.y() + face.set().fit().shiftDown() / down + 1 - height,
                            width,
                            height);
                    found.add(new ArtPiece(face.picture(), face.part(), place, 0, tint, Optional.of(tile)));
                });
            }
        }
    }

    private void backdrop(ArtLayer.Backdrop layer, PicturePyramid picture, Area area, Ink tint) {
        Box whole = new Box(0, 0, picture.size().width(), picture.size().height());
        for (double y : copies(
                layer.repeatsDown(), layer.y(), layer.height(), area.corner().y(), area.height())) {
            for (double x : copies(
                    layer.repeatsAcross(),
                    layer.x(),
                    layer.width(),
                    area.corner().x(),
                    area.width())) {
                found.add(new ArtPiece(
                        picture, whole, new Box(x, y, layer.width(), layer.height()), 0, tint, Optional.empty()));
            }
        }
    }

    private static double[] copies(boolean repeats, double first, double step, int from, int length) {
        return !repeats
                ? new double[] {first}
                : DoubleStream.iterate(
                                first + Math.floor((from - first) / step) * step,
                                at -> at < from + length,
                                at -> at + step)
                        .toArray();
    }

    private void decals(ArtLayer layer, Area area, long millis) {
        ObjectIndex.of(module, map).near(area).stream()
                .filter(MapMarker.class::isInstance)
                .map(MapMarker.class::cast)
                .filter(marker -> marker.decal()
                        .filter(decal -> decal.layer().equals(layer.id()))
                        .isPresent())
                .sorted(Comparator.comparingInt(
                        marker -> marker.decal().orElseThrow().order()))
                .forEach(marker -> {
                    Decal decal = marker.decal().orElseThrow();
                    Box place = Box.around(
                            marker.at().x() + decal.x(), marker.at().y() + decal.y(), decal.width(), decal.height());
                    face(decal.tile(), millis)
                            .ifPresent(face -> found.add(new ArtPiece(
                                    face.picture(),
                                    face.part(),
                                    place,
                                    Math.toRadians(decal.turn()),
                                    new Ink(layer.tint(), layer.opacity() * decal.opacity()),
                                    Optional.of(decal.tile()))));
                });
    }
}
