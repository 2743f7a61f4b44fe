package delvekit.editor.form;

import delvekit.model.core.Address;
import delvekit.model.core.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** Says, under each field of a form, what the checker finds wrong with it. */
public final class FieldMarks {
    /** The style class of what holds a field's editor and its help. */
    static final String BODY = "field-body";

    private final List<Node> marks = new ArrayList<>();

    /** @param prefix the path in the form of the entry that the problems are in */
    public void show(Node form, String prefix, List<Problem> problems) {
        marks.forEach(mark -> ((Pane) mark.getParent()).getChildren().remove(mark));
        marks.clear();
        for (Problem problem : problems) {
            Node field = form.lookup("#"
                    + FieldEditor.idOf(Address.child(prefix, problem.address().field())));
            // What is typed as text marks itself.
            if (!problem.isError() || field == null || (field instanceof VBox && field.lookup(".spinner") == null)) {
                continue;
            }
            Stream.iterate(field.getParent(), Objects::nonNull, Node::getParent)
                    .limit(2)
                    .filter(above -> above.getStyleClass().contains(BODY))
                    .findFirst()
                    .ifPresent(body -> {
                        Label mark = Controls.text(problem.message(), "danger", "text-small");
                        ((Pane) body).getChildren().add(1, mark);
                        marks.add(mark);
                    });
        }
    }
}
