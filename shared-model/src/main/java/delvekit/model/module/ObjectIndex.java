package delvekit.model.module;

import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Ladder;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Layer;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A map's things by where they are, so that what a stroke or a frame costs does not grow with the map. */
public final class ObjectIndex {
    private static final int BLOCK = 16;
    private static final int KEPT = 8;
    private static final List<Kind<?>> SIZES = List.of(Kind.PROP, Kind.CREATURE, Kind.RACE, Kind.WALL, Kind.OPENING);
    private static final Deque<ObjectIndex> RECENT = new ArrayDeque<>();

    private final GameModule module;
    private final List<MapObject> things;
    private final Map<Square, List<Integer>> blocks = new HashMap<>();
    private final List<Area> extents = new ArrayList<>();
    /** Those that exactly fill an edge. */
    private final Map<Edge, InWall> openings = new HashMap<>();

    private final List<Outlined> outlined = new ArrayList<>();
    private final Map<Area, Floorplan> floorplans = new ConcurrentHashMap<>();
    private final Map<Class<?>, List<?>> typed = new ConcurrentHashMap<>();
    private final List<MapObject> awaitingSpells = new ArrayList<>();
    private final Set<Edge> ladders = new HashSet<>();
    private final Set<Square> exits = new HashSet<>();
    private final Set<Square> filled = new HashSet<>();

    private ObjectIndex(GameModule module, List<MapObject> things) {
        this.module = module;
        this.things = things;
        for (MapObject thing : things) {
            Area area = MapGround.areaOf(module, thing);
            Optional<Prop> prop =
                    thing instanceof PlacedProp scenery ? module.find(Kind.PROP, scenery.prop()) : Optional.empty();
            if (thing instanceof Outlined shape) {
                outlined.add(shape);
                if (thing instanceof InWall opening && opening.points().isEmpty()) {
                    openings.merge(opening.edge(), opening, (first, last) -> last instanceof Door ? last : first);
                }
            } else if (thing instanceof MapExit) {
                exits.add(thing.at());
            } else if (thing instanceof Ladder ladder) {
                ladders.add(ladder.edge());
            } else if (thing instanceof Chest) {
                filled.add(thing.at());
            } else if (thing instanceof PlacedProp placed
                    && prop.filter(Prop::blocksMovement).isPresent()) {
                filled.addAll(placed.squares(prop.get()));
            }
            if (!(thing instanceof PlacedCreature)
                    && ScriptHook.any(thing.scripting().triggers(), ScriptTrigger.STRUCK_BY_A_SPELL)) {
                awaitingSpells.add(thing);
            }
            int light = thing instanceof MapLight lamp
                    ? lamp.radius()
                    : prop.map(Prop::lightRadius).orElse(0);
            Area extent = area.grown(1
                    + light / Square.FEET
                    + (thing instanceof PlacedProp placed
                            ? (int) (placed.scale() - 0.01) + (placed.angle() % 90 == 0 ? 0 : 1)
                            : overhang(thing)));
            blocksOf(extent)
                    .forEach(block -> blocks.computeIfAbsent(block, unused -> new ArrayList<>())
                            .add(extents.size()));
            extents.add(extent);
        }
    }

    private static int overhang(MapObject thing) {
        return thing instanceof MapMarker marker
                ? marker.decal()
                        .map(decal -> (int)
                                (Math.hypot(decal.x(), decal.y()) + Math.hypot(decal.width(), decal.height()) / 2))
                        .orElse(0)
                : 0;
    }

    /** The same object for as long as the map's things, and their sizes, stay the same. */
    @SuppressWarnings("ReferenceEquality")
    public static ObjectIndex of(GameModule module, GameMap map) {
        synchronized (RECENT) {
            for (ObjectIndex known : RECENT) {
                if (known.things == map.things() && known.module.shares(module, SIZES)) {
                    return known;
                }
            }
        }
        ObjectIndex made = new ObjectIndex(module, map.things());
        synchronized (RECENT) {
            // Most edits leave the shapes alone.
            RECENT.stream()
                    .filter(known -> known.module.shares(module, SIZES) && known.outlined.equals(made.outlined))
                    .findFirst()
                    .ifPresent(known -> made.floorplans.putAll(known.floorplans));
            RECENT.addFirst(made);
            if (RECENT.size() > KEPT) {
                RECENT.removeLast();
            }
        }
        return made;
    }

    private static List<Square> blocksOf(Area area) {
        Area widest = Area.of(new Square(0, 0), Layer.SIDE);
        Square first = widest.nearestTo(area.corner());
        Square last = widest.nearestTo(area.farCorner());
        return Area.spanning(
                        new Square(first.x() / BLOCK, first.y() / BLOCK),
                        new Square(last.x() / BLOCK, last.y() / BLOCK))
                .squares();
    }

    /** The things that stand on or beside an area, or whose light or art reaches it, in the map's order. */
    public List<MapObject> near(Area area) {
        BitSet found = new BitSet();
        for (Square block : blocksOf(area)) {
            for (int index : blocks.getOrDefault(block, List.of())) {
                if (extents.get(index).overlaps(area)) {
                    found.set(index);
                }
            }
        }
        List<MapObject> near = new ArrayList<>();
        for (int index = found.nextSetBit(0); index >= 0; index = found.nextSetBit(index + 1)) {
            near.add(things.get(index));
        }
        return near;
    }

    /** As {@link GameMap#all}, without going through them each time. */
    @SuppressWarnings("unchecked")
    public <T extends MapObject> List<T> all(Class<T> type) {
        return (List<T>) typed.computeIfAbsent(
                type, unused -> things.stream().filter(type::isInstance).toList());
    }

    @Nullable
    InWall opening(Edge edge) {
        return openings.get(edge);
    }

    Floorplan floorplan(Area map) {
        return floorplans.computeIfAbsent(map, unused -> Floorplan.of(outlined, map, new WallKinds(module)));
    }

    public List<MapObject> awaitingSpells() {
        return Collections.unmodifiableList(awaitingSpells);
    }

    public boolean hasExit(Square square) {
        return exits.contains(square);
    }

    boolean hasLadder(Edge edge) {
        return ladders.contains(edge);
    }

    boolean isFilled(Square square) {
        return filled.contains(square);
    }
}
