package delvekit.editor.asset;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.ThumbnailGrid;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Every picture and sound, to look through, with the chosen one's preview and uses. */
public final class AssetBrowser implements EntryView {
    private static final int PICTURE = 72;

    private final Workspace workspace;
    private final TextField search = Controls.search("Search by name or folder");
    private final CheckBox inherited = new CheckBox("Inherited too");
    private final CheckBox unused = new CheckBox("Only unused");
    private final ThumbnailGrid tiles;
    private final Label note = Controls.text(
            "Nothing here. Import your own props, portraits, icons, particle images and sounds, or drop them on the window.",
            "text-muted",
            "side");
    private final StackPane detail = new StackPane();
    private final SplitPane split;
    private List<Entry<?>> listed = List.of();
    private Optional<Address> chosen = Optional.empty();

    public AssetBrowser(Workspace workspace) {
        this.workspace = workspace;
        tiles = new ThumbnailGrid(workspace, PICTURE, entry -> {
            chosen = Optional.of(entry.address());
            refresh();
        });
        search.textProperty().addListener(change -> refresh());
        inherited.setOnAction(event -> refresh());
        unused.setOnAction(event -> refresh());
        HBox bar = Controls.styled(
                Controls.row(
                        Controls.button("Import…", "mdi2t-tray-arrow-down", workspace::importFiles, "accent"),
                        Controls.growing(search),
                        inherited,
                        unused),
                "table-tools");
        bar.setSpacing(12);
        split = new SplitPane(new VBox(bar, note, Controls.growing(Controls.styled(tiles.node(), "side"))), detail);
        split.setDividerPositions(0.66);
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        Set<String> used = !unused.isSelected()
                ? Set.of()
                : (inherited.isSelected()
                                        || Stream.of(Kind.PICTURE, Kind.SOUND)
                                                .flatMap(kind -> module.own().of(kind).values().stream())
                                                .anyMatch(module::inherits)
                                ? module.entries()
                                : module.authored())
                        .stream()
                                .flatMap(entry -> entry.references().stream())
                                .map(EntryReference::id)
                                .collect(Collectors.toSet());
        List<Entry<?>> entries = Lists.<Entry<?>>both(module.entries(Kind.PICTURE), module.entries(Kind.SOUND)).stream()
                .filter(entry -> (inherited.isSelected() || module.owns(entry))
                        && !used.contains(entry.id())
                        && Controls.matches(entry.id(), search.getText()))
                .toList();
        if (!entries.equals(listed)) {
            listed = entries;
            tiles.show(entries);
        }
        tiles.mark(chosen.map(Address::id).orElse(""));
        Controls.setShown(note, entries.isEmpty());
        chosen.flatMap(module::entry)
                .ifPresentOrElse(
                        entry -> {
                            AssetView view = new AssetView(workspace, entry.kind(), entry.id());
                            view.refresh();
                            detail.getChildren().setAll(view.node());
                        },
                        () -> detail.getChildren()
                                .setAll(Controls.text(
                                        "Choose one to see it, and where it is used.", "text-muted", "side")));
    }
}
