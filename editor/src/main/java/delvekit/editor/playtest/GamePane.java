package delvekit.editor.playtest;

import delvekit.editor.viewport.Viewport;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.save.SaveFolder;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.View;
import delvekit.runtime.game.Game;
import delvekit.runtime.game.GameHost;
import delvekit.runtime.widget.Input;
import delvekit.runtime.window.RenderThread;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The embedded game's screen, and the way from JavaFX's input to it. The game itself lives on the render thread. */
public final class GamePane {
    private final Viewport viewport = new Viewport(this::draw);
    /** The game that was last played; the one on standby carries its log on. */
    private @Nullable Game played;

    private @Nullable Game game;
    private Consumer<Timeline> listener = played -> {};
    private boolean fullScreen;
    private String editKey = "";
    private Point2D lastPointer = Point2D.ZERO;

    GamePane() {
        viewport.setId("game");
        viewport.focusedProperty().addListener((observed, before, focused) -> {
            if (!focused) {
                send(new Input.Unfocused());
            }
        });
        viewport.setOnMouseMoved(event -> send(new Input.Pointed(event.getX(), event.getY())));
        viewport.setOnMousePressed(event -> {
            viewport.requestFocus();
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
            } else if (event.getButton() == MouseButton.SECONDARY) {
                send(new Input.Inspected());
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

    void press(KeyEvent event) {
        String key = event.getCode().name().replace("KP_", "");
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            send(new Input.Typed(event.getCharacter()));
        } else if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            send(new Input.Released(key));
        } else if (!event.isAltDown()
                && !event.isShortcutDown()
                && !event.getCode().isModifierKey()) {
            send(new Input.Pressed(key, event.isShiftDown()));
        }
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
    void load(SaveFolder saves, Timeline from, List<Event> events) {
        GameHost host = new GameHost(
                saves.folder(),
                editKey,
                on -> Platform.runLater(() -> setFullScreen(on)),
                Optional.empty(),
                Optional.empty());
        viewport.update(() -> game = Game.held(host, saves.module(), from, events, played));
    }

    /** For the line of help of games loaded from now on. */
    void setEditKey(String label) {
        editKey = label;
    }

    /** @param told on the JavaFX thread, of each step of a game that has begun */
    void listen(Consumer<Timeline> told) {
        listener = told;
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
            next.listen(now -> Platform.runLater(() -> listener.accept(now)));
            next.release();
        });
    }

    /** For the game that is being played, or else the one whose log the next will carry on. */
    void recount(GameModule module, Timeline to, List<Timeline.Stride> strides) {
        viewport.update(() -> {
            if (played != null) {
                played.recount(module, to, strides);
            }
        });
    }

    /** The next game is another playtest. */
    void forgetLog() {
        viewport.update(() -> played = null);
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
