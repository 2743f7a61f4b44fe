/** Quests, and how the journal groups them. */
@NullMarked
package delvekit.model.content.story;

import org.jspecify.annotations.NullMarked;
