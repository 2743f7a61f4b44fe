/** The way in to the rules: a state and a command give the next state. It also fits a save to an edited module. */
@NullMarked
package delvekit.model.engine;

import org.jspecify.annotations.NullMarked;
