package delvekit.runtime.preview;

import delvekit.model.content.area.Aim;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.grid.Spot;
import delvekit.model.module.GameModule;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.ShapeMarks;
import delvekit.runtime.stage.EventPlayback;
import delvekit.runtime.stage.Stage;
import delvekit.runtime.widget.Theme;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Casts a spell over and over, with the game's own rules and renderer. It is changed and drawn on the render thread only. */
public final class SpellPreview implements View {
    private static final double PAUSE_SECONDS = 1.3;

    /** What lasts is left on show for longer. */
    private static final double LASTING_SECONDS = 4;

    private static final double MOST_ZOOM = 4;

    /**
     * What the last frame showed, for another thread to read.
     *
     * @param share how far through the cast it was, as is {@code seconds}
     */
    public record Shown(Camera camera, PreviewRun run, List<Spot> handles, double share, double seconds) {}

    private record Take(Stage stage, PreviewRun run, EventPlayback playback, Ink ink, boolean debug) {}

    private Optional<LongFunction<Take>> retake = Optional.empty();
    private @Nullable Take take;
    private volatile @Nullable Shown shown;
    private List<Spot> handles = List.of();
    private boolean muted = true;
    private String trouble = "";
    private long seed;
    private double time;
    private double speed = 1;
    private double lastFrame = Double.NaN;
    private boolean over;
    private boolean wordless;
    private double zoom = 1;

    /** Shows something from its start. What cannot be shown keeps the last good stage, and says why. */
    public void show(GameModule module, PreviewSubject subject, PreviewSettings set) {
        LongFunction<Take> next = dice -> {
            PreviewRun run = PreviewRun.of(module, subject, set, dice);
            return start(
                    take == null ? new Stage(run.before()) : take.stage(),
                    run,
                    Ink.of(
                            subject.what() instanceof Spell spell && spell.choosesEnergy()
                                    ? set.energy().type().color()
                                    : subject.what().visual().color()),
                    set.debug());
        };
        double share = speed == 0 && take != null ? time / length(take) : 0;
        try {
            take = next.apply(seed);
            retake = Optional.of(next);
            trouble = "";
            time = share * length(take);
        } catch (BadInput bad) {
            trouble = bad.getMessage();
        }
    }

    /** Shows something that has already been played, over and over. */
    public void show(PreviewRun run) {
        LongFunction<Take> again =
                dice -> start(take == null ? new Stage(run.before()) : take.stage(), run, Theme.GOLD, false);
        take = again.apply(seed);
        retake = Optional.of(again);
    }

    private Take start(Stage stage, PreviewRun run, Ink ink, boolean debug) {
        stage.clearEffects();
        stage.show(run.before());
        stage.setActive("");
        time = 0;
        over = false;
        return new Take(stage, run, new EventPlayback(stage, run.after(), run.events(), 0, event -> {}), ink, debug);
    }

    private static double length(Take take) {
        World after = take.run().after();
        boolean lasts = !after.conjured().isEmpty()
                || after.actors().stream().anyMatch(actor -> !actor.conditions().isEmpty());
        return take.playback().end() + (lasts ? LASTING_SECONDS : PAUSE_SECONDS);
    }

    /** @param times 0 pauses */
    public void setSpeed(double times) {
        speed = times;
        lastFrame = Double.NaN;
    }

    public void seek(double share) {
        if (take != null) {
            seekSeconds(share * length(take));
        }
    }

    public void seekSeconds(double seconds) {
        if (take != null && seconds < time) {
            take = start(take.stage(), take.run(), take.ink(), take.debug());
        }
        time = seconds;
    }

    public void setHandles(List<Spot> at) {
        handles = at;
    }

    public void setMuted(boolean silent) {
        muted = silent;
    }

    public Optional<PreviewRun> run() {
        return Optional.ofNullable(take).map(Take::run);
    }

    public Optional<Shown> shown() {
        return Optional.ofNullable(shown);
    }

    /** Some telling moments, as shares of the whole: the gathering, the flight, the impact and its spread, and what is left. */
    public List<Double> moments() {
        if (take == null) {
            return List.of();
        }
        double impact = take.playback().impact();
        double whole = length(take);
        return DoubleStream.of(
                        impact * 0.3,
                        impact * 0.7,
                        impact + 0.05,
                        impact + 0.3,
                        impact + 0.65,
                        Math.max(impact + 1.1, whole - 1.3))
                .mapToObj(moment -> Math.min(1, moment / whole))
                .toList();
    }

    /** Leaves out every word and number. */
    public void beWordless() {
        wordless = true;
    }

    /** Nearer, or below 0 further, than what frames the action. */
    public void zoom(double notches) {
        zoom = Math.max(1 / MOST_ZOOM, Math.min(MOST_ZOOM, zoom * Math.pow(1.12, notches)));
    }

    /** Why the last thing that it was given cannot be shown; empty if it can. */
    public String trouble() {
        return trouble;
    }

    /** Every frame is then complete, however long it takes. */
    public void bePatient() {
        if (take != null) {
            take.stage().bePatient();
        }
    }

    @Override
    public double draw(Frame frame) {
        double now = View.now();
        time += Double.isNaN(lastFrame) ? 0 : Math.min(0.25, now - lastFrame) * speed;
        lastFrame = now;
        if (take != null && speed > 0 && time > length(take) && retake.isPresent()) {
            take = retake.get().apply(++seed);
        }
        Take playing = take;
        boolean complete = true;
        if (playing == null) {
            frame.begin(MapScene.BEYOND);
        } else {
            PreviewRun run = playing.run();
            Camera camera = Camera.fitting(run.view(), frame.width(), frame.height())
                    .zoomed(zoom, frame.width() / 2, frame.height() / 2);
            playing.stage().setWordless(wordless);
            if (playing.playback().advance(time) && !over) {
                over = true;
                playing.stage().show(run.after());
                playing.stage().setActive("");
            }
            playing.stage().setMuted(muted || speed == 0);
            playing.stage()
                    .draw(
                            frame,
                            camera,
                            time,
                            pen -> FloorMarks.region(
                                    pen,
                                    camera,
                                    run.hit().aim() instanceof Aim.Point
                                                    && time > playing.playback().impact()
                                            ? List.of()
                                            : run.hit().squares(),
                                    playing.ink().faded(0.8),
                                    playing.debug() ? 0.12 : 0));
            complete = playing.stage().isSharp();
            frame.vectors(pen -> {
                if (playing.debug()) {
                    ShapeMarks.draw(pen, camera, run.hit());
                }
                playing.stage()
                        .token(run.watched())
                        .filter(unused -> !wordless)
                        .ifPresent(token -> PreviewCounters.draw(
                                pen, camera, token, playing.stage().world().actor(run.watched())));
                handles.forEach(at -> pen.circle(camera.screenX(at.x()), camera.screenY(at.y()), 6)
                        .fill(Ink.WHITE)
                        .stroke(playing.ink(), 2.5));
            });
            shown = new Shown(camera, run, handles, Math.min(1, time / length(playing)), time);
        }
        frame.vectors(pen -> pen.caption(
                pen.shortened(
                        Text.of(
                                trouble.isEmpty() && playing != null && !wordless
                                        ? playing.run().caption()
                                        : trouble),
                        frame.width() - 16,
                        Theme.BODY),
                frame.width() / 2,
                frame.height() - 16,
                Theme.BODY,
                trouble.isEmpty() ? Theme.TEXT : Theme.HARM));
        return playing != null && (speed > 0 || !complete) ? 0 : View.IDLE;
    }
}
