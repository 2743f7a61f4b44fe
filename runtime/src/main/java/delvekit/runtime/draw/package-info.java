/** The two ways to draw, sprites and vectors, and the views that use them. */
@NullMarked
package delvekit.runtime.draw;

import org.jspecify.annotations.NullMarked;
