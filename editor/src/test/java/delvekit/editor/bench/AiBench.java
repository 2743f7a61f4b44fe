package delvekit.editor.bench;

import delvekit.model.ai.Tactics;
import delvekit.model.content.Stance;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoFill;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.rules.command.Command;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How fast the lab runs, how long a great caster thinks, and how the AI fares against a plain player. */
final class AiBench {
    private static final Ref<Encounter> FIGHT = Ref.to("four-against-six");
    private static final int BATCH = 300;
    private static final int ROUNDS = 5;
    private static final int MIRRORED = 100;
    private static final Map<String, List<String>> ROSTERS = new TreeMap<>(Map.of(
            "novices",
            List.of("fighter 1", "cleric 1", "rogue 1", "wizard 1"),
            "raiders",
            List.of("orc", "orc", "goblin-archer", "goblin-archer", "wolf", "adept 3"),
            "veterans",
            List.of("fighter 11", "cleric 11", "ranger 11", "wizard 11"),
            "fiends",
            List.of("vrock", "hezrou", "succubus", "babau"),
            "legends",
            List.of("barbarian 20", "cleric 20", "rogue 20", "sorcerer 20"),
            "heroes",
            List.of("hero-fighter", "hero-cleric", "hero-rogue", "hero-wizard"),
            "warband",
            List.of("ogre", "bugbear", "hobgoblin-marksman", "hobgoblin-marksman", "cultist"),
            "casters",
            List.of("fighter 7", "sorcerer 7", "druid 7", "psionicist 7"),
            "martial",
            List.of("barbarian 6", "paladin 6", "monk 6", "ranger 6", "rogue 6"),
            "monsters",
            List.of("hell-hound", "hell-hound", "winter-wolf", "manticore", "owlbear")));

    private AiBench() {}

    static boolean run() throws Exception {
        GameModule arena = ModuleReader.builtIn("arena");
        boolean met = threads(arena) >= 1.7 & isStrong(arena);
        caster(arena);
        return met;
    }

