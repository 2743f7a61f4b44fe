/** The encounter lab, and the view of why a creature did what it did. */
@NullMarked
package delvekit.editor.lab;

import org.jspecify.annotations.NullMarked;
