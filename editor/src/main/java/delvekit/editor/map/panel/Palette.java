package delvekit.editor.map.panel;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.form.ThumbnailGrid;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The entries of one kind, as pictures to choose from. */
final class Palette {
    private static final int SWATCH = 44;

    private final Workspace workspace;
    private final Kind<?> kind;
    private final Function<GameModule, String> usual;
    private final TextField search = Controls.search("Search");
    private final ThumbnailGrid tiles;
    private final Label none = Controls.text("", "text-muted", "text-small");
    private final VBox box;
    private List<?> shown = List.of();
    private String choice = "";
    private Optional<GameModule> listed = Optional.empty();
    private String sought = "";
    private Runnable onChoice = () -> {};

    /** @param usual the choice until the author makes one; the first entry stands in for one that does not exist */
    Palette(Workspace workspace, Kind<?> kind, Function<GameModule, String> usual) {
        this.workspace = workspace;
        this.kind = kind;
        this.usual = usual;
        tiles = new ThumbnailGrid(workspace, SWATCH, this::take);
        box = Controls.styled(
                new VBox(
                        6,
                        Picker.withMaker(search, workspace, kind, this::choose),
                        none,
                        Controls.growing(tiles.node())),
                "palette");
        none.setText("There is no such " + kind.noun() + ".");
        search.textProperty().addListener(change -> fill());
        // Enter takes the first match, and gives the keys back to the tools.
        search.setOnAction(event -> tiles.entries().stream().findFirst().ifPresent(first -> {
            take(first);
            tiles.node().requestFocus();
        }));
    }

    private void take(Entry<?> entry) {
        choose(entry.id());
        onChoice.run();
    }

    Node node() {
        return box;
    }

    void setOnChoice(Runnable handler) {
        onChoice = handler;
    }

    /** Empty when the module has none of the kind. */
    String choice() {
        GameModule module = workspace.module();
        return Stream.<Supplier<String>>of(
                        () -> choice,
                        () -> usual.apply(module),
                        () -> first(module.own()),
                        () -> first(module.inherited()))
                .map(Supplier::get)
                .filter(id -> module.entry(kind, id).isPresent())
                .findFirst()
                .orElse("");
    }

    private String first(Shelf shelf) {
        return shelf.of(kind).isEmpty() ? "" : shelf.of(kind).firstKey();
    }

    void choose(String id) {
        choice = id;
        tiles.mark(id);
    }

    void setShown(boolean visible) {
        Controls.setShown(box, visible);
        if (visible) {
            fill();
        }
    }

    private void fill() {
        GameModule module = workspace.module();
        if (sought.equals(search.getText())
                && listed.filter(before -> module.shares(before, List.of(kind))).isPresent()) {
            return;
        }
        listed = Optional.of(module);
        sought = search.getText();
        List<? extends Entry<?>> entries = module.entries(kind).stream()
                .filter(entry -> search.getText().isBlank() || Controls.matches(entry.name(), search.getText()))
                .sorted(Comparator.comparing(entry -> module.inherits(entry)))
                .toList();
        Controls.setShown(none, entries.isEmpty());
        // Painting changes the map at every sample, which is no reason to build a palette of maps again.
        List<?> key = kind.equals(Kind.MAP)
                ? entries.stream().map(entry -> entry.id() + entry.name()).toList()
                : entries;
        if (!key.equals(shown)) {
            shown = key;
            tiles.show(entries);
            tiles.mark(choice());
        }
    }
}
