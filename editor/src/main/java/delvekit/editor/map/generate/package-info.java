/** Generates caves and dungeons. */
@NullMarked
package delvekit.editor.map.generate;

import org.jspecify.annotations.NullMarked;
