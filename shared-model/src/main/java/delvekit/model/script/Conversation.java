package delvekit.model.script;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A conversation waiting for the player, held by ids and never by position, so that it survives edits.
 *
 * @param anchors the id of the line being read, or those of the options on offer
 * @param text the first anchor's text, in case its id is lost
 * @param heard the line before the options, shown above them
 * @param detours those to come back to, the latest last
 * @param ledger the commands and assignments run since it began
 * @param skipping those that a restarted node must not run again
 */
@RecordBuilder
public record Conversation(
        String node,
        List<String> anchors,
        String text,
        String heard,
        List<Detour> detours,
        List<String> ledger,
        List<String> skipping)
        implements ConversationBuilder.With {
    @RecordBuilder
    public record Detour(String node, String id) implements ConversationDetourBuilder.With {}
}
