package delvekit.runtime.window;

import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import delvekit.runtime.preview.SpellPreview;
import java.awt.image.BufferedImage;
import java.util.List;

/** A spell's preview as a row of frames. */
public final class SpellStrip {
    private static final int FRAMES = 6;
    private static final int WIDTH = 420;
    private static final int HEIGHT = 320;

    private SpellStrip() {}

    /**
     * Throws {@link BadInput} if it cannot be shown.
     *
     * @param plain with no words or numbers
     */
    public static BufferedImage of(GameModule module, PreviewSubject subject, PreviewSettings set, boolean plain) {
        PreviewRun.of(module, subject, set, 0);
        BufferedImage strip = new BufferedImage(WIDTH * FRAMES, HEIGHT, BufferedImage.TYPE_INT_RGB);
        SpellPreview preview = new SpellPreview();
        List<Double> moments = RenderThread.call(() -> {
                    preview.setSpeed(0);
                    preview.show(module, subject, set);
                    preview.bePatient();
                    if (plain) {
                        preview.beWordless();
                    }
                    return preview.moments();
                })
                .join();
        for (int i = 0; i < FRAMES; i++) {
            double share = moments.get(i);
            strip.setRGB(
                    i * WIDTH,
                    0,
                    WIDTH,
                    HEIGHT,
                    RenderThread.snapshot(
                                    frame -> {
                                        preview.seek(share);
                                        return preview.draw(frame);
                                    },
                                    WIDTH,
                                    HEIGHT)
                            .join(),
                    0,
                    WIDTH);
        }
        return strip;
    }
}
