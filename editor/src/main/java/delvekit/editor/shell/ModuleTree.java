package delvekit.editor.shell;

import static java.util.stream.Collectors.toSet;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.ShelfFilter;
import delvekit.editor.form.Thumbnails;
import delvekit.editor.shell.TreeBranch.Row;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.OperatingSystem;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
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

    private final Workspace workspace;
    private final TextField search = Controls.search("Search the module");
    private final TreeView<Row> tree = new TreeView<>(new TreeItem<>());
    private final Map<Kind<?>, TreeBranch> branches = new LinkedHashMap<>();

    private final ShelfFilter shelf;
    private final VBox box;
    private Set<Address> faulty = Set.of();

    ModuleTree(Workspace workspace, EntryActions actions) {
        this.workspace = workspace;
        shelf = new ShelfFilter(workspace, wanted -> refresh());
        box = Controls.styled(
                new VBox(new StackPane(new VBox(3, search, shelf.node())), Controls.growing(tree)), "module-tree");
        tree.setShowRoot(false);
        tree.getStyleClass().add("edge-to-edge");
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.setCellFactory(unused -> cell(actions));
        Kind.ALL.forEach(kind -> branches.put(kind, new TreeBranch(kind, workspace.module())));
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
            } else if (event.getCode() == KeyCode.DELETE
                    || (event.getCode() == KeyCode.BACK_SPACE && OperatingSystem.HERE == OperatingSystem.MACOS)) {
                actions.delete(selection());
            }
        });
        search.textProperty().addListener(change -> refresh());
        search.setOnAction(event -> branches.values().stream()
                .filter(TreeBranch::isExpanded)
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
        Kind.named(address.kind())
                .filter(unused -> !tree.isFocused() && !address.id().isEmpty())
                .map(branches::get)
                .flatMap(branch -> branch.reveal(address.id()))
                .ifPresent(item -> {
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

        List<TreeItem<Row>> chosen =
                List.copyOf(Lists.without(tree.getSelectionModel().getSelectedItems(), Objects::isNull));
        branches.values().forEach(branch -> branch.show(module, search.getText().strip(), shelf.wanted()));
        // JavaFX hands a removed row's selection to its neighbour, and Delete would then take that.
        if (chosen.stream().anyMatch(item -> item.getParent() == null)) {
            tree.getSelectionModel().clearSelection();
        }
        List<TreeBranch> shown = branches.values().stream()
                .filter(branch -> !branch.isSearching() || !branch.getChildren().isEmpty())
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
            HBox line = Controls.row(
                    Thumbnails.of(workspace.module(), kind, row.address().id(), 18), label);
            if (row.favourite()) {
                line.getChildren().add(Controls.star());
            }
            if (!row.tags().isEmpty()) {
                line.getChildren().add(Controls.styled(new Label(row.tags()), "text-muted", "text-small"));
            }
            return line;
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
