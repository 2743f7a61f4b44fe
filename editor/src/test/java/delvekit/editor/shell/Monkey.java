package delvekit.editor.shell;

import delvekit.editor.document.CrashLog;
import delvekit.editor.document.Document;
import delvekit.editor.viewport.Viewport;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.testfx.util.WaitForAsyncUtils;

/** Clicks, drags and types at random on whatever the editor or the game shows. The seed fixes its choices, but not their timing. */
public final class Monkey {
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "0",
            "-1",
            "7",
            "99999999999",
            "1.5",
            "2d6+",
            "1d0",
            "min(",
            "Ünï_cödé 龍",
            "<<jump",
            "{$x",
            "\"\\",
            "a\nb",
            "../x",
            "%s",
            "fire",
            "a".repeat(300));
    private static final List<KeyCode> KEYS = Arrays.stream(KeyCode.values())
            .filter(key -> key.isLetterKey()
                    || key.isDigitKey()
                    || key.isNavigationKey()
                    || key.isWhitespaceKey()
                    || key.isFunctionKey() && key.getName().length() == 2)
            .toList();
    private static final List<KeyCode> COMMON_KEYS =
            List.of(KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.DELETE, KeyCode.BACK_SPACE, KeyCode.SPACE, KeyCode.DOWN);
    private static final List<KeyCode> SHORTCUTS = List.of(
            KeyCode.Z, KeyCode.Z, KeyCode.Y, KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.D, KeyCode.S,
            KeyCode.W, KeyCode.P);

    private final Desk desk;
    private final Random random;
    private final Scene scene;
    private final Thread fxThread = Desk.fx(Thread::currentThread);

    private Monkey(Desk desk, long seed) {
        this.desk = desk;
        random = new Random(seed);
        scene = desk.workbench().root().getScene();
    }

    /** Gives the stack trace of each exception, on any thread, and of each view that stopped. */
    public static List<String> run(Document document, long seed, int inputs) throws Exception {
        Path log = Disk.home().resolve("errors.log");
        Files.deleteIfExists(log);
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        try (Desk desk = new Desk(document)) {
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> CrashLog.log(thrown));
            Monkey monkey = new Monkey(desk, seed);
            for (int i = 0; i < inputs; i++) {
                monkey.send(monkey::act);
            }
            monkey.send(() -> {});
            while (Desk.fx(() -> monkey.scene.lookup("#prompt") != null)) {
                monkey.send(() -> monkey.key(KeyCode.ESCAPE, false, false));
            }
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }
        return Files.exists(log) ? List.of(Files.readString(log).strip().split("\n\n")) : List.of();
    }

    /** It does not wait for the action to return, which one that asks a question does only when answered. */
    private void send(Runnable action) {
        Platform.runLater(action);
        WaitForAsyncUtils.sleep(25, TimeUnit.MILLISECONDS);
        Future<Boolean> idle = WaitForAsyncUtils.asyncFx(() -> true);
        Desk.await("the editor to answer", () -> {
            // The system's file chooser takes only real keys.
            boolean choosing = Arrays.stream(fxThread.getStackTrace())
                    .anyMatch(frame -> frame.getClassName().endsWith("CommonDialogs"));
            if (choosing) {
                escape();
            }
            return idle.isDone() && !choosing;
        });
    }

    private static void escape() {
        try {
            new ProcessBuilder("xdotool", "sleep", "0.5", "key", "Escape")
                    .start()
                    .onExit()
                    .join();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A popup or a question takes all input. */
    private Node top() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof PopupWindow && !(window instanceof Tooltip))
                .<Node>map(window -> window.getScene().getRoot())
                .reduce((under, over) -> over)
                .or(() -> Optional.ofNullable(scene.lookup("#prompt")))
                .orElse(scene.getRoot());
    }

    private void act() {
        Workbench workbench = desk.workbench();
        boolean free = top() == scene.getRoot();
        boolean playing = workbench.handoff().playing().get();
        int roll = random.nextInt(100);
        if (roll < 2 && free) {
            workbench.handoff().toggle();
        } else if (roll < 5 && free && !playing) {
            Kind<?> kind =
                    any(Lists.both(Kind.ALL, List.of(Kind.MAP, Kind.MAP, Kind.SCRIPT, Kind.CREATURE, Kind.SPELL)));
            workbench.open(
                    kind.address(any(Lists.both(List.copyOf(workbench.module().ids(kind)), List.of("")))));
        } else if (roll < 7 && free && !playing) {
            // The File menu leaves the module, or the editor.
            List<Menu> menus = ((MenuBar) scene.lookup(".menu-bar")).getMenus();
            Optional.of(any(any(menus.subList(1, menus.size())).getItems()))
                    .filter(item -> !item.isDisable())
                    .ifPresent(MenuItem::fire);
        } else if (roll < 14) {
            key(any(COMMON_KEYS), false, false);
        } else if (roll < 20) {
            key(any(SHORTCUTS), false, true);
        } else if (roll < (playing ? 50 : 30)) {
            key(any(KEYS), random.nextInt(6) == 0, false);
        } else {
            List<Node> targets = targets(top()).toList();
            List<Node> views =
                    targets.stream().filter(Viewport.class::isInstance).toList();
            if (!targets.isEmpty()) {
                use(any(!views.isEmpty() && random.nextInt(playing ? 1 : 3) == 0 ? views : targets));
            }
        }
    }

    private static Stream<Node> targets(Node node) {
        if (!node.isVisible()
                || node.isDisabled()
                || node.isMouseTransparent()
                || node instanceof MenuBar
                || (node instanceof Cell<?> cell && cell.isEmpty())) {
            return Stream.empty();
        }
        boolean live = node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof CodeArea
                || node instanceof Cell
                || node instanceof ComboBoxBase
                || node.getOnMouseClicked() != null
                || node.getOnMousePressed() != null;
        return Stream.concat(
                live ? Stream.of(node) : Stream.empty(),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Monkey::targets)
                        : Stream.empty());
    }

    private void use(Node node) {
        if (node instanceof TextInputControl field && field.isEditable()) {
            field.requestFocus();
            field.replaceText(random.nextBoolean() ? 0 : field.getLength(), field.getLength(), any(TEXTS));
        } else if (node instanceof CodeArea code && code.isEditable()) {
            int from = random.nextInt(code.getLength() + 1);
            code.requestFocus();
            code.replaceText(from, Math.min(code.getLength(), from + random.nextInt(20)), any(TEXTS));
        } else {
            MouseButton button = random.nextInt(8) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
            int clicks = random.nextInt(8) == 0 ? 2 : 1;
            Point2D at = within(node);
            Point2D to = random.nextInt(3) == 0 ? within(node) : at;
            Mouse.send(node, MouseEvent.MOUSE_MOVED, MouseButton.NONE, at, 0);
            Mouse.send(node, MouseEvent.MOUSE_PRESSED, button, at, clicks);
            if (!to.equals(at) && node instanceof Viewport) {
                Mouse.send(node, MouseEvent.MOUSE_DRAGGED, button, to, clicks);
            }
            Mouse.send(node, MouseEvent.MOUSE_RELEASED, button, to, clicks);
            Mouse.send(node, MouseEvent.MOUSE_CLICKED, button, to, clicks);
        }
    }

    private Point2D within(Node node) {
        Bounds bounds = node.getLayoutBounds();
        return node.localToScene(
                bounds.getMinX() + random.nextDouble() * bounds.getWidth(),
                bounds.getMinY() + random.nextDouble() * bounds.getHeight());
    }

    private void key(KeyCode code, boolean shift, boolean control) {
        Node top = top();
        Node target = Objects.requireNonNullElse(top.getScene().getFocusOwner(), top);
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            if (target.getScene() != null) {
                target.fireEvent(new KeyEvent(type, "", "", code, shift, control, false, false));
            }
        }
    }
}
