package delvekit.runtime.window;

import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import delvekit.runtime.preview.SpellPreview;
import java.awt.image.BufferedImage;

/** Films presets small and wordless. It keeps its stage from one to the next, so it is for one thread at a time. */
public final class PresetFilm {
    public static final int FRAMES = 20;
    public static final double SECONDS_A_FRAME = 0.09;

    private final SpellPreview preview = new SpellPreview();

    /** A row of square frames. Throws {@link BadInput} for a preset that cannot be played. */
    public BufferedImage of(GameModule module, String id, int side) {
        PreviewSettings set = PreviewSettings.USUAL;
        GameModule staged = PreviewSubject.furnished(module, Kind.PRESET, id, set);
        PreviewRun run = PreviewRun.of(staged, PreviewSubject.of(staged, Kind.PRESET, id, set), set, 0);
        RenderThread.call(() -> {
                    preview.setSpeed(0);
                    preview.beWordless();
                    preview.show(run.closeUp());
                    preview.bePatient();
                    return preview;
                })
                .join();
        BufferedImage film = new BufferedImage(side * FRAMES, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < FRAMES; i++) {
            double seconds = (i + 2) * SECONDS_A_FRAME;
            film.setRGB(
                    i * side,
                    0,
                    side,
                    side,
                    RenderThread.snapshot(
                                    frame -> {
                                        preview.seekSeconds(seconds);
                                        return preview.draw(frame);
                                    },
                                    side,
                                    side)
                            .join(),
                    0,
                    side);
        }
        return film;
    }
}
