package delvekit.editor.bench;

import atlantafx.base.theme.PrimerDark;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.stage.Stage;

/** The baseline for launching: a themed JavaFX window, filled by one green button. */
public final class BareEditor {
    private BareEditor() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
            Button button = new Button("Bare");
            button.getStyleClass().add("success");
            Stage stage = new Stage();
            stage.setScene(new Scene(button, 1200, 700));
            stage.setMaximized(true);
            stage.show();
        });
    }
}
