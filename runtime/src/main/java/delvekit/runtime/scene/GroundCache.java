package delvekit.runtime.scene;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;

import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.gl.Framebuffer;
import java.util.List;

/**
 * Keeps the ground, its stains, its zones and the fog as one picture, a little larger than the view. Without a graphics card, copying
 * that costs a tenth of drawing them, and it lasts through a turn's aiming and a short pan.
 */
public final class GroundCache {
    /** In real pixels. */
    private static final int MARGIN = 128;

    /** Draws what is to be kept. */
    @FunctionalInterface
    public interface Painter {
        /** Gives the seconds for which the picture holds. */
        double paint(Frame frame, Camera camera);
    }

    private final Framebuffer kept = new Framebuffer();
    private List<Object> showing = List.of();
    private double expires;

    private GroundCache() {}

    /**
     * Begins a frame with it.
     *
     * @param subject all that decides the picture, besides the camera
     */
    public static void draw(Frame frame, Camera camera, List<Object> subject, Painter painter) {
        GroundCache cloth = frame.graphics().shared(GroundCache.class, GroundCache::new);
        double perSquare = camera.zoom() * frame.scale();
        int left = (int) Math.round(camera.mapX(0) * perSquare);
        int top = (int) Math.round(camera.mapY(0) * perSquare);
        int x = Math.floorMod(left, MARGIN);
        int y = Math.floorMod(top, MARGIN);
        int width = frame.pixelWidth() + MARGIN;
        int height = frame.pixelHeight() + MARGIN;
        Frame whole = new Frame(
                frame.graphics(),
                cloth.kept.reserve(width, height),
                width / frame.scale(),
                height / frame.scale(),
                frame.scale());
        Camera wide = new Camera(
                (left - x + width / 2.0) / perSquare,
                (top - y + height / 2.0) / perSquare,
                camera.zoom(),
                whole.width(),
                whole.height());
        List<Object> wanted = List.of(subject, wide, frame.scale());
        if (!wanted.equals(cloth.showing) || View.now() >= cloth.expires) {
            cloth.expires = painter.paint(whole, wide) + View.now();
            cloth.showing = wanted;
            frame.sprites().flush();
        }
        frame.resume();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, whole.framebuffer());
        glBlitFramebuffer(
                x,
                MARGIN - y,
                x + frame.pixelWidth(),
                height - y,
                0,
                0,
                frame.pixelWidth(),
                frame.pixelHeight(),
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST);
        frame.resume();
    }
}
