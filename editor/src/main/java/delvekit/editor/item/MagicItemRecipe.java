package delvekit.editor.item;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Recipe;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.form.Segments;
import delvekit.model.content.item.Enchantment;
import delvekit.model.content.item.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.MagicItems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Makes a new item from a plain weapon or armor, a bonus and abilities, and shows its price meanwhile. */
public final class MagicItemRecipe implements Recipe {
    private final Workspace workspace;
    private final Button base = Controls.button("", "", () -> {}, "reference");
    private final Button more = Controls.button("Add an ability", "mdi2p-plus", () -> {}, "flat", "add");
    private final Segments<Integer> bonus = new Segments<>(List.of(0, 1, 2, 3, 4, 5), Words::signed, chosen -> show());
    private final List<Ref<Enchantment>> abilities = new ArrayList<>();
    private final FlowPane chips = new FlowPane(4, 4);
    private final Label outcome = Controls.text("", "text-muted", "text-small");
    private final VBox box =
            new VBox(8, Controls.row(Controls.whole(new Label("Made from")), base, bonus.node()), chips, outcome);
    private Ref<Item> plain = Ref.none();

    public MagicItemRecipe(Workspace workspace) {
        this.workspace = workspace;
        GameModule module = workspace.module();
        base.setId("base-item");
        more.setId("add-ability");
        base.setOnAction(event -> pickBase(module));
        more.setOnAction(event -> Picker.showBelow(more, Picker.entries(module, Kind.ENCHANTMENT, id -> {
            abilities.remove(Ref.<Enchantment>to(id));
            abilities.add(Ref.to(id));
            // The reference allows a magic ability only on an item of at least +1.
            bonus.choose(Math.max(
                    bonus.chosen(),
                    module.find(Kind.ENCHANTMENT, id)
                                    .filter(Enchantment::mundane)
                                    .isPresent()
                            ? 0
                            : 1));
            show();
        })));
        chips.setMinHeight(60);
        outcome.setMinHeight(34);
        outcome.setAlignment(Pos.TOP_LEFT);
        box.setPrefWidth(560);
        show();
    }

    private void pickBase(GameModule module) {
        ObservableList<Picker.Option> options = FXCollections.observableArrayList(
                CommandBuilder.option("Nothing", "a blank item", () -> take(Ref.none())));
        Picker.showBelow(base, "", options, typed -> List.of());
        new LatestQuery()
                .ask(
                        () -> module.entries(Kind.ITEM).stream()
                                .filter(entry -> entry.value()
                                        .filter(item -> List.of(
                                                                Item.Slot.WEAPON,
                                                                Item.Slot.AMMUNITION,
                                                                Item.Slot.ARMOR,
                                                                Item.Slot.SHIELD)
                                                        .contains(item.slot())
                                                && !MagicItems.isMagic(item))
                                        .isPresent())
                                .toList(),
                        found -> options.addAll(found.stream()
                                .map(entry -> Picker.entry(module, entry, 22, () -> take(Ref.to(entry.id()))))
                                .toList()));
    }

    private void take(Ref<Item> chosen) {
        bonus.choose(plain.isSet() ? bonus.chosen() : 1);
        plain = chosen;
        show();
    }

    private void show() {
        GameModule module = workspace.module();
        base.setText(plain.isSet() ? module.of(Item.class, plain) : "Nothing");
        Stream.of(bonus.node(), chips).forEach(node -> node.setDisable(!plain.isSet()));
        chips.getChildren()
                .setAll(Lists.plus(
                        abilities.stream()
                                .map(ability -> Controls.button(
                                        module.of(Enchantment.class, ability),
                                        "mdi2c-close",
                                        () -> {
                                            abilities.remove(ability);
                                            show();
                                        },
                                        "small"))
                                .toList(),
                        more));
        outcome.setText(
                plain.isSet()
                        ? "It is worth " + MagicItems.price(module, item(module, "")) + " gp."
                        : "For a magic weapon or armor, choose the plain item that it is made from.");
    }

    private Item item(GameModule module, String name) {
        Item blank = Schema.defaults(Item.class).withName(name);
        return module.find(Kind.ITEM, plain)
                .map(found -> blank.withEnhancement(bonus.chosen())
                        .withEnchantments(Lists.both(found.enchantments(), abilities))
                        .basedOn(plain, found))
                .orElse(blank);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public GameModule addTo(GameModule module, String id, String name) {
        return module.with(Kind.ITEM, id, item(module, name));
    }
}
