package delvekit.runtime.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** Somewhere to draw, with the stencil buffer that NanoVG needs. It takes whatever size it is asked for. */
public final class Framebuffer {
    private final int id = glGenFramebuffers();
    private final int color = glGenRenderbuffers();
    private final int stencil = glGenRenderbuffers();
    private ByteBuffer upsideDown = BufferUtils.createByteBuffer(0);
    private int width;
    private int height;

    /** Makes it at least this large, and gives the name to bind. Drawing starts at its bottom left. */
    public int reserve(int leastWidth, int leastHeight) {
        if (leastWidth > width || leastHeight > height) {
            width = Math.max(width, leastWidth);
            height = Math.max(height, leastHeight);
            glBindFramebuffer(GL_FRAMEBUFFER, id);
            attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(stencil, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        }
        return id;
    }

    private void attach(int buffer, int format, int attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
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
}
