package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.module.Entry;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;

/** Entries as pictures to choose from. Only those in view are made, so there may be any number. */
public final class ThumbnailGrid {
    private static final int AROUND_PICTURE = 32;

    private final Workspace workspace;
    private final int picture;
    private final Consumer<Entry<?>> onChoice;
    private final GridView<Entry<?>> grid = new GridView<>();
    private final ObjectProperty<Map<String, String>> badges = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<List<String>> chosen = new SimpleObjectProperty<>(List.of());

    /** @param picture the side of each, in pixels */
    public ThumbnailGrid(Workspace workspace, int picture, Consumer<Entry<?>> onChoice) {
        this.workspace = workspace;
        this.picture = picture;
        this.onChoice = onChoice;
        grid.setCellWidth(picture + AROUND_PICTURE);
        grid.setCellHeight(picture + AROUND_PICTURE - 4);
        grid.setCellFactory(view -> new Tile());
        grid.setMinSize(0, 0);
    }

    public Node node() {
        return grid;
    }

    public List<Entry<?>> entries() {
        return grid.getItems();
    }

    public void show(List<? extends Entry<?>> entries) {
        grid.getItems().setAll(entries);
    }

    /** @param byId a few letters for the corner of each picture */
    public void badge(Map<String, String> byId) {
        badges.set(byId);
    }

    public void mark(String id) {
        mark(List.of(id));
    }

    public void mark(List<String> ids) {
        chosen.set(ids);
    }

    private final class Tile extends GridCell<Entry<?>> {
        private final ToggleButton button = Controls.styled(
                new ToggleButton() {
                    @Override
                    public void fire() {
                        if (getItem() != null) {
                            onChoice.accept(getItem());
                        }
                    }
                },
                "tile-button");

        private final Label badge = Controls.styled(new Label(), "tile-badge");
        private @Nullable Entry<?> pictured;

        Tile() {
            badge.textProperty()
                    .bind(Bindings.createStringBinding(
                            () -> badges.get()
                                    .getOrDefault(String.valueOf(button.getId()).replaceFirst("tile-", ""), ""),
                            badges,
                            button.idProperty()));
            badge.visibleProperty().bind(badge.textProperty().isNotEmpty());
            StackPane.setAlignment(badge, Pos.BOTTOM_RIGHT);
            button.setMnemonicParsing(false);
            // A button does not fire by itself while Ctrl is down.
            button.setOnMouseClicked(event -> {
                if (event.isShortcutDown()) {
                    button.fire();
                }
            });
            button.setPrefSize(grid.getCellWidth(), grid.getCellHeight());
            button.selectedProperty()
                    .bind(Bindings.createBooleanBinding(
                            () -> chosen.get().stream().anyMatch(id -> ("tile-" + id).equals(button.getId())),
                            chosen,
                            button.idProperty()));
        }

        @Override
        protected void updateItem(@Nullable Entry<?> entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(empty || entry == null ? null : button);
            // A grid fills its cells again at every layout.
            if (entry != null && !entry.equals(pictured)) {
                pictured = entry;
                button.setId("tile-" + entry.id());
                button.setText(entry.kind().isAsset() ? entry.id().replaceFirst(".*/", "") : entry.name());
                button.setTooltip(Controls.tooltip(entry.kind().isAsset() ? entry.id() : entry.name()));
                button.setGraphic(
                        new StackPane(Thumbnails.of(workspace.module(), entry.kind(), entry.id(), picture), badge));
            }
        }
    }
}
