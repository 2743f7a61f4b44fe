/** Packages and games to hand out. */
@NullMarked
package delvekit.editor.packaging;

import org.jspecify.annotations.NullMarked;
