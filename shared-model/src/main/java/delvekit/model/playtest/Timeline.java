package delvekit.model.playtest;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.query.Journal;
import delvekit.model.rules.RollTrace;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** A playtest so far: each step with the game as it left it, so that going back is a matter of picking one.
 * @param fresh whether it began as a new game
 * @param thought how many commands the computer has given since the last step
 * @param ahead steps that have been rewound, and could be run again
 * @param news the latest adjustments, script errors and triggers, the latest last */
public record Timeline(
        GameState start,
        boolean fresh,
        PVector<Beat> past,
        GameState now,
        int thought,
        List<Replay.Step> ahead,
        List<News> news) {
    private static final int MOST_NEWS = 200;

    /** @param after before the computer answered it, so that its answer is made afresh under an edit */
    public record Beat(Replay.Step step, GameState after) {
        public String caption() {
            return step.caption();
        }
    }

    /**
     * @param step how many had been taken
     * @param trace empty for an adjustment
     */
    public record News(int step, String text, Optional<RollTrace> trace) {}

    /**
     * A moment of a playtest.
     *
     * @param last the very step before it, or the start; the same step run again is another
     */
    public record Point(int steps, Record last, int thought) {}

    /** What one command did. */
    public record Stride(Point to, GameState before, Outcome.Done done) {}

    public Point point() {
        return new Point(past.size(), lastOf(past.size()), thought);
    }

    private Record lastOf(int steps) {
        return steps == 0 ? start : past.get(steps - 1);
    }

    /** Whether play came through a moment on its way here. */
    @SuppressWarnings("ReferenceEquality")
    public boolean cameThrough(Point point) {
        return point.steps() <= past.size()
                && lastOf(point.steps()) == point.last()
                && (point.steps() < past.size() || point.thought() <= thought);
    }

    public static Timeline of(GameModule module, Outcome.Done begun) {
        GameState state = begun.state();
        return new Timeline(
                        state,
                        state.clock() == 0
                                && state.equals(
                                        Engine.start(module, state.seed()).state()),
                        TreePVector.empty(),
                        state,
                        0,
                        List.of(),
                        List.of())
                .continued(begun);
    }

    public List<Replay.Step> steps() {
        return past.stream().map(Beat::step).toList();
    }

    public Timeline followedBy(List<Replay.Step> steps) {
        return new Timeline(start, fresh, past, now, thought, steps, news);
    }

    /** After something that is no step, such as an edit. */
    public Timeline continued(Outcome.Done done) {
        return new Timeline(start, fresh, past, done.state(), thought, ahead, heard(done));
    }

    private List<News> heard(Outcome.Done done) {
        List<News> more = new ArrayList<>();
        for (RollTrace trace : done.traces()) {
            if (trace instanceof RollTrace.Faulted fault) {
                more.add(new News(past.size(), fault.message(), Optional.of(trace)));
            } else if (trace instanceof RollTrace.Heard heard) {
                more.add(new News(past.size(), heard.whyNot(), Optional.of(trace)));
            }
        }
        List<News> faults = Lists.without(more, each -> !(each.trace().orElse(null) instanceof RollTrace.Faulted));
        done.notices().stream()
                .filter(notice -> faults.stream().noneMatch(fault -> notice.endsWith(fault.text())))
                .forEach(notice -> more.add(new News(past.size(), notice, Optional.empty())));
        List<News> all = more.isEmpty()
                ? news
                : Lists.both(
                        Lists.without(news, more::contains),
                        more.stream().distinct().toList());
        return all.size() <= MOST_NEWS ? all : List.copyOf(all.subList(all.size() - MOST_NEWS, all.size()));
    }

    public Timeline afterComputer(Outcome.Done done) {
        return new Timeline(start, fresh, past, now, thought + 1, ahead, news).continued(done);
    }

    /** A player who does something else gives up the steps ahead; a tester's command leaves them. */
    public Timeline after(World before, Command command, Outcome.Done done) {
        boolean fought = before.battle().isEmpty() && isJustOutOfAFight();
        Replay.Step step = new Replay.Step(
                StepCaptions.of(before, command, done.events()),
                Optional.of(command),
                StoryCondition.ALWAYS,
                before.battle().isPresent(),
                Optional.of(thought).filter(unused -> PlayerSetting.Watch.isComputersTurn(before)),
                StepCaptions.actorOf(before, command).filter(unused -> fought).map(Actor::at),
                fightJustEnded(before),
                done.traces().stream()
                        .flatMap(trace -> trace instanceof RollTrace.Drew drew
                                        && before.progress()
                                                .expedition()
                                                .rigging()
                                                .luck()
                                                .isEmpty()
                                ? Stream.of(drew.face())
                                : Stream.empty())
                        .toList(),
                before.map().origin());
        boolean same = !ahead.isEmpty() && ahead.get(0).command().equals(step.command());
        return plus(
                        new Beat(step, done.state()),
                        same ? ahead.subList(1, ahead.size()) : command instanceof TesterCommand ? ahead : List.of())
                .continued(done);
    }

    private Optional<FightEnding> fightJustEnded(World world) {
        int steps = past.size();
        boolean fought = after(steps).battle().isPresent()
                || (steps > 0 && past.get(steps - 1).step().inFight());
        return Optional.of(this)
                .filter(unused -> fought && world.battle().isEmpty())
                .map(played -> played.atLastFight().now())
                .filter(begun -> begun.battle().isPresent())
                .map(begun -> FightEnding.of(Engine.world(world.module(), begun), world));
    }

    /** Whether no hero has done anything since. */
    private boolean isJustOutOfAFight() {
        for (int i = past.size() - 1; i >= 0; i--) {
            Beat beat = past.get(i);
            if (beat.step().inFight() || beat.after().battle().isPresent()) {
                return true;
            }
            if (beat.step().command().flatMap(StepCaptions::actorOf).isPresent()) {
                return false;
            }
        }
        return start.battle().isPresent();
    }

    /** Notes something that must hold here whenever these steps are run again. */
    public Timeline expecting(GameModule module, StoryCondition condition) {
        Replay.Step step = Replay.Step.expecting(condition).withFightEnded(fightJustEnded(Engine.world(module, now)));
        return plus(new Beat(step, now), ahead);
    }

    /** With an expectation for the stage of each quest that has begun. */
    public Timeline expectingQuests(GameModule module) {
        Journal journal = new Journal(Engine.world(module, now));
        Timeline all = this;
        for (Ref<Quest> quest : journal.quests()) {
            all = all.expecting(
                    module,
                    new StoryCondition("reached(\"" + quest + "\", \""
                            + journal.latest(quest).orElseThrow().word() + "\")"));
        }
        return all;
    }

    private Timeline plus(Beat beat, List<Replay.Step> left) {
        return new Timeline(start, fresh, past.plus(beat), now, 0, left, news);
    }

    /** To just after so many steps. The state is as it was, and still needs reconciling. */
    public Timeline rewound(int steps) {
        return new Timeline(
                start,
                fresh,
                past.subList(0, steps),
                after(steps),
                0,
                Lists.both(steps().subList(steps, past.size()), ahead),
                Lists.without(news, each -> each.step() > steps));
    }

    /** From a save, of which no steps are known. It still needs reconciling. */
    public static Timeline at(GameState saved) {
        return new Timeline(saved, false, TreePVector.empty(), saved, 0, List.of(), List.of());
    }

    /** A defeat leads nowhere, so that gives the start of the lost fight, or else the step before it. */
    public Timeline resumable() {
        if (now.ending() != GameState.Ending.DEFEAT) {
            return this;
        }
        int steps = past.size();
        while (steps > 0 && after(steps).ending() == GameState.Ending.DEFEAT) {
            steps--;
        }
        return after(steps).battle().isPresent() ? atLastFight() : rewound(steps);
    }

    /** Just as the latest fight began; itself, if there has been none. */
    public Timeline atLastFight() {
        return IntStream.iterate(past.size(), steps -> steps >= 0, steps -> steps - 1)
                .filter(steps -> after(steps).battle().isPresent()
                        && (steps == 0 || after(steps - 1).battle().isEmpty()))
                .mapToObj(this::rewound)
                .findFirst()
                .orElse(this);
    }

    private GameState after(int steps) {
        return steps == 0 ? start : past.get(steps - 1).after();
    }

    /** Throws {@link BadInput} if the command is refused. */
    public Timeline apply(GameModule module, Command command) {
        Outcome outcome = Engine.apply(module, now, command);
        if (outcome instanceof Outcome.Done done) {
            return after(Engine.world(module, now), command, done);
        }
        throw new BadInput(((Outcome.Refused) outcome).reason().toString());
    }
}
