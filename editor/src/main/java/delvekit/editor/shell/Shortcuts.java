package delvekit.editor.shell;

import delvekit.editor.playtest.Handoff;
import delvekit.runtime.hud.Hotkey;
import delvekit.runtime.hud.PlayerOptions;
import java.util.List;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** Keys that must work wherever the focus is. They are scene filters, since a menu or text field would take them first. */
final class Shortcuts {
    static final String PANEL_KEY = "F4";
    private static final KeyCombination PANEL = KeyCombination.keyCombination(PANEL_KEY);
    private static final KeyCombination UNDO = KeyCombination.keyCombination("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.keyCombination("Shortcut+Y"), KeyCombination.keyCombination("Shortcut+Shift+Z"));

    private final Workbench workbench;
    private final Prompts prompts;
    /** The play key is down, so its repeats, and the character that it types on macOS, must be ignored. */
    private boolean held;

    /** The key that went down last, until anything else happens. */
    private KeyCode down = KeyCode.UNDEFINED;

    Shortcuts(Workbench workbench, Prompts prompts) {
        this.prompts = prompts;
        this.workbench = workbench;
    }

    /** What else a key does. */
    static Optional<String> clash(Hotkey key, Scene scene) {
        KeyEvent press = new KeyEvent(
                KeyEvent.KEY_PRESSED, "", "", KeyCode.valueOf(key.key()), false, key.control(), key.alt(), false);
        return PANEL.match(press)
                        || scene.getAccelerators().keySet().stream().anyMatch(taken -> taken.match(press))
                        || (key.control() && key.key().matches("[ACVX]"))
                        || (key.alt() && key.key().equals("F4"))
                ? Optional.of("the editor uses it")
                : PlayerOptions.USUAL.controlsOf(key.key()).stream()
                        .filter(unused -> !key.alt() && !key.control())
                        .findFirst()
                        .map(control -> "in the game it is " + control.label());
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (repeatsACommand(event, scene) || (!prompts.isAsking() && handles(event))) {
                event.consume();
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> release());
        // A key may be let go while a file dialog has the focus.
        scene.windowProperty()
                .flatMap(Window::focusedProperty)
                .addListener((observed, before, focused) -> down = KeyCode.UNDEFINED);
    }

    private void release() {
        held = false;
        down = KeyCode.UNDEFINED;
    }

    /**
     * A menu's shortcut that is held, as it is while a busy machine is slow to answer, must act once. Each repeat of Ctrl+P would
     * open another picker over the one being typed in, and each of Ctrl+W close another tab.
     */
    private boolean repeatsACommand(KeyEvent event, Scene scene) {
        // A spinner or a combo box sends each key through the scene again, to its text field.
        boolean forwarded =
                scene.getFocusOwner() != null && !scene.getFocusOwner().equals(event.getTarget());
        if (event.getEventType() == KeyEvent.KEY_TYPED || forwarded) {
            return false;
        }
        boolean again = event.getEventType() == KeyEvent.KEY_PRESSED && event.getCode() == down;
        down = event.getEventType() == KeyEvent.KEY_PRESSED ? event.getCode() : KeyCode.UNDEFINED;
        return again
                && !List.of(KeyCode.Z, KeyCode.Y, KeyCode.V).contains(event.getCode())
                && scene.getAccelerators().keySet().stream().anyMatch(shortcut -> shortcut.match(event));
    }

    private boolean handles(KeyEvent event) {
        Handoff handoff = workbench.handoff();
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        if (pressed
                && !event.isMetaDown()
                && handoff.key().get().matches(event.getCode().name(), event.isAltDown(), event.isControlDown())) {
            if (!held && event.isShiftDown()) {
                handoff.playFromStart();
            } else if (!held) {
                handoff.toggle();
            }
            held = true;
            return true;
        }
        boolean inGame = handoff.playing().get()
                && !(event.getTarget() instanceof TextInputControl)
                && Window.getWindows().stream()
                        .noneMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            if (!held && inGame) {
                handoff.press(event);
            }
            return held || inGame;
        }
        held = false;
        if (pressed && event.getCode() == KeyCode.F1) {
            workbench.help();
            return true;
        }
        if (pressed && PANEL.match(event)) {
            workbench.togglePanel();
            return true;
        }
        if (inGame) {
            handoff.press(event);
            return true;
        }
        if (pressed && UNDO.match(event)) {
            workbench.undo();
            return true;
        }
        if (pressed && REDO.stream().anyMatch(redo -> redo.match(event))) {
            workbench.redo();
            return true;
        }
        // The menu bar never sees the S, so it would take the Alt for a tap that asks for the menus.
        return event.getCode() == KeyCode.ALT;
    }
}
