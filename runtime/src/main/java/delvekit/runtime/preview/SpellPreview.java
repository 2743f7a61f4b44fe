package delvekit.runtime.preview;

import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.View;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.ShapeMarks;
import delvekit.runtime.stage.EventPlayback;
import delvekit.runtime.stage.Stage;
import delvekit.runtime.widget.Theme;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Casts a spell over and over, with the game's own rules and renderer. It is changed and drawn on the render thread only. */
public final class SpellPreview implements View {
    private static final double PAUSE_SECONDS = 1.3;

    /**
     * What the last frame showed, for another thread to read.
     *
     * @param share how far through the cast it was
     */
    public record Shown(Camera camera, PreviewRun run, List<Spot> handles, double share) {}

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

    /** Shows a spell from the start of its cast. One that cannot be cast keeps the last good stage, and says why. */
    public void show(GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set) {
        LongFunction<Take> next = dice -> {
            PreviewRun run = PreviewRun.of(module, ref, spell, set, dice);
            return start(
                    take == null ? new Stage(run.before()) : take.stage(),
                    run,
                    Ink.of(
                            spell.choosesEnergy()
                                    ? set.energy().type().color()
                                    : spell.visual().color()),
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
        return take.playback().end() + PAUSE_SECONDS;
    }

    /** @param times 0 pauses */
    public void setSpeed(double times) {
        speed = times;
        lastFrame = Double.NaN;
    }

    public void seek(double share) {
        if (take != null) {
            take = start(take.stage(), take.run(), take.ink(), take.debug());
            time = share * length(take);
        }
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

    /** The spell's own moments, from the first flare to a little after the impact, as shares of the whole. */
    public double activeShare() {
        return take == null ? 0 : (take.playback().end() + 0.25) / length(take);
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
            Camera camera = Camera.fitting(run.view(), frame.width(), frame.height());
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
                                    run.hit().squares(),
                                    playing.ink().faded(0.8),
                                    playing.debug() ? 0.12 : 0));
            complete = playing.stage().isSharp();
            frame.vectors(pen -> {
                if (playing.debug()) {
                    ShapeMarks.draw(pen, camera, run.hit());
                }
                handles.forEach(at -> pen.circle(camera.screenX(at.x()), camera.screenY(at.y()), 6)
                        .fill(Ink.WHITE)
                        .stroke(playing.ink(), 2.5));
            });
            shown = new Shown(camera, run, handles, Math.min(1, time / length(playing)));
        }
        frame.vectors(pen -> pen.caption(
                pen.shortened(
                        Text.of(
                                trouble.isEmpty() && playing != null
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
