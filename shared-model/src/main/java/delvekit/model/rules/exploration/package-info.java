/** What happens between fights: travel, time, searching and patrols. */
@NullMarked
package delvekit.model.rules.exploration;

import org.jspecify.annotations.NullMarked;
