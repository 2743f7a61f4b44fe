/** What maps are painted with. */
@NullMarked
package delvekit.model.content.scenery;

import org.jspecify.annotations.NullMarked;
