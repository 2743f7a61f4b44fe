package delvekit.editor.form;

import delvekit.model.schema.Doc;
import delvekit.model.schema.TextForm;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** A square or a thing's script name, typed or picked on the map. */
final class PlaceEditor implements FieldEditor {
    private final TypedEditor typed;
    private final HBox row;

    PlaceEditor(TextForm form, Place place) {
        typed = TypedEditor.text(form, Doc.Style.PLAIN, place);
        Button pick = Controls.iconButton("mdi2m-map-marker-outline", "Pick it on the map", () -> {});
        pick.setOnAction(event -> new MapPicker(
                        place.workspace(), Builtin.CAMERA, Parameter.PLACE, word -> place.choose(form.parse(word)))
                .showBelow(pick, place.workspace().lastMap()));
        row = new HBox(Controls.growing(typed.node()), pick);
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void show(Object value) {
        typed.show(value);
    }
}
