/** Finds what is wrong with a module. */
@NullMarked
package delvekit.model.check;

import org.jspecify.annotations.NullMarked;
