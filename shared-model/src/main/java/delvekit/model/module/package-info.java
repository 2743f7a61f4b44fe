/** A module as an immutable value: its kinds, entries, inheritance, files and references. */
@NullMarked
package delvekit.model.module;

import org.jspecify.annotations.NullMarked;
