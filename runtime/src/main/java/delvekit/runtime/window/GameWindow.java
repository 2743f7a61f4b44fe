package delvekit.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwGetMouseButton;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetDropCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSizeLimits;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import delvekit.model.check.Checker;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.save.SaveFolder;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Graphics;
import delvekit.runtime.draw.View;
import delvekit.runtime.game.Game;
import delvekit.runtime.game.GameHost;
import delvekit.runtime.gl.Displays;
import delvekit.runtime.gl.NoGraphics;
import delvekit.runtime.hud.Hotkey;
import delvekit.runtime.saves.QuickSave;
import delvekit.runtime.widget.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFWDropCallback;

/** The game alone, in a GLFW window. */
public final class GameWindow {

    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private final long window;
    private final WindowPlacement placement;

    /** By their places, since a layout may be changed while one is down. */
    private final Map<Integer, String> keysDown = new HashMap<>();

    private final boolean browsable;
    private Game game;
    private Optional<Hotkey> editKey;
    private Optional<Path> wanted = Optional.empty();
    private Optional<Departure> departure = Optional.empty();
    private double pointerX;
    private double pointerY;
    /** Window coordinates to a layout pixel. */
    private double unit = 1;

    /**
     * A wish to go on in the editor.
     *
     * @param subject what the pointer was on
     */
    public record Departure(Timeline played, Optional<Address> subject) {}

    private GameWindow(SaveFolder saves, Outcome.Done start, Optional<Hotkey> editKey, boolean browsable) {
        this.editKey = editKey;
        this.browsable = browsable;
        window = Displays.openWindow(WIDTH, HEIGHT);
        placement = new WindowPlacement(window);
        glfwShowWindow(window);
        game = load(saves, start);
    }

    private Game load(SaveFolder saves, Outcome.Done start) {
        GameModule module = saves.module();
        glfwSetWindowTitle(window, module.manifest().name() + " – Delvekit – Playing");
        Game loaded = new Game(
                new GameHost(
                        saves.folder(),
                        editKey.map(Hotkey::label).orElse(""),
                        placement::setFullScreen,
                        Optional.of(() -> {
                            glfwSetWindowShouldClose(window, true);
                            glfwPostEmptyEvent();
                        }),
                        Optional.<Consumer<Path>>of(path -> wanted = Optional.of(path))
                                .filter(unused -> browsable)),
                module,
                start);
        loaded.reportErrors(Checker.check(module));
        return loaded;
    }

    /** Between frames, since the game that asked for it is replaced. */
    private void open(Path path) {
        wanted = Optional.empty();
        try {
            GameModule module = ModuleReader.open(path);
            Outcome.Done start =
                    Engine.start(module, ThreadLocalRandom.current().nextInt());
            game.autosave();
            Speaker.stopLoops();
            editKey = Optional.empty();
            game = load(SaveFolder.at(path, module), start);
            game.showTitle();
            game.release();
        } catch (IOException | BadInput failure) {
            game.hud().notice(Text.of(explain(failure)));
        }
    }

    private static String explain(Exception failure) {
        return failure instanceof IOException io ? Disk.explain(io) : String.valueOf(failure.getMessage());
    }

    /** For games that ship without the editor: the one argument is the module. */
    public static void main(String[] arguments) {
        if (arguments.length != 1) {
            System.err.println("Give one argument: the module's folder or package.");
            System.exit(2);
        }
        try {
            GameModule module = ModuleReader.open(Path.of(arguments[0]));
            new GameWindow(
                            SaveFolder.at(Path.of(arguments[0]), module),
                            Engine.start(module, ThreadLocalRandom.current().nextInt()),
                            Optional.empty(),
                            false)
                    .show(true);
        } catch (IOException | BadInput | NoGraphics failure) {
            System.err.println(explain(failure));
            Alerts.show(explain(failure));
            System.exit(1);
        }
    }

    /** Runs until the window is closed. It must be called on the main thread.
     * @param editKey one that closes it too, for the editor */
    public static Optional<Departure> play(
            SaveFolder saves, Outcome.Done start, boolean fromTitle, Optional<Hotkey> editKey) {
        return new GameWindow(saves, start, editKey, true).show(fromTitle);
    }

    private Optional<Departure> show(boolean fromTitle) {
        if (fromTitle) {
            game.showTitle();
        }
        game.release();
        try {
            run();
            game.autosave();
            return departure;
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
            wanted.ifPresent(this::open);
            graphics.pictureTextures().trim();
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
            if (wait == View.IDLE && wanted.isEmpty()) {
                glfwWaitEvents();
            } else {
                glfwWaitEventsTimeout(
                        Math.max(Math.max(wanted.isEmpty() ? wait : 0, 0.001), started + 1 / 120.0 - View.now()));
            }
        }
    }

    private void listen() {
        glfwSetKeyCallback(window, (unused, place, scancode, action, modifiers) -> {
            String key = keysDown.computeIfAbsent(
                    place,
                    pressed -> KeyNames.of(place, place == GLFW_KEY_UNKNOWN ? null : glfwGetKeyName(place, scancode)));
            if (action == GLFW_PRESS
                    && editKey.filter(chosen -> chosen.matches(
                                    key, (modifiers & GLFW_MOD_ALT) != 0, (modifiers & GLFW_MOD_CONTROL) != 0))
                            .isPresent()) {
                departure = Optional.of(new Departure(game.timeline(), game.subject()));
                glfwSetWindowShouldClose(window, true);
            } else if (action == GLFW_RELEASE) {
                keysDown.remove(place);
                game.input(new Input.Released(key));
            } else if (!key.isEmpty() && (modifiers & (GLFW_MOD_ALT | GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0) {
                game.input(new Input.Pressed(key, (modifiers & GLFW_MOD_SHIFT) != 0));
            }
        });
        glfwSetDropCallback(
                window,
                (unused, count, names) -> wanted =
                        Optional.of(Path.of(GLFWDropCallback.getName(names, 0))).filter(path -> browsable));
        glfwSetCharCallback(window, (unused, letter) -> game.input(new Input.Typed(Character.toString(letter))));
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
            } else if (action == GLFW_RELEASE && button == GLFW_MOUSE_BUTTON_LEFT) {
                game.input(new Input.Dropped());
            } else if (action == GLFW_RELEASE && button == GLFW_MOUSE_BUTTON_RIGHT) {
                game.input(new Input.Inspected());
            }
        });
        glfwSetScrollCallback(window, (unused, x, y) -> game.input(new Input.Scrolled(y)));
    }
}
