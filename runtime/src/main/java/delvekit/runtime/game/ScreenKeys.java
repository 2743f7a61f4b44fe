package delvekit.runtime.game;

import delvekit.model.grid.Square;
import delvekit.runtime.audio.BuiltInSound;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.screen.Screen;
import delvekit.runtime.widget.Input;
import delvekit.runtime.widget.Ui;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What keys do in a screen. The arrows, Tab, Enter and Esc are not rebound there, so that no binding can lock the player in. */
record ScreenKeys(Ui ui, ScreenStack screenStack) {
    private static final Map<String, Square> ARROWS = Map.of(
            "UP", new Square(0, -1), "DOWN", new Square(0, 1), "LEFT", new Square(-1, 0), "RIGHT", new Square(1, 0));
    private static final Set<KeyAction> CLOSING =
            EnumSet.of(KeyAction.BACK, KeyAction.INVENTORY, KeyAction.SHEET, KeyAction.SPELL_BOOK, KeyAction.JOURNAL);

    /** @param bound what the key does outside a screen */
    void press(Screen screen, Input.Pressed pressed, Optional<KeyAction> bound) {
        String key = pressed.key();
        if (screen.press(key)
                || screen.field().filter(field -> field.press(key)).isPresent()) {
            return;
        }
        Optional<KeyAction> meant = bound.filter(unused -> screen.field().isEmpty());
        Optional<Square> way = Optional.ofNullable(ARROWS.get(key))
                .or(() -> meant.flatMap(KeyAction::direction).filter(Square.SIDES::contains));
        if (way.isPresent()) {
            ui.navigate(way.get());
        } else if (key.equals("TAB")) {
            ui.tab(pressed.shift());
        } else if (key.equals("ENTER") || meant.equals(Optional.of(KeyAction.CONFIRM))) {
            Speaker.play(BuiltInSound.CLICK);
            ui.activate();
        } else if ((key.equals("ESCAPE") || meant.filter(CLOSING::contains).isPresent()) && screen.isOptional()) {
            screenStack.close();
        } else if (meant.equals(Optional.of(KeyAction.QUICK_SAVE))) {
            screenStack.saving().quick();
        } else if (meant.equals(Optional.of(KeyAction.QUICK_LOAD))) {
            screenStack.quickLoad();
        }
    }
}
