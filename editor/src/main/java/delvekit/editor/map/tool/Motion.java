package delvekit.editor.map.tool;

import delvekit.model.content.map.Decal;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import java.util.Collections;
import java.util.function.UnaryOperator;

/**
 * A shift, turn, flip or change of size, and what it does to a placed thing.
 *
 * @param turn clockwise, in degrees
 */
public record Motion(UnaryOperator<Spot> spots, double turn, boolean flips, double scale) {
    public static Motion shift(Spot by) {
        return new Motion(by::plus, 0, false, 1);
    }

    public static Motion turn(Spot pivot, double degrees) {
        return new Motion(spot -> spot.turnedAbout(pivot, Math.toRadians(degrees)), degrees, false, 1);
    }

    public static Motion flip(Spot pivot, boolean across) {
        return new Motion(
                spot -> across
                        ? new Spot(2 * pivot.x() - spot.x(), spot.y())
                        : new Spot(spot.x(), 2 * pivot.y() - spot.y()),
                across ? 0 : 180,
                true,
                1);
    }

    static Motion scale(Spot pivot, double times) {
        return new Motion(spot -> pivot.towards(spot, times), 0, false, times);
    }

    private double angle(double degrees) {
        return turn + (flips ? -degrees : degrees);
    }

    /** The nearest place of a size. Ties all fall one way, so that things keep their distances. */
    private Square corner(Area was, int width, int height) {
        return spots.apply(was.centre())
                .plus(new Spot(0.501 - width / 2.0, 0.501 - height / 2.0))
                .square();
    }

    MapObject of(GameModule module, MapObject thing) {
        if (thing instanceof Outlined shape) {
            // A cliff falls to the right of its line, so a mirrored one runs the other way.
            return Outlined.through(
                    thing, Lists.<Vertex>changed(shape.curve().mapped(spots).vertices(), points -> {
                        if (flips && thing instanceof WallLine) {
                            Collections.reverse(points);
                        }
                    }));
        }
        if (thing instanceof OnEdge on) {
            Spot middle = spots.apply(on.edge().middle());
            return OnEdge.put(thing, Edge.nearest(middle.x(), middle.y()));
        }
        if (thing instanceof PlacedProp placed) {
            Prop prop = Arranging.propOf(module, placed);
            return placed.withMirrored(placed.mirrored() != flips)
                    .withScale(Math.max(
                            PlacedProp.SMALLEST,
                            Math.min(PlacedProp.LARGEST, Math.rint(placed.scale() * scale * 100) / 100)))
                    .laid(prop, spots.apply(placed.centre(prop)), angle(placed.angle()));
        }
        Area was = MapGround.areaOf(module, thing);
        if (thing instanceof Spanning) {
            boolean upright = Math.round(turn / 90) % 2 == 0;
            int width = upright ? was.width() : was.height();
            int height = upright ? was.height() : was.width();
            return Spanning.over(thing, new Area(corner(was, width, height), width, height));
        }
        MapObject moved = MapObject.moved(thing, corner(was, was.width(), was.height()));
        return moved instanceof MapMarker marker && (turn != 0 || flips)
                ? marker.withDecal(marker.decal().map(decal -> of(decal, thing.at(), marker.at())))
                : moved instanceof PlacedCreature placed
                        ? placed.withPatrol(placed.patrol().stream()
                                .map(point -> corner(Area.of(point, 1), 1, 1))
                                .toList())
                        : moved;
    }

    private Decal of(Decal decal, Square from, Square to) {
        Vertex centre = Vertex.corner(spots.apply(new Spot(from.x() + decal.x(), from.y() + decal.y()))
                .minus(new Spot(to.x(), to.y())));
        return new Decal(
                flips ? decal.tile().mirrored() : decal.tile(),
                decal.layer(),
                decal.order(),
                centre.x(),
                centre.y(),
                decal.width(),
                decal.height(),
                angle(decal.turn()) % 360,
                decal.opacity());
    }
}
