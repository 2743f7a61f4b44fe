/** A fight from start to end: initiative, turns, waves, phases and objectives. */
@NullMarked
package delvekit.model.rules.encounter;

import org.jspecify.annotations.NullMarked;
