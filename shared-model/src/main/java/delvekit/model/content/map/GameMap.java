package delvekit.model.content.map;

import static java.util.Objects.requireNonNullElse;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Named;
import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place: ground, walls, and the things that stand on it.
 * @param origin where its first top left square has got to through resizing, so that saves can follow
 * @param inlay terrain that is painted over the floors of rooms and paths, which cover the other
 * @param locked the ids of the things that the painter leaves alone */
@RecordBuilder
public record GameMap(
        String name,

        @Doc(unit = "squares") @Default("24") @Range(min = 1, max = Limits.MAP_SIDE)
        int width,

        @Doc(unit = "squares") @Default("18") @Range(min = 1, max = Limits.MAP_SIDE)
        int height,

        @Doc(label = "Ambient light", value = "White is noon; a dark blue is night.") @Default("#ffffff")
        Rgb ambient,

        @Doc(label = "Base ground", value = "Covers every square that is not painted, under any art.")
        Ref<Terrain> base,

        @Doc(label = "Floor below", value = "The painter shows it faintly.")
        Ref<GameMap> below,

        @Doc(label = "Art shows the terrain", value = "Painted terrain keeps its rules, but is not drawn.")
        boolean unseenTerrain,

        @Doc(label = "Art shows the walls", value = "Walls still block, but are not drawn.")
        boolean unseenWalls,

        @Doc(label = "In play", style = Doc.Style.FOLDED) Atmosphere atmosphere,

        @Doc(label = "Overland travel", style = Doc.Style.FOLDED)
        Overland overland,

        @Doc("For entering this map, and for whatever happens on it.")
        List<ScriptHook> triggers,

        @Doc(style = Doc.Style.HIDDEN) @Default("1,1") Square start,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square origin,
        @Doc(style = Doc.Style.HIDDEN) Layer<Ref<Terrain>> terrain,
        @Doc(style = Doc.Style.HIDDEN) Layer<Ref<Terrain>> inlay,

        @Doc(style = Doc.Style.HIDDEN) @Range(min = -GameMap.HIGHEST, max = GameMap.HIGHEST)
        Layer<Integer> elevation,

        @Doc(style = Doc.Style.HIDDEN) Layer<Ref<Wall>> northWalls,
        @Doc(style = Doc.Style.HIDDEN) Layer<Ref<Wall>> westWalls,
        @Doc(style = Doc.Style.HIDDEN) List<ArtLayer> layers,
        @Doc(style = Doc.Style.HIDDEN) List<MapObject> things,
        @Doc(style = Doc.Style.HIDDEN) List<ThingGroup> groups,
        @Doc(style = Doc.Style.HIDDEN) List<String> locked)
        implements ForwardDeclared.GameMap, Named, GameMapBuilder.With {

    /** In steps of five feet. */
    public static final int HIGHEST = 20;

    public static GameMap blank(String name, int width, int height, Ref<Terrain> base) {
        return new GameMap(
                name,
                width,
                height,
                Rgb.WHITE,
                base,
                Ref.none(),
                false,
                false,
                Atmosphere.PLAIN,
                Overland.NONE,
                List.of(),
                Square.ZERO,
                Square.ZERO,
                Layer.blank(),
                Layer.blank(),
                Layer.blank(),
                Layer.blank(),
                Layer.blank(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    public Area bounds() {
        return new Area(new Square(0, 0), width, height);
    }

    /** As it is painted, under any room or path. */
    public Ref<Terrain> terrainAt(Square square) {
        return requireNonNullElse(terrain.get(square.x(), square.y()), base);
    }

    public int elevationAt(Square square) {
        return requireNonNullElse(elevation.get(square.x(), square.y()), 0);
    }

    public @Nullable Ref<Wall> wallOn(Edge edge) {
        return (edge.isLevel() ? northWalls : westWalls)
                .get(edge.square().x(), edge.square().y());
    }

    public <T extends MapObject> List<T> all(Class<T> type) {
        return things.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public Optional<MapObject> thing(String id) {
        return things.stream().filter(thing -> thing.id().equals(id)).findFirst();
    }

    public List<ArtLayer.Tiles> tileLayers() {
        return layers.stream()
                .filter(ArtLayer.Tiles.class::isInstance)
                .map(ArtLayer.Tiles.class::cast)
                .toList();
    }

    public Optional<ArtLayer> layer(String id) {
        return layers.stream().filter(layer -> layer.id().equals(id)).findFirst();
    }

    /** Replaces the layer with its id, or adds it on top. */
    public GameMap with(ArtLayer layer) {
        return withLayers(
                layer(layer.id()).isEmpty()
                        ? Lists.plus(layers, layer)
                        : layers.stream()
                                .map(old -> old.id().equals(layer.id()) ? layer : old)
                                .toList());
    }

    /** Adds many new things at once, in the order of {@link #with(Thing)}. */
    public GameMap plus(List<? extends MapObject> added) {
        return added.isEmpty()
                ? this
                : withThings(Stream.<MapObject>concat(things.stream(), added.stream())
                        .sorted(Comparator.comparing(MapObject::id))
                        .toList());
    }

    public GameMap withWalls(Collection<Edge> edges, @Nullable Ref<Wall> wall) {
        Layer.Draft<Ref<Wall>> north = northWalls.draft();
        Layer.Draft<Ref<Wall>> west = westWalls.draft();
        edges.forEach(edge -> (edge.isLevel() ? north : west)
                .set(edge.square().x(), edge.square().y(), wall));
        return withNorthWalls(north.build()).withWestWalls(west.build());
    }

    public GameMap withTerrain(Collection<Square> squares, @Nullable Ref<Terrain> ground) {
        Layer.Draft<Ref<Terrain>> draft = terrain.draft();
        squares.forEach(square -> draft.set(square.x(), square.y(), ground));
        return withTerrain(draft.build());
    }

    public GameMap withInlay(Collection<Square> squares, @Nullable Ref<Terrain> ground) {
        Layer.Draft<Ref<Terrain>> draft = inlay.draft();
        squares.forEach(square -> draft.set(square.x(), square.y(), ground));
        return withInlay(draft.build());
    }

    /** Replaces the things that have these ids. */
    public GameMap replacing(Collection<? extends MapObject> changed) {
        Map<String, MapObject> byId =
                changed.stream().collect(Collectors.toMap(MapObject::id, thing -> thing, (first, last) -> last));
        List<MapObject> all = things.stream()
                .map(thing -> byId.getOrDefault(thing.id(), thing))
                .toList();
        return all.equals(things) ? this : withThings(all);
    }

    public GameMap withWall(Edge edge, @Nullable Ref<Wall> wall) {
        return withWalls(List.of(edge), wall);
    }

    /** Adds a thing, or replaces the one with its id. New things go in by id, so that two authors' files have one order. */
    public GameMap with(MapObject thing) {
        int present = things.stream().map(MapObject::id).toList().indexOf(thing.id());
        int place = (int) things.stream()
                .takeWhile(other -> other.id().compareTo(thing.id()) < 0)
                .count();
        return withThings(Lists.<MapObject>changed(things, list -> {
            if (present >= 0) {
                list.set(present, thing);
            } else {
                list.add(place, thing);
            }
        }));
    }

    public GameMap without(MapObject thing) {
        return withThings(Lists.without(things, thing::equals));
    }
}
