package delvekit.runtime.effects;

import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Framebuffer;
import java.util.List;

/** Draws a dense cloud of particles at a lower resolution and stretches it over the frame, since without a graphics card each pixel of each particle costs. */
final class LowResParticles {
    /** How many particles deep a cloud must be before drawing it coarsely saves more than it costs. */
    private static final double DENSE = 2;

    /**
     * What one emitter draws in a frame.
     *
     * @param painted the area of its particles, added up
     * @param coarsest how many of the frame's pixels may become one, each way
     */
    record Layer(Runnable drawing, Box within, double painted, int coarsest) {
        static Layer fine(Runnable drawing) {
            return new Layer(drawing, new Box(0, 0, 0, 0), 0, 1);
        }

        Layer under(Layer next) {
            return new Layer(
                    () -> {
                        drawing.run();
                        next.drawing.run();
                    },
                    within.joined(next.within),
                    painted + next.painted,
                    Math.min(coarsest, next.coarsest));
        }
    }

    private final Framebuffer target = new Framebuffer();

    /** Neighbours that can be coarse are drawn together, so that they are stretched only once. */
    void draw(Frame frame, List<Layer> layers) {
        for (int i = 0; i < layers.size(); i++) {
            Layer run = layers.get(i);
            while (run.coarsest() > 1
                    && i + 1 < layers.size()
                    && layers.get(i + 1).coarsest() > 1) {
                run = run.under(layers.get(++i));
            }
            double depth = run.painted()
                    / Math.max(1, run.within().width() * run.within().height());
            if (run.coarsest() > 1 && depth > DENSE) {
                draw(frame, run.within(), Math.min(depth > 2 * DENSE ? 3 : 2, run.coarsest()), run.drawing());
            } else {
                run.drawing().run();
            }
        }
    }

    private void draw(Frame frame, Box within, int coarseness, Runnable drawing) {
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
