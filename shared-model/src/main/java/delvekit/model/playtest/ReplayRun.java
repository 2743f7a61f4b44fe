package delvekit.model.playtest;

import delvekit.model.ai.Tactics;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.BuyService;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.LevelUp;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.PrepareSpell;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.command.UseItem;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.GameState;
import delvekit.model.state.LevelChoices;
import delvekit.model.world.MapOffset;
import delvekit.model.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs the steps ahead in a timeline again, with the same dice, until one is no longer legal. */
public final class ReplayRun {
    /** Of the computer's, between two steps. */
    static final int MOST_COMMANDS = 20_000;

    /**
     * @param steps how many were got through
     * @param fault why it stopped short
     * @param latest what the last of its commands did, as far back as a log reaches
     */
    public record Result(Timeline timeline, int steps, Optional<String> fault, List<Timeline.Stride> latest) {
        public String summary() {
            GameState.Ending ending = timeline.now().ending();
            return fault.orElse("Ran " + Words.count(steps, "step")
                    + (ending == GameState.Ending.NONE ? "." : ", to " + Words.plain(ending) + "."));
        }
    }

    /**
     * A point at which the steps do not say what happened, with the game at the start of that step.
     *
     * @param fights how many had ended before it
     * @param others what could have happened there, besides what was tried first
     * @param soonSeen the same, for what would show within a fight or two
     */
    private record Fork(
            String key, int fights, Timeline from, int done, List<Command> others, List<Command> soonSeen) {}

    private static final int NIGHT_MINUTES = 8 * 60;
    private static final int RECENT_FORKS = 2;
    private static final int MOST_LEGS = 10;

    private static final int STRIDES_KEPT = 300;

    private final Deque<Timeline.Stride> strides = new ArrayDeque<>();
    private final GameModule module;
    private final boolean story;
    private final Deque<Replay.Step> left;
    private final List<Fork> forks = new ArrayList<>();
    private final Map<String, Command> guesses = new HashMap<>();
    private Timeline timeline;
    private Timeline atStep;
    private World world;
    private int done;
    private int fights;
    private int fightsAtStep;
    /** How many of its forks an earlier run found. */
    private int inherited;

    private boolean wasInFight;

    private ReplayRun(GameModule module, Timeline from, boolean story) {
        this.module = module;
        this.story = story;
        left = new ArrayDeque<>(
                SavedGame.renamed(module, Schema.defaults(Replay.class).withSteps(from.ahead()))
                        .steps());
        timeline = from.followedBy(List.of()).continued(SavedGame.reconcile(module, from.now()));
        atStep = timeline;
        world = Engine.world(module, timeline.now());
    }

    /** @param story fights end as they did with nobody rolling, and checks fall as they did */
    public static Result all(GameModule module, Timeline from, boolean story) {
        ReplayRun best = new ReplayRun(module, from, story);
        int steps = from.ahead().size();
        int before = from.past().size();
        Result result = best.run(before, steps, true);
        // Where the steps do not say how a fight went, it went in the way that lets the most of them be taken.
        Deque<ReplayRun> untried = best.otherWays(from.ahead(), 0);
        while (result.fault().isPresent() && !untried.isEmpty()) {
            ReplayRun other = untried.remove();
            Result tried = other.run(before, steps, true);
            if (tried.steps() > result.steps() || tried.fault().isEmpty()) {
                result = tried;
                best = other;
                untried = other.otherWays(from.ahead(), 0);
            } else if (tried.steps() == result.steps() && other.guesses.size() <= best.guesses.size() + 1) {
                untried.addAll(other.otherWays(from.ahead(), Math.max(other.inherited, other.forks.size() - 1)));
            }
        }
        return result;
    }

    /** A run for each other way of each fork from one on, the latest fork first. */
    private Deque<ReplayRun> otherWays(List<Replay.Step> steps, int first) {
        Deque<ReplayRun> runs = new ArrayDeque<>();
        for (int i = forks.size() - 1; i >= first; i--) {
            Fork fork = forks.get(i);
            for (Command way :
                    Lists.both(fork.others(), i >= forks.size() - RECENT_FORKS ? fork.soonSeen() : List.of())) {
                ReplayRun other =
                        new ReplayRun(module, fork.from().followedBy(steps.subList(fork.done(), steps.size())), true);
                other.done = fork.done();
                other.fights = fork.fights();
                other.fightsAtStep = fork.fights();
                other.inherited = i;
                other.forks.addAll(forks.subList(0, i));
                other.guesses.putAll(guesses);
                other.guesses.put(fork.key(), way);
                runs.add(other);
            }
        }
        return runs;
    }

