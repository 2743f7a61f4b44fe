/** Puts creatures on a map, and takes them off it. */
@NullMarked
package delvekit.model.rules.placement;

import org.jspecify.annotations.NullMarked;
