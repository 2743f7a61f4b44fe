package delvekit.runtime.game;

import delvekit.model.ai.Tactics;
import delvekit.model.core.Lists;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Spot;
import delvekit.model.module.GameModule;
import delvekit.model.narration.Narration;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Autowalk;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.state.GameState;
import delvekit.model.world.World;
import delvekit.runtime.audio.BuiltInSound;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.stage.EventPlayback;
import delvekit.runtime.stage.Soundtrack;
import delvekit.runtime.stage.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules' side of a game: its state, the commands waiting their turn, and the playback of the last one. */
final class Session {
    private static final int DECISIONS_KEPT = 300;

    private final Stage stage;
    private final Hud hud;
    private final Deque<Command> queued = new ArrayDeque<>();
    private final Deque<Map.Entry<GameState, Command>> decisions = new ArrayDeque<>();
    /** What has been shown since the screens last asked. */
    private final List<Event> news = new ArrayList<>();

    private Optional<Autowalk> walk = Optional.empty();
    private boolean paused;
    private boolean skipping;

    private GameModule module;
    private GameState state;
    private World latest;
    private Timeline timeline;
    private Consumer<Timeline> listener = changed -> {};
    private @Nullable EventPlayback playback;
    /** What follows a journey, which is shown once the new map is. */
    private List<Event> beyond = List.of();

    Session(Hud hud, GameModule module, Timeline timeline) {
        this.hud = hud;
        this.module = module;
        this.timeline = timeline;
        state = timeline.now();
        latest = Engine.world(this.module, state);
        stage = new Stage(latest);
        stage.befog();
    }

    void succeed(Session earlier) {
        decisions.addAll(earlier.decisions);
    }

    List<Map.Entry<GameState, Command>> decisions() {
        return List.copyOf(decisions);
    }

    Timeline timeline() {
        return timeline;
    }

    /** @param told of every step and load */
    void listen(Consumer<Timeline> told) {
        listener = told;
        told.accept(timeline);
    }

    Stage stage() {
        return stage;
    }

    GameModule module() {
        return module;
    }
    /** As the rules have it, which may be ahead of what is shown. */
    GameState state() {
        return state;
    }

    Optional<Spot> interest() {
        return Optional.ofNullable(playback).flatMap(EventPlayback::interest);
    }

    boolean waiting() {
        return isQuiet() && walk.isEmpty() && !computersTurn();
    }

    private boolean isQuiet() {
        return playback == null && beyond.isEmpty() && queued.isEmpty();
    }

    /** Whether nothing will happen until the player does something. */
    boolean isStill() {
        return waiting() ? news.isEmpty() : paused && isQuiet();
    }

    /** The computer gives no commands while a screen is open. */
    void setPaused(boolean now) {
        paused = now;
    }

    List<Event> takeNews() {
        List<Event> taken = List.copyOf(news);
        news.clear();
        return taken;
    }

    /** Starts an autowalk, and says whether it could take a step. */
    boolean walk(Autowalk asked) {
        walk = asked.next(latest);
        return walk.isPresent();
    }

    boolean isWalking() {
        return walk.isPresent();
    }

    /** Says whether there was an autowalk to stop. */
    boolean stopWalking() {
        boolean was = isWalking();
        walk = Optional.empty();
        return was;
    }

    /** A command that may come at any moment. One that changes nothing on the map is done at once, when it can be. */
    void interject(Command command) {
        if (playback == null
                && queued.isEmpty()
                && Engine.apply(module, state, command) instanceof Outcome.Done done
                && done.events().isEmpty()) {
            accept(timeline.after(latest, command, done));
            stage.show(latest);
        } else {
            queued.add(command);
        }
    }

    private boolean computersTurn() {
        return PlayerSetting.Watch.isComputersTurn(latest);
    }

    /** Plays out at once whatever was being shown, so that the log is whole. */
    void skipAnimation() {
        queued.clear();
        stopWalking();
        skipping = true;
        if (playback != null) {
            playback.advance(Double.POSITIVE_INFINITY);
        }
        Narration narration = new Narration(latest);
        beyond.forEach(event -> tell(narration, event));
        beyond = List.of();
        playback = null;
        stage.clearEffects();
        skipping = false;
    }

    /** @param events those of fitting the game to the module */
    void load(GameModule next, Timeline from, List<Event> events) {
        skipAnimation();
        hud.notices().clear();
        hud.log().keepTo(from);
        module = next;
        accept(from);
        stage.forgetFog();
        stage.show(latest);
        // A script that opens the game is staged, but its playback waits for the first frame.
        if (events.stream()
                .anyMatch(event -> event instanceof Event.Staged
                        || event instanceof Event.Barked
                        || event instanceof Event.Shown
                        || event instanceof Event.Sounded)) {
            beyond = events;
        } else {
            Narration narration = new Narration(latest);
            skipping = true;
            events.forEach(event -> tell(narration, event));
            skipping = false;
        }
        news.clear();
    }

