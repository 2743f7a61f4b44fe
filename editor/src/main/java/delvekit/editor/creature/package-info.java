/** What is shown beside a creature's form. */
@NullMarked
package delvekit.editor.creature;

import org.jspecify.annotations.NullMarked;
