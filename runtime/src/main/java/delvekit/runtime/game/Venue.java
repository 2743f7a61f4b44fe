package delvekit.runtime.game;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * The window around a game.
 *
 * @param editKey the key that opens the editor, as it is printed; empty where there is none
 * @param quit empty inside the editor
 */
public record Venue(String editKey, Consumer<Boolean> fullScreen, Optional<Runnable> quit) {}
