package delvekit.model.content.scripting;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** Runs a node when something happens. The node is told who did it, to which thing, and these parameters. */
public record ScriptHook(
        @Doc(label = "When") ScriptTrigger on,
        @Doc(label = "Run") @Required Ref<ScriptNode> node,
        @Doc(label = "Only once") boolean once,
        @Doc(label = "Only if") StoryCondition when,

        @Doc("The node reads these with param(\"name\"), so that one node can serve many things.")
        List<Argument> parameters) {

    public record Argument(String name, String value) {}
}
