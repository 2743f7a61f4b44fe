package delvekit.editor.form;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Field;
import delvekit.model.schema.Form;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.TextForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A record, as a row for each field: its label, its editor and unit, and its help. */
public final class RecordEditor implements FieldEditor {
    /** Below this width, labels go above their fields. */
    private static final double NARROW = 330;

    private static final double LABEL_WIDTH = 112;
    private static final int MOST_ABREAST = 3;

    private final Map<Field, FieldEditor> editors = new LinkedHashMap<>();
    private final Map<Field, TitledPane> folds = new HashMap<>();
    private final EntryNames names;
    private final GridPane grid = new GridPane();
    private final List<Label> labels = new ArrayList<>();
    private final List<Node> bodies = new ArrayList<>();
    private final boolean scores;
    private Object value;
    private int arrangement;

    public RecordEditor(RecordForm form, Place place) {
        this(form, place, form.fields().stream().filter(Field::shown).toList());
    }

    /** Only some of the record's fields. */
    public RecordEditor(RecordForm form, Place place, List<Field> fields) {
        value = form.zero();
        names = (type, ref) -> place.workspace().module().of(type, ref);
        scores = fields.size() > MOST_ABREAST
                && fields.stream()
                        .allMatch(field -> field.form() instanceof NumberForm
                                && field.unit().isEmpty());
        grid.setHgap(8);
        for (Field field : fields) {
            FieldEditor editor = FieldEditor.of(
                    field.form(),
                    field.style(),
                    place.child(field.name(), part -> form.with(value, field.name(), part)));
            editors.put(field, editor);
            Label label = Controls.text(field.label(), "field-label");
            HBox.setHgrow(editor.node(), field.form() instanceof TextForm ? Priority.ALWAYS : Priority.NEVER);
            Node control = field.unit().isEmpty()
                    ? editor.node()
                    : new HBox(
                            6,
                            editor.node(),
                            Controls.styled(Controls.whole(new Label(field.unit())), "text-muted", "field-label"));
            if (field.style() == Doc.Style.FOLDED) {
                TitledPane fold = Controls.styled(new TitledPane("", control), "dense", "fold");
                fold.setAnimated(false);
                fold.setExpanded(false);
                fold.setMnemonicParsing(false);
                fold.setMinWidth(0);
                folds.put(field, fold);
                control = fold;
            }
            VBox body = Controls.styled(new VBox(2, control), FieldMarks.BODY);
            // A list's items repeat their fields, so their help is a tooltip rather than a line each.
            if (!field.help().isEmpty() && place.path().matches(".*[0-9].*")) {
                label.setTooltip(Controls.tooltip(field.help()));
                label.getStyleClass().add("has-help");
            } else if (!field.help().isEmpty()) {
                body.getChildren().add(Controls.text(field.help(), "text-muted", "text-small"));
            }
            body.setMinWidth(0);
            body.setPrefWidth(scores ? Region.USE_COMPUTED_SIZE : 120);
            GridPane.setHgrow(body, scores ? Priority.NEVER : Priority.ALWAYS);
            GridPane.setValignment(label, VPos.TOP);
            labels.add(label);
            bodies.add(body);
            grid.getChildren().addAll(label, body);
        }
        arrange();
        grid.widthProperty().addListener(change -> Platform.runLater(this::arrange));
    }

    private void arrange() {
        boolean stacked = scores || (grid.getWidth() > 0 && grid.getWidth() < NARROW);
        if (arrangement == (stacked ? 2 : 1)) {
            return;
        }
        arrangement = stacked ? 2 : 1;
        int abreast = scores ? MOST_ABREAST : 1;
        grid.setVgap(stacked ? 1 : 7);
        for (int i = 0; i < labels.size(); i++) {
            labels.get(i).setMinWidth(stacked ? Region.USE_COMPUTED_SIZE : LABEL_WIDTH);
            labels.get(i).setMaxWidth(stacked ? Region.USE_COMPUTED_SIZE : LABEL_WIDTH);
            GridPane.setConstraints(labels.get(i), stacked ? i % abreast : 0, stacked ? i / abreast * 2 : i);
            GridPane.setConstraints(bodies.get(i), stacked ? i % abreast : 1, stacked ? i / abreast * 2 + 1 : i);
        }
    }

    @Override
    public Node node() {
        return grid;
    }

    @Override
    public void show(Object shown) {
        value = shown;
        editors.forEach((field, editor) -> editor.show(field.of(shown)));
        folds.forEach((field, fold) -> fold.setText(
                field.of(shown).equals(field.fallback())
                        ? contents(field.form())
                        : ValueText.of(field.form(), field.of(shown), names)));
    }

    /** What a fold holds, for one in which nothing has been set. */
    private static String contents(Form form) {
        return form instanceof RecordForm record
                ? Words.capital(record.fields().stream()
                        .filter(field -> field.style() != Doc.Style.HIDDEN)
                        .map(field -> field.label().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ")))
                : "None";
    }
}
