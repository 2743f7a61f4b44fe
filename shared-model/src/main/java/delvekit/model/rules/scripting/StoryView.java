package delvekit.model.rules.scripting;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.script.Expression;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.world.World;
import java.util.Optional;

/** The story as it stands, for whoever only asks about it. */
public final class StoryView {
    private StoryView() {}

    /** Variables and the game's functions, as scripts see them now. */
    public static Expression.Scope scope(World world) {
        return ScriptHost.aside(world).interpreter().scope();
    }

    public static boolean holds(World world, StoryCondition storyCondition) {
        return StoryConditionReader.holds(storyCondition, scope(world));
    }

    /** What the player sees of the open conversation. */
    public static Optional<DialoguePage> page(World world) {
        return world.progress()
                .conversation()
                .map(open -> ScriptHost.aside(world).interpreter().page(open));
    }
}
