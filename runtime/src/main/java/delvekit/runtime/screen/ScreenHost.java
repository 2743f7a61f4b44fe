package delvekit.runtime.screen;

import delvekit.model.engine.Recruit;
import delvekit.model.module.GameModule;
import delvekit.model.rules.command.Command;
import delvekit.model.save.SaveFolder;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.hud.PlayerOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The game as its screens see and drive it. */
public interface ScreenHost {
    HudModel model();

    void open(Screen screen);

    /** Closes the one on top. */
    void close();

    void closeAll();

    void say(Text text);

    void setOptions(PlayerOptions options);

    /** Throws {@link BadInput} for a party that the module does not permit. */
    void begin(List<Recruit> party);

    /** The newest first. */
    List<SaveFolder.Slot> saves();

    /** Whether saving under a name would replace a save. */
    boolean hasSave(String name);

    void save(String name);

    void load(GameState saved);

    /** Where the party has just lost a fight, a way back to its start. */
    Optional<Runnable> retry();

    void toTitle();

    /** Empty inside the editor. */
    Optional<Runnable> quit();

    /** Opens another module. Empty inside the editor, and in an exported game. */
    Optional<Consumer<Path>> other();

    default World world() {
        return model().world();
    }

    default GameModule module() {
        return world().module();
    }

    /** Issues a command, or says why it cannot be done. */
    default boolean attempt(Command command) {
        Optional<Text> refusal = command.refusal(world());
        refusal.ifPresentOrElse(this::say, () -> model().issue(command));
        return refusal.isEmpty();
    }
}
