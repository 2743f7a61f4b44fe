package delvekit.editor.form;

import delvekit.model.core.Rgb;
import delvekit.model.module.Kind;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.util.Callback;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls in the editor's style. None of them reads an underscore in an author's text as a mnemonic. */
public final class Controls {
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");
    private static final Map<Kind<?>, String> ICONS = Map.ofEntries(
            Map.entry(Kind.MODULE, "mdi2c-cog-outline"),
            Map.entry(Kind.MAP, "mdi2m-map-outline"),
            Map.entry(Kind.SCRIPT, "mdi2f-forum-outline"),
            Map.entry(Kind.QUEST, "mdi2s-script-text-outline"),
            Map.entry(Kind.STORYLINE, "mdi2b-book-open-variant"),
            Map.entry(Kind.REGION, "mdi2e-earth"),
            Map.entry(Kind.OUTSET, "mdi2f-flag-checkered"),
            Map.entry(Kind.EXAMPLE, "mdi2c-check-decagram-outline"),
            Map.entry(Kind.REPLAY, "mdi2t-test-tube"),
            Map.entry(Kind.NOTE, "mdi2n-note-outline"),
            Map.entry(Kind.SHOP, "mdi2s-storefront-outline"),
            Map.entry(Kind.LOOT_TABLE, "mdi2t-treasure-chest"),
            Map.entry(Kind.ENCOUNTER_TABLE, "mdi2d-dice-multiple-outline"),
            Map.entry(Kind.TRANSLATION, "mdi2t-translate"),
            Map.entry(Kind.CREATURE, "mdi2p-paw"),
            Map.entry(Kind.ENCOUNTER, "mdi2s-sword-cross"),
            Map.entry(Kind.SPELL, "mdi2a-auto-fix"),
            Map.entry(Kind.ITEM, "mdi2b-bottle-tonic-outline"),
            Map.entry(Kind.FEAT, "mdi2m-medal-outline"),
            Map.entry(Kind.CLASS, "mdi2s-shield-outline"),
            Map.entry(Kind.RACE, "mdi2a-account-group-outline"),
            Map.entry(Kind.CONDITION, "mdi2h-heart-pulse"),
            Map.entry(Kind.ACTION, "mdi2l-lightning-bolt-outline"),
            Map.entry(Kind.PRESET, "mdi2f-firework"),
            Map.entry(Kind.ZONE, "mdi2w-weather-fog"),
            Map.entry(Kind.TRAIT, "mdi2s-star-four-points-outline"),
            Map.entry(Kind.SKILL, "mdi2s-school-outline"),
            Map.entry(Kind.TEMPLATE, "mdi2l-layers-outline"),
            Map.entry(Kind.ENCHANTMENT, "mdi2s-shimmer"),
            Map.entry(Kind.DIFFICULTY, "mdi2s-speedometer"),
            Map.entry(Kind.FACTION, "mdi2f-flag-outline"),
            Map.entry(Kind.BEHAVIOUR, "mdi2h-head-cog-outline"),
            Map.entry(Kind.KEYWORD, "mdi2t-tag-outline"),
            Map.entry(Kind.NAMED_TEST, "mdi2h-help-rhombus-outline"),
            Map.entry(Kind.TERRAIN, "mdi2g-grass"),
            Map.entry(Kind.WALL, "mdi2w-wall"),
            Map.entry(Kind.OPENING, "mdi2w-window-closed-variant"),
            Map.entry(Kind.PROP, "mdi2p-pine-tree"),
            Map.entry(Kind.TILESET, "mdi2v-view-grid-outline"),
            Map.entry(Kind.TRAP, "mdi2a-alert-octagram-outline"),
            Map.entry(Kind.STAMP, "mdi2s-stamper"),
            Map.entry(Kind.SOUND, "mdi2v-volume-high"),
            Map.entry(Kind.PICTURE, "mdi2i-image-outline"));

    private Controls() {}

    public static FontIcon icon(Kind<?> kind) {
        return new FontIcon(ICONS.getOrDefault(kind, "mdi2f-file-outline"));
    }

    /** Marks a favourite. */
    public static FontIcon star() {
        return styled(new FontIcon("mdi2s-star"), "warning");
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Text that wraps. */
    public static Label text(String text, String... styles) {
        Label label = styled(new Label(text), styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, String icon, Runnable action, String... styles) {
        Button button = styled(new Button(text, icon.isEmpty() ? null : new FontIcon(icon)), styles);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(String icon, String tip, Runnable action) {
        Button button = button("", icon, action, "flat", "icon-button");
        button.setTooltip(tooltip(tip));
        button.setAccessibleText(tip);
        return button;
    }

    public static MenuItem item(String text, String shortcut, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setAccelerator(shortcut.isEmpty() ? null : KeyCombination.keyCombination(shortcut));
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(300));
        tooltip.setShowDuration(Duration.seconds(30));
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(360);
        return tooltip;
    }

    public static Rgb rgb(Color color) {
        return Rgb.of(color.getRed(), color.getGreen(), color.getBlue());
    }

    /** How a box that cannot be typed in shows its choices. */
    public static <T> StringConverter<T> labels(Function<T, String> label) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : label.apply(value);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    public static TextField search(String prompt) {
        TextField field = new TextField();
        field.setPromptText(prompt);
        return field;
    }

    /** Whether every word of a query is somewhere in a text. */
    public static boolean matches(String text, String query) {
        return Pattern.compile("\\s+")
                .splitAsStream(query.toLowerCase(Locale.ROOT))
                .allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(6, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Makes a node take the spare room in its row or column. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps a label from being cut short to make room for its neighbours. */
    public static Label whole(Label label) {
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        return pane;
    }

    /** Keeps what does not fit from being drawn over its neighbours. */
    public static void clip(Region region) {
        Rectangle edge = new Rectangle();
        edge.widthProperty().bind(region.widthProperty());
        edge.heightProperty().bind(region.heightProperty());
        region.setClip(edge);
    }

    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void markWrong(Node node, boolean wrong) {
        node.pseudoClassStateChanged(DANGER, wrong);
    }

    /** Cells for a list whose items each show as a node. */
    public static <T> Callback<ListView<T>, ListCell<T>> cells(Function<T, Node> graphic) {
        return list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setPrefWidth(0);
                setGraphic(empty || item == null ? null : graphic.apply(item));
            }
        };
    }

    /** Runs an action on a list's item when it is clicked, or chosen with Enter. */
    public static <T> void onChoose(ListView<T> list, Consumer<T> action) {
        Runnable choose = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
        list.setOnMouseClicked(event -> choose.run());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                choose.run();
            }
        });
    }
}
