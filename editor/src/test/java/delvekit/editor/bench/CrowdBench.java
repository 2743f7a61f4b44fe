package delvekit.editor.bench;

import delvekit.model.ai.Tactics;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What a fight costs among many who take no part in it, and what a turn costs in a fight of many. */
final class CrowdBench {
    private static final int SIDE = 200;
    private static final int ROUNDS = 5;

    private CrowdBench() {}

    static boolean run() {
        GameModule arena = ModuleReader.builtIn("arena");
        Samples times = new Samples();
        Map<Integer, Map.Entry<GameModule, GameState>> towns = Map.of(500, town(arena, 500), 5000, town(arena, 5000));
        Map<Integer, Map.Entry<GameModule, GameState>> battles = Map.of(10, battle(arena, 10), 100, battle(arena, 100));
        for (int round = 0; round <= ROUNDS; round++) {
            // The first round only warms the compiler, which would otherwise count against whichever came first.
            Samples kept = round == 0 ? new Samples() : times;
            for (int size : List.of(500, 5000)) {
                kept.add(
                        "town" + size,
                        Bench.millis(() -> new CombatLab(1)
                                        .run(
                                                towns.get(size).getKey(),
                                                towns.get(size).getValue(),
                                                200,
                                                1))
                                / 200);
            }
            for (int size : List.of(10, 100)) {
                kept.add("battle" + size, turn(battles.get(size), 200 / size));
            }
        }
        return times.ratio("crowd.uninvolved", "town5000", "town500") <= 1.5
                & times.ratio("crowd.turn", "battle100", "battle10") <= 3;
    }

    /** Two heroes meet two goblins in a corner. The rest of the map holds townsfolk and, out of sight, other enemies. */
    private static Map.Entry<GameModule, GameState> town(GameModule arena, int crowd) {
        Map.Entry<GameModule, GameState> field =
                AiBench.field(arena, List.of("fighter 1", "cleric 1"), List.of("goblin", "goblin"));
        List<PlacedCreature> others = IntStream.range(0, crowd)
                .mapToObj(i -> PlacedCreature.of(
                        "c" + i,
                        new Square(i % (SIDE / 2) * 2, 90 + i / (SIDE / 2) * 2),
                        Ref.to(i % 2 == 0 ? "hobgoblin" : "orc"),
                        Ref.to(i % 2 == 0 ? "bystanders" : "monsters")))
                .toList();
        return Map.entry(
                field.getKey()
                        .update(
                                Kind.MAP,
                                "field",
                                map -> map.withWidth(SIDE).withHeight(SIDE).plus(others)),
                field.getValue());
    }

    private static Map.Entry<GameModule, GameState> battle(GameModule arena, int creatures) {
        List<String> side = IntStream.range(0, creatures / 2)
                .mapToObj(i -> List.of("fighter 3", "rogue 3", "cleric 3", "ranger 3", "wizard 3")
                        .get(i % 5))
                .toList();
        return AiBench.field(arena, side, side);
    }

    /** The mean milliseconds of one creature's turn. */
    private static double turn(Map.Entry<GameModule, GameState> battle, int fights) {
        Set<String> turns = new HashSet<>();
        double millis = Bench.millis(() -> IntStream.range(0, fights)
                .forEach(seed -> SimulatedFight.play(battle.getKey(), battle.getValue(), seed, world -> {
                    turns.add(seed + " " + world.round() + " "
                            + world.current().orElseThrow().id());
                    return Tactics.next(world);
                })));
        return millis / turns.size();
    }
}
