/** Shows one of the runtime's views inside JavaFX. */
@NullMarked
package delvekit.editor.viewport;

import org.jspecify.annotations.NullMarked;
