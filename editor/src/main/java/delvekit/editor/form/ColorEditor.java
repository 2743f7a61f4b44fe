package delvekit.editor.form;

import delvekit.model.core.Rgb;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A colour, picked from a palette or typed. */
final class ColorEditor implements FieldEditor {
    private final ColorPicker picker = new ColorPicker();
    private final TypedEditor hex;
    private final HBox row;

    ColorEditor(Place place) {
        TextField input = Controls.styled(new TextField(), "formula");
        input.setPrefColumnCount(7);
        hex = new TypedEditor(input, input, Rgb::parse, Object::toString, place);
        picker.setStyle("-fx-color-label-visible: false");
        picker.setMinWidth(Region.USE_PREF_SIZE);
        picker.setOnAction(event -> place.type(Controls.rgb(picker.getValue())));
        row = new HBox(6, picker, hex.node());
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void show(Object value) {
        hex.show(value);
        picker.setValue(Color.web(value.toString()));
    }
}
