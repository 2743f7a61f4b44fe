/** Writes saves without holding up a frame. */
@NullMarked
package delvekit.runtime.saves;

import org.jspecify.annotations.NullMarked;
