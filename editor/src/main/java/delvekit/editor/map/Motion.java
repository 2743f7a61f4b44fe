package delvekit.editor.map;

import delvekit.model.content.Decal;
import delvekit.model.content.OnEdge;
import delvekit.model.content.Spanning;
import delvekit.model.content.Thing;
import delvekit.model.content.Tile;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.runtime.effects.Spot;

/** A shift, a quarter turn clockwise or a flip from left to right, and what it does to each part of a map. */
record Motion(Way way, int dx, int dy) {
    enum Way {
        SHIFT,
        TURN,
        FLIP
    }

    private Spot of(double x, double y) {
        return switch (way) {
            case SHIFT -> new Spot(x + dx, y + dy);
            case TURN -> new Spot(dx - y, x + dy);
            case FLIP -> new Spot(dx - x, y + dy);
        };
    }

    Square of(Square square) {
        return Gesture.squareOf(of(square.x() + 0.5, square.y() + 0.5));
    }

    Edge of(Edge edge) {
        return Edge.between(of(edge.square()), of(edge.across()));
    }

    Tile of(Tile tile) {
        return way == Way.TURN ? tile.turned() : way == Way.FLIP ? tile.mirrored() : tile;
    }

    Thing of(GameModule module, Thing thing) {
        if (thing instanceof OnEdge on) {
            return OnEdge.put(thing, of(on.edge()));
        }
        Area was = MapGround.areaOf(module, thing);
        Area area = Area.spanning(of(was.corner()), of(was.farCorner()));
        Thing moved = thing instanceof Spanning ? Spanning.over(thing, area) : Thing.moved(thing, area.corner());
        if (moved instanceof Thing.Scenery prop && way != Way.SHIFT) {
            return new Thing.Scenery(
                    prop.id(),
                    prop.at(),
                    prop.prop(),
                    Math.floorMod(way == Way.TURN ? prop.turns() + 1 : -prop.turns(), 4),
                    prop.mirrored() != (way == Way.FLIP),
                    prop.scripting(),
                    prop.when());
        }
        if (moved instanceof Thing.Marker marker && way != Way.SHIFT) {
            return marker.withDecal(marker.decal()
                    .map(decal -> way == Way.TURN
                            ? new Decal(
                                    decal.tile(),
                                    decal.layer(),
                                    decal.order(),
                                    1 - decal.y(),
                                    decal.x(),
                                    decal.width(),
                                    decal.height(),
                                    (decal.turn() + 90) % 360,
                                    decal.opacity())
                            : new Decal(
                                    decal.tile().mirrored(),
                                    decal.layer(),
                                    decal.order(),
                                    1 - decal.x(),
                                    decal.y(),
                                    decal.width(),
                                    decal.height(),
                                    0 - decal.turn(),
                                    decal.opacity())));
        }
        return moved instanceof Thing.Figure figure
                ? figure.withPatrol(figure.patrol().stream().map(this::of).toList())
                : moved;
    }
}
