package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.Picker;
import delvekit.editor.importing.Backdrops;
import delvekit.editor.map.tool.LayerLocks;
import delvekit.model.content.Picture;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.PicturePyramid;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Lists a map's layers from the top down, to hide and lock; those of art can also be added, ordered, edited and removed. */
final class LayersPane {
    private final Workspace workspace;
    private final String mapId;
    private final Toolbox toolbox;
    private final Runnable onChange;
    private final Set<String> hidden = new HashSet<>();
    private final Set<String> locked = new HashSet<>();
    private final VBox rows = Controls.styled(new VBox(), "layers");
    private final VBox formHolder = new VBox();
    private final Node pane;
    private List<Object> listed = List.of();
    private String chosen = "";
    private Optional<FormPane> form = Optional.empty();

    LayersPane(Workspace workspace, String mapId, Toolbox toolbox, Runnable onChange) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.toolbox = toolbox;
        this.onChange = onChange;
        Button backdrop = Controls.button("Backdrop", "mdi2p-plus", () -> {}, "flat", "add");
        backdrop.setOnAction(
                event -> Picker.showBelow(backdrop, Picker.choices(workspace, Picture.class, this::addBackdrop)));
        Button tiles = Controls.button(
                "Tile layer", "mdi2p-plus", () -> choose(PaintBox.addLayer(workspace, mapId)), "flat", "add");
        pane = Controls.scrolling(new VBox(4, rows, Controls.row(tiles, backdrop), formHolder));
    }

    Node node() {
        return pane;
    }

    LayerLocks locks(GameMap map, Predicate<MapObject> exists) {
        return new LayerLocks(Set.copyOf(hidden), Set.copyOf(Lists.both(List.copyOf(locked), map.locked())), exists);
    }

    private void edit(String label, UnaryOperator<GameMap> change) {
        workspace.edit(label, Document.ALONE, module -> module.update(Kind.MAP, mapId, change));
    }

    private void addBackdrop(String picture) {
        Bitmaps.Size size = PicturePyramid.of(
                        workspace.module().find(Kind.PICTURE, picture).orElseThrow())
                .size();
        edit("Add a backdrop", map -> {
            double perPixel = Math.min(map.width() / (double) size.width(), map.height() / (double) size.height());
            return map.with(Backdrops.layer(Ref.to(picture), size.width() * perPixel, size.height() * perPixel));
        });
        toolbox.choose(Toolbox.ALIGN);
    }

    private void choose(String id) {
        chosen = id;
        form = Optional.empty();
        toolbox.paintBox().paintOn(id);
    }

    void refresh(GameMap map) {
        List<Object> key = List.of(
                map.layers().stream()
                        .map(layer -> List.of(layer.id(), layer.name(), layer.hidden()))
                        .toList(),
                Set.copyOf(hidden),
                Set.copyOf(locked),
                chosen);
        if (!key.equals(listed)) {
            listed = key;
            rows.getChildren().clear();
            for (LayerLocks.Plane plane : LayerLocks.Plane.values()) {
                rows.getChildren()
                        .add(row(
                                plane.name(),
                                hidden.contains(plane.name()),
                                () -> toggle(hidden, plane.name()),
                                new Label(plane.label())));
            }
            IntStream.range(0, map.layers().size())
                    .forEach(i -> rows.getChildren()
                            .add(
                                    LayerLocks.Plane.values().length,
                                    row(map.layers().get(i), i)));
        }
        Optional<ArtLayer> layer = map.layer(chosen);
        if (form.isEmpty() || layer.isEmpty()) {
            form = layer.map(found -> new FormPane(
                    workspace,
                    found.getClass(),
                    (value, mergeKey) -> workspace.edit(
                            "Edit layer",
                            mergeKey.isEmpty() ? mergeKey : chosen + mergeKey,
                            module -> module.update(Kind.MAP, mapId, edited -> edited.with((ArtLayer) value)))));
            formHolder.getChildren().setAll(form.map(FormPane::fields).stream().toList());
            if (layer.orElse(null) instanceof ArtLayer.Tiles) {
                formHolder
                        .getChildren()
                        .add(
                                0,
                                new VBox(
                                        Controls.button(
                                                "Block Its Squares", "mdi2c-cancel", () -> block(true), "flat", "add"),
                                        Controls.button(
                                                "Block All Other Squares",
                                                "mdi2c-cancel",
                                                () -> block(false),
                                                "flat",
                                                "add")));
            }
        }
        layer.ifPresent(found -> form.ifPresent(open -> open.show(found)));
    }

    /** For an imported layer that marks the obstacles, or else the ground that can be walked. */
    private void block(boolean tiled) {
        Ref<Terrain> obstacle = DefaultEntries.obstacle(workspace.module());
        edit("Block squares", map -> {
            ArtLayer.Tiles layer = (ArtLayer.Tiles) map.layer(chosen).orElseThrow();
            List<Square> squares = Lists.without(
                    map.bounds().squares(),
                    square -> tiled
                            == (layer.tiles()
                                            .get(
                                                    square.x() - (int) Math.round(layer.x()),
                                                    square.y() - (int) Math.round(layer.y()))
                                    == null));
            workspace.say("Blocked " + Words.count(squares.size(), "square") + ". The Blocked overlay shows them.");
            return map.withTerrain(squares, obstacle)
                    .withUnseenTerrain(map.unseenTerrain() || map.terrain().count() == 0);
        });
    }

    private void toggle(Set<String> set, String key) {
        if (!set.remove(key)) {
            set.add(key);
        }
        onChange.run();
    }

    private HBox row(String key, boolean isHidden, Runnable hide, Node name) {
        Button eye = Controls.iconButton(
                isHidden ? "mdi2e-eye-off-outline" : "mdi2e-eye-outline", isHidden ? "Show" : "Hide", hide);
        Button lock = Controls.iconButton(
                locked.contains(key) ? "mdi2l-lock" : "mdi2l-lock-open-variant-outline",
                locked.contains(key) ? "Unlock" : "Lock",
                () -> toggle(locked, key));
        eye.setId("hide-" + key.toLowerCase(Locale.ROOT));
        lock.setId("lock-" + key.toLowerCase(Locale.ROOT));
        lock.setOpacity(locked.contains(key) ? 1 : 0.45);
        name.setOpacity(isHidden ? 0.5 : 1);
        HBox row = Controls.row(eye, lock, Controls.growing(name));
        row.setSpacing(1);
        return row;
    }

    private Node row(ArtLayer layer, int index) {
        Button name = Controls.button(
                layer.name(),
                layer instanceof ArtLayer.Tiles ? "mdi2v-view-grid-outline" : "mdi2i-image-outline",
                () -> choose(layer.id()),
                "flat",
                "reference");
        name.setMinWidth(0);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox row = row(
                layer.id(),
                layer.hidden(),
                () -> edit(
                        layer.hidden() ? "Show layer" : "Hide layer",
                        map -> map.with(map.layer(layer.id()).orElseThrow().hiding(!layer.hidden()))),
                name);
        if (layer.id().equals(chosen)) {
            row.getStyleClass().add("chosen");
            row.getChildren()
                    .addAll(
                            Controls.iconButton(
                                    "mdi2c-chevron-up",
                                    "Move up",
                                    () -> reorder(list ->
                                            Collections.swap(list, index, Math.min(list.size() - 1, index + 1)))),
                            Controls.iconButton(
                                    "mdi2c-chevron-down",
                                    "Move down",
                                    () -> reorder(list -> Collections.swap(list, index, Math.max(0, index - 1)))),
                            Controls.iconButton("mdi2c-close", "Remove", () -> reorder(list -> list.remove(index))));
        }
        return row;
    }

    private void reorder(Consumer<List<ArtLayer>> change) {
        edit("Arrange layers", map -> map.withLayers(Lists.changed(map.layers(), change)));
    }
}
