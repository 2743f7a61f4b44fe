package delvekit.editor.shell;

import delvekit.editor.playtest.Handoff;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Keys that must work wherever the focus is. They are scene filters, since a menu or text field would take them first. */
final class Shortcuts {
    private static final KeyCombination UNDO = KeyCombination.keyCombination("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.keyCombination("Shortcut+Y"), KeyCombination.keyCombination("Shortcut+Shift+Z"));

    private final Workbench workbench;
    private final Prompts prompts;
    /** Alt+S is down, so its repeats, and the character that it types on macOS, must be ignored. */
    private boolean held;

    Shortcuts(Workbench workbench, Prompts prompts) {
        this.prompts = prompts;
        this.workbench = workbench;
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (!prompts.isAsking() && handles(event)) {
                event.consume();
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> held = false);
    }

    private boolean handles(KeyEvent event) {
        Handoff handoff = workbench.handoff();
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        // AltGr arrives as Ctrl+Alt on Windows, and types letters.
        if (pressed
                && event.getCode() == KeyCode.S
                && event.isAltDown()
                && !event.isControlDown()
                && !event.isMetaDown()) {
            if (!held && event.isShiftDown()) {
                handoff.playFromStart();
            } else if (!held) {
                handoff.toggle();
            }
            held = true;
            return true;
        }
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            if (!held && handoff.playing().get()) {
                handoff.press(event);
            }
            return held || handoff.playing().get();
        }
        held = false;
        if (handoff.playing().get()) {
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
