package delvekit.model.balance;

import delvekit.model.ai.Tactics;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.GameTime;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Rest;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fights every fight on a way to the ending, with the party as it is by then and as worn as the fights before have left it. */
public final class CampaignCurve {
    public static final int RUNS = 40;

    private static final int NIGHT = 8 * 60 * GameTime.ROUNDS_A_MINUTE;

    /** A party that lacks this share of its hit points after its cures, or has spent the next of its spells, rests where it can. */
    private static final double WOUNDED = 0.3;

    private static final double DRAINED = 0.6;

    /** How far from its neighbours a fight must be to be a spike: in its win rate, and in the hit points that it costs. */
    private static final double FEWER_WINS = 0.2;

    private static final double DEARER = 0.35;
    private static final int NEIGHBOURS = 2;
    private static final int PLACES_TRIED = 12;

    /**
     * One fight.
     *
     * @param rested the party has rested since the last
     * @param cost the share of the party's hit points that it takes; all of them, when it is lost
     * @param fallen how many heroes are down or dead at its end
     */
    public record Point(
            Ref<Encounter> encounter,
            String name,
            Ref<GameMap> map,
            int level,
            boolean rested,
            double wins,
            double cost,
            double fallen,
            Set<Address> reach) {
        public boolean isReachedBy(Collection<Address> edited) {
            return !Collections.disjoint(reach, edited);
        }
    }

    /** With the wear of each run, before and after. */
    private record Fought(Point point, GameState begun, List<Wear> before, List<Wear> after) {
        boolean isStill(Start start, List<Wear> wear) {
            return before.equals(wear)
                    && begun.heroes().equals(start.begun().heroes())
                    && begun.pack().equals(start.begun().pack())
                    && begun.battle()
                            .map(Battle::encounter)
                            .equals(start.begun().battle().map(Battle::encounter));
        }
    }

    /** @param between the states at peace since the fight before */
    private record Start(
            GameState before, Optional<Command> command, GameState begun, List<GameState> between, boolean rested) {}

    private record Run(boolean won, double cost, int fallen, Optional<Wear> wear) {}

    private final GameModule module;
    private final List<Fought> fought = new ArrayList<>();

    private CampaignCurve(GameModule module) {
        this.module = module;
    }

    /** The first of the module's tests that goes from a new game to the ending. */
    public static Optional<Replay> keptWay(GameModule module) {
        for (ReplayFile test : module.all(Kind.REPLAY).values()) {
            try {
                Replay replay = Replay.read(module, test.text());
                if (replay.ending() == GameState.Ending.VICTORY
                        && replay.start().isEmpty()) {
                    return Optional.of(replay.asTest(true));
                }
            } catch (BadInput unreadable) {
                // The view of the module's tests reports it.
            }
        }
        return Optional.empty();
    }

    /**
     * Throws {@link BadInput} if the way can no longer be taken. A lab that is cancelled gives the fights so far.
     *
     * @param earlier a curve whose fights are not fought again, unless an edit or their party's wear has changed them
     * @param news told of the fights so far, and of how many there are
     */
    public static CampaignCurve of(
            CombatLab lab,
            GameModule module,
            Replay way,
            Optional<CampaignCurve> earlier,
            ObjIntConsumer<List<Point>> news) {
        ReplayRun.Result played = way.run(module);
        played.fault().ifPresent(fault -> {
            throw new BadInput("The way to the ending can no longer be taken. " + fault);
        });
        CampaignCurve curve = new CampaignCurve(module);
        List<Start> starts = starts(played.timeline());
        Collection<Address> edited = earlier.map(old -> old.editedIn(module)).orElse(List.of());
        List<Wear> wear = Collections.nCopies(RUNS, Wear.NONE);
        for (Start start : starts) {
            news.accept(curve.points(), starts.size());
            boolean rests = start.rested() || curve.wouldRest(start, wear);
            List<Wear> brought = rests ? wear.stream().map(Wear::rested).toList() : wear;
            Optional<Fought> fight = earlier.filter(old -> old.fought.size() == starts.size())
                    .map(old -> old.fought.get(curve.fought.size()))
                    .filter(old -> old.isStill(start, brought) && !old.point().isReachedBy(edited))
                    .or(() -> curve.fight(lab, start, brought, rests));
            if (fight.isEmpty()) {
                break;
            }
            curve.fought.add(fight.get());
            wear = fight.get().after();
        }
        return curve;
    }

    private static List<Start> starts(Timeline played) {
        List<Start> starts = new ArrayList<>();
        List<GameState> between = new ArrayList<>();
        GameState before = played.start();
        boolean rested = false;
        if (before.battle().isPresent()) {
            starts.add(new Start(before, Optional.empty(), before, List.of(), false));
        }
        for (Timeline.Beat beat : played.past()) {
            GameState after = beat.after();
            rested |= after.expedition().rounds() - before.expedition().rounds() >= NIGHT
                    && !(beat.step().command().orElse(null) instanceof Move);
            if (after.battle().isEmpty()) {
                between.add(after);
            } else if (!before.battle()
                    .map(Battle::encounter)
                    .equals(after.battle().map(Battle::encounter))) {
                starts.add(new Start(
                        before,
                        before.battle().isEmpty() ? beat.step().command() : Optional.empty(),
                        after,
                        List.copyOf(between),
                        rested));
                between.clear();
                rested = false;
            }
            before = after;
        }
        return starts;
    }

