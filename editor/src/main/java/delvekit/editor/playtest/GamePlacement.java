package delvekit.editor.playtest;

import delvekit.editor.viewport.Viewport;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Where the game is shown. */
public final class GamePlacement {
    public enum Seat {
        OVER("In the Editor's Place"),
        BESIDE("Beside the Editor, Taking Edits Live"),
        WINDOW("In a Second Window, Taking Edits Live");

        private final String label;

        Seat(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    private static final double WINDOW_WIDTH = 960;
    private static final double WINDOW_HEIGHT = 600;

    private final Region editor;
    private final Viewport game;
    private final Consumer<Boolean> onKeys;
    private final Runnable onClosed;
    private final StackPane room = new StackPane();
    private Consumer<Scene> onWindow = scene -> {};
    private Seat seat = Seat.OVER;
    private Optional<Stage> window = Optional.empty();

    /**
     * @param onKeys told whether the game has the keys, when a click moves them
     * @param onClosed told when the second window is closed
     */
    GamePlacement(Region editor, Viewport game, Consumer<Boolean> onKeys, Runnable onClosed) {
        this.editor = editor;
        this.game = game;
        this.onKeys = onKeys;
        this.onClosed = onClosed;
        room.setMinSize(0, 0);
        editor.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> onKeys.accept(false));
        game.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> onKeys.accept(true));
        arrange(Seat.OVER);
    }

    public Node node() {
        return room;
    }

    public Seat seat() {
        return seat;
    }

    /** @param action given the second window's scene, whenever one is made */
    public void setOnWindow(Consumer<Scene> action) {
        onWindow = action;
    }

    void arrange(Seat next) {
        seat = next;
        window.ifPresent(Stage::hide);
        window = Optional.empty();
        editor.setVisible(true);
        game.setVisible(next != Seat.OVER);
        if (next == Seat.BESIDE) {
            SplitPane both = new SplitPane(editor, game);
            both.setDividerPositions(0.58);
            room.getChildren().setAll(both);
        } else {
            room.getChildren().setAll(next == Seat.OVER ? List.of(editor, game) : List.of(editor));
        }
        if (next == Seat.WINDOW) {
            open();
        }
        Stream.of(editor, game)
                .map(Node::getScene)
                .filter(Objects::nonNull)
                .map(Scene::getRoot)
                .forEach(root -> {
                    root.applyCss();
                    root.layout();
                });
    }

    private void open() {
        Stage stage = new Stage();
        Scene scene = new Scene(new StackPane(game), WINDOW_WIDTH, WINDOW_HEIGHT);
        onWindow.accept(scene);
        stage.setScene(scene);
        stage.setTitle("Delvekit – Game");
        stage.setOnCloseRequest(event -> onClosed.run());
        stage.focusedProperty().addListener((observed, before, focused) -> onKeys.accept(focused));
        stage.setMinWidth(640);
        stage.setMinHeight(400);
        stage.show();
        // Some X11 window managers lose the size and place that JavaFX first asks for.
        PauseTransition shown = new PauseTransition(Duration.millis(200));
        shown.setOnFinished(event -> {
            if (scene.getWidth() < WINDOW_WIDTH - 1) {
                stage.setWidth(WINDOW_WIDTH);
                stage.setHeight(WINDOW_HEIGHT);
                stage.centerOnScreen();
            }
        });
        shown.play();
        window = Optional.of(stage);
    }

    /** Brings one of the two forward. */
    void show(boolean playing) {
        game.setVisible(playing || seat != Seat.OVER);
        editor.setVisible(!playing || seat != Seat.OVER);
        if (playing) {
            game.requestFocus();
        }
        window.ifPresent(second -> (playing ? second : editor.getScene().getWindow()).requestFocus());
    }

    boolean hidesEditor() {
        return !editor.isVisible();
    }
}
