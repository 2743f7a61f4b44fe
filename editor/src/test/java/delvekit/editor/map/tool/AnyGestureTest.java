package delvekit.editor.map.tool;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.map.panel.Toolbox;
import delvekit.editor.packaging.MapExport;
import delvekit.model.check.OutlineChecks;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** However the tools are used, the map can be traced, checked, saved and drawn. */
class AnyGestureTest {
    private static final GameModule EMPTY =
            ModuleReader.empty("Test").with(Kind.MAP, "map", GameMap.blank("Map", 12, 10, Ref.to("grass")));

    private static <T> T any(Random random, List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    /** Often on the grid's lines, on one spot or off the map, where shapes go wrong. */
    private static Spot spot(Random random) {
        Spot spot = new Spot(random.nextDouble() * 16 - 2, random.nextDouble() * 14 - 2);
        return random.nextBoolean() ? spot : new Spot(Math.rint(spot.x() / 2) * 2, Math.rint(spot.y() / 2) * 2);
    }

    private static GameModule stroke(Random random, GameModule module) {
        GameMap map = module.find(Kind.MAP, "map").orElseThrow();
        Tool tool = any(
                random,
                Lists.both(
                        Toolbox.TOOLS,
                        List.of(
                                new RoomTool(),
                                new RoomTool(),
                                new RoomTool(),
                                new WallTool(),
                                OpeningTool.OTHER,
                                Toolbox.SELECT,
                                Toolbox.SELECT,
                                Toolbox.SELECT,
                                Toolbox.SELECT)));
        List<MapObject> selected = map.things().isEmpty()
                ? List.of()
                : Stream.generate(() -> any(random, map.things()))
                        .limit(1 + random.nextInt(2))
                        .distinct()
                        .toList();
        List<Spot> points = Stream.concat(
                        Handle.of(module, selected, 0.2).stream()
                                .map(Handle::at)
                                .filter(unused -> random.nextInt(4) == 0)
                                .limit(1),
                        Stream.generate(() -> spot(random)).limit(1 + random.nextInt(6)))
                .toList();
        String choice = switch (tool.card().offer()) {
            case OPENING -> any(random, List.copyOf(module.ids(Kind.OPENING)));
            case PROP -> "bench";
            case CREATURE -> "orc";
            case MAP -> "map";
            default -> "planks";
        };
        Gesture gesture = new Gesture(
                module,
                "map",
                points,
                new ToolSettings(
                        new Paint.Ground(Ref.to("mud")),
                        choice,
                        Ref.to(any(random, List.copyOf(module.ids(Kind.WALL)))),
                        1 + random.nextInt(2),
                        100,
                        random.nextInt(5) == 0
                                ? Selection.of(Area.of(new Square(2, 2), 6))
                                : Selection.of(
                                        selected.stream().map(MapObject::id).toList()),
                        Optional.of(MapPieces.turned(module, MapPieces.cut(module, map, Area.of(Square.ZERO, 8)))),
                        Optional.empty(),
                        tool.options().stream()
                                .<Enum<?>>map(values -> any(random, values))
                                .toList(),
                        List.of()),
                Ids.derive(Long.toString(random.nextLong())),
                new Gesture.Hand(random.nextInt(5) == 0, random.nextInt(3) == 0, 0.2, random.nextBoolean()));
        tool.selects(gesture, map);
        tool.squares(gesture, map);
        try {
            return tool.finish(gesture, module.with(Kind.MAP, "map", tool.apply(gesture, map)));
        } catch (BadInput refused) {
            return module;
        }
    }

    @Property(tries = 50, seed = "9")
    void thirtyStrokesLeaveASoundMap(@ForAll long seed) {
        Random random = new Random(seed);
        GameModule module = EMPTY;
        for (int i = 0; i < 30; i++) {
            module = stroke(random, module);
        }
        GameMap map = module.find(Kind.MAP, "map").orElseThrow();
        assertThat(Schema.read(GameMap.class, Schema.write(map))).isEqualTo(map);
        assertThat(map.things()).extracting(MapObject::id).doesNotHaveDuplicates();
        assertThat(OutlineChecks.of(module, map))
                .allMatch(fault -> fault.message().contains(fault.at().toString()));
        assertThat(MapExport.vtt(module, map, 4)).isNotEmpty();
    }
}
