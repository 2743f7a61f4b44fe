/** A map, and each kind of thing that can be placed on one. */
@NullMarked
package delvekit.model.content.map;

import org.jspecify.annotations.NullMarked;
