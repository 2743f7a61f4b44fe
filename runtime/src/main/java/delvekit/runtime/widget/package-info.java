/** The pieces that the HUD is built from, and the input that reaches them. */
@NullMarked
package delvekit.runtime.widget;

import org.jspecify.annotations.NullMarked;
