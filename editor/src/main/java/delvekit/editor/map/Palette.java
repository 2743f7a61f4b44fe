package delvekit.editor.map;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.Wall;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The entries that a tool can paint or place, as pictures. It remembers a choice for each kind. */
final class Palette {
    private static final int SWATCH = 44;

    private final Workspace workspace;
    private final Map<Kind<?>, String> choices = new HashMap<>();
    private final TextField search = Controls.search("Search");
    private final TilePane tiles = new TilePane(2, 2);
    private final VBox box =
            Controls.styled(new VBox(6, search, Controls.growing(Controls.scrolling(tiles))), "palette");
    private List<?> shown = List.of();
    private Kind<?> kind = Kind.TERRAIN;

    Palette(Workspace workspace) {
        this.workspace = workspace;
        search.textProperty().addListener(change -> show(kind));
    }

    Node node() {
        return box;
    }

    /** Empty when the module has none of the kind. */
    String choice(Kind<?> of) {
        GameModule module = workspace.module();
        Set<String> ids = module.ids(of);
        // Whoever draws a wall without choosing expects one that cannot be seen over.
        return Optional.ofNullable(choices.get(of))
                .filter(ids::contains)
                .or(() -> ids.stream()
                        .min(Comparator.comparing(
                                id -> module.find(of, id).orElse(null) instanceof Wall wall && wall.low())))
                .orElse("");
    }

    void show(Kind<?> next) {
        if (!next.equals(kind)) {
            kind = next;
            search.clear();
        }
        GameModule module = workspace.module();
        List<? extends Entry<?>> entries = module.entries(kind).stream()
                .filter(entry -> Controls.matches(entry.name(), search.getText()))
                .toList();
        // Painting changes the map at every sample, which is no reason to build a palette of maps again.
        List<?> key = kind.equals(Kind.MAP)
                ? entries.stream().map(entry -> entry.id() + entry.name()).toList()
                : entries;
        if (key.equals(shown)) {
            return;
        }
        shown = key;
        ToggleGroup group = new ToggleGroup();
        tiles.getChildren()
                .setAll(entries.stream()
                        .map(entry -> tile(module, entry, group))
                        .toList());
    }

    private Node tile(GameModule module, Entry<?> entry, ToggleGroup group) {
        ToggleButton tile = Controls.styled(
                new ToggleButton(entry.name(), Thumbnails.of(module, kind, entry.id(), SWATCH)), "tile-button");
        tile.setId("palette-" + entry.id());
        tile.setMnemonicParsing(false);
        tile.setTooltip(Controls.tooltip(entry.name()));
        tile.setToggleGroup(group);
        tile.setSelected(entry.id().equals(choice(kind)));
        tile.setOnAction(event -> {
            choices.put(entry.kind(), entry.id());
            tile.setSelected(true);
        });
        return tile;
    }
}
