package delvekit.editor.form;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.TextForm;
import delvekit.model.script.StoryConditionReader;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;

/**
 * A value that is typed. Each keystroke's value takes the place of the one before, so none is left behind on the way to another.
 * Text that is not a value marks the field, says why, and leaves the value that the field had before the typing began.
 */
final class TypedEditor implements FieldEditor {
    private final TextInputControl input;
    private final Control control;
    private final Function<Object, String> print;
    private final Label complaint = Controls.text("", "danger", "text-small");
    private final VBox box;
    private Object value = "";
    private boolean showing;
    /** What it held when it took the focus. */
    private Object settled = "";

    private boolean unusable;
    private boolean typing;
    /** Stands for one visit to the field. */
    private Object visit = new Object();

    TypedEditor(
            TextInputControl input,
            Control control,
            Function<String, Object> parse,
            Function<Object, String> print,
            Place place) {
        this.input = input;
        this.control = control;
        this.print = print;
        box = new VBox(2, control, complaint);
        Controls.setShown(complaint, false);
        input.textProperty().addListener(change -> {
            if (showing) {
                return;
            }
            typing = true;
            try {
                place.workspace().document().retype(visit, () -> take(parse, place));
            } finally {
                typing = false;
            }
        });
        control.focusedProperty().addListener(change -> {
            visit = new Object();
            settled = value;
            if (!control.isFocused()) {
                write();
            }
        });
    }

    private void take(Function<String, Object> parse, Place place) {
        try {
            value = parse.apply(input.getText());
            place.type(value);
            unusable = false;
            complain(faultOf(value));
        } catch (BadInput bad) {
            // On the way to 99999 the field held 99, which nobody meant.
            unusable = true;
            value = settled;
            place.withdraw(settled);
            complain(Words.capital(bad.getMessage()) + ". It stays "
                    + (print.apply(settled).isEmpty() ? "empty" : print.apply(settled)) + ".");
        }
    }

    static TypedEditor text(TextForm form, Doc.Style style, Place place) {
        TextInputControl input = new TextField();
        if (style == Doc.Style.PROSE) {
            TextArea area = new TextArea();
            area.setWrapText(true);
            area.setPrefRowCount(3);
            area.setPrefColumnCount(10);
            input = area;
        } else if (form.type() == Formula.class) {
            input.getStyleClass().add("formula");
            input.setTooltip(Controls.tooltip("A number, or a formula such as min(casterLevel, 10)d6 + 2. It may use "
                    + String.join(", ", Formula.VARIABLES) + "."));
        }
        return new TypedEditor(input, input, form::parse, Object::toString, place);
    }

    static TypedEditor number(NumberForm form, Place place) {
        Spinner<String> spinner = new Spinner<>();
        spinner.setEditable(true);
        spinner.setPrefWidth(96);
        spinner.setMinWidth(76);

        TypedEditor editor = new TypedEditor(
                spinner.getEditor(),
                spinner,
                text -> TypedNumber.parse(form, text),
                value -> Words.number(((Number) value).doubleValue()),
                place);
        SpinnerValueFactory<String> arrows = new SpinnerValueFactory<>() {
            @Override
            public void decrement(int steps) {
                increment(-steps);
            }

            @Override
            public void increment(int steps) {
                double next = Math.round((((Number) editor.value).doubleValue() + steps * form.step()) * 1000) / 1000.0;
                spinner.getEditor().setText(Words.number(Math.max(form.min(), Math.min(form.max(), next))));
            }
        };
        spinner.setValueFactory(arrows);
        return editor;
    }

    static TypedEditor numbers(NumberForm form, Place place) {
        TextField input = new TextField();
        return new TypedEditor(
                input,
                input,
                text -> Pattern.compile("[^\\s,]+")
                        .matcher(text)
                        .results()
                        .map(word -> form.parse(word.group()))
                        .toList(),
                value -> ((List<?>) value).stream().map(Object::toString).collect(joining(" ")),
                place);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Object shown) {
        if (!shown.equals(value)) {
            value = shown;
            settled = shown;
            if (!(typing && unusable)) {
                write();
            }
        }
    }

    private void write() {
        unusable = false;
        String text = print.apply(value);
        showing = true;
        if (!text.equals(input.getText())) {
            input.setText(text);
            input.positionCaret(input.isFocused() ? text.length() : 0);
        }
        showing = false;
        complain(faultOf(value));
    }

    private static String faultOf(Object value) {
        return value instanceof Formula formula
                ? formula.fault().orElse("")
                : value instanceof StoryCondition storyCondition
                        ? StoryConditionReader.fault(storyCondition).orElse("")
                        : "";
    }

    private void complain(String text) {
        complaint.setText(text);
        Controls.setShown(complaint, !text.isEmpty());
        Controls.markWrong(control, !text.isEmpty());
    }
}
