/** Items, and where they come from. */
@NullMarked
package delvekit.model.content.item;

import org.jspecify.annotations.NullMarked;
