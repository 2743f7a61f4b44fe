package delvekit.editor.item;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.form.ChoiceEditor;
import delvekit.editor.form.Controls;
import delvekit.editor.form.PopOvers;
import delvekit.editor.form.Segments;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.item.Shop;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Fills a shop many items at a time, by category, by a town's size, or by a search. */
final class StockChooser {
    private static final int A_FEW = 12;

    private enum Magic {
        ANY,
        PLAIN,
        MAGIC
    }

    private final TextField search = Controls.search("Search");
    private final ListView<Goods> list = Controls.styled(new ListView<>(), "compact");
    private final Set<Goods> ticked = new LinkedHashSet<>();
    private final Segments<Magic> magic = Segments.across(Magic.values(), "stock", this::filter);
    private final Button addTicked;
    private final Button addAll;
    private final Button addFew;
    private final PopOver over;
    private final Consumer<List<Shop.Ware>> then;
    private List<Goods> all = List.of();
    private Optional<Goods.Category> category = Optional.empty();
    private Optional<Goods.Town> town = Optional.empty();

    StockChooser(GameModule module, List<Shop.Ware> stocked, Consumer<List<Shop.Ware>> then) {
        this.then = then;
        addTicked = Controls.button("", "", () -> add(List.copyOf(ticked)), "accent");
        addAll = Controls.button("", "", () -> add(List.copyOf(list.getItems())));
        addFew = Controls.button(
                "Add " + A_FEW + " at random",
                "",
                () -> add(Lists.<Goods>changed(list.getItems(), Collections::shuffle)
                        .subList(0, A_FEW)));
        addAll.setId("stock-all");
        addTicked.setId("stock-ticked");
        list.setPlaceholder(new Label("Reading the catalogue…"));
        list.setCellFactory(Controls.cells(goods -> row(module, goods)));
        search.textProperty().addListener(change -> filter());
        Node categories = choice(
                "stock-category", Goods.Category.values(), "Every category", Words::label, chosen -> category = chosen);
        Node towns = choice(
                "stock-town",
                Goods.Town.values(),
                "At any price",
                each -> Words.label(each) + ": to " + each.limit + " gp",
                chosen -> town = chosen);
        VBox box = Controls.styled(
                new VBox(
                        6,
                        Controls.row(categories, towns, magic.node()),
                        search,
                        Controls.growing(list),
                        Controls.row(addTicked, addAll, addFew)),
                "picker");
        box.getChildren().forEach(child -> VBox.setVgrow(child, child.equals(list) ? Priority.ALWAYS : Priority.NEVER));
        box.setPrefSize(640, 420);
        over = PopOvers.of(box, PopOver.ArrowLocation.TOP_CENTER);
        Set<String> sold = stocked.stream().map(ware -> ware.item().id()).collect(Collectors.toSet());
        filter();
        new LatestQuery().ask(() -> Goods.in(module), found -> {
            all = Lists.without(found, goods -> sold.contains(goods.id()));
            list.setPlaceholder(new Label("Nothing more matches."));
            filter();
        });
    }

    private <T> Node choice(String id, T[] values, String any, Function<T, String> label, Consumer<Optional<T>> set) {
        ChoiceEditor<Optional<T>> editor = new ChoiceEditor<>(
                Stream.concat(
                                Stream.of(Optional.<T>empty()),
                                Arrays.stream(values).map(Optional::of))
                        .toList(),
                each -> each.map(label).orElse(any),
                set.andThen(chosen -> filter()));
        editor.show(Optional.empty());
        editor.node().setId(id);
        return editor.node();
    }

    private Node row(GameModule module, Goods goods) {
        CheckBox tick = Controls.growing(new CheckBox(goods.name()));
        tick.setMnemonicParsing(false);
        tick.setMaxWidth(Double.MAX_VALUE);
        tick.setGraphic(Thumbnails.of(module, Kind.ITEM, goods.id(), 18));
        tick.setSelected(ticked.contains(goods));
        tick.setOnAction(event -> {
            if (!ticked.remove(goods)) {
                ticked.add(goods);
            }
            label();
        });
        return Controls.row(tick, Controls.whole(Controls.styled(new Label(goods.price() + " gp"), "text-muted")));
    }

    void showBelow(Node anchor) {
        over.show(anchor, -2);
        search.requestFocus();
    }

    private void filter() {
        list.getItems()
                .setAll(all.stream()
                        .filter(goods -> category.filter(wanted -> wanted != goods.category())
                                        .isEmpty()
                                && town.filter(size -> goods.price() > size.limit)
                                        .isEmpty()
                                && magic.chosen() != (goods.magic() ? Magic.PLAIN : Magic.MAGIC)
                                && Controls.matches(goods.name(), search.getText()))
                        .toList());
        label();
    }

    private void label() {
        addTicked.setText("Add " + ticked.size() + " ticked");
        addTicked.setDisable(ticked.isEmpty());
        addAll.setText("Add all " + list.getItems().size());
        addAll.setDisable(list.getItems().isEmpty());
        addFew.setDisable(list.getItems().size() <= A_FEW);
    }

    private void add(List<Goods> chosen) {
        over.hide();
        then.accept(chosen.stream().map(Goods::ware).toList());
    }
}
