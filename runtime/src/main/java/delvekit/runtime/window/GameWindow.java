package delvekit.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F3;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F5;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetMouseButton;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSizeLimits;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import delvekit.model.check.Checker;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.module.ModuleReader;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Outcome;
import delvekit.model.save.SavedGame;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Graphics;
import delvekit.runtime.draw.View;
import delvekit.runtime.game.Game;
import delvekit.runtime.game.QuickSave;
import delvekit.runtime.gl.Displays;
import delvekit.runtime.gl.NoGraphics;
import delvekit.runtime.widget.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** The game alone, in a GLFW window. */
public final class GameWindow {
    private static final Map<Integer, String> NAMED_KEYS = Map.ofEntries(
            Map.entry(GLFW_KEY_UP, "UP"),
            Map.entry(GLFW_KEY_DOWN, "DOWN"),
            Map.entry(GLFW_KEY_LEFT, "LEFT"),
            Map.entry(GLFW_KEY_RIGHT, "RIGHT"),
            Map.entry(GLFW_KEY_ENTER, "ENTER"),
            Map.entry(GLFW_KEY_KP_ENTER, "ENTER"),
            Map.entry(GLFW_KEY_SPACE, "SPACE"),
            Map.entry(GLFW_KEY_ESCAPE, "ESCAPE"),
            Map.entry(GLFW_KEY_TAB, "TAB"),
            Map.entry(GLFW_KEY_F3, "F3"),
            Map.entry(GLFW_KEY_F5, "F5"),
            Map.entry(GLFW_KEY_F9, "F9"));

    private final long window;
    private final Game game;
    private double pointerX;
    private double pointerY;
    /** Window coordinates to a layout pixel. */
    private double unit = 1;

    private GameWindow(long window, Game game) {
        this.window = window;
        this.game = game;
    }

    /** For games that ship without the editor: the one argument is the module. */
    public static void main(String[] arguments) {
        if (arguments.length != 1) {
            System.err.println("Give one argument: the module's folder or package.");
            System.exit(2);
        }
        try {
            GameModule module = ModuleReader.open(Path.of(arguments[0]));
            play(module, Engine.start(module, ThreadLocalRandom.current().nextInt()));
        } catch (IOException | BadInput | NoGraphics failure) {
            System.err.println(failure instanceof IOException io ? Disk.explain(io) : failure.getMessage());
            System.exit(1);
        }
    }

    /** Runs until the window is closed. It must be called on the main thread. */
    public static void play(GameModule module, Outcome.Done start) {

        long window = Displays.openWindow(module.manifest().name() + " – Delvekit – Playing", 1280, 720, true);
        Game game = new Game("F5 saves  ·  F9 loads", module, start);
        game.reportErrors(Checker.check(module));
        if (java.nio.file.Files.exists(SavedGame.quickSave(module))) {
            game.notice("There is a quick-save. F9 loads it.");
        }
        try {
            new GameWindow(window, game).run();
        } finally {
            QuickSave.finish();
            glfwTerminate();
        }
    }

    private void run() {
        glfwSetWindowSizeLimits(window, 900, 560, GLFW_DONT_CARE, GLFW_DONT_CARE);
        glfwSwapInterval(1);
        listen();
        Graphics graphics = new Graphics();
        int[] width = new int[1];
        int[] height = new int[1];
        int[] windowWidth = new int[1];
        float[] scale = new float[1];
        while (!glfwWindowShouldClose(window)) {
            double started = View.now();
            glfwGetFramebufferSize(window, width, height);
            glfwGetWindowSize(window, windowWidth, null);
            glfwGetWindowContentScale(window, scale, null);
            double wait = View.IDLE;
            if (width[0] > 0 && height[0] > 0) {
                unit = scale[0] * windowWidth[0] / (double) width[0];
                wait = game.draw(
                        new Frame(graphics, 0, width[0] / (double) scale[0], height[0] / (double) scale[0], scale[0]));
                glfwSwapBuffers(window);
            }
            // Without a display's refresh to wait for, this keeps it from spinning.
            if (wait == View.IDLE) {
                glfwWaitEvents();
            } else {
                glfwWaitEventsTimeout(Math.max(Math.max(wait, 0.001), started + 1 / 120.0 - View.now()));
            }
        }
    }

    private void listen() {
        glfwSetKeyCallback(window, (unused, key, scancode, action, modifiers) -> {
            if (action != GLFW_RELEASE && (modifiers & (GLFW_MOD_ALT | GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0) {
                Input.ofKey(name(key)).ifPresent(game::input);
            }
        });
        glfwSetCursorPosCallback(window, (unused, x, y) -> {
            boolean dragging = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS
                    || glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS;
            game.input(
                    dragging
                            ? new Input.Dragged(x / unit - pointerX, y / unit - pointerY)
                            : new Input.Pointed(x / unit, y / unit));
            pointerX = x / unit;
            pointerY = y / unit;
        });
        glfwSetMouseButtonCallback(window, (unused, button, action, modifiers) -> {
            if (action == GLFW_PRESS && button <= GLFW_MOUSE_BUTTON_RIGHT) {
                game.input(
                        button == GLFW_MOUSE_BUTTON_LEFT
                                ? new Input.Clicked(pointerX, pointerY)
                                : new Input.Cancelled());
            }
        });
        glfwSetScrollCallback(window, (unused, x, y) -> game.input(new Input.Scrolled(y)));
    }

    private static String name(int key) {
        if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
            return "DIGIT" + (key - GLFW_KEY_0);
        }
        if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
            return "NUMPAD" + (key - GLFW_KEY_KP_0);
        }
        return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? Character.toString(key) : NAMED_KEYS.getOrDefault(key, "");
    }
}
