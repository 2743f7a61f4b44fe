package delvekit.editor.playtest;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.LocalModules;
import delvekit.editor.document.Workspace;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Problem;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Command;
import delvekit.model.state.GameState;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.game.Game;
import delvekit.runtime.gl.NoGraphics;
import delvekit.runtime.hud.Hotkey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** The play key. Going in, it gives the game the module and the playtest; coming out, it takes the playtest back and quick-saves it. */
public final class Handoff {
    /** What the hand-off needs of the editor around it. */
    public interface Editor {
        CompletableFuture<List<Problem>> problems();

        /** Opens the party's place, and runs the action once that could be shown. */
        void openAt(GameState state, Runnable whenReady);

        /**
         * The editor is back on screen, at the place last opened.
         *
         * @param subject what the pointer was on, to be opened instead
         */
        void returned(Optional<Address> subject);
    }

    private record Departure(
            Timeline played, Optional<Address> subject, List<Map.Entry<GameState, Command>> decisions) {}

    private final Workspace workspace;
    private final Editor editor;
    private final GamePane pane = new GamePane();
    private final StandbyGame standby = new StandbyGame(pane);
    private final GamePlacement gamePlacement;
    private final Playtest playtest;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Hotkey> key =
            new SimpleObjectProperty<>(LocalModules.settings().playKey());
    /** While the game is still, the editor opens the party's place behind it, ready for the key. */
    private final PauseTransition lull = new PauseTransition(StandbyGame.PAUSE);

    private final PauseTransition edits = new PauseTransition(StandbyGame.PAUSE.divide(2));

    private Optional<GameState> followed = Optional.empty();
    private List<Map.Entry<GameState, Command>> decisions = List.of();
    private boolean editorReady;
    private boolean warm;
    /** A game is on screen, and is ahead of anything kept here. */
    private boolean running;

    private boolean switching;
    private boolean pressedAgain;

    public Handoff(Workspace workspace, Region editorsNode, Editor editor) {
        this.workspace = workspace;
        this.editor = editor;
        playtest = new Playtest(workspace);
        gamePlacement = new GamePlacement(
                editorsNode,
                pane.viewport(),
                keys -> playing.set(keys && running),
                () -> setSeat(GamePlacement.Seat.OVER));
        pane.setEditKey(key.get().label());

        pane.viewport().setOnFailure(this::stop);
        pane.viewport().layoutBoundsProperty().addListener(change -> standBy());
        pane.listen(played -> {
            if (running) {
                playtest.set(played);
            }
        });
        workspace.document().listen(() -> {
            standBy();
            edits.playFromStart();
        });
        workspace.document().onMove(this::moveSaves);
        edits.setOnFinished(event -> {
            if (running && !gamePlacement.hidesEditor()) {
                steer(played -> played);
            }
        });
        pane.viewport().setOnFrame(lull::playFromStart);
        lull.setOnFinished(event -> playtest.timeline()
                .filter(unused -> gamePlacement.hidesEditor() && !switching)
                .ifPresent(played -> follow(played.resumable().now(), () -> {})));
    }

    /** From now on the game is kept ready. Until now, the editor's first frame had the renderer to itself. */
    public void warm() {
        warm = true;
        standBy();
    }

    /** After Save As, the playtest goes on in the new folder's own quick-save. */
    private void moveSaves() {
        saveIfPlaying();
        playtest.timeline().ifPresent(playtest::quickSave);
        if (running) {
            standby.forget();
            enter(playtest.timeline());
        }
    }

    private void standBy() {
        if (warm && !running && !switching) {
            standby.prepareSoon(workspace.document().saves(), playtest.timeline());
        }
    }

    public Node node() {
        return pane.viewport();
    }

    public GamePane pane() {
        return pane;
    }

    public GamePlacement gamePlacement() {
        return gamePlacement;
    }

    /** Whether the game has the keys. */
    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    public ReadOnlyObjectProperty<Hotkey> key() {
        return key;
    }

    public void setKey(Hotkey chosen) {
        key.set(chosen);
        pane.setEditKey(chosen.label());
        LocalModules.store(LocalModules.settings().withPlayKey(chosen));
        standby.forget();
        standBy();
    }

    /** The game being played, or the one in the quick-save. */
    public Optional<Timeline> timeline() {
        return playtest.timeline();
    }

    public void listen(Runnable listener) {
        playtest.listen(listener);
    }

    public List<Map.Entry<GameState, Command>> decisions() {
        return decisions;
    }

    /** Makes a playtest the one that play goes on from. */
    public void adopt(Timeline played) {
        playtest.adopt(played);
        standBy();
    }

    public void readQuickSave() {
        playtest.readQuickSave();
    }

    /** Gives a key to the game. */
    public void press(KeyEvent event) {
        pane.press(event);
    }

