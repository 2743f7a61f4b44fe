package delvekit.model.explore;

import delvekit.model.core.Lists;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.MapState;
import delvekit.model.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Plays, with the real engine, each thing that a player might do next in a game, and then the chores where it leads. */
final class Errands {
    private static final int MOST_LUCKS = 400;

    private final StateGraph.Setting setting;

    Errands(StateGraph.Setting setting) {
        this.setting = setting;
    }

    TransitionRunner play(Transition transition, CommandTrail trail, World world, TransitionRunner.Luck luck) {
        TransitionRunner runner = new TransitionRunner(setting, trail, world, luck);
        transition.deed().accept(runner);
        return runner;
    }

    /** Once for each turn of luck that could matter. */
    List<TransitionRunner> everyWay(Transition transition, CommandTrail trail, World world) {
        List<TransitionRunner> ways = new ArrayList<>();
        everyWay(transition, trail, world, new TransitionRunner.Luck(List.of(), transition.usualLuck()), ways);
        return ways;
    }

    private void everyWay(
            Transition transition,
            CommandTrail trail,
            World world,
            TransitionRunner.Luck luck,
            List<TransitionRunner> ways) {
        TransitionRunner runner = play(transition, trail, world, luck);
        if (runner.hasMoved()) {
            ways.add(runner);
        }
        StateFacts facts = setting.relevantFacts().facts;
        for (int i = luck.faces().size(); i < runner.draws.size() && facts.has(StateFacts.CHANCE); i++) {
            List<Integer> before = Lists.both(
                    luck.faces(), Collections.nCopies(i - luck.faces().size(), luck.usual()));
            for (int face = 1;
                    face <= DiceOverrides.BEST;
                    face += runner.draws.get(i).check() ? DiceOverrides.BEST - 1 : 1) {
                if (ways.size() >= MOST_LUCKS) {
                    facts.doubts.add("more than " + MOST_LUCKS + " turns of luck at once");
                    return;
                }
                if (face != luck.usual()) {
                    everyWay(
                            transition,
                            trail,
                            world,
                            new TransitionRunner.Luck(Lists.plus(before, face), luck.usual()),
                            ways);
                }
            }
        }
    }

    /** Whether a chore has turned out to matter, and so is a choice after all. */
    boolean matters(TransitionRunner done, Set<StateKey.Mark> before) {
        return !TransitionRunner.isAtRest(done.world())
                || !setting.stateKey().of(done.world()).equals(before);
    }

    /** Does each that only opens up the map. */
    TransitionRunner afterChores(TransitionRunner arrived) {
        TransitionRunner runner = arrived;
        Set<StateKey.Mark> before = setting.stateKey().of(runner.world());
        for (Deque<Transition> chores = chores(runner.world()); !chores.isEmpty(); ) {
            TransitionRunner done = play(chores.remove(), runner.trail(), runner.world(), TransitionRunner.Luck.GOOD);
            if (done.hasMoved()
                    && !matters(done, before)
                    && !progress(done.world()).equals(progress(runner.world()))) {
                runner = done;
                chores = chores(runner.world());
            }
        }
        return runner;
    }

    private Deque<Transition> chores(World world) {
        return new ArrayDeque<>(
                TransitionRunner.isAtRest(world)
                        ? Lists.where(TransitionFinder.of(setting, world), Transition::chore)
                        : List.of());
    }

    /** What a chore that has come to something has changed. */
    private static List<Object> progress(World world) {
        MapState here = world.origin().here();
        return List.of(
                here.opened(),
                here.found(),
                world.standing().size(),
                world.progress().pack(),
                world.progress().gold(),
                world.heroes().stream().map(hero -> hero.sheet().level()).toList());
    }
}
