/** The command line. Its commands, flags and JSON are a public interface. */
@NullMarked
package delvekit.editor.cli;

import org.jspecify.annotations.NullMarked;
