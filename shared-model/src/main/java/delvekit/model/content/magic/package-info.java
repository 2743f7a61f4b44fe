/** Spells and actions, and the conditions and zones that they leave. */
@NullMarked
package delvekit.model.content.magic;

import org.jspecify.annotations.NullMarked;