    /** This run's guess at a fork. With none, it notes what other runs could try. */
    private Optional<Command> guess(String key, List<Command> others, List<Command> soonSeen) {
        if (!guesses.containsKey(key)
                && forks.stream().noneMatch(fork -> fork.key().equals(key))) {
            forks.add(new Fork(key, fightsAtStep, atStep, done, others, soonSeen));
        }
        return Optional.ofNullable(guesses.get(key));
    }

    /** What ends the fight under way as it ended when it was played, as far as is known. */
    private Command ending() {
        Ref<Encounter> fought = world.battle().orElseThrow().encounter();
        return left.stream()
                .filter(step -> !step.inFight())
                .findFirst()
                .map(this::placed)
                .flatMap(Replay.Step::fightEnded)
                .filter(ended -> ended.encounter().equals(fought))
                .map(FightEnding::command)
                .or(() -> guess("end " + fights, FightEnding.others(world), FightEnding.withNeighbours(world)))
                .orElseGet(TesterCommand.Win::new);
    }

    /** The party was seen from where its last fight had left it, and a fight taken as won leaves it where that began. */
    private List<Command> approaches() {
        return FightEnding.bystandingFoes(world).stream()
                .<Command>map(foe -> new TesterCommand.Teleport(world.mapRef(), foe.at(), ""))
                .toList();
    }

    /** With its squares following any resizing of the map. */
    private Replay.Step placed(Replay.Step step) {
        return MapOffset.moved(
                step,
                world.map().origin().plus(-step.origin().x(), -step.origin().y()));
    }

    public static Result some(GameModule module, Timeline from, int steps) {
        return new ReplayRun(module, from, false)
                .run(
                        from.past().size(),
                        Math.min(steps, from.ahead().size()),
                        steps >= from.ahead().size());
    }

    /**
     * @param before how many steps had been taken when the first run began
     * @param playOut whether the computer answers the last step too
     */
    private Result run(int before, int steps, boolean playOut) {
        Optional<String> fault = Optional.empty();
        try {
            while (done < steps) {
                next();
            }
            if (story) {
                winFights();
            } else if (playOut) {
                think(Optional.empty());
            }
        } catch (BadInput refused) {
            fault = Optional.of((left.isEmpty()
                            ? "After the last step"
                            : "Step " + (before + done + 1)
                                    + (left.element().caption().isBlank()
                                            ? ""
                                            : " (" + left.element().caption() + ")"))
                    + ": " + refused.getMessage());
        }
        return new Result(timeline.followedBy(List.copyOf(left)), done, fault, List.copyOf(strides));
    }

    private void next() {
        Replay.Step step = left.element();
        if (story && step.inFight()) {
            if (!wasInFight
                    && world.battle().isEmpty()
                    && world.progress().conversation().isEmpty()) {
                guess("start " + done, List.of(), approaches()).ifPresent(this::give);
            }
            // Of a fight, only what was said in it is kept, for as long as it fits.
            step.command()
                    .filter(command -> (command instanceof Reply && winUntilSpokenTo())
                            || command instanceof TesterCommand.Lose
                            || command instanceof TesterCommand.Rig)
                    .filter(command -> command.refusal(world).isEmpty())
                    .ifPresent(this::give);
        } else {
            if (story) {
                winFights();
            } else {
                think(step.after());
            }
            take(placed(step));
        }
        left.remove();
        done++;
        atStep = timeline;
        fightsAtStep = fights;
        wasInFight = step.inFight();
    }

    private void take(Replay.Step step) {
        if (!step.expect().isAlways()) {
            new TriggerDiagnostics(world).unmet(step.expect()).ifPresent(why -> {
                throw new BadInput("Expected " + why);
            });
            timeline = timeline.expecting(module, step.expect());
        }
        step.command().ifPresent(command -> {
            if (story) {
                retell(step, withinAllowance(command));
            } else {
                give(command);
            }
        });
    }

    /** Puts right what a fight that went otherwise has left different: where the party stands, its luck, and what it needs. */
    private void retell(Replay.Step step, Command command) {
        step.from()
                .filter(at -> StepCaptions.actorOf(world, command)
                        .filter(hero -> !hero.at().equals(at))
                        .isPresent())
                .ifPresent(at -> give(new TesterCommand.Teleport(
                        world.mapRef(),
                        at,
                        StepCaptions.actorOf(world, command).orElseThrow().id())));
        if (!(command instanceof TesterCommand)) {
            heal();
        }
        if (command instanceof Interact use && use.refusal(world).isPresent()) {
            finishTheWalk(use);
        }
        DiceOverrides usual = world.progress().expedition().rigging();
        if (!step.luck().isEmpty()) {
            give(new TesterCommand.Rig(new DiceOverrides(step.luck(), usual.calm())));
        }
        boolean refused = command.refusal(world).isPresent()
                && world.progress().conversation().isEmpty();
        // A fight that went otherwise may have left an enemy too near for a rest. The night passes all the same.
        give(
                refused && command instanceof Rest && world.map().atmosphere().restful()
                        ? new TesterCommand.Wait(NIGHT_MINUTES)
                        : refused && isUpkeep(command) ? new TesterCommand.Wait(0) : command);
        if (!step.luck().isEmpty()) {
            give(new TesterCommand.Rig(usual));
        }
    }

