package delvekit.editor.map.tool;

import delvekit.editor.map.generate.Scattering;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Tile;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Layer;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.module.StagedMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the brush and the shape tools put down. */
public sealed interface Paint {
    GameMap onto(GameMap map, List<Square> squares, Gesture gesture);

    GameMap erased(GameMap map, List<Square> squares, Gesture gesture);

    /** What a fill takes a square to hold. */
    default Object heldAt(MapGround ground, GameMap map, Square square) {
        return ground.terrainRef(square);
    }

    record Ground(Ref<Terrain> terrain) implements Paint {
        @Override
        public GameMap onto(GameMap map, List<Square> squares, Gesture gesture) {
            Floorplan plan = MapGround.floorplanOf(gesture.module(), gesture.whole(map));
            Map<Boolean, List<Square>> floored =
                    squares.stream().collect(Collectors.partitioningBy(square -> plan.floor(square) != null));
            Ref<Terrain> ground = terrain.isSet() ? terrain : null;
            return map.withTerrain(floored.getOrDefault(false, List.of()), ground)
                    .withInlay(floored.getOrDefault(true, List.of()), ground);
        }

        @Override
        public GameMap erased(GameMap map, List<Square> squares, Gesture gesture) {
            return new Ground(Ref.none()).onto(map, squares, gesture);
        }
    }

    /**
     * A block of a sheet, repeated from where the stroke began. A scattered one takes its tiles at random.
     *
     * @param layer the id of the layer, which is made if the map lacks it
     */
    record Tiles(String layer, List<List<Tile>> rows) implements Paint {
        private ArtLayer.Tiles layerIn(GameMap map) {
            return map.layer(layer).orElse(null) instanceof ArtLayer.Tiles found ? found : blankLayer(layer, map);
        }

        public static ArtLayer.Tiles blankLayer(String id, GameMap map) {
            return new ArtLayer.Tiles(
                    id,
                    "Tiles " + (map.tileLayers().size() + 1),
                    false,
                    1,
                    Rgb.WHITE,
                    0,
                    0,
                    ArtLayer.Tiles.Order.RIGHT_DOWN,
                    Layer.blank());
        }

        private GameMap set(GameMap map, List<Square> squares, Function<Square, Optional<Tile>> tiles) {
            ArtLayer.Tiles before = layerIn(map);
            Layer.Draft<Tile> draft = before.tiles().draft();
            squares.forEach(square -> draft.set(
                    square.x() - (int) Math.round(before.x()),
                    square.y() - (int) Math.round(before.y()),
                    tiles.apply(square).orElse(null)));
            Layer<Tile> after = draft.build();
            return after.equals(before.tiles()) ? map : map.with(before.withTiles(after));
        }

        @Override
        public GameMap onto(GameMap map, List<Square> squares, Gesture gesture) {
            Square from = gesture.first().square();
            boolean random = gesture.settings().density() < 100;
            return rows.isEmpty()
                    ? map
                    : set(
                            map,
                            squares,
                            square -> Optional.of(rows.get(
                                            random
                                                    ? gesture.chance(square, "row", rows.size())
                                                    : Math.floorMod(square.y() - from.y(), rows.size()))
                                    .get(
                                            random
                                                    ? gesture.chance(square, "column", width())
                                                    : Math.floorMod(square.x() - from.x(), width()))));
        }

        int width() {
            return rows.isEmpty() ? 0 : rows.get(0).size();
        }

        @Override
        public GameMap erased(GameMap map, List<Square> squares, Gesture gesture) {
            return set(map, squares, square -> Optional.empty());
        }

        @Override
        public Object heldAt(MapGround ground, GameMap map, Square square) {
            return Optional.ofNullable(tileAt(layerIn(map), square));
        }

        public static @Nullable Tile tileAt(ArtLayer.Tiles layer, Square square) {
            return layer.tiles()
                    .get(square.x() - (int) Math.round(layer.x()), square.y() - (int) Math.round(layer.y()));
        }

        public Tiles turned() {
            return new Tiles(
                    layer,
                    IntStream.range(0, width())
                            .mapToObj(x -> Lists.<Tile>changed(
                                    rows.stream()
                                            .map(row -> row.get(x).turned())
                                            .toList(),
                                    Collections::reverse))
                            .toList());
        }

        public Tiles mirrored() {
            return new Tiles(
                    layer,
                    rows.stream()
                            .map(row -> Lists.<Tile>changed(
                                    row.stream().map(Tile::mirrored).toList(), Collections::reverse))
                            .toList());
        }
    }

    /** Each is drawn from the set, and none is put on another. Scattered ones differ in turn, size and shade. */
    record Props(List<Ref<Prop>> set) implements Paint {
        private static final int MOST = 5000;

        @Override
        public GameMap onto(GameMap map, List<Square> squares, Gesture gesture) {
            if (squares.size() > MOST) {
                throw new BadInput("One stroke can place at most " + MOST + " props. Scatter them more thinly.");
            }
            ObjectIndex placed = ObjectIndex.of(gesture.module(), map);
            Set<Square> taken = new HashSet<>();
            List<MapObject> added = new ArrayList<>();
            for (Square square : set.isEmpty() ? List.<Square>of() : squares) {
                PlacedProp plain = PlacedProp.of(
                        Ids.derive(gesture.newId() + square),
                        square,
                        set.get(gesture.chance(square, "prop", set.size())),
                        90 * gesture.chance(square, "turns", 4));
                MapObject thing = gesture.settings().density() < 100
                        ? Scattering.varied(plain, Arranging.propOf(gesture.module(), plain))
                        : plain;
                Area area = MapGround.areaOf(gesture.module(), thing);
                if (map.bounds().contains(thing.at())
                        && Collections.disjoint(taken, area.squares())
                        && placed.near(area).stream()
                                .noneMatch(other -> !(other instanceof Spanning
                                                || (other instanceof Outlined && !(other instanceof InWall)))
                                        && MapGround.areaOf(gesture.module(), other)
                                                .overlaps(area))) {
                    taken.addAll(area.squares());
                    added.add(thing);
                }
            }
            return map.plus(added);
        }

        @Override
        public GameMap erased(GameMap map, List<Square> squares, Gesture gesture) {
            Set<Square> rubbed = new HashSet<>(squares);
            return StagedMap.only(
                    map,
                    thing -> !(thing instanceof PlacedProp)
                            || MapGround.areaOf(gesture.module(), thing).squares().stream()
                                    .noneMatch(rubbed::contains));
        }
    }
}
