package delvekit.editor.spell;

import delvekit.editor.form.Controls;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.runtime.preview.PreviewSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** Chooses the shape and the colour, or an energy's colour, in which a preset is shown. */
final class SampleBar {
    private final ComboBox<PreviewSettings.Form> shape = new ComboBox<>();
    private final ColorPicker color = new ColorPicker();
    private final HBox row;

    SampleBar(Supplier<PreviewSettings> set, Consumer<PreviewSettings> change) {
        shape.setId("sample-shape");
        shape.getItems().setAll(PreviewSettings.Form.values());
        shape.setVisibleRowCount(shape.getItems().size());
        shape.setConverter(Controls.labels(Words::label));
        shape.setOnAction(
                event -> change.accept(set.get().withShape(shape.getValue()).withMoved(List.of())));
        shape.setTooltip(Controls.tooltip("What it is shown as"));
        Consumer<Rgb> paint = chosen -> change.accept(set.get().withColor(Optional.of(chosen)));
        color.setStyle("-fx-color-label-visible: false");
        color.setMinWidth(Region.USE_PREF_SIZE);
        color.setTooltip(Controls.tooltip("The colour that it is shown in. Each spell gives it its own."));
        color.setOnAction(event -> paint.accept(Controls.rgb(color.getValue())));
        row = Controls.styled(Controls.row(shape, color), "entry-tools");
        for (PreviewSettings.Energy energy : PreviewSettings.Energy.values()) {
            Rgb own = energy.type().color();
            Button dot = Controls.iconButton("", Words.label(energy), () -> paint.accept(own));
            dot.setId("sample-" + Words.id(energy));
            dot.setGraphic(new javafx.scene.shape.Circle(7, Color.web(own.toString())));
            row.getChildren().add(dot);
        }
    }

    Node node() {
        return row;
    }

    void show(PreviewSettings set, Rgb shown) {
        shape.setValue(set.shape());
        color.setValue(Color.web(shown.toString()));
    }
}
