package delvekit.editor.document;

import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.Command;
import delvekit.model.state.GameState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The editor as a feature sees it. Features never import each other: they navigate by address. */
public interface Workspace {
    Document document();

    void open(Address address);
    /** The id of the map that was last in front, or else of the start map. */
    String lastMap();

    /** Shows a line in the status bar. */
    void say(String status);
    /** Does long work in the background, and shows it in the status bar with a Stop button. */
    void inBackground(String doing, StoppableWork work);
    /** Tells the author, prominently, why something was not done. */
    void refuse(String reason);
    /** The game in the quick-save, if there is one. */
    Optional<GameState> playtest();

    /** What the computer last decided in play, each with the state in which it did. */
    List<Map.Entry<GameState, Command>> decisions();

    /** Goes into the game at a moment, in place of the playtest so far. */
    void play(Timeline from);

    /** Empty if the author gives up. */
    Optional<String> askName(String title, String initial);

    default Optional<String> askName(String title) {
        return askName(title, "");
    }

    /** Asks for a name and makes an entry, without opening it. Gives its id. */
    Optional<String> create(Kind<?> kind, String suggested);

    void showUsages(String name, List<Address> places);

    /** Says whether the author chose the verb. */
    boolean confirm(String title, String text, List<String> details, String verb);

    /** Shows notes that must be read, if there are any. */
    void list(String title, List<String> notes);

    /** Asks for files of any kind, and imports them. */
    void importFiles();

    /** Asks for a picture's file, and gives its id once it is in the module. */
    void importPicture(Consumer<String> then);

    /** Asks for a file to take an asset's place. */
    void replaceAsset(Address asset);

    default GameModule module() {
        return document().module();
    }

    /** Edits the document; if the module refuses, says why. */
    default void edit(String label, String mergeKey, UnaryOperator<GameModule> change) {
        try {
            document().edit(label, mergeKey, change);
        } catch (BadInput refused) {
            refuse(refused.getMessage());
        }
    }
}
