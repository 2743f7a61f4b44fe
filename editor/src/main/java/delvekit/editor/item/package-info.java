/** Making magic items, and stocking shops. */
@NullMarked
package delvekit.editor.item;

import org.jspecify.annotations.NullMarked;
