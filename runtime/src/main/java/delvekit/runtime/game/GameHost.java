package delvekit.runtime.game;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The window around a game.
 *
 * @param saves the folder that this game's saves go in
 * @param editKey the key that opens the editor, as it is printed; empty where there is none
 * @param quit empty inside the editor
 * @param other opens another module in this one's place, where the window can
 */
public record GameHost(
        Path saves,
        String editKey,
        Consumer<Boolean> fullScreen,
        Optional<Runnable> quit,
        Optional<Consumer<Path>> other) {}
