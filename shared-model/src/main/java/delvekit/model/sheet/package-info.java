@NullMarked
package delvekit.model.sheet;

import org.jspecify.annotations.NullMarked;
