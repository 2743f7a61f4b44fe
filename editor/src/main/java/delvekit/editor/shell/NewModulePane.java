package delvekit.editor.shell;

import delvekit.editor.document.LocalModules;
import delvekit.editor.document.ModuleTemplates;
import delvekit.editor.form.Controls;
import delvekit.model.core.Words;
import delvekit.model.storage.ModuleReader;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** The name of a new module, and what it starts from. */
final class NewModulePane {
    private final TextField name = Controls.search("Name");
    private final ToggleGroup choices = new ToggleGroup();
    private final VBox box = new VBox(8, Controls.row(new Label("Name"), Controls.growing(name)));

    NewModulePane() {
        for (String template : ModuleTemplates.NAMES) {
            offer(
                    template,
                    Words.capital(template),
                    ModuleReader.builtIn(template).manifest().description());
        }
        offer("", "Extend a package…", "Inherits everything in somebody's module, to add to it or change it.");
        choices.getToggles().get(0).setSelected(true);
        Label where = Controls.text("", "text-muted", "text-small");
        where.textProperty()
                .bind(name.textProperty()
                        .map(typed -> typed.isBlank() ? " " : "It will be made in " + LocalModules.newFolder(typed)));
        box.getChildren().add(where);
        box.setPrefWidth(560);
    }

    private void offer(String template, String title, String description) {
        RadioButton button = Controls.styled(new RadioButton(title), "text-bold");
        button.setId("template-" + template);
        button.setUserData(template);
        button.setToggleGroup(choices);
        VBox card = Controls.styled(
                new VBox(2, button, Controls.text(description, "text-muted", "text-small")), "card-row");
        card.setOnMouseClicked(event -> button.setSelected(true));
        box.getChildren().add(card);
    }

    Node node() {
        return box;
    }

    ObservableValue<Boolean> unnamed() {
        return name.textProperty().map(String::isBlank);
    }

    String name() {
        return name.getText().strip();
    }

    /** Empty to extend a package. */
    Optional<String> template() {
        return Optional.of((String) choices.getSelectedToggle().getUserData()).filter(chosen -> !chosen.isEmpty());
    }
}
