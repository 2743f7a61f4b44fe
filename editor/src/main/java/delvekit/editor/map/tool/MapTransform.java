package delvekit.editor.map.tool;

import delvekit.model.content.map.MapObject;
import delvekit.model.content.scenery.Tile;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;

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
        return of(square.x() + 0.5, square.y() + 0.5).square();
    }

    Edge of(Edge edge) {
        return Edge.between(of(edge.square()), of(edge.across()));
    }

    Tile of(Tile tile) {
        return way == Way.TURN ? tile.turned() : way == Way.FLIP ? tile.mirrored() : tile;
    }

    MapObject of(GameModule module, MapObject thing) {
        return new Motion(spot -> of(spot.x(), spot.y()), way == Way.TURN ? 90 : 0, way == Way.FLIP, 1)
                .of(module, thing);
    }
}
