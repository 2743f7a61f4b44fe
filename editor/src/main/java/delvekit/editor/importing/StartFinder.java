package delvekit.editor.importing;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.grid.Area;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds somewhere for the party to begin on a map that does not say. */
final class StartFinder {
    private StartFinder() {}

    /** The middle of the largest room, indoors if there is an indoors, in the part of the map that has the most doors. */
    static Square choose(GameModule module, GameMap map) {
        Regions parts = new Regions(new MapGround(module, map, door -> true), map.bounds());
        Regions rooms = new Regions(new MapGround(module, map, door -> false), map.bounds());
        Map<Integer, Long> doors = map.all(Door.class).stream()
                .collect(Collectors.groupingBy(door -> parts.of(door.at()), Collectors.counting()));
        List<Square> open = map.bounds().squares().stream()
                .filter(square -> rooms.of(square) != Regions.NONE)
                .toList();
        Area inner = map.bounds().grown(-1);
        Map<Integer, Long> rim = open.stream()
                .filter(square -> !inner.contains(square))
                .collect(Collectors.groupingBy(rooms::of, Collectors.counting()));
        return open.stream()
                .max(Comparator.comparing((Square square) -> doors.getOrDefault(parts.of(square), 0L))
                        .thenComparing(square -> !doors.isEmpty()
                                && rooms.sizeAt(square) >= 9
                                && rim.getOrDefault(rooms.of(square), 0L) * 10 < rooms.sizeAt(square))
                        .thenComparingInt(rooms::sizeAt))
                .flatMap(best -> {
                    List<Square> room = open.stream()
                            .filter(square -> rooms.of(square) == rooms.of(best))
                            .toList();
                    double x = room.stream().mapToInt(Square::x).average().orElseThrow();
                    double y = room.stream().mapToInt(Square::y).average().orElseThrow();
                    return room.stream()
                            .min(Comparator.comparingDouble(square -> Math.hypot(square.x() - x, square.y() - y)));
                })
                .orElse(new Square(0, 0));
    }
}
