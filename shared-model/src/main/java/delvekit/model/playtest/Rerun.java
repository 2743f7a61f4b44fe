package delvekit.model.playtest;

import delvekit.model.ai.Tactics;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Act;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Cheat;
import delvekit.model.rules.Command;
import delvekit.model.rules.Engage;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Equip;
import delvekit.model.rules.Inquest;
import delvekit.model.rules.LevelUp;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Piles;
import delvekit.model.rules.Preference;
import delvekit.model.rules.Prepare;
import delvekit.model.rules.Reply;
import delvekit.model.rules.Shifts;
import delvekit.model.rules.Transfer;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.World;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.state.Rigging;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Runs the steps ahead in a timeline again, with the same dice, until one is no longer legal. */
public final class Rerun {
    /** Of the computer's, between two steps. */
    static final int MOST_COMMANDS = 20_000;

    /**
     * @param steps how many were got through
     * @param fault why it stopped short
     */
    public record Result(Timeline timeline, int steps, Optional<String> fault) {
        public String summary() {
            GameState.Ending ending = timeline.now().ending();
            return fault.orElse("Ran " + Words.count(steps, "step")
                    + (ending == GameState.Ending.NONE ? "." : ", to " + Words.plain(ending) + "."));
        }
    }

    private final GameModule module;
    private final boolean story;
    private final Deque<Replay.Step> left;
    private Timeline timeline;
    private World world;
    private int done;

    private Rerun(GameModule module, Timeline from, boolean story) {
        this.module = module;
        this.story = story;
        left = new ArrayDeque<>(
                SavedGame.renamed(module, Schema.with(Schema.defaults(Replay.class), "steps", from.ahead()))
                        .steps());
        timeline = from.followedBy(List.of()).continued(SavedGame.reconcile(module, from.now()));
        world = new World(module, timeline.now());
    }

    /** @param story fights are won for the party, and checks fall as they did */
    public static Result all(GameModule module, Timeline from, boolean story) {
        return new Rerun(module, from, story).run(from.ahead().size(), true);
    }

    public static Result some(GameModule module, Timeline from, int steps) {
        return new Rerun(module, from, false)
                .run(Math.min(steps, from.ahead().size()), steps >= from.ahead().size());
    }

    /** @param playOut whether the computer answers the last step too */
    private Result run(int steps, boolean playOut) {
        int before = timeline.past().size();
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
        return new Result(timeline.followedBy(List.copyOf(left)), done, fault);
    }

    private void next() {
        Replay.Step step = left.element();
        if (story && step.inFight()) {
            // Of a fight, only what was said in it is kept, for as long as it fits.
            step.command()
                    .filter(command -> (command instanceof Reply && winUntilSpokenTo())
                            || command instanceof Cheat.Lose
                            || command instanceof Cheat.Rig)
                    .filter(command -> command.refusal(world).isEmpty())
                    .ifPresent(this::give);
        } else {
            if (story) {
                winFights();
            } else {
                think(step.after());
            }
            take(Shifts.moved(
                    step,
                    world.map().origin().plus(-step.origin().x(), -step.origin().y())));
        }
        left.remove();
        done++;
    }

    private void take(Replay.Step step) {
        if (!step.expect().isAlways()) {
            new Inquest(world).unmet(step.expect()).ifPresent(why -> {
                throw new BadInput("Expected " + why);
            });
            timeline = timeline.expecting(step.expect());
        }
        step.command().ifPresent(command -> {
            if (story) {
                retell(step, command);
            } else {
                give(command);
            }
        });
    }

    /** Puts right what a fight that went otherwise has left different: where the party stands, its luck, and what it needs. */
    private void retell(Replay.Step step, Command command) {
        step.from()
                .filter(at -> Captions.actorOf(world, command)
                        .filter(hero -> !hero.at().equals(at))
                        .isPresent())
                .ifPresent(at -> give(new Cheat.Teleport(
                        world.mapRef(),
                        at,
                        Captions.actorOf(world, command).orElseThrow().id())));
        if (!(command instanceof Cheat)
                && world.progress().ending() == GameState.Ending.NONE
                && world.heroes().stream().anyMatch(hero -> hero.wounds() > 0 || !hero.canAct())) {
            give(new Cheat.Heal());
        }
        Rigging usual = world.progress().expedition().rigging();
        if (!step.luck().isEmpty()) {
            give(new Cheat.Rig(new Rigging(step.luck(), usual.calm())));
        }
        give(
                isUpkeep(command)
                                && command.refusal(world).isPresent()
                                && world.progress().conversation().isEmpty()
                        ? new Cheat.Wait(0)
                        : command);
        if (!step.luck().isEmpty()) {
            give(new Cheat.Rig(usual));
        }
    }

    private static boolean isUpkeep(Command command) {
        return command instanceof CastSpell
                || command instanceof UseItem
                || command instanceof Act
                || command instanceof Equip
                || command instanceof Prepare
                || command instanceof LevelUp
                || command instanceof Engage
                || (command instanceof Transfer transfer && transfer.container().isEmpty());
    }

    /** Says whether a conversation is open. */
    private boolean winUntilSpokenTo() {
        if (world.battle().isPresent() && world.progress().conversation().isEmpty()) {
            give(new Cheat.Win());
        }
        return world.battle().isPresent() && world.progress().conversation().isPresent();
    }

    private void winFights() {
        for (int count = 0; world.battle().isPresent(); count++) {
            if (count == Limits.REPEATS) {
                throw new BadInput("The fighting does not end, however often it is won.");
            }
            give(world.page().map(page -> (Command) Reply.first(page)).orElse(new Cheat.Win()));
        }
        if (isLootOwed()
                && world.progress().conversation().isEmpty()
                && world.progress().ending() == GameState.Ending.NONE) {
            give(new Cheat.Gather());
        }
    }

    private boolean isLootOwed() {
        return Piles.loose(world).stream().anyMatch(pile -> !pile.id().isEmpty());
    }

    private void think(Optional<Integer> until) {
        while (Preference.Watch.isComputersTurn(world) && timeline.thought() < until.orElse(Integer.MAX_VALUE)) {
            if (timeline.thought() >= MOST_COMMANDS) {
                throw new BadInput("The computer played " + MOST_COMMANDS + " commands, and the fight did not end.");
            }
            timeline = timeline.afterComputer(outcome(Tactics.next(world)));
            world = new World(module, timeline.now());
        }
    }

    private void give(Command command) {
        timeline = timeline.after(world, command, outcome(command));
        world = new World(module, timeline.now());
    }

    private Outcome.Done outcome(Command command) {
        Outcome outcome = Engine.apply(module, timeline.now(), command);
        if (outcome instanceof Outcome.Done accepted) {
            return accepted;
        }
        throw new BadInput(
                world.progress().ending() == GameState.Ending.DEFEAT
                        ? "The party has been defeated."
                        : ((Outcome.Refused) outcome).reason());
    }
}
