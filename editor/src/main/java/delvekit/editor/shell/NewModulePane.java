package delvekit.editor.shell;

import delvekit.editor.document.LocalModules;
import delvekit.editor.document.ModuleTemplates;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FileDialogs;
import delvekit.model.core.Words;
import delvekit.model.playtest.LabParty;
import delvekit.model.storage.ModuleReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The name of a new module, what it starts from, its heroes' level, and its folder. */
final class NewModulePane {
    private final TextField name = Controls.search("Name");
    private final ToggleGroup choices = new ToggleGroup();
    private final VBox box = new VBox(8, Controls.row(new Label("Name"), Controls.growing(name)));

    private final ObjectProperty<Path> parent = new SimpleObjectProperty<>(LocalModules.modules());
    private final ComboBox<Integer> level = new ComboBox<>(
            FXCollections.observableList(IntStream.rangeClosed(1, 20).boxed().toList()));
    private boolean levelChosen;

    NewModulePane() {
        for (String template : ModuleTemplates.NAMES) {
            offer(
                    template,
                    Words.capital(template),
                    ModuleReader.builtIn(template).manifest().description());
        }
        offer("", "Extend a package…", "Inherits everything in somebody's module, to add to it or change it.");
        level.setId("starting-level");
        choices.selectedToggleProperty().addListener((observed, before, now) -> {
            if (now != null) {
                suggestLevel();
            }
        });
        choices.getToggles().get(0).setSelected(true);
        level.setOnAction(event -> levelChosen |= level.isFocused());
        Label where = Controls.growing(Controls.styled(new Label(), "text-muted"));
        where.setMaxWidth(Double.MAX_VALUE);
        where.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        where.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> (name().isEmpty() ? parent.get() : folder()).toString(), name.textProperty(), parent));
        Button change = Controls.button(
                "Change…",
                "mdi2f-folder-outline",
                () -> FileDialogs.folder("Where to make the module's folder").ifPresent(parent::set));
        change.setMinWidth(Region.USE_PREF_SIZE);
        box.getChildren()
                .addAll(
                        Controls.row(new Label("The heroes start at level"), level),
                        Controls.row(Controls.whole(new Label("Folder")), where, change));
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

    private void suggestLevel() {
        level.setDisable(template().isEmpty());
        template()
                .filter(unused -> !levelChosen)
                .ifPresent(template -> level.setValue(LabParty.startingLevel(ModuleReader.builtIn(template))));
    }

    int level() {
        return level.getValue();
    }

    Path folder() {
        return LocalModules.newFolder(parent.get(), name());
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
