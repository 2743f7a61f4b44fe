/** Small values that every layer uses: addresses, problems, formulas, dice and layers. */
@NullMarked
package delvekit.model.core;

import org.jspecify.annotations.NullMarked;
