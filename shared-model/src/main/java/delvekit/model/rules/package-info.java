/** The rules: commands go in, and a new state and events come out. */
@NullMarked
package delvekit.model.rules;

import org.jspecify.annotations.NullMarked;