    private static double threads(GameModule arena) {
        new CombatLab(2).run(arena, FIGHT, 8 * BATCH, 0);
        List<Double> one = new ArrayList<>();
        List<Double> two = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            one.add(BATCH * 1000 / Bench.millis(() -> new CombatLab(1).run(arena, FIGHT, BATCH, 1)));
            two.add(BATCH * 1000 / Bench.millis(() -> new CombatLab(2).run(arena, FIGHT, BATCH, 1)));
        }
        double ratio = Bench.percentile(two, 50) / Bench.percentile(one, 50);
        Bench.report("ai.fights.one-thread", Bench.percentile(one, 50), "fights/s");
        Bench.report("ai.fights.two-threads", Bench.percentile(two, 50), "fights/s");
        Bench.report("ai.fights.ratio", ratio, "times");
        return ratio;
    }

    /** The module with a creature for each name that is a class and a level. All play with the usual behaviour. */
    private static GameModule stocked(GameModule module, List<String> names) {
        GameModule stocked = module;
        for (String name : names) {
            String[] words = name.split(" ", -1);
            stocked = stocked.with(
                    Kind.CREATURE,
                    Ids.slug(name),
                    module.find(Kind.CREATURE, name)
                            .orElseGet(() -> new AutoFill(module, 1)
                                    .toLevel(
                                            Schema.defaults(Creature.class)
                                                    .withRole(Creature.Role.NPC)
                                                    .withLevels(List.of(new Creature.Levels(Ref.to(words[0]), 1))),
                                            Integer.parseInt(words[1])))
                            .withLoot(List.of())
                            .withBehaviour(Ref.none()));
        }
        return stocked;
    }

    /** Two sides face each other across open ground, the heroes on the left. */
    static Map.Entry<GameModule, GameState> field(GameModule arena, List<String> left, List<String> right) {
        GameMap map = GameMap.blank(
                        "Field", 26, Math.max(32, 12 + 3 * Math.max(left.size(), right.size()) / 2), Ref.to("sand"))
                .withStart(new Square(0, 0));
        List<Manifest.Hero> party = new ArrayList<>();
        List<ActorState> heroes = new ArrayList<>();
        GameModule module = stocked(arena, Lists.both(left, right));
        for (int i = 0; i < left.size(); i++) {
            int side = new CreatureSheet(
                            module,
                            module.find(Kind.CREATURE, Ids.slug(left.get(i))).orElseThrow())
                    .size()
                    .squares();
            party.add(new Manifest.Hero("h" + i, Ref.to(Ids.slug(left.get(i)))));
            heroes.add(ActorState.untouched("h" + i)
                    .withAt(Optional.of(new Square(9 - side - i % 2 * 2, 8 + 3 * (i / 2) + i % 2))));
        }
        for (int i = 0; i < right.size(); i++) {
            map = map.with(PlacedCreature.of(
                            "m" + i,
                            new Square(17 + i % 2 * 2, 8 + 3 * (i / 2) + i % 2),
                            Ref.to(Ids.slug(right.get(i))),
                            Ref.to("monsters"))
                    .withEncounter(Ref.to("field")));
        }
        module = module.with(Kind.MAP, "field", map)
                .with(Kind.ENCOUNTER, "field", Schema.defaults(Encounter.class).withNoticeRange(200))
                .withManifest(settings -> settings.withParty(party));
        return Map.entry(
                module,
                Schema.defaults(GameState.class).withMap(Ref.to("field")).withHeroes(heroes));
    }

    /** The AI has each side in turn, since only heroes linger when they fall. A draw counts against it. */
    static boolean isStrong(GameModule arena) {
        double sum = 0;
        double least = 1;
        for (Map.Entry<String, List<String>> roster : ROSTERS.entrySet()) {
            Map.Entry<GameModule, GameState> field = field(arena, roster.getValue(), roster.getValue());
            double rate = IntStream.range(0, MIRRORED)
                            .parallel()
                            .filter(seed -> {
                                boolean left = seed % 2 == 0;
                                return SimulatedFight.play(
                                                        field.getKey(),
                                                        field.getValue(),
                                                        seed,
                                                        world -> (world.current()
                                                                                        .orElseThrow()
                                                                                        .stance()
                                                                                == Stance.ALLIED)
                                                                        == left
                                                                ? Tactics.next(world)
                                                                : Baseline.next(world))
                                                .verdict()
                                        == (left ? SimulatedFight.Verdict.WON : SimulatedFight.Verdict.LOST);
                            })
                            .count()
                    / (double) MIRRORED;
            Bench.report("ai.beats-baseline." + roster.getKey(), 100 * rate, "%");
            sum += rate;
            least = Math.min(least, rate);
        }
        Bench.report("ai.beats-baseline", 100 * sum / ROSTERS.size(), "%");
        return sum / ROSTERS.size() >= 0.85 && least >= 0.6;
    }

    /** All the decisions of each of its turns, in the first three rounds. */
    private static void caster(GameModule arena) {
        Map.Entry<GameModule, GameState> field = field(
                arena,
                Lists.both(List.of("wizard 20"), Collections.nCopies(14, "fighter 10")),
                IntStream.range(0, 15)
                        .mapToObj(
                                i -> List.of("hill-giant", "troll", "cleric 9").get(i % 3))
                        .toList());
        List<Double> turns = new ArrayList<>();
        for (int seed = 0; seed < 80; seed++) {
            Map<Integer, Double> rounds = new TreeMap<>();
            SimulatedFight.play(field.getKey(), field.getValue(), seed, world -> {
                Command[] command = new Command[1];
                double millis = Bench.millis(() -> command[0] = Tactics.next(world));
                if (world.current().orElseThrow().id().equals("h0") && world.round() <= 3) {
                    rounds.merge(world.round(), millis, Double::sum);
                }
                return command[0];
            });
            turns.addAll(seed < 40 ? List.of() : rounds.values());
        }
        Bench.report(
                "ai.caster.spells",
                field.getKey()
                        .find(Kind.CREATURE, "wizard-20")
                        .orElseThrow()
                        .spells()
                        .size(),
                "spells");
        Bench.report("ai.caster.turn.median", Bench.percentile(turns, 50), "ms");
        Bench.report("ai.caster.turn.p95", Bench.percentile(turns, 95), "ms");
    }
}
