package delvekit.model.playtest;

import delvekit.model.ai.Tactics;
import delvekit.model.content.campaign.Difficulty;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoFill;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Command;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.GameState;
import delvekit.model.world.World;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Fights an encounter many times over. Each fight has a seed of its own, so the results do not depend on the threads. */
public final class CombatLab {
    public static final int MOST_RUNS = 1_000_000;
    public static final int MOST_THREADS = 256;

    private final AtomicInteger finished = new AtomicInteger();
    private final int threads;
    private volatile boolean cancelled;

    public CombatLab(int threads) {
        this.threads = threads;
    }

    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Fights so far, of all that it has been asked for. */
    public int finished() {
        return finished.get();
    }

    /** What is running then gives the fights that it has finished. */
    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Throws {@link BadInput} if the encounter cannot be staged. */
    public LabReport run(GameModule module, Ref<Encounter> encounter, int runs, long seed) {
        return run(module, encounter, runs, seed, Tactics::next);
    }

    public LabReport run(
            GameModule module, Ref<Encounter> encounter, int runs, long seed, Function<World, Command> player) {
        return run(module, LabParty.USUAL.stage(module, encounter), runs, seed, player);
    }

    /** @param set as {@link LabParty#stage} gives it */
    public LabReport run(GameModule module, GameState set, int runs, long seed) {
        return run(module, set, runs, seed, Tactics::next);
    }

    private LabReport run(GameModule module, GameState set, int runs, long seed, Function<World, Command> player) {
        return new LabReport(each(runs, run -> SimulatedFight.play(module, set, seedOf(seed, run), player)));
    }

    public static long seedOf(long seed, int run) {
        return Ids.hash(seed, Integer.toString(run)) >>> 12;
    }

    /** Has some numbered fights fought on all its threads, and gives their results in order. */
    public <T> List<T> each(int runs, IntFunction<T> fight) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        AtomicInteger next = new AtomicInteger();
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        Runnable work = () -> {
            for (int run = next.getAndIncrement(); run < runs && !cancelled; run = next.getAndIncrement()) {
                results.put(run, fight.apply(run));
                finished.incrementAndGet();
            }
        };
        try {
            Stream.generate(() -> pool.submit(work)).limit(threads).toList().forEach(ForkJoinTask::join);
        } finally {
            pool.shutdown();
        }
        return List.copyOf(results.values());
    }

    public static GameModule atDifficulty(GameModule module, Ref<Difficulty> difficulty) {
        return module.withManifest(settings -> settings.withPlay(settings.play().withDifficulty(difficulty)));
    }

    /** The module with every hero rebuilt at a level. */
    public static GameModule atLevel(GameModule module, int level) {
        GameModule changed = module;
        for (Manifest.Hero hero : module.manifest().party()) {
            changed = changed.update(
                    Kind.CREATURE, hero.creature().id(), creature -> new AutoFill(module, 0).heroAt(creature, level));
        }
        return changed;
    }

    /** The module with one hero replaced by a character of another class, of its race and level. */
    public static GameModule withClass(GameModule module, Ref<Creature> hero, Ref<CharacterClass> in) {
        return module.update(
                Kind.CREATURE,
                hero.id(),
                old -> new AutoFill(module, 0)
                        .toLevel(
                                Schema.defaults(Creature.class)
                                        .withRole(Creature.Role.HERO)
                                        .withRace(old.race())
                                        .withLevels(List.of(new Creature.Levels(in, 1))),
                                new CreatureSheet(module, old).level())
                        .withName(old.name()));
    }
}
