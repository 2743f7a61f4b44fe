/** What belongs to a module as a whole. */
@NullMarked
package delvekit.model.content.campaign;

import org.jspecify.annotations.NullMarked;
