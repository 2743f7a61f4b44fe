/** Where views are shown: a window of the game's own, or offscreen for the editor and for pictures. */
@NullMarked
package delvekit.runtime.window;

import org.jspecify.annotations.NullMarked;
