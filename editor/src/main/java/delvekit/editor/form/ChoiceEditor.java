package delvekit.editor.form;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;

/** One of a fixed list. */
final class ChoiceEditor<T> implements FieldEditor {
    private final ComboBox<String> box = new ComboBox<>();
    private final List<T> choices;
    private int shown = -1;

    ChoiceEditor(List<T> choices, Function<T, String> label, Consumer<T> onChoice) {
        this.choices = choices;
        box.getItems().setAll(choices.stream().map(label).toList());
        box.setVisibleRowCount(16);
        box.getSelectionModel().selectedIndexProperty().addListener(change -> {
            int index = box.getSelectionModel().getSelectedIndex();
            if (index >= 0 && index != shown) {
                onChoice.accept(choices.get(index));
            }
        });
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Object value) {
        shown = choices.indexOf(value);
        box.getSelectionModel().select(shown);
    }
}
