package delvekit.runtime.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import delvekit.model.grid.Square;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;

/** Somewhere to draw. It takes whatever size it is asked for. */
public final class Framebuffer {
    private final int id = glGenFramebuffers();
    private final int source = glGenFramebuffers();
    private Texture color = Texture.NONE;
    private ByteBuffer upsideDown = BufferUtils.createByteBuffer(0);

    /** Makes it at least this large, and gives the name to bind. Drawing starts at its bottom left. */
    public int reserve(int leastWidth, int leastHeight) {
        if (leastWidth > color.width() || leastHeight > color.height()) {
            color.delete();
            color = Texture.of(Math.max(color.width(), leastWidth), Math.max(color.height(), leastHeight), null);
            glBindFramebuffer(GL_FRAMEBUFFER, id);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color.id(), 0);
        }
        return id;
    }

    public Texture texture() {
        return color;
    }

    /** Copies what was drawn into a direct buffer, as BGRA from the top left. */
    public void read(int columns, int rows, ByteBuffer into) {
        int stride = columns * 4;
        if (upsideDown.capacity() < stride * rows) {
            upsideDown = BufferUtils.createByteBuffer(stride * rows);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        glReadPixels(0, 0, columns, rows, GL_BGRA, GL_UNSIGNED_BYTE, upsideDown);
        for (int row = 0; row < rows; row++) {
            into.put(row * stride, upsideDown, (rows - 1 - row) * stride, stride);
        }
    }

    /** What was drawn, as a texture whose first row is the bottom one. */
    public Texture copy(int side) {
        Texture texture = Texture.of(side, side, null);
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, side, side);
        return texture;
    }

    /** A copy of an earlier picture of the same size, with some squares of what was drawn in place of its own. */
    public Texture copyOver(Texture earlier, List<Square> corners, int side) {
        Texture texture = Texture.of(earlier.width(), earlier.height(), null);
        glBindFramebuffer(GL_FRAMEBUFFER, source);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, earlier.id(), 0);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, earlier.width(), earlier.height());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        for (Square corner : corners) {
            int bottom = earlier.height() - corner.y() - side;
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, corner.x(), bottom, corner.x(), bottom, side, side);
        }
        return texture;
    }
}
