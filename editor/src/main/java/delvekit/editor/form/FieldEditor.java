package delvekit.editor.form;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Address;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.schema.ChoiceForm;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Form;
import delvekit.model.schema.ListForm;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.TextForm;
import delvekit.model.schema.UnionForm;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;

/** Edits one value. Every change goes to the document at once, so nothing waits in a field to be committed. */
public interface FieldEditor {
    /**
     * Where an editor sits in its form.
     *
     * @param path its field path, which is also its node's id
     * @param special gives the editor of any field within it that should not have the usual one
     */
    record Place(
            Workspace workspace,
            String path,
            Change change,
            boolean inModule,
            Function<Place, Optional<FieldEditor>> special) {
        public Place(Workspace workspace, String path, Change change, boolean inModule) {
            this(workspace, path, change, inModule, place -> Optional.empty());
        }
        /** For a field of the module. */
        public Place(Workspace workspace, String path, Change change) {
            this(workspace, path, change, true);
        }

        public Place with(Function<Place, Optional<FieldEditor>> editors) {
            return new Place(workspace, path, change, inModule, editors);
        }

        public Place child(Object step, UnaryOperator<Object> wrap) {
            return new Place(
                    workspace,
                    Address.child(path, step),
                    (value, mergeKey) -> change.set(wrap.apply(value), mergeKey),
                    inModule,
                    special);
        }

        /** Takes back what has been typed. The document does that itself for a field of the module. */
        void withdraw(Object earlier) {
            if (!inModule) {
                type(earlier);
            }
        }

        /** A change made by typing: a run of them is one step to undo. */
        public void type(Object value) {
            change.set(value, path);
        }

        public void choose(Object value) {
            change.set(value, Document.ALONE);
        }
    }

    @FunctionalInterface
    interface Change {
        void set(Object value, String mergeKey);
    }

    Node node();

    void show(Object value);

    static FieldEditor of(Form form, Doc.Style style, Place place) {
        FieldEditor editor = place.special().apply(place).orElseGet(() -> usual(form, style, place));
        editor.node().setId(idOf(place.path()));
        return editor;
    }

    private static FieldEditor usual(Form form, Doc.Style style, Place place) {
        FieldEditor editor;
        if (form instanceof TextForm text) {
            editor = text.type() == Rgb.class
                    ? new ColorEditor(place)
                    : text.type() == StoryCondition.class
                            ? new StoryConditionEditor(place)
                            : style == Doc.Style.PLACE
                                    ? new PlaceEditor(text, place)
                                    : TypedEditor.text(text, style, place);
        } else if (form instanceof NumberForm number) {
            editor = TypedEditor.number(number, place);
        } else if (form instanceof ListForm list) {
            editor = list.item() instanceof NumberForm number
                    ? TypedEditor.numbers(number, place)
                    : new ListEditor(list, place);
        } else if (form instanceof RefForm ref) {
            editor = new RefEditor(ref, place);
        } else if (form instanceof RecordForm record) {
            editor = new RecordEditor(record, place);
        } else if (form instanceof UnionForm union) {
            editor = new UnionEditor(union, place);
        } else {
            editor = form instanceof ChoiceForm choice
                    ? new ChoiceEditor<>(choice.choices(), Words::label, place::choose)
                    : new FlagEditor(place);
        }
        return editor;
    }

    static String idOf(String path) {
        return "field-" + path.replace('/', '-');
    }
}
