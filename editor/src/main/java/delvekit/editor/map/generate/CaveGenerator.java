package delvekit.editor.map.generate;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Noise, smoothed into caverns, which tunnels then join. */
final class CaveGenerator {
    private static final int SMALLEST_CAVERN = 10;

    private CaveGenerator() {}

    static GameMap dig(GameModule module, GeneratorSettings settings, String name) {
        Excavation dig = new Excavation(module, settings, Prop.Haunt.CAVE);
        Area inner = dig.bounds.grown(-1);
        Square start = new Square(settings.width() / 2, settings.height() / 2);
        dig.open.addAll(blobs(dig, 0.53));
        dig.open.addAll(Area.of(start, 1).grown(2).squares());
        Ref<Terrain> floor = DefaultEntries.caveFloor(module);
        Regions caverns =
                new Regions(new MapGround(module, dig.map(name, floor, Rgb.WHITE, start), door -> true), dig.bounds);
        dig.open.removeIf(square -> caverns.sizeAt(square) < SMALLEST_CAVERN);

        Set<Integer> joined = new HashSet<>(List.of(caverns.of(start)));
        List<Square> reached = new ArrayList<>(dig.open.stream()
                .filter(square -> caverns.of(square) == caverns.of(start))
                .toList());
        for (Square square : List.copyOf(dig.open)) {
            if (joined.add(caverns.of(square))) {
                dig.way(square, Excavation.nearest(reached, square))
                        .forEach(step -> Area.of(step, 2).squares().stream()
                                .filter(inner::contains)
                                .forEach(dig.open::add));
                reached.add(square);
            }
        }
        dig.reserve(start);
        Set<Square> pools = blobs(dig, 0.42).stream()
                .filter(square -> dig.open.contains(square) && square.feetTo(start) > 2 * Square.FEET)
                .collect(Collectors.toSet());
        for (Square square : dig.open) {
            int roll = dig.random.nextInt(24);
            if (roll < 4
                    && !pools.contains(square)
                    && dig.open.containsAll(Area.of(square, 1).grown(1).squares())) {
                dig.furnish(square, roll == 0);
            }
        }
        return dig.map(name, floor, new Rgb(0xb4b4c8), start)
                .withTerrain(DefaultEntries.pool(module).isSet() ? pools : Set.of(), DefaultEntries.pool(module));
    }

    /** Each square, four times over, becomes what most of the nine around it are. */
    private static List<Square> blobs(Excavation dig, double share) {
        int width = dig.bounds.width();
        List<Square> inner = dig.bounds.grown(-1).squares();
        BitSet cells = new BitSet();
        for (Square square : inner) {
            cells.set(square.y() * width + square.x(), dig.random.nextDouble() < share);
        }
        for (int pass = 0; pass < 4; pass++) {
            BitSet next = new BitSet();
            for (Square square : inner) {
                int around = 0;
                for (int i = 0; i < 9; i++) {
                    around += cells.get((square.y() + i / 3 - 1) * width + square.x() + i % 3 - 1) ? 1 : 0;
                }
                next.set(square.y() * width + square.x(), around >= 5);
            }
            cells = next;
        }
        return cells.stream().mapToObj(i -> new Square(i % width, i / width)).toList();
    }
}
