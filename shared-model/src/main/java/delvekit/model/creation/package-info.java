@NullMarked
package delvekit.model.creation;

import org.jspecify.annotations.NullMarked;
