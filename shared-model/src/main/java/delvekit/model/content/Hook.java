package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** Runs a node when something happens. The node is told who did it, to which thing, and these parameters. */
public record Hook(
        @Doc(label = "When") Occasion on,
        @Doc(label = "Run") @Required Ref<ScriptNode> node,
        @Doc(label = "Only once") boolean once,
        @Doc(label = "Only if") Proviso when,

        @Doc("The node reads these with param(\"name\"), so that one node can serve many things.")
        List<Argument> parameters) {
    public enum Occasion {
        USED,
        TALKED_TO,
        LOOTED,
        ENTERED,
        WOUNDED,
        KILLED,
        FIGHT_STARTS,
        ROUND_STARTS,
        FIGHT_ENDS,
        PARTY_RESTS
    }

    public record Argument(String name, String value) {}
}
