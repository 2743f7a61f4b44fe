/** The live list of problems, the list of usages, and the repair of broken files. */
@NullMarked
package delvekit.editor.problems;

import org.jspecify.annotations.NullMarked;
