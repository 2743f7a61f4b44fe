/** What is shown beside a spell's form. */
@NullMarked
package delvekit.editor.spell;

import org.jspecify.annotations.NullMarked;
