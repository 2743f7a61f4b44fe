/** The painter's tools. Each is a function from a gesture and a map to a map. */
@NullMarked
package delvekit.editor.map.tool;

import org.jspecify.annotations.NullMarked;
