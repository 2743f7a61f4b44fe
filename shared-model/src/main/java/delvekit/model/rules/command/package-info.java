/** All that a player or the computer can ask for, one command to a file. */
@NullMarked
package delvekit.model.rules.command;

import org.jspecify.annotations.NullMarked;
