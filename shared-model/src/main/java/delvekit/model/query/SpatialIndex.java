package delvekit.model.query;

import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.world.Actor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The creatures of a map in a coarse grid, so that an area looks only at those near it. */
final class SpatialIndex {
    private static final int CELL = 8;
    private final Map<Square, List<Actor>> cells = new HashMap<>();
    private final List<Actor> order;

    SpatialIndex(List<Actor> actors) {
        order = List.copyOf(actors);
        actors.forEach(actor -> cellsOf(actor.area())
                .forEach(cell ->
                        cells.computeIfAbsent(cell, unused -> new ArrayList<>()).add(actor)));
    }

    private static List<Square> cellsOf(Area area) {
        return Area.spanning(cellOf(area.corner()), cellOf(area.farCorner())).squares();
    }

    private static Square cellOf(Square square) {
        return new Square(Math.floorDiv(square.x(), CELL), Math.floorDiv(square.y(), CELL));
    }

    List<Actor> in(Area box) {
        return cellsOf(box).stream()
                .flatMap(cell -> cells.getOrDefault(cell, List.of()).stream())
                .distinct()
                .filter(actor -> actor.area().overlaps(box))
                .sorted(Comparator.comparingInt(order::indexOf))
                .toList();
    }
}
