/** The game itself: it feeds commands to the rules and animates their events. Also the spell preview. */
@NullMarked
package delvekit.runtime.game;

import org.jspecify.annotations.NullMarked;
