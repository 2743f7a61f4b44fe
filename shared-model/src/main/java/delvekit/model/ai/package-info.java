/** Chooses commands for creatures that the player does not control. */
@NullMarked
package delvekit.model.ai;

import org.jspecify.annotations.NullMarked;
