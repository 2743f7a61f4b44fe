/** Finds the texts that can be translated, and puts them in the player's language. */
@NullMarked
package delvekit.model.translation;

import org.jspecify.annotations.NullMarked;
