package delvekit.runtime.gl;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import delvekit.model.core.OperatingSystem;
import java.util.StringJoiner;
import org.lwjgl.opengl.GL;

/** Gets an OpenGL context, in a window or without one. */
public final class Displays {
    private Displays() {}

    /** Whether a window could be shown. */
    public static boolean available() {
        return OperatingSystem.HERE != OperatingSystem.LINUX
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }

    /** Makes an offscreen context current on this thread. */
    public static void openOffscreen() {
        StringJoiner reasons = new StringJoiner("; ");
        for (OffscreenContext context : OffscreenContext.candidates()) {
            try {
                context.open();
                return;
            } catch (NoGraphics | LinkageError | IllegalStateException failure) {
                reasons.add(String.valueOf(failure.getMessage()));
            }
        }
        throw explained(reasons.toString());
    }

    private static NoGraphics explained(String reason) {
        return new NoGraphics("OpenGL 3.3 is not available: " + reason
                + ". Update the graphics driver; on Linux, install libgl1, libegl1 and libgl1-mesa-dri.");
    }

    /** The game's own, which is hidden until it is shown. Its context is current on this thread. */
    public static long openWindow(int width, int height) {
        try {
            return openWindow("", width, height);
        } catch (NoGraphics | LinkageError failure) {
            throw explained(String.valueOf(failure.getMessage()));
        }
    }

    /** Windows holds up any program that sends a message to all windows, until each has taken it. */
    public static boolean needsPumping() {
        return OperatingSystem.HERE == OperatingSystem.WINDOWS;
    }

    /** On the thread that opened the context. */
    public static void pump() {
        glfwPollEvents();
    }

    static void openHidden() {
        openWindow("Offscreen", 1, 1);
    }

    private static long openWindow(String title, int width, int height) {
        if (OperatingSystem.HERE == OperatingSystem.LINUX) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new NoGraphics("the display could not be opened");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        long window = glfwCreateWindow(width, height, title, 0, 0);
        if (window == 0) {
            throw new NoGraphics("the driver refused an OpenGL 3.3 window");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        return window;
    }
}
