package delvekit.editor.playtest;

import delvekit.editor.viewport.Viewport;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Outcome;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.game.Game;
import delvekit.runtime.game.Venue;
import delvekit.runtime.widget.Input;
import delvekit.runtime.window.RenderThread;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The embedded game's screen, and the way from JavaFX's input to it. The game itself lives on the render thread. */
public final class GamePane {
    private final Viewport viewport = new Viewport(this::draw);
    /** The game that was last played; the one on standby carries its log on. */
    private @Nullable Game played;

    private @Nullable Game game;
    private boolean fullScreen;
    private Point2D lastPointer = Point2D.ZERO;

    GamePane() {
        viewport.setId("game");
        viewport.setOnMouseMoved(event -> send(new Input.Pointed(event.getX(), event.getY())));
        viewport.setOnMousePressed(event -> {
            lastPointer = new Point2D(event.getX(), event.getY());
            if (event.getButton() != MouseButton.MIDDLE) {
                send(
                        event.getButton() == MouseButton.PRIMARY
                                ? new Input.Clicked(event.getX(), event.getY())
                                : new Input.Cancelled());
            }
        });
        viewport.setOnMouseReleased(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                send(new Input.Dropped());
            }
        });
        viewport.setOnMouseDragged(event -> {
            send(
                    event.isPrimaryButtonDown()
                            ? new Input.Pointed(event.getX(), event.getY())
                            : new Input.Dragged(event.getX() - lastPointer.getX(), event.getY() - lastPointer.getY()));
            lastPointer = new Point2D(event.getX(), event.getY());
        });
        viewport.setOnScroll(event -> send(new Input.Scrolled(event.getDeltaY() / 40)));
    }

    Viewport viewport() {
        return viewport;
    }

    void send(Input input) {
        tell(running -> running.input(input));
    }

    void tell(Consumer<Game> change) {
        viewport.update(() -> {
            if (game != null) {
                change.accept(game);
            }
        });
    }

    /** Asks the game something between two frames. Empty when no game is running. */
    public <T> CompletableFuture<Optional<T>> ask(Function<Game, T> question) {
        return RenderThread.call(() -> Optional.ofNullable(game).map(question));
    }

    /** Loads a game that stands still until {@link #begin}. */
    void load(GameModule module, Outcome.Done start) {
        viewport.update(() -> game = Game.held(
                new Venue(
                        "Alt+S returns to the editor",
                        on -> Platform.runLater(() -> setFullScreen(on)),
                        Optional.empty()),
                module,
                start,
                played));
    }

    void setFullScreen(boolean on) {
        if (on != fullScreen && viewport.getScene().getWindow() instanceof Stage stage) {
            fullScreen = on;
            // Esc is the game's.
            stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
            stage.setFullScreen(on);
        }
    }

    void begin() {
        tell(next -> {
            played = next;
            next.release();
        });
    }

    /** Forgets a game that has failed, so that the next one starts clean. */
    void discard() {
        RenderThread.run(
                () -> {
                    game = null;
                    played = null;
                },
                failure -> {});
    }

    private double draw(Frame frame) {
        return game == null ? View.IDLE : game.draw(frame);
    }
}
