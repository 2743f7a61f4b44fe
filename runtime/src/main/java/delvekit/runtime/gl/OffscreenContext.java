package delvekit.runtime.gl;

import delvekit.model.core.OperatingSystem;
import java.util.List;

/** An OpenGL 3.3 core context without a visible window. It lives as long as the process. */
interface OffscreenContext {
    /** Makes the context, current on this thread. Throws {@link NoGraphics} if it cannot. */
    void open();

    /** The ways worth trying on this system, best first. */
    static List<OffscreenContext> candidates() {
        // On macOS, GLFW would fight JavaFX for the main thread.
        if (OperatingSystem.HERE == OperatingSystem.MACOS) {
            return List.of(new CglContext());
        }
        if (OperatingSystem.HERE == OperatingSystem.WINDOWS) {
            return List.of(Displays::openHidden);
        }
        return Displays.available() ? List.of(Displays::openHidden, new EglContext()) : List.of(new EglContext());
    }
}
