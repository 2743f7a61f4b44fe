package delvekit.model.rules;

import delvekit.model.content.Proviso;
import delvekit.model.script.Expression;
import delvekit.model.script.Page;
import delvekit.model.script.Provisos;
import java.util.Optional;

/** The story as it stands, for whoever only asks about it. */
public final class StoryView {
    private StoryView() {}

    /** Variables and the game's functions, as scripts see them now. */
    public static Expression.Scope scope(World world) {
        return ScriptHost.aside(world).interpreter().scope();
    }

    public static boolean holds(World world, Proviso proviso) {
        return Provisos.holds(proviso, scope(world));
    }

    /** What the player sees of the open conversation. */
    public static Optional<Page> page(World world) {
        return world.progress()
                .conversation()
                .map(open -> ScriptHost.aside(world).interpreter().page(open));
    }
}
