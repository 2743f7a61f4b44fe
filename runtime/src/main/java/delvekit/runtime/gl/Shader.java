package delvekit.runtime.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A fragment shader from the resources, linked to the one vertex shader that places sprites. */
public final class Shader {
    private final int program = glCreateProgram();

    /** @param variant a name to define, which selects a part of the source */
    public Shader(String fragment, String variant) {
        attach(GL_VERTEX_SHADER, "sprite.vert", variant);
        attach(GL_FRAGMENT_SHADER, fragment, variant);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(fragment + ": " + glGetProgramInfoLog(program));
        }
    }

    private void attach(int type, String file, String variant) {
        int shader = glCreateShader(type);
        glShaderSource(
                shader,
                "#version 330 core\n#define " + variant + "\n"
                        + new String(resource("/delvekit/runtime/shaders/" + file), UTF_8));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(file + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    /** The bytes of a shader or font on the class path. */
    public static byte[] resource(String path) {
        try (InputStream in = requireNonNull(Shader.class.getResourceAsStream(path), path)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Sets a vector of two, three or four numbers, and leaves the shader in use. */
    public void set(String name, float... values) {
        glUseProgram(program);
        int location = glGetUniformLocation(program, name);
        switch (values.length) {
            case 2 -> glUniform2fv(location, values);
            case 3 -> glUniform3fv(location, values);
            default -> glUniform4fv(location, values);
        }
    }

    /** For a sampler besides the one that the sprites bind. */
    public void setSecondTexture(String name, Texture texture) {
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, name), 1);
        glActiveTexture(GL_TEXTURE1);
        texture.bind();
        glActiveTexture(GL_TEXTURE0);
    }
}
