package delvekit.editor.form;

import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.ListForm;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.UnionForm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A list: an editor for each item, with ways to add, reorder and remove them. */
final class ListEditor implements FieldEditor {
    private final ListForm form;
    private final Place place;
    private final List<FieldEditor> editors = new ArrayList<>();
    private final VBox rows = new VBox(4);
    private List<?> value = List.of();

    ListEditor(ListForm form, Place place) {
        this.form = form;
        this.place = place;
        Button add = Controls.button("Add", "mdi2p-plus", () -> {}, "flat", "add");
        add.setOnAction(event -> add(add));
        rows.getChildren().add(add);
    }

    private void add(Button button) {
        if (form.item() instanceof RefForm ref) {
            Picker.showBelow(button, Picker.choices(place.workspace(), ref.target(), id -> append(Ref.to(id))));
        } else if (form.item() instanceof UnionForm union) {
            Picker.showBelow(
                    button,
                    union.cases().stream()
                            .map(each -> new Picker.Option(
                                    UnionEditor.label(each),
                                    each.help(),
                                    () -> new FontIcon("mdi2p-plus"),
                                    () -> append(each.fresh())))
                            .toList());
        } else {
            append(
                    form.item() instanceof RecordForm record
                            ? record.fresh()
                            : form.item().zero());
        }
    }

    /** The keys go to the new item, or else they would stay with whatever had them, such as a map. */
    private void append(Object item) {
        int index = value.size();
        place.choose(Lists.plus(value, item));
        Platform.runLater(() -> {
            if (index < editors.size()) {
                Node added = editors.get(index).node();
                added.applyCss();
                Stream.of(".spinner", ".text-input", ".combo-box", ".button")
                        .map(added::lookup)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(Node::requestFocus);
            }
        });
    }

    private List<Object> changed(Consumer<List<Object>> change) {
        return Lists.changed(value, change);
    }

    private void addRow(int index) {
        FieldEditor editor = FieldEditor.of(
                form.item(), Doc.Style.PLAIN, place.child(index, item -> changed(list -> list.set(index, item))));
        Button up = Controls.iconButton(
                "mdi2c-chevron-up",
                "Move up",
                () -> place.choose(changed(list -> Collections.swap(list, index, index - 1))));
        up.setVisible(index > 0);
        Button remove =
                Controls.iconButton("mdi2c-close", "Remove", () -> place.choose(changed(list -> list.remove(index))));
        boolean card = form.item() instanceof RecordForm || form.item() instanceof UnionForm;
        HBox row = card
                ? Controls.styled(new HBox(2, Controls.growing(editor.node()), new VBox(remove, up)), "item-card")
                : new HBox(Controls.growing(editor.node()), up, remove);
        editors.add(editor);
        rows.getChildren().add(index, row);
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public void show(Object shown) {
        value = (List<?>) shown;
        while (editors.size() > value.size()) {
            editors.remove(editors.size() - 1);
            rows.getChildren().remove(editors.size());
        }
        while (editors.size() < value.size()) {
            addRow(editors.size());
        }
        for (int i = 0; i < editors.size(); i++) {
            editors.get(i).show(value.get(i));
        }
    }
}
