package delvekit.editor.item;

import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.Picker;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.MagicItems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A shop's stock, a row to an item. Only the rows in view are made, so there may be hundreds. */
public final class StockEditor implements FieldEditor {
    private static final int ROW = 36;
    private static final int MOST_ROWS = 10;

    private final Place place;
    private final ListView<Integer> list = Controls.styled(new ListView<>(), "compact");
    private final List<Row> rows = new ArrayList<>();
    private final Label heading = Controls.text("", "text-muted", "text-small");
    private final VBox box;
    private List<Shop.Ware> wares = List.of();

    public StockEditor(Place place) {
        this.place = place;
        list.setFixedCellSize(ROW);
        list.setCellFactory(unused -> {
            rows.add(new Row());
            return rows.get(rows.size() - 1);
        });
        Button one = Controls.button("Add", "mdi2p-plus", () -> {}, "flat", "add");
        one.setOnAction(event -> Picker.showBelow(
                one,
                Picker.choices(place.workspace(), Item.class, id -> add(List.of(new Shop.Ware(Ref.to(id), 0, 0))))));
        Button many = Controls.button("Add many…", "mdi2p-playlist-plus", () -> {}, "flat", "add");
        many.setId("stock-many");
        many.setOnAction(event -> new StockChooser(place.workspace().module(), wares, this::add).showBelow(many));
        box = new VBox(
                4,
                Controls.row(
                        one,
                        many,
                        Controls.button("Remove all", "mdi2c-close", () -> place.choose(List.of()), "flat", "add")),
                heading,
                list);
    }

    private void add(List<Shop.Ware> more) {
        int first = wares.size();
        place.choose(Lists.both(
                wares,
                Lists.without(
                        more, ware -> wares.stream().anyMatch(old -> old.item().equals(ware.item())))));
        list.scrollTo(first);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Object value) {
        wares = ((List<?>) value).stream().map(Shop.Ware.class::cast).toList();
        if (list.getItems().size() != wares.size()) {
            list.getItems().setAll(IntStream.range(0, wares.size()).boxed().toList());
        }
        heading.setText(
                Words.count(wares.size(), "item")
                        + ", each with its quantity and its price. A quantity of 0 never runs out, and a price of 0 is the usual one.");
        Stream.of(heading, list).forEach(node -> Controls.setShown(node, !wares.isEmpty()));
        list.setPrefHeight(Math.min(MOST_ROWS, wares.size()) * ROW + 4);
        rows.forEach(Row::fill);
    }

    private final class Row extends ListCell<Integer> {
        private final Label name = Controls.growing(new Label());
        private final FieldEditor quantity = number("quantity");
        private final FieldEditor price = number("price");
        private final HBox line = Controls.row(
                name,
                new Label("×"),
                quantity.node(),
                price.node(),
                Controls.whole(new Label("gp")),
                Controls.iconButton(
                        "mdi2c-close",
                        "Remove",
                        () -> place.choose(Lists.changed(wares, all -> all.remove(getIndex())))));

        Row() {
            name.setMaxWidth(Double.MAX_VALUE);
            setPrefWidth(0);
        }

        private FieldEditor number(String field) {
            return FieldEditor.of(
                    Schema.of(Shop.Ware.class).field(field).orElseThrow().form(),
                    Doc.Style.PLAIN,
                    place.child(
                            field,
                            number -> Lists.<Shop.Ware>changed(
                                    wares,
                                    all -> all.set(getIndex(), Schema.with(all.get(getIndex()), field, number)))));
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean empty) {
            super.updateItem(index, empty);
            fill();
        }

        private void fill() {
            boolean used = getIndex() >= 0 && getIndex() < wares.size();
            setGraphic(used ? line : null);
            if (used) {
                GameModule module = place.workspace().module();
                Shop.Ware ware = wares.get(getIndex());
                name.setText(module.of(Item.class, ware.item())
                        + module.find(Kind.ITEM, ware.item())
                                .map(item -> ", worth " + MagicItems.price(module, item) + " gp")
                                .orElse(" (missing)"));
                name.setGraphic(Thumbnails.of(module, Kind.ITEM, ware.item().id(), 18));
                quantity.show(ware.quantity());
                price.show(ware.price());
            }
        }
    }
}
