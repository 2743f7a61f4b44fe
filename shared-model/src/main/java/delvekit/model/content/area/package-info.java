/** What a spell or action reaches: its aim, and the shapes of its area. */
@NullMarked
package delvekit.model.content.area;

import org.jspecify.annotations.NullMarked;
