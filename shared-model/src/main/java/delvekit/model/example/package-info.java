/** Examples: tiny fights with fixed dice, which prove that an entry does what its author meant. */
@NullMarked
package delvekit.model.example;

import org.jspecify.annotations.NullMarked;
