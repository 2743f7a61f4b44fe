package delvekit.editor.shell;

import delvekit.editor.form.Controls;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;

/** Says why something was not done, in a bar that slides in over the window and takes no keys from it. */
final class Refusals {
    private static final double WIDTH = 680;
    private static final double LETTERS_A_SECOND = 25;

    private final Label message = Controls.text("");
    private final NotificationPane pane = new NotificationPane();
    private final PauseTransition wait = new PauseTransition();

    Refusals(StackPane over) {
        message.setId("refusal");
        message.setPrefWidth(WIDTH - 80);
        pane.setGraphic(message);
        // The pane is as large as its content, through which clicks must reach the editor.
        Region room = new Region();
        room.setMouseTransparent(true);
        pane.setContent(room);
        pane.setMaxWidth(WIDTH);
        pane.setPickOnBounds(false);
        pane.setFocusTraversable(false);
        StackPane.setMargin(pane, new Insets(90, 0, 0, 0));
        over.getChildren().add(pane);
        wait.setOnFinished(event -> pane.hide());
    }

    void show(String reason) {
        message.setText(reason);
        // The bar slides in only once it has a skin, and does not ask a wrapped text for its height.
        pane.applyCss();
        message.setPrefHeight(Region.USE_COMPUTED_SIZE);
        message.setPrefHeight(message.prefHeight(message.getPrefWidth()));
        pane.show();
        wait.setDuration(Duration.seconds(4 + reason.length() / LETTERS_A_SECOND));
        wait.playFromStart();
    }
}
