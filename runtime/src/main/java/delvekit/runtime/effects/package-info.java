/** Particles and spell visuals, each a pure function of time, so that every one ends. */
@NullMarked
package delvekit.runtime.effects;

import org.jspecify.annotations.NullMarked;
