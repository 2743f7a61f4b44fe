package delvekit.model.state;

import delvekit.model.content.scripting.ScriptTrigger;
import java.util.List;

/**
 * Something that a hero has begun, and that waits for the triggers which guard it.
 *
 * @param thing the id of the door, container, lever or exit
 * @param wasOpen a script that opens the thing itself leaves nothing to do
 * @param spent the triggers that fire only once, and are spent only if it goes ahead
 */
public record Attempt(ScriptTrigger guarded, String actor, String thing, boolean wasOpen, List<String> spent) {}
