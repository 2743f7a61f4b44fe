package delvekit.editor.map.tool;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Ladder;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Layer;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.StagedMap;
import delvekit.model.schema.Schema;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Which of a map's layers the author has hidden or locked. A hidden one is locked too.
 *
 * @param hidden names of the built-in layers; a layer of art says for itself whether it is hidden
 * @param locked those, and the ids of layers of art and of things
 * @param exists whether a thing is there in the state of the story that is on show
 */
public record LayerLocks(Set<String> hidden, Set<String> locked, Predicate<MapObject> exists) {
    public enum Plane {
        CREATURES,
        DEVICES,
        LIGHTS,
        WALLS,
        PROPS,
        HEIGHT,
        TERRAIN;

        static Plane of(MapObject thing) {
            return thing instanceof PlacedCreature
                    ? CREATURES
                    : thing instanceof MapLight
                            ? LIGHTS
                            : thing instanceof MapPath
                                    ? TERRAIN
                                    : thing instanceof Outlined
                                            ? WALLS
                                            : thing instanceof Ladder
                                                    ? HEIGHT
                                                    : thing instanceof PlacedProp ? PROPS : DEVICES;
        }

        public String label() {
            return this == DEVICES ? "Other things" : this == WALLS ? "Walls and doors" : Words.label(this);
        }

        /** A map with this layer's squares or edges as another has them. */
        GameMap copied(GameMap from, GameMap onto) {
            return switch (this) {
                case TERRAIN -> onto.withTerrain(from.terrain()).withInlay(from.inlay());
                case HEIGHT -> onto.withElevation(from.elevation());
                case WALLS -> onto.withNorthWalls(from.northWalls()).withWestWalls(from.westWalls());
                case CREATURES, DEVICES, LIGHTS, PROPS -> onto;
            };
        }
    }

    /** Its own constant, so that the usual case costs nothing on a map with many things. */
    public static final Predicate<MapObject> EVERYTHING = thing -> true;

    private boolean isFixed(Plane plane) {
        return hidden.contains(plane.name()) || locked.contains(plane.name());
    }

    private boolean isFixed(ArtLayer layer) {
        return layer.hidden() || locked.contains(layer.id());
    }

    private boolean isFree(MapObject thing) {
        return !isFixed(Plane.of(thing))
                && exists.test(thing)
                && !locked.contains(thing.id())
                && !(thing instanceof MapMarker marker
                        && marker.decal()
                                .filter(decal -> locked.contains(decal.layer()))
                                .isPresent());
    }

    private boolean isPlain() {
        return hidden.isEmpty() && locked.isEmpty() && exists.equals(EVERYTHING);
    }

    public GameMap shown(GameMap map) {
        return isPlain()
                ? map
                : withLayers(
                        StagedMap.only(
                                map, thing -> !hidden.contains(Plane.of(thing).name()) && exists.test(thing)),
                        plane -> hidden.contains(plane.name()),
                        Schema.defaults(GameMap.class));
    }

    /** With only what may be changed. */
    public GameMap workable(GameMap map) {
        GameMap free = isPlain()
                ? map
                : withLayers(StagedMap.only(map, this::isFree), this::isFixed, Schema.defaults(GameMap.class));
        for (ArtLayer.Tiles layer : map.tileLayers()) {
            free = isFixed(layer) ? free.with(layer.withTiles(Layer.blank())) : free;
        }
        return free;
    }

    /** Changes what may be changed, and keeps the rest. */
    public GameMap edited(GameMap map, UnaryOperator<GameMap> change) {
        GameMap after = change.apply(workable(map));
        for (ArtLayer layer : map.layers()) {
            after = isFixed(layer) ? after.with(layer) : after;
        }
        return isPlain()
                ? after
                : withLayers(
                        StagedMap.only(after, this::isFree).plus(Lists.without(map.things(), this::isFree)),
                        this::isFixed,
                        map);
    }

    private static GameMap withLayers(GameMap map, Predicate<Plane> which, GameMap source) {
        GameMap changed = map;
        for (Plane plane : Plane.values()) {
            changed = which.test(plane) ? plane.copied(source, changed) : changed;
        }
        return changed;
    }
}
