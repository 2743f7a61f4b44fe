/** Yarn: its parser, and an interpreter whose state is a value. */
@NullMarked
package delvekit.model.script;

import org.jspecify.annotations.NullMarked;
