package delvekit.editor.playtest;

import delvekit.editor.document.Later;
import delvekit.editor.document.Workspace;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Command;
import delvekit.model.rules.Engine;
import delvekit.model.state.GameState;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.game.Game;
import delvekit.runtime.game.QuickSave;
import delvekit.runtime.gl.NoGraphics;
import delvekit.runtime.widget.Input;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;

/** Alt+S. Going in, it gives the game the module and the state; coming out, it takes the state back and quick-saves it. */
public final class Handoff {
    /** What the hand-off needs of the editor around it. */
    public interface Editor {
        Node node();

        CompletableFuture<List<Problem>> problems();
        /** Opens the party's place, and runs the action once that could be shown. */
        void openAt(GameState state, Runnable whenReady);

        /** The editor is back on screen, at the place last opened. */
        void returned();
    }

    private final Workspace workspace;
    private final Editor editor;
    private final GamePane pane = new GamePane();
    private final Standby standby = new Standby(pane);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    /** While the game is still, the editor opens the party's place behind it, ready for Alt+S. */
    private final PauseTransition lull = new PauseTransition(Standby.PAUSE);

    private Optional<GameState> saved = Optional.empty();
    private Optional<GameState> followed = Optional.empty();
    private List<Map.Entry<GameState, Command>> decisions = List.of();
    private boolean editorReady;
    /** The quick-save file as we last left it. If it differs, a game in its own window has saved since. */
    private CompletableFuture<String> stamp = CompletableFuture.completedFuture("unread");

    private boolean switching;
    private boolean pressedAgain;

    public Handoff(Workspace workspace, Editor editor) {
        this.workspace = workspace;
        this.editor = editor;
        pane.viewport().setVisible(false);
        pane.viewport().setOnFailure(this::stop);
        pane.viewport().layoutBoundsProperty().addListener(change -> standBy());
        workspace.document().listen(this::standBy);
        pane.viewport().setOnFrame(lull::playFromStart);
        lull.setOnFinished(event -> Later.with(
                pane.ask(Game::resumable),
                state -> state.filter(unused -> playing.get() && !switching)
                        .ifPresent(found -> follow(found, () -> {}))));
    }

    private void standBy() {
        if (!playing.get() && !switching) {
            standby.prepareSoon(workspace.module(), saved);
        }
    }

    public Node node() {
        return pane.viewport();
    }

    public GamePane pane() {
        return pane;
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    /** The game in the quick-save, or the one being played. */
    public Optional<GameState> saved() {
        return followed.or(() -> saved);
    }

    /** Makes a state the one that play goes on from. */
    public void adopt(GameState state) {
        saved = Optional.of(state);
        stamp = QuickSave.stamp(workspace.module());
        standBy();
    }

    /** Gives a key to the game. */
    public void press(KeyEvent event) {
        String key = event.getCode().name().replace("KP_", "");
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            pane.send(new Input.Typed(event.getCharacter()));
        } else if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            pane.send(new Input.Released(key));
        } else if (!event.isAltDown()
                && !event.isShortcutDown()
                && !event.getCode().isModifierKey()) {
            pane.send(new Input.Pressed(key, event.isShiftDown()));
        }
    }

    public void toggle() {
        if (switching) {
            pressedAgain = !pressedAgain;
        } else if (playing.get()) {
            leave();
        } else {
            readQuickSave();
            enter(saved);
        }
    }

    public void playFromStart() {
        if (!switching && !playing.get()) {
            enter(Optional.empty());
        }
    }

    public List<Map.Entry<GameState, Command>> decisions() {
        return decisions;
    }

    public void playFrom(GameState state, boolean watching) {
        if (!switching && !playing.get()) {
            enter(Optional.of(state));
            if (watching) {
                pane.tell(game -> game.setWatching(true));
            }
        }
    }

    /** A new game that begins on a map, with no opening. */
    public void playFrom(String map) {
        try {
            if (!switching && !playing.get()) {
                enter(Optional.of(Engine.start(
                                workspace
                                        .module()
                                        .withSetting("startMap", Ref.to(map))
                                        .withSetting("opening", Ref.none()),
                                ThreadLocalRandom.current().nextInt())
                        .state()));
            }
        } catch (BadInput unplayable) {
            workspace.refuse(unplayable.getMessage());
        }
    }

    /** Catches up with the file, unless our own write is still on its way there. */
    public void readQuickSave() {
        GameModule module = workspace.module();
        if (!stamp.isDone() || stamp.join().equals(QuickSave.stamp(module).join())) {
            return;
        }
        stamp = QuickSave.stamp(module);
        try {
            saved = QuickSave.read(module);
        } catch (IOException unreadable) {
            workspace.refuse(Disk.explain(unreadable) + QuickSave.setAside(module));
        }
    }

    private void enter(Optional<GameState> from) {
        switching = true;
        try {
            standby.prepare(workspace.module(), from, this::begin);
        } catch (BadInput unplayable) {
            switching = false;
            workspace.refuse(unplayable.getMessage());
        }
    }

    private void begin() {
        standby.forget();
        pane.begin();
        Later.with(editor.problems(), problems -> {
            if (problems.stream().anyMatch(Problem::isError)) {
                pane.tell(game -> game.reportErrors(problems));
            }
        });
        show(true);
    }

    private void leave() {
        switching = true;
        pane.viewport().pause();
        Speaker.silence();
        Later.with(pane.ask(Game::decisions), made -> decisions = made.orElse(decisions));
        Later.with(
                pane.ask(Game::resumable),
                state -> state.ifPresent(found -> follow(found, () -> {
                    quickSave(found);
                    show(false);
                    editor.returned();
                })));
    }

    private void follow(GameState state, Runnable whenReady) {
        if (editorReady && followed.equals(Optional.of(state))) {
            whenReady.run();
            return;
        }
        followed = Optional.of(state);
        editorReady = false;
        editor.openAt(state, () -> {
            editorReady = followed.equals(Optional.of(state));
            whenReady.run();
        });
    }

    /** Saves a game that is being played, as when the window closes on it. */
    public void saveIfPlaying() {
        if (playing.get()) {
            pane.ask(Game::resumable).join().ifPresent(this::quickSave);
        }
    }

    private void quickSave(GameState state) {
        QuickSave.write(workspace.module(), state, failure -> Platform.runLater(() -> workspace.refuse(failure)));
        adopt(state);
    }

    private void show(boolean game) {
        if (!game) {
            Speaker.stopLoops();
            pane.setFullScreen(false);
        }
        pane.viewport().setVisible(game);
        editor.node().setVisible(!game);
        playing.set(game);
        followed = Optional.empty();
        switching = false;
        standBy();
        if (pressedAgain) {
            pressedAgain = false;
            toggle();
        }
    }

    /** An exception stops the game, never the editor. The last quick-save stays as it was. */
    private void stop(Throwable failure) {
        pane.discard();
        standby.forget();
        if (!playing.get() && !switching) {
            return;
        }
        pressedAgain = false;
        show(false);
        workspace.refuse(
                failure instanceof NoGraphics
                        ? String.valueOf(failure.getMessage())
                        : "The game stopped: " + failure + ". Your edits and the last quick-save are safe.");
    }
}