    public void toggle() {
        if (switching) {
            pressedAgain = !pressedAgain;
        } else if (playing.get()) {
            leave(Optional.empty());
        } else if (running) {
            show(true);
        } else {
            readQuickSave();
            enter(playtest.timeline());
        }
    }

    public void playFromStart() {
        replace(Optional.empty());
    }

    public void play(Timeline from) {
        replace(Optional.of(from));
    }

    private void replace(Optional<Timeline> from) {
        if (!switching) {
            playtest.setAside();
            pane.forgetLog();
            standby.forget();
            enter(from);
        }
    }

    public boolean hasPrevious() {
        return playtest.previous().isPresent();
    }

    public void playPrevious() {
        playtest.previous().ifPresent(this::play);
    }

    public void setSeat(GamePlacement.Seat seat) {
        if (switching || seat == gamePlacement.seat()) {
            return;
        }
        saveIfPlaying();
        running = false;
        gamePlacement.arrange(seat);
        if (seat == GamePlacement.Seat.OVER) {
            show(false);
        } else {
            readQuickSave();
            enter(playtest.timeline());
        }
    }

    /** Shows something in the editor, leaving the game for it if need be. */
    void open(Address place) {
        if (gamePlacement.hidesEditor() && !switching) {
            leave(Optional.of(place));
        } else {
            workspace.open(place);
        }
    }

    /** Gives a tester's command, whether or not the game is on screen. */
    void issue(Command command) {
        GameModule module = workspace.module();
        if (running) {
            pane.tell(game -> game.player().issue(command));
        } else {
            steer(played -> played.apply(module, command));
        }
    }

    /** Changes the playtest, and fits it to the module before and after. The change may throw {@link BadInput}. */
    void steer(UnaryOperator<Timeline> change) {
        GameModule module = workspace.module();
        try {
            if (running) {
                pane.tell(game -> {
                    try {
                        List<Event> events = new ArrayList<>();
                        Timeline changed = change.apply(Playtest.fitted(module, Optional.of(game.timeline()), events));
                        game.resume(module, Playtest.fitted(module, Optional.of(changed), events), events);
                    } catch (BadInput refused) {
                        Platform.runLater(() -> workspace.refuse(refused.getMessage()));
                    }
                });
            } else {
                Timeline changed = change.apply(Playtest.fitted(module, playtest.timeline(), new ArrayList<>()));
                pane.recount(module, changed, List.of());
                playtest.quickSave(changed);
                standBy();
            }
        } catch (BadInput refused) {
            workspace.refuse(refused.getMessage());
        }
    }

    private void enter(Optional<Timeline> from) {
        switching = true;
        try {
            standby.prepare(workspace.document().saves(), from, this::begin);
        } catch (BadInput unplayable) {
            switching = false;
            workspace.refuse(unplayable.getMessage());
        }
    }

    private void begin() {
        standby.forget();
        running = true;
        pane.begin();
        BackgroundWork.with(editor.problems(), problems -> {
            if (problems.stream().anyMatch(Problem::isError)) {
                pane.tell(game -> game.reportErrors(problems));
            }
        });
        show(true);
    }

    private void leave(Optional<Address> wanted) {
        boolean stays = gamePlacement.seat() != GamePlacement.Seat.OVER;
        switching = true;
        if (!stays) {
            pane.viewport().pause();
            Speaker.silence();
        }
        BackgroundWork.with(
                pane.ask(game -> new Departure(game.timeline().resumable(), game.subject(), game.decisions())),
                asked -> asked.ifPresent(left -> {
                    running = stays;
                    decisions = left.decisions();
                    playtest.set(left.played());
                    follow(left.played().now(), () -> {
                        playtest.quickSave(left.played());
                        show(false);
                        editor.returned(wanted.or(left::subject));
                    });
                }));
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
        if (running) {
            pane.ask(Game::timeline).join().map(Timeline::resumable).ifPresent(playtest::quickSave);
        }
    }

    /** Takes down a second window. */
    public void close() {
        warm = false;
        running = false;
        if (gamePlacement.seat() != GamePlacement.Seat.OVER) {
            gamePlacement.arrange(GamePlacement.Seat.OVER);
        }
        standby.forget();
        Speaker.stopLoops();
        pane.discard();
    }

    private void show(boolean game) {
        if (!running) {
            Speaker.stopLoops();
            pane.setFullScreen(false);
        }
        gamePlacement.show(game);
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
        if (!running && !switching) {
            return;
        }
        pressedAgain = false;
        running = false;
        gamePlacement.arrange(GamePlacement.Seat.OVER);
        show(false);
        workspace.refuse(
                failure instanceof NoGraphics
                        ? String.valueOf(failure.getMessage())
                        : "The game stopped: " + failure + ". Your edits and the last quick-save are safe.");
    }
}