    private void heal() {
        if (world.progress().ending() == GameState.Ending.NONE
                && world.heroes().stream().anyMatch(hero -> hero.wounds() > 0 || !hero.canAct())) {
            give(new TesterCommand.Heal());
        }
    }

    /** A trap that the real fight had sprung, or a door that it had shown, may have cut the last walk short. */
    private void finishTheWalk(Interact next) {
        Optional<Command> walk = timeline.steps().stream()
                .flatMap(step -> step.command().stream())
                .filter(command -> !(command instanceof TesterCommand))
                .reduce((earlier, later) -> later)
                .filter(last -> last instanceof Move move
                        && move.actor().equals(next.actor())
                        && next.reachesFrom(world, move.to()));
        for (int leg = 0;
                leg < MOST_LEGS
                        && walk.isPresent()
                        && world.battle().isEmpty()
                        && next.refusal(world).isPresent()
                        && walk.get().refusal(world).isEmpty();
                leg++) {
            give(walk.get());
            heal();
        }
    }

    /** A level that was taken with more spells than its class now gives is taken with the first of them. */
    private Command withinAllowance(Command command) {
        if (!(command instanceof LevelUp level)) {
            return command;
        }
        LevelChoices all = level.advance();
        return IntStream.iterate(all.spells().size(), kept -> kept >= 0, kept -> kept - 1)
                .<Command>mapToObj(kept -> new LevelUp(
                        level.actor(),
                        new LevelChoices(
                                all.in(),
                                all.raises(),
                                all.feats(),
                                all.traits(),
                                all.skills(),
                                all.spells().subList(0, kept))))
                .filter(fewer -> fewer.refusal(world).isEmpty())
                .findFirst()
                .orElse(command);
    }

    private static boolean isUpkeep(Command command) {
        return command instanceof CastSpell
                || command instanceof UseItem
                || command instanceof TakeAction
                || command instanceof Equip
                || command instanceof PrepareSpell
                || command instanceof LevelUp
                || command instanceof BuyService
                || (command instanceof TransferItems transfer
                        && transfer.container().isEmpty());
    }

    /** Says whether a conversation is open. */
    private boolean winUntilSpokenTo() {
        if (world.battle().isPresent() && world.progress().conversation().isEmpty()) {
            give(ending());
        }
        return world.battle().isPresent() && world.progress().conversation().isPresent();
    }

    private void winFights() {
        for (int count = 0; world.battle().isPresent(); count++) {
            if (count == Limits.REPEATS) {
                throw new BadInput("The fighting does not end, however often it is won.");
            }
            give(StoryView.page(world).map(page -> (Command) Reply.first(page)).orElseGet(this::ending));
        }
        if (isLootOwed()
                && world.progress().conversation().isEmpty()
                && world.progress().ending() == GameState.Ending.NONE) {
            give(new TesterCommand.Gather());
        }
    }

    private boolean isLootOwed() {
        return LootInReach.loose(world).stream().anyMatch(pile -> !pile.id().isEmpty());
    }

    private void think(Optional<Integer> until) {
        while (PlayerSetting.Watch.isComputersTurn(world) && timeline.thought() < until.orElse(Integer.MAX_VALUE)) {
            if (timeline.thought() >= MOST_COMMANDS) {
                throw new BadInput("The computer played " + MOST_COMMANDS + " commands, and the fight did not end.");
            }
            Outcome.Done answer = outcome(Tactics.next(world));
            goOn(timeline.afterComputer(answer), answer);
            world = Engine.world(module, timeline.now());
        }
    }

    private void goOn(Timeline next, Outcome.Done outcome) {
        strides.add(new Timeline.Stride(next.point(), timeline.now(), outcome));
        if (strides.size() > STRIDES_KEPT) {
            strides.remove();
        }
        timeline = next;
    }

    private void give(Command command) {
        Outcome.Done outcome = outcome(command);
        goOn(timeline.after(world, command, outcome), outcome);
        fights += world.battle().isPresent() && timeline.now().battle().isEmpty() ? 1 : 0;
        world = Engine.world(module, timeline.now());
    }

    private Outcome.Done outcome(Command command) {
        Outcome outcome = Engine.apply(module, timeline.now(), command);
        if (outcome instanceof Outcome.Done accepted) {
            return accepted;
        }
        throw new BadInput(
                world.progress().ending() == GameState.Ending.DEFEAT
                        ? "The party has been defeated."
                        : ((Outcome.Refused) outcome).reason().toString());
    }
}
