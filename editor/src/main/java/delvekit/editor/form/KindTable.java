package delvekit.editor.form;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Doc;
import delvekit.model.schema.FlagForm;
import delvekit.model.schema.NumberForm;
import delvekit.runtime.hud.KeyWords;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every entry of a kind as a sortable table. The editor above it sets one field of all the selected rows. */
public final class KindTable<T> implements EntryView {
    private final Workspace workspace;
    private final Kind<T> kind;
    private final ObservableList<String> ids = FXCollections.observableArrayList();
    private final TableView<String> table = new TableView<>(ids);
    private final TextField filter = Controls.search("Filter");
    private final ShelfFilter shelf;
    private final List<Column> columns;
    private final ChoiceEditor<Column> which;
    private final Label count = new Label();
    private final StackPane editorHolder = new StackPane();
    private final HBox bar;
    private final VBox box;
    private Column column;
    private FieldEditor editor;

    public KindTable(Workspace workspace, Kind<T> kind, Runnable create) {
        this.workspace = workspace;
        this.kind = kind;
        columns = Column.of(kind.type()).stream()
                .filter(each -> each.field().shown())
                .toList();
        column = columns.get(0);
        shelf = new ShelfFilter(workspace, wanted -> refresh());
        editor = editorFor(column);
        which = new ChoiceEditor<>(columns, each -> each.field().label(), this::edit);
        columns.forEach(this::addColumn);
        table.getSortOrder().add(table.getColumns().get(0));
        table.getStyleClass().addAll("dense", "striped");
        table.setPlaceholder(new Label("No " + kind.plural().toLowerCase(Locale.ROOT) + " here. New makes one."));
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().addListener((ListChangeListener<String>)
                change -> showSelection());
        filter.textProperty().addListener(change -> refresh());
        ScrollPane holder = Controls.growing(Controls.scrolling(editorHolder));
        editorHolder.setAlignment(Pos.TOP_LEFT);
        holder.setMaxHeight(220);
        holder.prefHeightProperty().bind(editorHolder.heightProperty().add(4));
        count.setMinWidth(Region.USE_PREF_SIZE);
        bar = new HBox(
                8,
                Controls.styled(new Label("Set"), "field-label"),
                which.node(),
                Controls.styled(count, "field-label"),
                holder);
        box = new VBox(
                Controls.styled(
                        new VBox(
                                8,
                                Controls.row(
                                        filter,
                                        shelf.node(),
                                        Controls.button("New " + kind.noun(), "mdi2p-plus", create),
                                        Controls.styled(
                                                new Label(
                                                        KeyWords.of(
                                                                "Click a cell to edit it. Shift or Ctrl selects more rows. Double-click opens.")),
                                                "text-muted",
                                                "text-small")),
                                bar),
                        "table-tools"),
                Controls.growing(table));
        edit(column);
    }

    private void addColumn(Column shown) {
        TableColumn<String, String> view = new TableColumn<>(shown.field().label());
        boolean number = shown.field().form() instanceof NumberForm;
        view.setPrefWidth(
                number || shown.field().form() instanceof FlagForm
                        ? 44 + shown.field().label().length() * 7
                        : 160);
        view.setCellValueFactory(cell -> new SimpleStringProperty(value(cell.getValue())
                .map(value -> shown.words(value, workspace.module()))
                .orElse("")));
        view.setComparator(number ? Comparator.comparingDouble(Double::parseDouble) : String.CASE_INSENSITIVE_ORDER);
        view.setCellFactory(unused -> {
            TableCell<String, String> cell = new TableCell<>() {
                @Override
                protected void updateItem(@Nullable String text, boolean empty) {
                    super.updateItem(text, empty);
                    setText(empty || text == null ? null : text.replace('\n', ' '));
                }
            };
            cell.setOnMouseClicked(event -> {
                if (!cell.isEmpty() && event.getClickCount() == 2) {
                    workspace.open(kind.address(ids.get(cell.getIndex())));
                } else if (!shown.equals(column)) {
                    edit(shown);
                }
            });
            return cell;
        });
        table.getColumns().add(view);
    }

    private Optional<T> value(String id) {
        return workspace.module().find(kind, id);
    }

    public List<String> selected() {
        return List.copyOf(table.getSelectionModel().getSelectedItems());
    }

    private FieldEditor editorFor(Column edited) {
        return FieldEditor.of(
                edited.field().form(),
                Doc.Style.PLAIN,
                new FieldEditor.Place(workspace, "selection", (value, mergeKey) -> {
                    List<String> chosen = selected();
                    workspace.edit(
                            "Set " + edited.field().label() + " of " + Words.count(chosen.size(), "row"),
                            mergeKey.isEmpty() ? mergeKey : mergeKey + edited + chosen,
                            module -> {
                                GameModule changed = module;
                                for (String id : chosen) {
                                    changed = FormPane.put(
                                            changed,
                                            kind,
                                            id,
                                            edited.set(changed.find(kind, id).orElseThrow(), value));
                                }
                                return changed;
                            });
                }));
    }

    private void edit(Column next) {
        column = next;
        editor = editorFor(next);
        editorHolder.getChildren().setAll(editor.node());
        which.show(next);
        showSelection();
    }

    private void showSelection() {
        List<Object> values = selected().stream()
                .flatMap(id -> value(id).stream())
                .map(column::get)
                .toList();
        bar.setDisable(values.isEmpty());
        count.setText("of " + Words.count(values.size(), "row")
                + (values.stream().distinct().count() > 1 ? " (they differ)" : "") + " to");
        editor.show(values.isEmpty() ? column.field().fallback() : values.get(0));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        List<String> wanted = workspace.module().entries(kind).stream()
                .filter(entry ->
                        !entry.isBroken() && shelf.wanted().admits(workspace.module(), entry, filter.getText()))
                .map(Entry::id)
                .toList();
        if (!new HashSet<>(ids).equals(new HashSet<>(wanted))) {
            ids.setAll(wanted);
            table.sort();
        }
        table.refresh();
        showSelection();
    }
}
