package delvekit.editor.map.panel;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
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
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The entries of one kind, as pictures to choose from. */
final class Palette {
    private static final int SWATCH = 44;
    private static final int MOST_TILES = 200;
    /** Each must be read whole for its picture. */
    private static final int MOST_MAPS = 24;

    private final Workspace workspace;
    private final Kind<?> kind;
    private final Function<GameModule, String> usual;
    private final TextField search = Controls.search("Search");
    private final TilePane tiles = new TilePane(2, 2);
    private final Label more = Controls.text("", "text-muted", "text-small");
    private final VBox box =
            Controls.styled(new VBox(6, search, more, Controls.growing(Controls.scrolling(tiles))), "palette");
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
        search.textProperty().addListener(change -> fill());
        // Enter takes the first match, and gives the keys back to the tools.
        search.setOnAction(event -> tiles.getChildren().stream()
                .findFirst()
                .map(ToggleButton.class::cast)
                .ifPresent(first -> {
                    first.fire();
                    first.requestFocus();
                }));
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
        tiles.getChildren()
                .forEach(tile -> ((ToggleButton) tile).setSelected(tile.getId().equals("palette-" + id)));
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
        List<? extends Entry<?>> found = module.entries(kind).stream()
                .filter(entry -> search.getText().isBlank() || Controls.matches(entry.name(), search.getText()))
                .sorted(Comparator.comparing(entry -> module.inherits(entry)))
                .toList();
        List<? extends Entry<?>> entries =
                found.subList(0, Math.min(kind.equals(Kind.MAP) ? MOST_MAPS : MOST_TILES, found.size()));
        more.setText(
                found.isEmpty()
                        ? "There is no such " + kind.noun() + "."
                        : "Search to find the other " + (found.size() - entries.size()) + ".");
        Controls.setShown(more, found.isEmpty() || found.size() > entries.size());
        // Painting changes the map at every sample, which is no reason to build a palette of maps again.
        List<?> key = kind.equals(Kind.MAP)
                ? entries.stream().map(entry -> entry.id() + entry.name()).toList()
                : entries;
        if (!key.equals(shown)) {
            shown = key;
            String chosen = choice();
            tiles.getChildren()
                    .setAll(entries.stream()
                            .map(entry -> tile(module, entry, entry.id().equals(chosen)))
                            .toList());
        }
    }

    private Node tile(GameModule module, Entry<?> entry, boolean chosen) {
        ToggleButton tile = Controls.styled(
                new ToggleButton(entry.name(), Thumbnails.of(module, kind, entry.id(), SWATCH)), "tile-button");
        tile.setId("palette-" + entry.id());
        tile.setMnemonicParsing(false);
        tile.setTooltip(Controls.tooltip(entry.name()));
        tile.setSelected(chosen);
        tile.setOnAction(event -> {
            choose(entry.id());
            onChoice.run();
        });
        return tile;
    }
}
