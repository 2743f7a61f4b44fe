/** The game as a whole: its frame loop, its screens and its keys. */
@NullMarked
package delvekit.runtime.game;

import org.jspecify.annotations.NullMarked;
