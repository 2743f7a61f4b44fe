/** Puts events and entries into words. */
@NullMarked
package delvekit.model.narration;

import org.jspecify.annotations.NullMarked;
