/** Reads and writes a module's folder or zip. */
@NullMarked
package delvekit.model.storage;

import org.jspecify.annotations.NullMarked;