    private boolean wouldRest(Start start, List<Wear> wear) {
        List<World> worn = wear.stream()
                .map(each -> Engine.world(module, each.on(start.before())))
                .toList();
        int stride = 1 + start.between().size() / PLACES_TRIED;
        return (worn.stream().mapToDouble(Wear::wounds).average().orElse(0) > WOUNDED
                        || worn.stream().mapToDouble(Wear::spells).average().orElse(0) > DRAINED)
                && IntStream.iterate(0, i -> i < start.between().size(), i -> i + stride)
                        .mapToObj(
                                i -> Engine.world(module, start.between().get(i).withConversation(Optional.empty())))
                        .anyMatch(world -> new Rest(world.heroes().get(0).id())
                                .refusal(world)
                                .isEmpty());
    }

    /** Empty if the lab was cancelled. */
    private Optional<Fought> fight(CombatLab lab, Start start, List<Wear> wear, boolean rested) {
        List<Run> runs = lab.each(RUNS, run -> run(start, wear.get(run), CombatLab.seedOf(0, run)));
        if (runs.size() < RUNS) {
            return Optional.empty();
        }
        // A player who loses the fight, or a hero, loads and tries again.
        List<Wear> lived = runs.stream().flatMap(run -> run.wear().stream()).toList();
        World world = Engine.world(module, start.begun());
        Ref<Encounter> encounter = start.begun().battle().orElseThrow().encounter();
        Point point = new Point(
                encounter,
                encounter.isSet()
                        ? module.of(Encounter.class, encounter)
                        : "A fight in " + world.map().name(),
                world.mapRef(),
                (int) Math.round(world.heroes().stream()
                        .mapToInt(hero -> hero.sheet().level())
                        .average()
                        .orElse(1)),
                rested,
                runs.stream().filter(Run::won).count() / (double) RUNS,
                runs.stream().mapToDouble(Run::cost).average().orElse(0),
                runs.stream().mapToInt(Run::fallen).average().orElse(0),
                FightReach.of(world));
        return Optional.of(new Fought(
                point,
                start.begun(),
                wear,
                IntStream.range(0, RUNS)
                        .mapToObj(i -> runs.get(i)
                                .wear()
                                .orElseGet(() -> lived.isEmpty() ? wear.get(i) : lived.get(i % lived.size())))
                        .toList()));
    }

    /** The step that began the fight is taken again, so that initiative is rolled afresh. */
    private Run run(Start start, Wear wear, long seed) {
        GameState set = start.command()
                .map(command -> Engine.apply(module, wear.on(start.before()).withSeed(seed), command))
                .flatMap(outcome -> outcome instanceof Outcome.Done done ? Optional.of(done.state()) : Optional.empty())
                .filter(state -> state.battle()
                        .map(Battle::encounter)
                        .equals(start.begun().battle().map(Battle::encounter)))
                .orElseGet(() -> wear.on(start.begun()));
        SimulatedFight.Played played = SimulatedFight.playOut(module, set, seed, Tactics::next);
        boolean won = played.result().verdict() == SimulatedFight.Verdict.WON;
        World after = Engine.world(module, played.after());
        return new Run(
                won,
                played.result().verdict() == SimulatedFight.Verdict.LOST
                        ? 1
                        : Math.max(0, Wear.wounds(after) - Wear.wounds(Engine.world(module, set))),
                (int) played.result().fallen().stream()
                        .filter(SimulatedFight.Use::party)
                        .count(),
                Optional.of(played.after())
                        .filter(unused -> won && after.heroes().stream().noneMatch(Actor::isDead))
                        .map(state -> wear.after(set, FirstAid.given(module, state))));
    }

    public GameModule module() {
        return module;
    }

    public List<Point> points() {
        return fought.stream().map(Fought::point).toList();
    }

    /** The entries that another version of the module has changed. */
    public List<Address> editedIn(GameModule now) { // The level that an encounter expects is for the lab alone.
        Function<GameModule, Map<String, Encounter>> fights = in -> in.all(Kind.ENCOUNTER).entrySet().stream()
                .collect(Collectors.toMap(
                        each -> each.getKey().id(), each -> each.getValue().withLevel(0)));
        return now.own().changesSince(module.own()).stream()
                .filter(change -> !change.kind().equals(Kind.ENCOUNTER)
                        || !Objects.equals(
                                fights.apply(now).get(change.id()),
                                fights.apply(module).get(change.id())))
                .map(change -> change.kind().address(change.id()))
                .toList();
    }

    /** Whether a fight is much harder than the two before it and the two after it. */
    public static boolean isSpike(List<Point> points, int index) {
        List<Point> around = IntStream.rangeClosed(index - NEIGHBOURS, index + NEIGHBOURS)
                .filter(i -> i >= 0 && i != index && i < points.size())
                .mapToObj(points::get)
                .toList();
        return !around.isEmpty()
                && (points.get(index).wins()
                                <= around.stream()
                                                .mapToDouble(Point::wins)
                                                .average()
                                                .orElseThrow()
                                        - FEWER_WINS
                        || points.get(index).cost()
                                >= around.stream()
                                                .mapToDouble(Point::cost)
                                                .average()
                                                .orElseThrow()
                                        + DEARER);
    }

    /** The module with each encounter expecting the level at which the party comes to it. */
    public GameModule withLevelsNoted(GameModule now) {
        GameModule noted = now;
        for (Point point : points()) {
            noted = noted.update(Kind.ENCOUNTER, point.encounter().id(), fight -> fight.withLevel(point.level()));
        }
        return noted;
    }
}
