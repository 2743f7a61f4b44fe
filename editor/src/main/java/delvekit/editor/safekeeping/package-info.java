/** What keeps an author's work: the journal of unsaved edits, backups, and the watch on the folder. */
@NullMarked
package delvekit.editor.safekeeping;

import org.jspecify.annotations.NullMarked;
