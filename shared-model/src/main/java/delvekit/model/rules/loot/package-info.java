/** Treasure, the party's pack and experience. */
@NullMarked
package delvekit.model.rules.loot;

import org.jspecify.annotations.NullMarked;
