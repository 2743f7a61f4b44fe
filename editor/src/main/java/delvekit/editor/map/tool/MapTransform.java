package delvekit.editor.map.tool;

import delvekit.model.content.map.Decal;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.scenery.Tile;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.runtime.effects.Spot;

/** A shift, a quarter turn clockwise or a flip from left to right, and what it does to each part of a map. */
record MapTransform(Way way, int dx, int dy) {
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

    MapObject of(GameModule module, MapObject thing) {
        if (thing instanceof OnEdge on) {
            return OnEdge.put(thing, of(on.edge()));
        }
        Area was = MapGround.areaOf(module, thing);
        Area area = Area.spanning(of(was.corner()), of(was.farCorner()));
        MapObject moved =
                thing instanceof Spanning ? Spanning.over(thing, area) : MapObject.moved(thing, area.corner());
        if (moved instanceof PlacedProp prop && way != Way.SHIFT) {
            return new PlacedProp(
                    prop.id(),
                    prop.at(),
                    prop.prop(),
                    Math.floorMod(way == Way.TURN ? prop.turns() + 1 : -prop.turns(), 4),
                    prop.mirrored() != (way == Way.FLIP),
                    prop.scripting(),
                    prop.when());
        }
        if (moved instanceof MapMarker marker && way != Way.SHIFT) {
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
        return moved instanceof PlacedCreature placed
                ? placed.withPatrol(placed.patrol().stream().map(this::of).toList())
                : moved;
    }
}
