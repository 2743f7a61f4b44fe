/** What scripts can ask of a world, and the queue of those waiting to run. */
@NullMarked
package delvekit.model.rules.scripting;

import org.jspecify.annotations.NullMarked;
