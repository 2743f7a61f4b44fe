/** The panels and bars around the painter. */
@NullMarked
package delvekit.editor.map.panel;

import org.jspecify.annotations.NullMarked;
