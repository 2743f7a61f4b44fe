/** Saved games, and how one is loaded under a module that has changed. */
@NullMarked
package delvekit.model.save;

import org.jspecify.annotations.NullMarked;
