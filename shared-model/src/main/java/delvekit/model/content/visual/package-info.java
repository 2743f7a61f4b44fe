/** How a spell or action looks and sounds. */
@NullMarked
package delvekit.model.content.visual;

import org.jspecify.annotations.NullMarked;
