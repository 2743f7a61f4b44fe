/** The windows that open over the game, from the title to the ending. */
@NullMarked
package delvekit.runtime.screen;

import org.jspecify.annotations.NullMarked;
