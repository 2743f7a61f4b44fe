package delvekit.editor.map.generate;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Rooms, each joined by a corridor to the nearest made before it. All lie on odd rows and columns, so that rock parts them. */
final class DungeonGenerator {
    private static final int SQUARES_A_TRY = 14;

    private DungeonGenerator() {}

    static GameMap dig(GameModule module, GeneratorSettings settings, String name) {
        Excavation dig = new Excavation(module, settings, Prop.Haunt.DUNGEON);
        Map<Square, Area> roomAt = new HashMap<>();
        List<Area> rooms = rooms(dig, roomAt);
        List<Square> hubs = rooms.stream()
                .map(room -> room.corner().plus(room.width() / 4 * 2, room.height() / 4 * 2))
                .toList();
        Set<Edge> openings = new LinkedHashSet<>();
        for (int i = 1; i < hubs.size(); i++) {
            Square hub = hubs.get(i);
            Square nearest = Excavation.nearest(hubs.subList(0, i), hub);
            // Now and then a second way, for a loop.
            List<Square> ends = i > 1 && dig.random.nextInt(4) == 0
                    ? List.of(nearest, Excavation.nearest(Lists.without(hubs.subList(0, i), nearest::equals), hub))
                    : List.of(nearest);
            for (List<Square> way : ends.stream().map(end -> dig.way(hub, end)).toList()) {
                dig.open.addAll(way);
                IntStream.range(1, way.size())
                        .filter(step -> !Objects.equals(roomAt.get(way.get(step - 1)), roomAt.get(way.get(step))))
                        .forEach(step -> openings.add(Edge.between(way.get(step - 1), way.get(step))));
            }
        }
        for (Edge opening : openings) {
            dig.reserve(opening.square());
            dig.reserve(opening.across());
            if (dig.random.nextInt(4) > 0) {
                dig.add(OnEdge.blank(Door.class, dig.id(), opening));
            }
        }
        dig.reserve(hubs.get(0));
        rooms.forEach(room -> furnish(dig, room));
        List<Edge> walls = dig.open.stream()
                .flatMap(square -> Square.SIDES.stream()
                        .map(square::plus)
                        .filter(next ->
                                !dig.open.contains(next) || !Objects.equals(roomAt.get(square), roomAt.get(next)))
                        .map(next -> Edge.between(square, next)))
                .filter(edge -> !openings.contains(edge))
                .toList();
        return dig.map(name, DefaultEntries.floor(module), new Rgb(0xa6a2b8), hubs.get(0))
                .withWalls(walls, DefaultEntries.wall(module));
    }

    private static List<Area> rooms(Excavation dig, Map<Square, Area> roomAt) {
        List<Area> rooms = new ArrayList<>();
        for (int tries = dig.bounds.width() * dig.bounds.height() / SQUARES_A_TRY; tries > 0; tries--) {
            int width = Math.min(5 + 2 * dig.random.nextInt(3), (dig.bounds.width() - 3) | 1);
            int height = Math.min(5 + 2 * dig.random.nextInt(2), (dig.bounds.height() - 3) | 1);
            Area room = new Area(
                    new Square(
                            1 + 2 * dig.random.nextInt((dig.bounds.width() - width) / 2),
                            1 + 2 * dig.random.nextInt((dig.bounds.height() - height) / 2)),
                    width,
                    height);
            if (room.grown(2).squares().stream().noneMatch(roomAt::containsKey)) {
                rooms.add(room);
                room.squares().forEach(square -> roomAt.put(square, room));
                dig.open.addAll(room.squares());
            }
        }
        return rooms;
    }

    /** Along the walls: two lights, then clutter. */
    private static void furnish(Excavation dig, Area room) {
        int placed = 0;
        int wanted = 5 + dig.random.nextInt(5);
        for (Square square : Lists.<Square>changed(
                Lists.without(room.squares(), room.grown(-1)::contains), rim -> Collections.shuffle(rim, dig.random))) {
            placed += placed < wanted && dig.furnish(square, placed < 2) ? 1 : 0;
        }
    }
}
