package delvekit.runtime.effects;

import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Framebuffer;

/** Draws a dense cloud of particles at a lower resolution and stretches it over the frame, since without a graphics card each pixel of each particle costs. */
final class LowResParticles {
    private final Framebuffer target = new Framebuffer();
    /** @param within all that the drawing touches
     * @param coarseness the frame's pixels to one of the veil's */
    void draw(Frame frame, Box within, int coarseness, Runnable drawing) {
        Sprites sprites = frame.sprites();
        sprites.flush();
        Frame small = new Frame(
                frame.graphics(),
                target.reserve(frame.pixelWidth() / coarseness + 2, frame.pixelHeight() / coarseness + 2),
                frame.width(),
                frame.height(),
                frame.scale() / coarseness);
        small.beginClear();
        drawing.run();
        sprites.flush();
        frame.resume();
        double across = small.pixelWidth() / frame.width() / target.texture().width();
        double down = small.pixelHeight() / frame.height() / target.texture().height();
        sprites.use(target.texture())
                .part(
                        within,
                        new Box(
                                within.x() * across,
                                (frame.height() - within.y()) * down,
                                within.width() * across,
                                -within.height() * down),
                        0,
                        Ink.WHITE);
        sprites.flush();
    }
}
