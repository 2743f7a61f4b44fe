/** The asset browser: pictures and sounds. */
@NullMarked
package delvekit.editor.asset;

import org.jspecify.annotations.NullMarked;
