package delvekit.editor.map.panel;

import delvekit.editor.form.Controls;
import delvekit.model.core.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A row of buttons of which one is always down. */
final class Segments<T extends Enum<T>> {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private final HBox row = Controls.styled(new HBox(2), "segments");
    private T chosen;

    /** @param name begins each button's id */
    Segments(T[] choices, String name, Runnable onChoice) {
        chosen = choices[0];
        for (T choice : choices) {
            ToggleButton button = Controls.growing(new ToggleButton(Words.label(choice)));
            button.setId(name + "-" + Words.id(choice));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setFocusTraversable(false);
            button.setSelected(choice == chosen);
            button.setOnAction(event -> {
                choose(choice);
                onChoice.run();
            });
            buttons.put(choice, button);
            row.getChildren().add(button);
        }
    }

    Node node() {
        return row;
    }

    T chosen() {
        return chosen;
    }

    void choose(T choice) {
        chosen = choice;
        buttons.forEach((each, button) -> button.setSelected(each == choice));
    }
}
