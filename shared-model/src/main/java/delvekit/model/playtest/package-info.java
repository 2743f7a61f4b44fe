/** Fights played by the computer, to measure them. */
@NullMarked
package delvekit.model.playtest;

import org.jspecify.annotations.NullMarked;
