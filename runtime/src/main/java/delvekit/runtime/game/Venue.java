package delvekit.runtime.game;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * The window around a game.
 *
 * @param keys those that it adds, for the line of help
 * @param quit empty inside the editor
 */
public record Venue(String keys, Consumer<Boolean> fullScreen, Optional<Runnable> quit) {}
