/** Runs scripts, and carries out their commands. */
@NullMarked
package delvekit.model.rules.story;

import org.jspecify.annotations.NullMarked;
