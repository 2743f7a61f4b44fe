@NullMarked
package delvekit.editor.importing;

import org.jspecify.annotations.NullMarked;
