/** Draws the map in the painter, with the marks that only authors see. */
@NullMarked
package delvekit.editor.map.view;

import org.jspecify.annotations.NullMarked;
