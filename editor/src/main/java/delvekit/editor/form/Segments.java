package delvekit.editor.form;

import delvekit.model.core.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** A choice among a few values, as joined buttons of which one is always down. */
public final class Segments<T> {
    private final List<T> values;
    private final SegmentedButton row = new SegmentedButton();
    private T chosen;

    public Segments(List<T> values, Function<T, String> label, Consumer<T> onChoice) {
        this.values = values;
        chosen = values.get(0);
        for (T value : values) {
            ToggleButton button = new ToggleButton(label.apply(value));
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setSelected(value.equals(chosen));
            button.setOnAction(event -> {
                choose(value);
                onChoice.accept(value);
            });
            row.getButtons().add(button);
        }
    }

    /**
     * For the painter's panel: they fill its width, and leave the keys to the tools.
     *
     * @param name begins each button's id
     */
    public static <T extends Enum<T>> Segments<T> across(T[] values, String name, Runnable onChoice) {
        return across(List.of(values), name, (T value) -> onChoice.run());
    }

    public static <T extends Enum<?>> Segments<T> across(List<T> values, String name, Consumer<T> onChoice) {
        Segments<T> segments = new Segments<>(values, Words::label, onChoice);
        segments.row.setMaxWidth(Double.MAX_VALUE);
        for (int i = 0; i < values.size(); i++) {
            ToggleButton button = Controls.growing(segments.row.getButtons().get(i));
            button.setId(name + "-" + Words.id(values.get(i)));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setFocusTraversable(false);
        }
        return segments;
    }

    public Node node() {
        return row;
    }

    public T chosen() {
        return chosen;
    }

    public void choose(T value) {
        chosen = value;
        for (int i = 0; i < values.size(); i++) {
            row.getButtons().get(i).setSelected(values.get(i).equals(value));
        }
    }
}
