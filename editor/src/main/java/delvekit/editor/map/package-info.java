/** The map painter. */
@NullMarked
package delvekit.editor.map;

import org.jspecify.annotations.NullMarked;
