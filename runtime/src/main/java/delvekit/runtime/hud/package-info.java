/** What is drawn over the world: party, initiative, hotbar, log, conversation and notices. */
@NullMarked
package delvekit.runtime.hud;

import org.jspecify.annotations.NullMarked;
