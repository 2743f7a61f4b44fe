package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.map.tool.Arranging;
import delvekit.editor.map.tool.Selection;
import delvekit.editor.map.tool.SelectionState;
import delvekit.model.check.ThingNames;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Lists all that is placed on a map, to search, select and lock. */
final class ThingsPane {
    private record Row(MapObject thing, String name, boolean locked) {}

    private final Workspace workspace;
    private final String mapId;
    private final SelectionState selected;
    private final TextField search = Controls.search("Search by name, sort or script name");
    private final ListView<Row> list = new ListView<>();
    private final Label count = Controls.text("", "text-muted", "text-small");
    private final VBox box = Controls.styled(new VBox(6, search, Controls.growing(list), count), "palette");
    private List<Object> listed = List.of();
    private boolean showing;

    /** @param centre brings a square into view */
    ThingsPane(Workspace workspace, String mapId, SelectionState selected, Toolbox toolbox, Consumer<Square> centre) {
        this.workspace = workspace;
        this.mapId = mapId;
        this.selected = selected;
        search.setId("things-search");
        search.textProperty()
                .addListener(change -> workspace.module().find(Kind.MAP, mapId).ifPresent(this::refresh));
        list.setId("things");
        list.getStyleClass().add("dense");
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(Controls.cells(this::row));
        list.setPlaceholder(new Label("Nothing matches."));
        list.getSelectionModel().getSelectedItems().addListener((Observable change) -> {
            List<MapObject> chosen = list.getSelectionModel().getSelectedItems().stream()
                    .filter(Objects::nonNull)
                    .map(Row::thing)
                    .toList();
            if (!showing) {
                selected.selectQuietly(
                        Selection.of(chosen.stream().map(MapObject::id).toList()));
                chosen.stream().filter(unused -> chosen.size() == 1).forEach(thing -> centre.accept(thing.at()));
                // A list cannot be changed while it tells of a change.
                Platform.runLater(() -> toolbox.choose(Toolbox.SELECT));
            }
        });
    }

    Node node() {
        return box;
    }

    private Node row(Row row) {
        Button lock = Controls.iconButton(
                row.locked() ? "mdi2l-lock" : "mdi2l-lock-open-variant-outline",
                row.locked() ? "Unlock" : "Lock",
                () -> workspace.edit(
                        row.locked() ? "Unlock" : "Lock",
                        Document.ALONE,
                        module -> module.update(
                                Kind.MAP,
                                mapId,
                                map -> Arranging.locked(
                                        map,
                                        selected.selection()
                                                        .ids()
                                                        .contains(row.thing().id())
                                                ? selected.selection().ids()
                                                : List.of(row.thing().id()),
                                        !row.locked()))));
        lock.setOpacity(row.locked() ? 1 : 0.45);
        lock.setFocusTraversable(false);
        return Controls.row(lock, new Label(row.name()));
    }

    void refresh(GameMap map) {
        showing = true;
        List<Object> key = List.of(map.things(), map.locked(), search.getText());
        if (!key.equals(listed)) {
            listed = key;
            GameModule module = workspace.module();
            Set<String> locked = Set.copyOf(map.locked());
            list.getItems()
                    .setAll(map.things().stream()
                            .map(thing -> new Row(
                                    thing,
                                    ThingNames.located(module, thing)
                                            + (thing.scripting().tag().isBlank() ? "" : "  ·  " + thing.tag()),
                                    locked.contains(thing.id())))
                            .filter(row -> search.getText().isBlank()
                                    || Controls.matches(
                                            row.name() + " " + Inspector.noun(row.thing())
                                                    + (row.locked() ? " locked" : ""),
                                            search.getText()))
                            .sorted(Comparator.comparing((Row row) -> row.thing() instanceof PlacedProp)
                                    .thenComparing(Row::name))
                            .toList());
            count.setText(
                    list.getItems().size() + " of " + Words.count(map.things().size(), "thing"));
        }
        Set<String> ids = Set.copyOf(selected.selection().ids());
        int[] rows = IntStream.range(0, list.getItems().size())
                .filter(i -> ids.contains(list.getItems().get(i).thing().id()))
                .toArray();
        if (!Arrays.stream(rows)
                .boxed()
                .toList()
                .equals(list.getSelectionModel().getSelectedIndices().stream()
                        .sorted()
                        .toList())) {
            list.getSelectionModel().clearSelection();
            if (rows.length > 0) {
                list.getSelectionModel().selectIndices(rows[0], rows);
                list.scrollTo(Math.max(0, rows[0] - 3));
            }
        }
        showing = false;
    }
}
