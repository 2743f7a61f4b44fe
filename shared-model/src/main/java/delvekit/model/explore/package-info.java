/** The search for a way to the ending, and for dead ends. */
@NullMarked
package delvekit.model.explore;

import org.jspecify.annotations.NullMarked;
