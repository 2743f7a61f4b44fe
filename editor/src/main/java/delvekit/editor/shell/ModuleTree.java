package delvekit.editor.shell;

import static java.util.stream.Collectors.toSet;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.core.Address;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every entry by kind, the module's own first, with a search that narrows it. */
final class ModuleTree {
    /** @param address with no id for a kind's heading */
    private record Row(Address address, String label, boolean inherited, boolean override) {}

    private final Workspace workspace;
    private final TextField search = Controls.search("Search the module");
    private final TreeView<Row> tree = new TreeView<>(new TreeItem<>());
    private final Map<Kind<?>, TreeItem<Row>> branches = new LinkedHashMap<>();
    /** As the author left each branch; a search opens them all for a while. */
    private final Map<Kind<?>, Boolean> expanded = new HashMap<>(Map.of(Kind.MAP, true, Kind.SCRIPT, true));

    private final VBox box = Controls.styled(new VBox(new StackPane(search), Controls.growing(tree)), "module-tree");
    private Set<Address> faulty = Set.of();

    ModuleTree(Workspace workspace, EntryActions actions) {
        this.workspace = workspace;
        search.setId("tree-search");
        tree.setShowRoot(false);
        tree.getStyleClass().add("edge-to-edge");
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.setCellFactory(unused -> cell(actions));
        for (Kind<?> kind : Kind.ALL) {
            TreeItem<Row> branch = new TreeItem<>(new Row(
                    kind.address(kind.equals(Kind.MODULE) ? kind.name() : ""),
                    kind.equals(Kind.MODULE) ? "Module settings" : kind.plural(),
                    false,
                    false));
            branch.expandedProperty().addListener(change -> {
                if (search.getText().isBlank()) {
                    expanded.put(kind, branch.isExpanded());
                }
            });
            branches.put(kind, branch);
        }
        MenuItem create = Controls.item("", "", () -> selectedKind().ifPresent(actions::create));
        MenuItem table = Controls.item(
                "Open as a Table", "", () -> selectedKind().ifPresent(kind -> workspace.open(kind.address(""))));
        ContextMenu menu = new ContextMenu(create, table, new SeparatorMenuItem());
        menu.getItems().addAll(actions.menu(this::selection, false));
        menu.setOnShowing(event -> {
            create.setText("New "
                    + selectedKind().map(kind -> Words.capital(kind.noun())).orElse("") + "…");
            create.setVisible(
                    selectedKind().filter(kind -> !kind.equals(Kind.MODULE)).isPresent());
            table.setVisible(selectedKind().filter(Tabs::hasTable).isPresent());
        });
        tree.setContextMenu(menu);
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected().findFirst().ifPresent(workspace::open);
            } else if (event.getCode() == KeyCode.DELETE) {
                actions.delete(selection());
            }
        });
        search.textProperty().addListener(change -> refresh());
        search.setOnAction(event -> branches.values().stream()
                .flatMap(branch -> branch.getChildren().stream())
                .findFirst()
                .ifPresent(item -> workspace.open(item.getValue().address())));
        refresh();
    }

    Node node() {
        return box;
    }

    /** Opens an entry's branch, and brings its row into view. */
    void reveal(Address address) {
        branches.values().stream()
                .flatMap(branch -> branch.getChildren().stream())
                .filter(item -> item.getValue().address().equals(address.entry()) && !tree.isFocused())
                .findFirst()
                .ifPresent(item -> {
                    item.getParent().setExpanded(true);
                    tree.getSelectionModel().clearAndSelect(tree.getRow(item));
                    tree.layout();
                    if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
                        rows.scrollTo(tree.getRow(item));
                        tree.layout();
                        rows.scrollTo(tree.getRow(item));
                    }
                });
    }

    boolean isFocused() {
        return tree.isFocused();
    }

    List<Entry<?>> selection() {
        return selected()
                .<Entry<?>>flatMap(address -> workspace.module().entry(address).stream())
                .toList();
    }

    private Stream<Address> selected() {
        return tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(item -> item.getValue().address());
    }

    private Optional<Kind<?>> selectedKind() {
        return selected().findFirst().flatMap(address -> Kind.named(address.kind()));
    }

    void mark(List<Problem> problems) {
        Set<Address> now = problems.stream()
                .filter(Problem::isError)
                .flatMap(problem -> Stream.of(
                        problem.address().entry(), Address.of(problem.address().kind(), "")))
                .collect(toSet());
        if (!now.equals(faulty)) {
            faulty = now;
            tree.refresh();
        }
    }

    void refresh() {
        GameModule module = workspace.module();
        boolean searching = !search.getText().isBlank();
        branches.forEach((kind, branch) -> {
            List<Row> rows = kind.equals(Kind.MODULE)
                    ? List.of()
                    : module.entries(kind).stream()
                            .filter(entry ->
                                    !searching || Controls.matches(entry.name() + " " + entry.id(), search.getText()))
                            .map(entry -> new Row(
                                    entry.address(),
                                    entry.name(),
                                    !module.owns(entry),
                                    module.owns(entry) && module.inherits(entry)))
                            .sorted(Comparator.comparing((Row row) -> row.inherited() || row.override())
                                    .thenComparing(Row::label, String.CASE_INSENSITIVE_ORDER))
                            .toList();
            if (!rows.equals(
                    branch.getChildren().stream().map(TreeItem::getValue).toList())) {
                tree.getSelectionModel().clearSelection();
                branch.getChildren().setAll(rows.stream().map(TreeItem::new).toList());
            }
            branch.setExpanded(searching || expanded.getOrDefault(kind, false));
        });
        List<TreeItem<Row>> shown = branches.values().stream()
                .filter(branch -> !searching || !branch.getChildren().isEmpty())
                .toList();
        if (!shown.equals(tree.getRoot().getChildren())) {
            tree.getRoot().getChildren().setAll(shown);
        }
    }

    private TreeCell<Row> cell(EntryActions actions) {
        TreeCell<Row> cell = new TreeCell<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setGraphic(empty || row == null ? null : graphic(row, actions));
            }
        };
        cell.setOnMouseClicked(event -> {
            boolean onArrow = cell.getDisclosureNode() != null
                    && cell.getDisclosureNode().getBoundsInParent().contains(event.getX(), event.getY());
            if (cell.isEmpty()
                    || onArrow
                    || event.getButton() != MouseButton.PRIMARY
                    || event.isShortcutDown()
                    || event.isShiftDown()) {
                return;
            }
            if (cell.getItem().address().id().isEmpty()) {
                cell.getTreeItem()
                        .setExpanded(
                                event.getClickCount() > 1 || !cell.getTreeItem().isExpanded());
            } else {
                workspace.open(cell.getItem().address());
            }
        });
        return cell;
    }

    private Node graphic(Row row, EntryActions actions) {
        Kind<?> kind = Kind.named(row.address().kind()).orElseThrow();
        Label label = new Label(row.label());
        label.getStyleClass()
                .add(
                        faulty.contains(row.address())
                                ? "danger"
                                : row.override() ? "accent" : row.inherited() ? "text-muted" : "own");
        if (!row.address().id().isEmpty()) {
            return Controls.row(
                    Thumbnails.of(workspace.module(), kind, row.address().id(), 18), label);
        }
        HBox tools = Controls.styled(new HBox(), "row-tools");
        if (Tabs.hasTable(kind)) {
            tools.getChildren()
                    .add(Controls.iconButton(
                            "mdi2t-table",
                            kind.isAsset() ? "Open the asset browser" : "Open as a table",
                            () -> workspace.open(row.address())));
        }
        tools.getChildren().add(Controls.iconButton("mdi2p-plus", "New " + kind.noun(), () -> actions.create(kind)));
        return Controls.row(
                Thumbnails.of(workspace.module(), kind, "", 18), label, Controls.growing(new Region()), tools);
    }
}
