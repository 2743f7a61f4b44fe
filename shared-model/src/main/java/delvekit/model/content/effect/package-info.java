/** What happens once, one effect to a file. */
@NullMarked
package delvekit.model.content.effect;

import org.jspecify.annotations.NullMarked;
