/** The manual, and the tour. */
@NullMarked
package delvekit.editor.manual;

import org.jspecify.annotations.NullMarked;
