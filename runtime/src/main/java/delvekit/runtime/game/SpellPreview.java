package delvekit.runtime.game;

import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Event;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.Marks;
import delvekit.runtime.widget.Look;
import org.jspecify.annotations.Nullable;

/** Casts a spell over and over, with the game's own rules and renderer. Used on the render thread only. */
public final class SpellPreview implements View {
    private static final double PAUSE_SECONDS = 0.9;

    private @Nullable Stage stage;
    private @Nullable Rehearsal rehearsal;
    private @Nullable Playback playback;
    private @Nullable GameModule module;
    private String spell = "";
    private String trouble = "";
    private long seed;
    private double nextCast;

    /** Shows a spell from the start of its cast. One that cannot be cast keeps the last good stage, and says why. */
    public void show(GameModule newModule, String spellId) {
        module = newModule;
        spell = spellId;
        try {
            Rehearsal next = Rehearsal.of(newModule, spellId, seed);
            Stage set = stage == null ? new Stage(next.before()) : stage;
            set.clearEffects();
            set.show(next.before());
            stage = set;
            rehearsal = next;
            playback = new Playback(set, next.events(), View.now(), event -> {});
            trouble = "";
        } catch (BadInput bad) {
            trouble = bad.getMessage();
        }
        nextCast = View.IDLE;
    }

    @Override
    public double draw(Frame frame) {
        double now = View.now();
        if (now >= nextCast && module != null) {
            seed++;
            show(module, spell);
        }
        Rehearsal shown = rehearsal;
        if (stage == null || playback == null || shown == null) {
            frame.begin(MapScene.BEYOND);
        } else {
            if (playback.advance(now) && trouble.isEmpty()) {
                nextCast = Math.min(nextCast, now + PAUSE_SECONDS);
            }
            Camera camera = Camera.fitting(shown.view(), frame.width(), frame.height());
            Ink color =
                    Ink.of(((Event.Used) shown.events().get(0)).what().visual().color());
            stage.draw(frame, camera, now, pen -> Marks.region(pen, camera, shown.area(), color.faded(0.8), 0.12));
        }
        frame.vectors(pen -> pen.caption(
                trouble.isEmpty() && shown != null ? shown.caption() : trouble,
                frame.width() / 2,
                frame.height() - 16,
                Look.BODY,
                trouble.isEmpty() ? Look.TEXT : Look.HARM));
        return trouble.isEmpty() ? 0 : View.IDLE;
    }
}
