package delvekit.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorWorkarea;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowFrameSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;

import delvekit.runtime.draw.Box;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;

/** Keeps the game's window on its screen, and takes it to full screen and back. */
final class WindowPlacement {
    private final long window;
    private Box windowed;

    /** At a scale of 150%, the usual size is more than a 1080p screen has room for. */
    WindowPlacement(long window) {
        this.window = window;
        int[] left = new int[1];
        int[] top = new int[1];
        int[] right = new int[1];
        int[] bottom = new int[1];
        glfwGetWindowFrameSize(window, left, top, right, bottom);
        windowed = bounds();
        monitor().map(WindowPlacement::workArea).ifPresent(work -> {
            windowed = fitted(
                    windowed,
                    new Box(
                            work.x() + left[0],
                            work.y() + top[0],
                            work.width() - left[0] - right[0],
                            work.height() - top[0] - bottom[0]));
            place(0, windowed);
        });
    }

    /** In the middle of the room, and no larger than that, in the same proportions. */
    static Box fitted(Box wanted, Box room) {
        double scale = Math.min(1, Math.min(room.width() / wanted.width(), room.height() / wanted.height()));
        return Box.around(
                room.centreX(),
                room.centreY(),
                Math.floor(wanted.width() * scale),
                Math.floor(wanted.height() * scale));
    }

    private Box bounds() {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        return new Box(x[0], y[0], width[0], height[0]);
    }

    private static Box workArea(long monitor) {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetMonitorWorkarea(monitor, x, y, width, height);
        return new Box(x[0], y[0], width[0], height[0]);
    }

    /** The one that the middle of the window is on, or else the nearest. */
    private Optional<Long> monitor() {
        PointerBuffer all = glfwGetMonitors();
        Box now = bounds();
        return all == null
                ? Optional.empty()
                : IntStream.range(0, all.limit())
                        .mapToObj(all::get)
                        .filter(each -> workArea(each).width() > 0)
                        .min(Comparator.comparingDouble(each -> {
                            Box work = workArea(each);
                            return work.contains(now.centreX(), now.centreY())
                                    ? 0
                                    : Math.hypot(work.centreX() - now.centreX(), work.centreY() - now.centreY());
                        }));
    }

    private void place(long monitor, Box box) {
        glfwSetWindowMonitor(
                window, monitor, (int) box.x(), (int) box.y(), (int) box.width(), (int) box.height(), GLFW_DONT_CARE);
    }

    void setFullScreen(boolean on) {
        if (on == (glfwGetWindowMonitor(window) != 0)) {
            return;
        }
        if (on) {
            windowed = bounds();
            monitor()
                    .ifPresent(monitor -> Optional.ofNullable(glfwGetVideoMode(monitor))
                            .ifPresent(mode -> place(monitor, new Box(0, 0, mode.width(), mode.height()))));
        } else {
            place(0, windowed);
        }
    }
}
