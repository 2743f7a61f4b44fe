/** Questions about a creature, one to a file. The editor calls them tests. */
@NullMarked
package delvekit.model.content.requirement;

import org.jspecify.annotations.NullMarked;
