package delvekit.model.state;

import delvekit.model.content.scripting.ScriptHook;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A node that is to run, and what its trigger tells it.
 *
 * @param who the id of the creature that did it
 * @param thing the id of the placed thing that it was done to
 * @param depth how many triggers led to it
 */
@RecordBuilder
public record ScriptCall(String node, String who, String thing, List<ScriptHook.Argument> parameters, int depth)
        implements ScriptCallBuilder.With {
    public static ScriptCall of(String node) {
        return new ScriptCall(node, "", "", List.of(), 0);
    }

    /** Empty where it has none of that name. */
    public String parameter(String name) {
        return parameters.stream()
                .filter(each -> each.name().strip().equals(name))
                .map(ScriptHook.Argument::value)
                .findFirst()
                .orElse("");
    }
}
