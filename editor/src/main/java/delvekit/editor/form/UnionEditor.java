package delvekit.editor.form;

import delvekit.model.content.effect.Effect;
import delvekit.model.core.Words;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.schema.UnionForm;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One of a vocabulary's primitives: which it is, and its fields. */
final class UnionEditor implements FieldEditor {
    private static final double ROOM_FOR_HELP = 320;
    private final Place place;
    private final ChoiceEditor<RecordForm> which;
    private final Label help = Controls.text("", "text-muted", "text-small");
    private final VBox box;
    private @Nullable RecordEditor fields;
    private Object value = "";

    UnionEditor(UnionForm form, Place place) {
        this.place = place;
        which = new ChoiceEditor<>(form.cases(), UnionEditor::label, this::become);
        ((Region) which.node()).setMinWidth(Region.USE_PREF_SIZE);
        help.setPrefWidth(60);
        help.setMaxWidth(Double.MAX_VALUE);
        HBox head = Controls.row(which.node(), Controls.growing(help));
        box = new VBox(7, head);
        // In a narrow inspector the help would stand one word to a line.
        head.widthProperty().addListener(change -> Controls.setShown(help, head.getWidth() > ROOM_FOR_HELP));
    }

    static String label(RecordForm form) {
        return Words.label(form.tag());
    }

    /** Fields that the two primitives share keep their values, and an effect that becomes a gate goes inside it. */
    private void become(RecordForm next) {
        RecordForm previous = Schema.of(value.getClass());
        place.choose(next.build(field -> previous.field(field.name())
                .filter(old -> old.form().equals(field.form()))
                .map(old -> old.of(value))
                .orElseGet(() -> field.name().equals("effects") && value instanceof Effect
                        ? List.of(value)
                        : field.fallback())));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Object shown) {
        RecordForm form = Schema.of(shown.getClass());
        if (fields == null || shown.getClass() != value.getClass()) {
            fields = new RecordEditor(form, place);
            box.getChildren().remove(1, box.getChildren().size());
            if (!form.fields().isEmpty()) {
                box.getChildren().add(fields.node());
            }
            help.setText(form.help());
        }
        value = shown;
        which.show(form);
        fields.show(shown);
    }
}
