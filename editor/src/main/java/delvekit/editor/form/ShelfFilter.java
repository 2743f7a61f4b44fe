package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Shelving;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The switches beside a search: only mine, only favourites, and one tag. */
public final class ShelfFilter {
    /** @param tag empty for any */
    public record Wanted(boolean own, boolean favourite, String tag) {
        public static final Wanted ALL = new Wanted(false, false, "");

        public boolean admits(Shelving filed) {
            return (!own || filed.own())
                    && (!favourite || filed.favourite())
                    && (tag.isEmpty() || filed.tags().contains(tag));
        }

        /** Also by a search of its name, its id and its tags. */
        public boolean admits(GameModule module, Entry<?> entry, String search) {
            Shelving filed = Shelving.of(module, entry);
            return admits(filed)
                    && (search.isBlank()
                            || Controls.matches(entry.name() + " " + entry.id() + " " + filed.words(), search));
        }
    }

    private final ToggleButton own = toggle("Mine", "", "only-mine", "Only this module's own entries");
    private final ToggleButton favourite = toggle(
            "",
            "mdi2s-star-outline",
            "only-favourites",
            "Only favourites. Right-click an entry in the tree to make it one.");
    private final MenuButton tags =
            Controls.styled(new MenuButton("", new FontIcon("mdi2t-tag-outline")), "flat", "no-arrow");
    private final HBox row = Controls.styled(Controls.row(own, favourite, tags), "shelf-filter");
    private String tag = "";

    public ShelfFilter(Supplier<List<String>> inUse, Consumer<Wanted> onChange) {
        Stream.of(own, favourite).forEach(button -> button.setOnAction(event -> onChange.accept(wanted())));
        tags.setId("only-tag");
        tags.setMnemonicParsing(false);
        tags.setFocusTraversable(false);
        tags.setMaxWidth(110);
        tags.setTooltip(Controls.tooltip("Only those with a tag. Right-click an entry in the tree to give it some."));
        tags.getItems().add(new MenuItem());
        tags.setOnShowing(event -> tags.getItems()
                .setAll(Lists.both(List.of(""), inUse.get()).stream()
                        .map(each -> Controls.item(each.isEmpty() ? "With any tag, or none" : each, "", () -> {
                            tag = each;
                            tags.setText(each);
                            onChange.accept(wanted());
                        }))
                        .toList()));
        row.setSpacing(1);
        row.setMinWidth(Region.USE_PREF_SIZE);
    }

    public ShelfFilter(Workspace workspace, Consumer<Wanted> onChange) {
        this(() -> Shelving.tagsIn(workspace.module()), onChange);
    }

    private static ToggleButton toggle(String text, String icon, String id, String tip) {
        ToggleButton button = new ToggleButton(text, icon.isEmpty() ? null : new FontIcon(icon));
        button.setId(id);
        button.setFocusTraversable(false);
        button.setTooltip(Controls.tooltip(tip));
        button.setAccessibleText(tip);
        return button;
    }

    public Node node() {
        return row;
    }

    public Wanted wanted() {
        return new Wanted(own.isSelected(), favourite.isSelected(), tag);
    }
}
