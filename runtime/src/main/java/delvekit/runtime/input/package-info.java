/** Turns pointing and buttons into commands, and shows what a click would do. */
@NullMarked
package delvekit.runtime.input;

import org.jspecify.annotations.NullMarked;
