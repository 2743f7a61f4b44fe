package delvekit.editor.map.generate;

import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Ladder;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Geometry;

/** The floor of a room as furniture takes it up. Nothing is let in that would cut off any part of it, or a door. */
final class RoomSpace {
    /** In squares: the rim of a picture that is taken to be empty. */
    private static final double MARGIN = 0.17;

    private final GameModule module;
    private final MapGround ground;
    private final Set<Square> room;
    /** Squares that someone must be able to stand on. */
    private final Set<Square> kept = new HashSet<>();

    private final Set<Square> free = new LinkedHashSet<>();
    /** The squares beside each thing that must stay within reach. */
    private final List<List<Square>> approaches = new ArrayList<>();

    private final List<Geometry> taken = new ArrayList<>();
    /** No fire or lamp stands at one. */
    private final List<Geometry> windows = new ArrayList<>();

    private final List<Square> ways = new ArrayList<>();

    RoomSpace(GameModule module, GameMap map, Set<Square> room) {
        this.module = module;
        this.room = room;
        ground = new MapGround(module, map, door -> true);
        room.stream().filter(square -> ground.cost(square) > 0).forEach(free::add);
        free.stream()
                .filter(square -> Square.SIDES.stream()
                        .map(square::plus)
                        .anyMatch(next ->
                                ground.allowsStep(square, next) && ground.hasOpening(Edge.between(square, next))))
                .forEach(ways::add);
        kept.addAll(ways);
        kept.add(map.start());
        // Where it has no wall, its rim stays clear, so that no way round or through is lost.
        free.stream()
                .filter(square -> Square.SIDES.stream()
                        .map(square::plus)
                        .anyMatch(next -> !room.contains(next) && ground.allowsStep(square, next)))
                .forEach(kept::add);
        ground.placement()
                .near(Area.holding(room.stream().map(Spot::of).toList()))
                .forEach(this::respect);
    }

    private void respect(MapObject thing) {
        Area area = MapGround.areaOf(module, thing);
        if (thing instanceof PlacedProp placed) {
            module.find(Kind.PROP, placed.prop())
                    .filter(prop -> !prop.flat())
                    .ifPresent(prop -> taken.add(outline(placed, prop)));
        } else if (thing instanceof InWall opening) {
            (thing instanceof Door ? taken : windows)
                    .add(Polygons.line(List.of(
                                    opening.from().towards(opening.to(), 0.4),
                                    opening.to().towards(opening.from(), 0.4)))
                            .buffer(0.45));
        } else if (thing instanceof Ladder ladder) {
            kept.addAll(List.of(ladder.at(), ladder.edge().across()));
        } else if (!(thing instanceof Outlined
                || thing instanceof MapLight
                || thing instanceof TriggerRegion
                || thing instanceof EncounterRegion)) {
            kept.addAll(area.squares());
            taken.add(Polygons.of(area));
        }
        if (thing instanceof Chest
                || thing instanceof PlacedCreature
                || !thing.scripting().triggers().isEmpty()) {
            List<Square> beside =
                    Lists.without(area.grown(1).squares(), square -> area.contains(square) || !free.contains(square));
            if (!beside.isEmpty()) {
                approaches.add(beside);
            }
        }
        if (thing instanceof PlacedCreature placed) {
            kept.addAll(placed.patrol());
        }
    }

    MapGround ground() {
        return ground;
    }

    /** The squares just inside its doors. */
    List<Square> ways() {
        return ways;
    }

    private static List<Spot> inner(PlacedProp placed, Prop prop) {
        Spot centre = placed.centre(prop);
        Spot reach = new Spot(
                Math.max(0.05, prop.width() * placed.scale() / 2 - MARGIN),
                Math.max(0.05, prop.height() * placed.scale() / 2 - MARGIN));
        return Curve.box(centre.minus(reach), centre.plus(reach)).vertices().stream()
                .map(corner -> corner.spot().turnedAbout(centre, Math.toRadians(placed.angle())))
                .toList();
    }

    private static Geometry outline(PlacedProp placed, Prop prop) {
        List<Spot> corners = inner(placed, prop);
        return Polygons.inside(Lists.plus(corners, corners.get(0)));
    }

    /** Takes a prop in, if it fits. Says whether it did. */
    boolean admit(PlacedProp placed, Prop prop) {
        List<Square> squares = placed.squares(prop);
        boolean within = Lists.plus(inner(placed, prop), placed.centre(prop)).stream()
                .allMatch(spot -> ground.floorplan()
                        .squareOf(spot)
                        .filter(square ->
                                room.contains(square) && ground.terrain(square).footing() == Terrain.Footing.OPEN)
                        .isPresent());
        Geometry outline = outline(placed, prop);
        if (!within
                || (prop.blocksMovement() && !room.containsAll(squares))
                || taken.stream().anyMatch(outline::intersects)
                || (prop.lightRadius() > 0 && windows.stream().anyMatch(outline::intersects))
                || (!prop.flat() && !Collections.disjoint(kept, squares))) {
            return false;
        }
        if (prop.blocksMovement()) {
            Set<Square> left = new LinkedHashSet<>(free);
            squares.forEach(left::remove);
            if (left.isEmpty()
                    || parts(left) > parts(free)
                    || approaches.stream().anyMatch(beside -> Collections.disjoint(beside, left))) {
                return false;
            }
            squares.forEach(free::remove);
        }
        if (!prop.flat()) {
            taken.add(outline);
        }
        return true;
    }

    private int parts(Set<Square> squares) {
        Set<Square> left = new HashSet<>(squares);
        int parts = 0;
        for (Square seed : squares) {
            Deque<Square> open = new ArrayDeque<>(left.remove(seed) ? List.of(seed) : List.of());
            parts += open.size();
            while (!open.isEmpty()) {
                Square from = open.remove();
                Square.SIDES.stream()
                        .map(from::plus)
                        .filter(next -> left.contains(next) && ground.allowsCrossing(from, next) && left.remove(next))
                        .forEach(open::add);
            }
        }
        return parts;
    }
}
