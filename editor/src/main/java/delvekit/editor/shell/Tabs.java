package delvekit.editor.shell;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.KindTable;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.hud.KeyWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;

/** The open entries and tables. Only the one in front is kept up to date. */
final class Tabs {
    private final Workspace workspace;
    private final EntryActions actions;
    private final TabPane pane = Controls.styled(new TabPane(), "dense", "entries");
    private final StackPane stack;
    private GameModule seen;
    private final List<EntryTab> unseen = new ArrayList<>();

    Tabs(Workspace workspace, EntryActions actions) {
        this.workspace = workspace;
        this.actions = actions;
        seen = workspace.module();
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
        // A tab that fades in or out would hold up the hand-off.
        pane.setStyle("-fx-open-tab-animation: none; -fx-close-tab-animation: none");
        pane.getSelectionModel()
                .selectedItemProperty()
                .addListener(change -> frontTab().ifPresent(EntryTab::refresh));
        // A click on a tab gives the keys to its view.
        pane.setOnMouseClicked(
                event -> front().filter(unused -> pane.isFocused()).ifPresent(EntryView::takeKeys));
        Label empty = Controls.text(
                KeyWords.of("Choose something in the tree, or press Ctrl+P to go to anything."), "text-muted");
        empty.visibleProperty().bind(Bindings.isEmpty(pane.getTabs()));
        stack = new StackPane(pane, empty);
        stack.setMinSize(0, 0);
    }

    static boolean hasTable(Kind<?> kind) {
        return kind.isAsset() || (kind.hasForm() && !kind.equals(Kind.MODULE));
    }

    void onFront(Consumer<Address> listener) {
        pane.getSelectionModel()
                .selectedItemProperty()
                .addListener(change -> frontTab().map(EntryTab::address).ifPresent(listener));
    }

    Node node() {
        return stack;
    }

    Optional<EntryView> front() {
        return frontTab().map(EntryTab::view);
    }

    Optional<Address> frontAddress() {
        return frontTab().map(EntryTab::address);
    }

    void closeFront() {
        frontTab().ifPresent(pane.getTabs()::remove);
    }

    private Optional<EntryTab> frontTab() {
        return Optional.ofNullable((EntryTab) pane.getSelectionModel().getSelectedItem());
    }

    private List<EntryTab> all() {
        return pane.getTabs().stream().map(EntryTab.class::cast).toList();
    }

    /** The entry in front, or the selected rows of the table in front. */
    List<Entry<?>> selection() {
        return frontTab().stream()
                .flatMap(tab -> tab.view() instanceof KindTable<?> table
                        ? table.selected().stream()
                                .map(id -> Address.of(tab.address().kind(), id))
                        : Stream.of(tab.address()))
                .<Entry<?>>flatMap(address -> workspace.module().entry(address).stream())
                .toList();
    }

    void open(Address address) {
        if (!exists(address)) {
            return;
        }
        EntryTab tab = all().stream()
                .filter(open -> open.address().equals(address.entry()))
                .findFirst()
                .orElseGet(() -> {
                    EntryTab added = new EntryTab(workspace, actions, address.entry());
                    pane.getTabs().add(added);
                    return added;
                });
        if (tab.isSelected()) {
            tab.refresh();
        } else {
            pane.getSelectionModel().select(tab);
        }
        // A header that is laid out before it is styled has no height.
        // Styling the whole pane would go through every other tab too.
        Node header = pane.getSkin() == null ? null : pane.lookup(".tab-header-area");
        (header == null ? List.of(pane) : List.of(header, tab.getContent())).forEach(Node::applyCss);
        pane.layout();
        tab.view().reveal(address.field());
    }

    /** Opens a tab that the next one opened in this way replaces, until {@link #keepAll}. */
    void openForNow(Address address) {
        List<EntryTab> kept = Lists.without(all(), unseen::contains);
        open(address);
        pane.getTabs().removeAll(Lists.without(unseen, EntryTab::isSelected));
        unseen.clear();
        unseen.addAll(Lists.without(all(), kept::contains));
    }

    void keepAll() {
        unseen.clear();
    }

    private boolean exists(Address address) {
        return address.id().isEmpty()
                ? ModulePage.at(address).isPresent()
                        || Kind.named(address.kind()).filter(Tabs::hasTable).isPresent()
                : workspace.module().entry(address).isPresent();
    }

    /** Where an entry has gone by a rename, or by the undoing of one. */
    private Optional<Address> renamed(Address was) {
        return Stream.concat(workspace.module().manifest().formerIds().stream(), seen.manifest().formerIds().stream())
                .filter(former -> former.kind().equals(was.kind())
                        && List.of(former.was(), former.now()).contains(was.id()))
                .map(former -> Address.of(was.kind(), former.was().equals(was.id()) ? former.now() : former.was()))
                .filter(now -> exists(now) && seen.entry(now).isEmpty())
                .findFirst();
    }

    void refresh() {
        for (EntryTab gone : Lists.without(all(), tab -> exists(tab.address()))) {
            boolean inFront = gone.isSelected();
            renamed(gone.address())
                    .map(now -> new EntryTab(workspace, actions, now))
                    .ifPresent(tab -> {
                        pane.getTabs().add(pane.getTabs().indexOf(gone), tab);
                        if (inFront) {
                            pane.getSelectionModel().select(tab);
                        }
                    });
            pane.getTabs().remove(gone);
        }
        seen = workspace.module();
        all().forEach(EntryTab::retitle);
        frontTab().ifPresent(EntryTab::refresh);
    }
}
