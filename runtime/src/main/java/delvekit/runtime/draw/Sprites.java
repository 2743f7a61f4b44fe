package delvekit.runtime.draw;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import delvekit.runtime.gl.Shader;
import delvekit.runtime.gl.Texture;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;

/** An instanced batch of textured quads. */
public final class Sprites {
    public enum Blend {
        /** Premultiplied, so that one batch holds both paint and added light. */
        OVER,
        /** Replaces what is there, which is cheapest without a graphics card. */
        OPAQUE,
        /** Multiplies by twice the texture: mid grey changes nothing. */
        LIGHT
    }

    private static final int FLOATS = 16;
    private static final int CAPACITY = 4096;
    private static final float[] WHOLE = {0, 0, 1, 1};
    /** How far a rounded corner reaches into its box, as a share of its radius. */
    private static final double CORNER_CUT = 0.3;

    private static final double LEAST_HOLLOW = 24;

    private final Shader plain = new Shader("sprite.frag", "PLAIN");
    private final int array = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final FloatBuffer quads = BufferUtils.createFloatBuffer(FLOATS * CAPACITY);
    private Shader shader = plain;
    private Texture texture = Texture.NONE;
    private Blend blend = Blend.OVER;
    private float width;
    private float height;

    Sprites() {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        for (int attribute = 0; attribute < 4; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribPointer(attribute, 4, GL_FLOAT, false, FLOATS * Float.BYTES, attribute * 4L * Float.BYTES);
            glVertexAttribDivisor(attribute, 1);
        }
    }

    void target(double newWidth, double newHeight) {
        quads.clear();
        width = (float) newWidth;
        height = (float) newHeight;
    }

    public Sprites use(Texture newTexture) {
        return use(plain, newTexture, Blend.OVER);
    }

    public Sprites use(Texture newTexture, Blend newBlend) {
        return use(plain, newTexture, newBlend);
    }

    public Sprites use(Shader newShader, Texture newTexture, Blend newBlend) {
        if (!newShader.equals(shader) || newTexture.id() != texture.id() || newBlend != blend) {
            flush();
        }
        shader = newShader;
        texture = newTexture;
        blend = newBlend;
        return this;
    }

    public void draw(Box box) {
        draw(box, 0, Ink.WHITE, 0);
    }

    /**
     * Adds a quad; a negative height flips it.
     *
     * @param glow from 0, which covers what is behind, to 1, which only adds light to it
     */
    public void draw(Box box, double turn, Ink tint, double glow) {
        put(box, tint, glow).put((float) turn).put(0).put(0).put(0).put(WHOLE);
    }
    /** Adds a quad that shows some of the texture, given in shares of its size. */
    public void part(Box box, Box source, double turn, Ink tint) {
        part(box, source, turn, tint, 0);
    }

    public void part(Box box, Box source, double turn, Ink tint, double glow) {
        put(box, tint, glow)
                .put((float) turn)
                .put(0)
                .put(0)
                .put(0)
                .put((float) source.x())
                .put((float) source.y())
                .put((float) source.width())
                .put((float) source.height());
    }

    /** Adds a rounded box, for a shader that draws shapes. The hollow of a large outline is left out, since each pixel costs. */
    void shape(Box box, double corner, double blur, double line, double turn, Ink tint) {
        double radius = Math.min(corner, Math.min(box.width(), box.height()) / 2);
        double rim = radius * CORNER_CUT + line + blur + 1;
        float across = (float) (rim / (box.width() + blur + line));
        float down = (float) (rim / (box.height() + blur + line));
        float[][] parts = line == 0 || Math.min(box.width(), box.height()) < 2 * rim + LEAST_HOLLOW
                ? new float[][] {WHOLE}
                : new float[][] {
                    {0, 0, 1, down},
                    {0, 1 - down, 1, down},
                    {0, down, across, 1 - 2 * down},
                    {1 - across, down, across, 1 - 2 * down}
                };
        for (float[] part : parts) {
            put(box, tint, 0)
                    .put((float) turn)
                    .put((float) radius)
                    .put((float) blur)
                    .put((float) line)
                    .put(part);
        }
    }

    private FloatBuffer put(Box box, Ink tint, double glow) {
        if (!quads.hasRemaining()) {
            flush();
        }
        float alpha = (float) tint.alpha();
        quads.put((float) box.centreX())
                .put((float) box.centreY())
                .put((float) box.width())
                .put((float) box.height());
        return quads.put(tint.rgb().red() * alpha)
                .put(tint.rgb().green() * alpha)
                .put(tint.rgb().blue() * alpha)
                .put(alpha * (float) (1 - glow));
    }

    public void flush() {
        if (quads.position() == 0) {
            return;
        }
        shader.set("screen", width, height);
        texture.bind();
        glDisable(GL_CULL_FACE);
        if (blend == Blend.OPAQUE) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
        }
        glBlendFuncSeparate(
                blend == Blend.LIGHT ? GL_DST_COLOR : GL_ONE,
                blend == Blend.LIGHT ? GL_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA,
                blend == Blend.LIGHT ? GL_ZERO : GL_ONE,
                blend == Blend.LIGHT ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, quads.flip(), GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, quads.limit() / FLOATS);
        quads.clear();
    }
}
