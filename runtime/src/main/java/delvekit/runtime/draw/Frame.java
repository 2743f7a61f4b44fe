package delvekit.runtime.draw;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glViewport;

import delvekit.model.core.Rgb;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/**
 * One picture being drawn. Sizes are in layout pixels.
 *
 * @param scale real pixels to a layout pixel
 */
public record Frame(Graphics graphics, int framebuffer, double width, double height, double scale) {
    public Sprites sprites() {
        return graphics.sprites();
    }

    public int pixelWidth() {
        return (int) Math.round(width * scale);
    }

    public int pixelHeight() {
        return (int) Math.round(height * scale);
    }

    /** Directs drawing here, and fills it with a colour. */
    public void begin(Rgb background) {
        resume();
        // An offscreen buffer may be far larger than this frame.
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, pixelWidth(), pixelHeight());
        glClearColor(background.red(), background.green(), background.blue(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
    }
    /** Directs drawing here, and makes the whole buffer transparent. */
    public void beginClear() {
        resume();
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    /** Directs drawing here, over what there is. */
    public void resume() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, pixelWidth(), pixelHeight());
        sprites().target(width, height);
    }

    /** The same picture, with everything in it drawn larger. */
    public Frame magnified(double by) {
        return new Frame(graphics, framebuffer, width / by, height / by, scale * by);
    }

    /** What has been drawn so far. */
    public BufferedImage capture() {
        sprites().flush();
        int[] rows = new int[pixelWidth() * pixelHeight()];
        glReadPixels(0, 0, pixelWidth(), pixelHeight(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, rows);
        BufferedImage image = new BufferedImage(pixelWidth(), pixelHeight(), BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < pixelHeight(); row++) {
            System.arraycopy(
                    rows,
                    row * pixelWidth(),
                    Rasters.pixels(image),
                    (pixelHeight() - 1 - row) * pixelWidth(),
                    pixelWidth());
        }
        return image;
    }

    /** Draws vectors and text over what is there so far. */
    public void vectors(Consumer<Pen> drawing) {
        graphics.pen().frame(this, drawing);
    }
}
