package delvekit.model.explore;

import delvekit.model.content.magic.Condition;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.rules.RollTrace;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Program;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.GameState;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Plays one errand with the real engine, winning fights and reading through whatever makes no difference. */
final class TransitionRunner {
    private static final int MOST_STEPS = 2000;
    private static final int MOST_LEGS = 400;

    /** What the draws of scripts are to give: these in turn, and then the usual. */
    record Luck(List<Integer> faces, int usual) {
        static final Luck GOOD = new Luck(List.of(), DiceOverrides.BEST);
    }

    final List<RollTrace.Drew> draws = new ArrayList<>();

    /** The ids of those that it has been on. */
    final Set<String> maps = new HashSet<>();

    final Luck luck;
    private final StateGraph.Setting setting;
    private final CommandTrail from;
    private final List<Command> commands = new ArrayList<>();
    private World world;

    TransitionRunner(StateGraph.Setting setting, CommandTrail from, World world, Luck luck) {
        this.setting = setting;
        this.from = from;
        this.world = world;
        this.luck = luck;
    }

    World world() {
        return world;
    }

    String leader() {
        return SafeArea.leader(world).id();
    }

    CommandTrail trail() {
        return new CommandTrail(Optional.of(from), List.copyOf(commands), world.origin());
    }

    /** Says whether the rules accepted it. */
    boolean give(Command command) {
        DiceOverrides wanted = new DiceOverrides(
                Lists.plus(luck.faces().stream().skip(draws.size()).toList(), luck.usual()), true);
        return (world.progress().expedition().rigging().equals(wanted) || apply(new TesterCommand.Rig(wanted)))
                && apply(command);
    }

    private boolean apply(Command command) {
        Engine.Sequel sequel = Engine.advance(world, command);
        if (!(sequel.outcome() instanceof Outcome.Done done)) {
            return false;
        }
        GameState before = world.origin();
        commands.add(command);
        world = sequel.world();
        maps.add(world.mapRef().id());
        done.state().maps().stream()
                .filter(record -> !before.maps().contains(record))
                .forEach(record -> maps.add(record.map().id()));
        done.traces().stream()
                .filter(RollTrace.Drew.class::isInstance)
                .map(RollTrace.Drew.class::cast)
                .forEach(draws::add);
        setting.note(world, done);
        return true;
    }

    /** Gives a command, and plays on to the next choice. */
    boolean order(Command command) {
        boolean accepted = give(command);
        if (accepted) {
            settle();
        }
        return accepted;
    }

    void settle() {
        Map<List<String>, Integer> asked = new HashMap<>();
        for (int step = 0; step < MOST_STEPS; step++) {
            Optional<Command> next = forced(asked);
            if (next.isEmpty() || !give(next.get())) {
                return;
            }
        }
    }

    private Optional<Command> forced(Map<List<String>, Integer> asked) {
        if (world.progress().conversation().isPresent()) {
            Optional<Program.Place> offer = new TriggerDiagnostics(world).offer();
            List<DialoguePage.Choice> open = offer.flatMap(unused -> StoryView.page(world)).stream()
                    .flatMap(page -> page.choices().stream())
                    .filter(DialoguePage.Choice::available)
                    .toList();
            // The last option is the usual way out; the others are tried in turn if it comes back.
            return open.isEmpty()
                    ? Optional.of(Reply.CONTINUE)
                    : offer.filter(place -> !setting.relevantFacts().decides(place))
                            .map(place -> new Reply(open.get(Math.floorMod(
                                            -asked.merge(
                                                    open.stream()
                                                            .map(DialoguePage.Choice::id)
                                                            .toList(),
                                                    1,
                                                    Integer::sum),
                                            open.size()))
                                    .id()));
        }
        if (world.progress().ending() != GameState.Ending.NONE) {
            return Optional.empty();
        }
        if (world.battle().isPresent()) {
            return Optional.<Command>of(new TesterCommand.Win())
                    .filter(unused -> !mayBeLost(setting.relevantFacts(), world));
        }
        return Optional.<Command>of(new TesterCommand.Heal())
                .filter(unused -> world.heroes().stream()
                        .anyMatch(hero -> hero.wounds() > 0
                                || hero.isDead()
                                || hero.conditions().stream()
                                        .anyMatch(held -> held.rounds() > 0
                                                || world.module()
                                                        .find(Kind.CONDITION, held.condition())
                                                        .filter(Condition::harmful)
                                                        .isPresent())));
    }

    /** Whether the story goes on from a defeat here, in a way that matters. */
    static boolean mayBeLost(RelevantFacts relevantFacts, World world) {
        return world.battle()
                        .flatMap(fight -> world.module().find(Kind.ENCOUNTER, fight.encounter()))
                        .filter(encounter ->
                                relevantFacts.matters(encounter.onDefeat().id()))
                        .isPresent()
                && world.battle().flatMap(fight -> fight.course().win()).isEmpty();
    }

    static boolean isAtRest(World world) {
        return world.progress().conversation().isEmpty()
                && world.battle().isEmpty()
                && world.progress().ending() == GameState.Ending.NONE;
    }

    /** Walks until the leader is on a square that will do, and says whether it is. Something on the way may end the errand instead.
     * @param sought what may be walked into */
    boolean walk(String sought, Predicate<Square> goal) {
        return walk(sought, goal, () -> world.map().bounds());
    }

    /** @param goals an area that holds every square that will do */
    boolean walk(String sought, Predicate<Square> goal, Supplier<Area> goals) {
        Ref<GameMap> map = world.mapRef();
        Set<StateKey.Mark> before = setting.stateKey().of(world);
        for (int leg = 0; leg < MOST_LEGS; leg++) {
            if (goal.test(SafeArea.leader(world).at())) {
                return true;
            }
            if (!nextLeg(sought, goal, goals.get()).map(this::order).orElse(false)
                    || !isAtRest(world)
                    || !world.mapRef().equals(map)
                    || !setting.stateKey().of(world).equals(before)) {
                return false;
            }
        }
        return false;
    }

    /** As far along the way as the rules' own route keeps off what is barred. */
    private Optional<Command> nextLeg(String sought, Predicate<Square> goal, Area goals) {
        Set<Square> barred = setting.safeArea().barred(world, sought);
        Predicate<Square> stop =
                square -> world.actorAt(square).filter(other -> !other.isHero()).isEmpty()
                        && (!world.ground().placement().hasExit(square)
                                || world.map()
                                        .thing(sought)
                                        .filter(exit -> exit instanceof MapExit
                                                && exit.at().equals(square))
                                        .isPresent());
        List<Square> steps = SafeArea.way(
                        world,
                        barred,
                        square -> goals.contains(square) && goal.test(square) && stop.test(square),
                        goals)
                .map(Routes.Route::steps)
                .orElse(List.of());
        return IntStream.iterate(steps.size(), length -> length > 0, length -> length > 4 ? length / 2 : length - 1)
                .mapToObj(length -> new Move(leader(), steps.get(length - 1)))
                .filter(move -> stop.test(move.to())
                        && move.route(world)
                                .filter(route -> Collections.disjoint(route.steps(), barred))
                                .isPresent())
                .<Command>map(move -> move)
                .findFirst();
    }

    /** Whether it has done anything but fix its luck. */
    boolean hasMoved() {
        return commands.stream().anyMatch(command -> !(command instanceof TesterCommand.Rig));
    }
}
