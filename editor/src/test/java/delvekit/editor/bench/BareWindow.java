package delvekit.editor.bench;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glFinish;

import org.lwjgl.opengl.GL;

/** The baseline: the least that an LWJGL program can do to show a frame. It prints a line when it has. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] arguments) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        glfwInit();
        long window = glfwCreateWindow(1280, 720, "Bare", 0, 0);
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        glClear(GL_COLOR_BUFFER_BIT);
        glfwSwapBuffers(window);
        glFinish();
        System.out.println("shown");
    }
}
