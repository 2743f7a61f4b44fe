/** How entries and placed things call on scripts. */
@NullMarked
package delvekit.model.content.scripting;

import org.jspecify.annotations.NullMarked;
