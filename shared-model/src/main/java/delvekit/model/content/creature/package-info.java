/** Creatures, and what they are built from. */
@NullMarked
package delvekit.model.content.creature;

import org.jspecify.annotations.NullMarked;
