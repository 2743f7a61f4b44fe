package delvekit.editor.shell;

import delvekit.editor.form.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;

/** The editor's dialogs. */
final class Prompts {
    private static final double WIDTH = 440;
    private final Stage owner;

    Prompts(Stage owner) {
        this.owner = owner;
    }

    private Dialog<ButtonType> dialog(String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(new VBox(12, Controls.text(title, "title-4"), content));
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        return dialog;
    }

    private static VBox column(Node... children) {
        VBox box = new VBox(8, children);
        box.setPrefWidth(WIDTH);
        return box;
    }

    void show(String title, Node content) {
        dialog(title, content, ButtonType.CLOSE).showAndWait();
    }

    void error(String title, String cause) {
        show(title, column(Controls.text(cause)));
    }

    boolean confirm(String title, String text, List<String> details, String verb) {
        ListView<String> list = Controls.styled(new ListView<>(FXCollections.observableList(details)), "compact");
        list.setPrefHeight(160);
        Controls.setShown(list, !details.isEmpty());
        ButtonType yes = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        return dialog(title, column(Controls.text(text), list), yes, ButtonType.CANCEL)
                .showAndWait()
                .equals(Optional.of(yes));
    }

    /** Says whether it is all right to go on: the work was saved, or given up. */
    boolean unsaved(String name, BooleanSupplier save) {
        ButtonType keep = new ButtonType("Save", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Discard", ButtonBar.ButtonData.NO);
        ButtonType answer = dialog(
                        "Save " + name + "?",
                        column(Controls.text("It has edits that are not saved.")),
                        keep,
                        discard,
                        ButtonType.CANCEL)
                .showAndWait()
                .orElse(ButtonType.CANCEL);
        return answer.equals(discard) || (answer.equals(keep) && save.getAsBoolean());
    }

    /** @param consequence what would come of the name typed so far */
    Optional<String> name(String title, String initial, UnaryOperator<String> consequence) {
        TextField field = Controls.search("Name");
        Label note = Controls.text("", "text-muted", "text-small");
        note.setMinHeight(34);
        note.setAlignment(Pos.TOP_LEFT);
        Dialog<ButtonType> dialog = dialog(title, column(field, note), ButtonType.OK, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(ButtonType.OK)
                .disableProperty()
                .bind(field.textProperty().map(String::isBlank));
        field.textProperty()
                .addListener(change -> note.setText(
                        field.getText().isBlank()
                                ? ""
                                : consequence.apply(field.getText().strip())));
        field.setText(initial);
        Platform.runLater(field::requestFocus);
        return dialog.showAndWait()
                .filter(ButtonType.OK::equals)
                .map(unused -> field.getText().strip());
    }

    Optional<Path> file(String title, Path start, String description, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(description, patterns));
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }
}
