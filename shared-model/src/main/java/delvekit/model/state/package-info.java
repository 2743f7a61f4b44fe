/** A game in progress as an immutable value: only what differs from the module, by id. */
@NullMarked
package delvekit.model.state;

import org.jspecify.annotations.NullMarked;
