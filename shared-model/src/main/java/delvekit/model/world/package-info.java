/** A game in play: its creatures, its map and its progress. It knows no command and runs no script. */
@NullMarked
package delvekit.model.world;

import org.jspecify.annotations.NullMarked;
