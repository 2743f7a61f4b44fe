/** Runs a compiled script, line by line. */
@NullMarked
package delvekit.model.script.runner;

import org.jspecify.annotations.NullMarked;
