/** What every rule works with: the resolution of one command, its dice and its events. */
@NullMarked
package delvekit.model.rules;

import org.jspecify.annotations.NullMarked;
