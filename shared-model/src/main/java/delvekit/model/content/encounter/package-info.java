/** Fights, planned and random. */
@NullMarked
package delvekit.model.content.encounter;

import org.jspecify.annotations.NullMarked;
