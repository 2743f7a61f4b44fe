package delvekit.runtime.window;

import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.SpellPreview;
import java.awt.image.BufferedImage;

/** A spell's preview as a row of frames. */
public final class SpellStrip {
    private static final int FRAMES = 6;
    private static final int WIDTH = 420;
    private static final int HEIGHT = 320;

    private SpellStrip() {}

    /** Throws {@link BadInput} if the spell cannot be cast. */
    public static BufferedImage of(GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set) {
        PreviewRun.of(module, ref, spell, set, 0);
        BufferedImage strip = new BufferedImage(WIDTH * FRAMES, HEIGHT, BufferedImage.TYPE_INT_RGB);
        SpellPreview preview = new SpellPreview();
        RenderThread.call(() -> {
                    preview.setSpeed(0);
                    preview.show(module, ref, spell, set);
                    preview.bePatient();
                    return true;
                })
                .join();
        for (int i = 0; i < FRAMES; i++) {
            double share = (i + 1.3) / (FRAMES + 0.3);
            strip.setRGB(
                    i * WIDTH,
                    0,
                    WIDTH,
                    HEIGHT,
                    RenderThread.snapshot(
                                    frame -> {
                                        preview.seek(share * preview.activeShare());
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
