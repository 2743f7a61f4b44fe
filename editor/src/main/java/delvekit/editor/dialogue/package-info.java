/** The conversation editor. */
@NullMarked
package delvekit.editor.dialogue;

import org.jspecify.annotations.NullMarked;
