/** The small words that every kind of entry is written in. The entries themselves are in the packages below. */
@NullMarked
package delvekit.model.content;

import org.jspecify.annotations.NullMarked;
