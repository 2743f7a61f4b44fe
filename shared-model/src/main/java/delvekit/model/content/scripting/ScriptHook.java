package delvekit.model.content.scripting;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** Runs a node when something happens. The node is told who did it, to which thing, and these parameters. */
public record ScriptHook(
        @Doc(label = "When") ScriptTrigger on,
        @Doc(label = "Run") @Required Ref<ScriptNode> node,

        @Doc(label = "Only once", value = "One that runs before something is spent only when it lets that happen.")
        boolean once,

        @Doc(label = "Only if") StoryCondition when,

        @Doc("The node reads these with param(\"name\"), so that one node can serve many things.")
        List<Argument> parameters) {

    /** The parameters that the game adds, for a trigger about an item or a spell. */
    public static final String ITEM = "item";

    public static final String SPELL = "spell";

    public record Argument(String name, String value) {}

    public static boolean any(List<ScriptHook> hooks, ScriptTrigger occasion) {
        return hooks.stream().anyMatch(hook -> hook.on() == occasion);
    }
}
