package delvekit.editor.form;

import javafx.scene.Node;
import javafx.scene.control.CheckBox;

/** Yes or no. */
final class FlagEditor implements FieldEditor {
    private final CheckBox box = new CheckBox();

    FlagEditor(Place place) {
        box.setMinHeight(28);
        box.setOnAction(event -> place.choose(box.isSelected()));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Object value) {
        box.setSelected((Boolean) value);
    }
}
