/** The game inside the editor, and the hand-off between the two. */
@NullMarked
package delvekit.editor.playtest;

import org.jspecify.annotations.NullMarked;
