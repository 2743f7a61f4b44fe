/** Shows a world, and plays the rules' events on it as animations. */
@NullMarked
package delvekit.runtime.stage;

import org.jspecify.annotations.NullMarked;
