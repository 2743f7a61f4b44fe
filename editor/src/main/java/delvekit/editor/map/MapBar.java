package delvekit.editor.map;

import delvekit.editor.form.Controls;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar above a map: what can be done to the selection, and which overlays are on. */
final class MapBar {
    private final Set<Overlay> overlays = EnumSet.of(Overlay.REGIONS, Overlay.PLAYTEST, Overlay.MINIMAP);
    private final Node bar;

    MapBar(Node handling, Runnable onChange, Runnable showAll) {
        MenuButton menu = Controls.styled(
                new MenuButton("Overlays", new FontIcon("mdi2l-layers-search-outline")), "flat", "overlays");
        menu.setId("overlays");
        menu.setFocusTraversable(false);
        for (Overlay overlay : Overlay.values()) {
            CheckMenuItem item = new CheckMenuItem(overlay.label);
            item.setSelected(overlays.contains(overlay));
            item.setOnAction(event -> {
                if (!overlays.remove(overlay)) {
                    overlays.add(overlay);
                }
                onChange.run();
            });
            menu.getItems().add(item);
        }
        bar = Controls.styled(
                Controls.row(
                        handling,
                        Controls.growing(new Region()),
                        menu,
                        Controls.iconButton("mdi2f-fit-to-screen-outline", "Show the whole map (Home)", showAll)),
                "entry-tools",
                "map-tools");
    }

    Node node() {
        return bar;
    }

    Set<Overlay> overlays() {
        return Set.copyOf(overlays);
    }
}
