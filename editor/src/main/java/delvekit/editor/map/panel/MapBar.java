package delvekit.editor.map.panel;

import delvekit.editor.form.Controls;
import delvekit.editor.map.view.MapOverlay;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar above a map: what can be done to the selection, and which overlays are on. */
public final class MapBar {
    private final Set<MapOverlay> overlays =
            EnumSet.of(MapOverlay.REGIONS, MapOverlay.PLAYTEST, MapOverlay.BELOW, MapOverlay.MINIMAP);
    private final Node bar;

    public MapBar(Node handling, Runnable onChange, Runnable showAll) {
        MenuButton menu = Controls.styled(
                new MenuButton("Overlays", new FontIcon("mdi2l-layers-search-outline")), "flat", "overlays");
        menu.setId("overlays");
        menu.setFocusTraversable(false);
        for (MapOverlay overlay : MapOverlay.values()) {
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

    public Node node() {
        return bar;
    }

    public Set<MapOverlay> overlays() {
        return Set.copyOf(overlays);
    }

    /** For the status line. */
    public static String readout(GameModule module, GameMap map, Square square) {
        Ref<Terrain> terrain = new MapGround(module, map, door -> false).terrainRef(square);
        return (map.bounds().contains(square)
                        ? square + "  ·  "
                                + (terrain.isSet() ? module.of(Terrain.class, terrain) + "  ·  " : "")
                                + (map.elevationAt(square) == 0
                                        ? ""
                                        : map.elevationAt(square) * Square.FEET + " ft high  ·  ")
                        : "")
                + "Wheel zooms; right-drag, Space-drag or the arrows pan; Home shows the whole map; F5 plays from this square";
    }
}