    /** Logs what was played out of sight on the way to some moment. */
    void recount(GameModule under, Timeline to, List<Timeline.Stride> strides) {
        skipAnimation();
        hud.log().keepTo(to);
        for (Timeline.Stride stride : strides) {
            Narration narration = new Narration(
                    Engine.world(under, stride.before()),
                    Engine.world(under, stride.done().state()));
            hud.log().moveTo(stride.to());
            stride.done().events().forEach(event -> narration.of(event).ifPresent(hud.log()::add));
        }
    }

    void order(List<Command> commands) {
        // A screen's commands wait their turn, since nothing shows the player that the map is busy.
        if (waiting() || paused) {
            queued.addAll(commands);
        }
    }

    /** Moves the playback on, and when it is over gives the next command, the player's or the computer's. */
    void advance(double now) {
        boolean dark = false;
        if (playback != null && playback.advance(now)) {
            playback = null;
            dark = stage.scriptOverlay().isDark();
            stage.show(latest);
        }
        if (playback == null && !beyond.isEmpty()) {
            playBeyond(now, dark);
        }
        if (playback == null && (!queued.isEmpty() || (!waiting() && !paused))) {
            boolean byComputer = queued.isEmpty() && walk.isEmpty();
            apply(
                    byComputer
                            ? decide()
                            : queued.isEmpty() ? walk.orElseThrow().move(latest) : queued.remove(),
                    byComputer,
                    now);
        }
    }

    private Command decide() {
        decisions.add(Map.entry(state, Tactics.next(latest)));
        if (decisions.size() > DECISIONS_KEPT) {
            decisions.remove();
        }
        return decisions.getLast().getValue();
    }

    /** The stage already has the outcome, so whoever walks is first put back at the start of the walk. */
    private void playBeyond(double now, boolean dark) {
        Lists.<Event>changed(beyond, Collections::reverse).forEach(event -> {
            if (event instanceof Event.Moved moved) {
                stage.token(moved.actor())
                        .ifPresent(token -> token.moveTo(
                                moved.steps().get(0).x() + token.squares() / 2.0,
                                moved.steps().get(0).y() + token.squares() / 2.0));
            }
        });
        beyond.stream()
                .filter(Event.Staged.class::isInstance)
                .map(Event.Staged.class::cast)
                .findFirst()
                .ifPresent(first -> stage.scriptOverlay().become(first.scene().withDark(dark), 1));
        Narration narration = new Narration(latest);
        playback = new EventPlayback(stage, latest, beyond, now, event -> tell(narration, event));
        beyond = List.of();
    }

    private void apply(Command command, boolean byComputer, double now) {
        Outcome outcome = Engine.apply(module, state, command);
        if (outcome instanceof Outcome.Done done) {
            World before = latest;
            boolean fighting = state.battle().isPresent();
            accept(byComputer ? timeline.afterComputer(done) : timeline.after(before, command, done));
            // An ambush or a journey on the way cancels what was to be done on arriving.
            if (fighting != state.battle().isPresent()
                    || (state.conversation().isPresent() && command instanceof Move)
                    || !latest.mapRef().equals(stage.world().mapRef())) {
                queued.clear();
            }
            walk = walk.filter(unused -> !Autowalk.isInterruptedBy(done.events()))
                    .flatMap(step -> step.next(latest));
            stage.foresee(latest);
            Narration narration = new Narration(before, latest);
            List<Event> events = done.events();
            int here = (int) Math.min(
                    events.size(),
                    events.stream()
                                    .takeWhile(event -> !(event instanceof Event.Travelled))
                                    .count()
                            + 1);
            beyond = events.subList(here, events.size());
            playback = new EventPlayback(stage, latest, events.subList(0, here), now, event -> tell(narration, event));
        } else if (outcome instanceof Outcome.Refused refused) {
            queued.clear();
            hud.notices().flash(refused.reason());
            stopWalking();
            Speaker.play(BuiltInSound.REFUSAL);
        }
    }

    private void accept(Timeline next) {
        timeline = next;
        state = next.now();
        hud.log().moveTo(next.point());
        latest = Engine.world(module, state);
        listener.accept(next);
    }

    private void tell(Narration narration, Event event) {
        if (!skipping) {
            Soundtrack.sound(event);
        }
        news.add(event);
        narration.of(event).ifPresent(note -> {
            if (event instanceof Event.GoldGained
                    || event instanceof Event.ExperienceGained
                    || event instanceof Event.ItemGained
                    || event instanceof Event.Announced) {
                hud.notices().mention(note.text());
            }
            hud.log().add(note);
            if (note.tone() == Narration.Tone.HEADING
                    && !(event instanceof Event.RoundStarted started && started.round() > 0)
                    && state.ending() == GameState.Ending.NONE) {
                hud.notices().announce(note.text());
            }
        });

        if (event instanceof Event.Adjusted adjusted) {
            hud.notices().post(adjusted.notice());
        }
    }
}
