/** Checks that a module's pictures and sounds can be read. */
@NullMarked
package delvekit.runtime.check;

import org.jspecify.annotations.NullMarked;
