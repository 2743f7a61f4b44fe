package delvekit.editor.map.panel;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.map.tool.AlignTool;
import delvekit.editor.map.tool.CorridorTool;
import delvekit.editor.map.tool.EncounterTool;
import delvekit.editor.map.tool.EraseTool;
import delvekit.editor.map.tool.ExitTool;
import delvekit.editor.map.tool.FillRoomTool;
import delvekit.editor.map.tool.FurnishTool;
import delvekit.editor.map.tool.HeightTool;
import delvekit.editor.map.tool.LeverTool;
import delvekit.editor.map.tool.OpeningTool;
import delvekit.editor.map.tool.Paint;
import delvekit.editor.map.tool.PathTool;
import delvekit.editor.map.tool.PatrolTool;
import delvekit.editor.map.tool.PickTool;
import delvekit.editor.map.tool.Picking;
import delvekit.editor.map.tool.PlaceTool;
import delvekit.editor.map.tool.RoofTool;
import delvekit.editor.map.tool.RoomTool;
import delvekit.editor.map.tool.SelectTool;
import delvekit.editor.map.tool.Selection;
import delvekit.editor.map.tool.ShapeTool;
import delvekit.editor.map.tool.StairsTool;
import delvekit.editor.map.tool.StampTool;
import delvekit.editor.map.tool.StartTool;
import delvekit.editor.map.tool.Tool;
import delvekit.editor.map.tool.ToolSettings;
import delvekit.editor.map.tool.WallTool;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.Stamp;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.playtest.LabParty;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The tools, and the panel with the chosen one's hint, sliders and palette or the inspector. */
public final class Toolbox {
    public static final Tool SELECT = new SelectTool();
    static final Tool STAMP = new StampTool();
    static final Tool EXIT = new ExitTool();
    public static final Tool START = new StartTool();
    public static final Tool ALIGN = new AlignTool();
    private static final Tool WALL = new WallTool();
    private static final Tool PATH = new PathTool();
    private static final Tool FILL_ROOM = new FillRoomTool();
    private static final List<List<Tool>> GROUPS = List.of(
            List.of(
                    SELECT,
                    new PickTool(),
                    ShapeTool.BRUSH,
                    new EraseTool(),
                    ShapeTool.LINE,
                    ShapeTool.RECTANGLE,
                    ShapeTool.ELLIPSE,
                    ShapeTool.FILL),
            List.of(
                    new RoomTool(),
                    new CorridorTool(),
                    WALL,
                    PATH,
                    OpeningTool.DOOR,
                    OpeningTool.OTHER,
                    new RoofTool(),
                    new StairsTool(),
                    new HeightTool(),
                    PlaceTool.LADDER,
                    PlaceTool.PROP,
                    new FurnishTool()),
            List.of(
                    PlaceTool.CREATURE,
                    new PatrolTool(),
                    new EncounterTool(),
                    FILL_ROOM,
                    PlaceTool.CHEST,
                    PlaceTool.TRAP,
                    new LeverTool(),
                    PlaceTool.TRIGGER,
                    EXIT,
                    START,
                    PlaceTool.MARKER),
            List.of(PlaceTool.LIGHT, STAMP, ALIGN));
    public static final List<Tool> TOOLS = GROUPS.stream().flatMap(List::stream).toList();

    private final Workspace workspace;
    private final VBox buttons = Controls.styled(new VBox(8), "tools");
    private final Map<Tool, ToggleButton> toggles = new LinkedHashMap<>();
    private final Map<Tool, Integer> sizes = new HashMap<>(Map.of(ALIGN, 3, PATH, 2));
    private final Map<Tool, ToolOptions> options = new HashMap<>();
    private final VBox optionsBox = new VBox();
    private final Label name = Controls.styled(new Label(), "panel-title");
    private final Label hint = Controls.text("", "text-muted", "text-small", "hint");
    private final Dial size = new Dial("size", 1, 9, 1);
    private final Dial density = new Dial("scatter", 5, 100, 5);
    private final Button wall = Controls.button("", "mdi2w-wall", () -> {}, "reference");
    private final HBox wallRow = Controls.styled(Controls.row(wall), "hint");
    private final PaintBox paintBox;
    private final Map<Tool.Offer, Palette> palettes = new EnumMap<>(Tool.Offer.class);
    private final Node inspector;
    private final VBox panel;
    private final Runnable onChange;
    private Tool tool = SELECT;
    private Tool lastPainter = ShapeTool.BRUSH;
    private Optional<GameMap> piece = Optional.empty();
    private Optional<Address> link = Optional.empty();

    /** A slider with its name and value. */
    private static final class Dial {
        final Slider slider;
        final Label label = new Label();
        final HBox row;

        Dial(String id, int least, int most, int step) {
            slider = new Slider(least, most, least);
            slider.setId("dial-" + id);
            slider.setMajorTickUnit(step);
            slider.setMinorTickCount(0);
            slider.setSnapToTicks(true);
            slider.setFocusTraversable(false);
            label.setMinWidth(84);
            row = Controls.styled(Controls.row(label, Controls.growing(slider)), "hint");
        }

        int value() {
            return (int) Math.round(slider.getValue());
        }
    }

    Toolbox(Workspace workspace, String mapId, Node inspector, Runnable onChange) {
        this.workspace = workspace;
        this.inspector = inspector;
        this.onChange = onChange;
        paintBox = new PaintBox(workspace, mapId, onChange);
        palettes.put(
                Tool.Offer.FLOOR,
                new Palette(
                        workspace,
                        Kind.TERRAIN,
                        module -> DefaultEntries.floor(module).id()));
        palettes.put(
                Tool.Offer.WALL,
                new Palette(
                        workspace,
                        Kind.WALL,
                        module -> DefaultEntries.wall(module).id()));
        palettes.put(
                Tool.Offer.ROAD,
                new Palette(
                        workspace,
                        Kind.TERRAIN,
                        module -> DefaultEntries.road(module).id()));
        palettes.put(
                Tool.Offer.OPENING,
                new Palette(
                        workspace,
                        Kind.OPENING,
                        module -> DefaultEntries.opening(module, Opening.Look.WINDOW)
                                .id()));
        palettes.put(Tool.Offer.CREATURE, new Palette(workspace, Kind.CREATURE, module -> ""));
        palettes.put(Tool.Offer.THEME, new Palette(workspace, Kind.CREATURE, module -> ""));
        palette(Tool.Offer.THEME).allowNone();
        palettes.put(Tool.Offer.PROP, new Palette(workspace, Kind.PROP, module -> ""));
        palettes.put(
                Tool.Offer.MAP,
                new Palette(
                        workspace,
                        Kind.MAP,
                        module -> module.ids(Kind.MAP).stream()
                                .filter(id -> !id.equals(mapId))
                                .findFirst()
                                .orElse("")));
        palettes.put(Tool.Offer.STAMP, new Palette(workspace, Kind.STAMP, module -> ""));
        palette(Tool.Offer.STAMP).setOnChoice(() -> piece = Optional.empty());
        wall.setOnAction(event -> Picker.showBelow(wall, Picker.choices(workspace, Wall.class, id -> {
            palette(Tool.Offer.WALL).choose(id);
            refresh();
        })));
        density.slider.setValue(100);
        density.slider.valueProperty().addListener(change -> refresh());
        size.slider.valueProperty().addListener(change -> resize(size.value() - sizes.getOrDefault(tool, 1)));
        for (List<Tool> group : GROUPS) {
            GridPane grid = new GridPane(1, 1);
            IntStream.range(0, group.size()).forEach(i -> grid.add(button(group.get(i)), i % 2, i / 2));
            buttons.getChildren().add(grid);
        }
        panel = new VBox(name, hint, optionsBox, size.row, density.row, wallRow, Controls.growing(inspector));
    }

    private ToggleButton button(Tool each) {
        Tool.Card card = each.card();
        ToggleButton toggle = Controls.styled(new ToggleButton("", new FontIcon(card.icon())), "flat", "icon-button");
        toggle.setId("tool-" + Ids.slug(card.name()));
        toggle.setAccessibleText(card.name());
        toggle.setTooltip(Controls.tooltip(card.name() + " (" + card.key().getName() + ")\n" + card.hint()));
        toggle.setOnAction(event -> choose(each));
        toggles.put(each, toggle);
        return toggle;
    }

    private ToolOptions options() {
        return options.computeIfAbsent(tool, each -> new ToolOptions(each, onChange));
    }

    private Palette palette(Tool.Offer offer) {
        return Objects.requireNonNull(palettes.get(offer));
    }

    public Node buttons() {
        return buttons;
    }

    Node panel() {
        return panel;
    }

    public Tool tool() {
        return tool;
    }

    PaintBox paintBox() {
        return paintBox;
    }

    public ToolSettings settings(Selection selection) {
        Tool.Offer offer = tool.card().offer();
        String choice = offer == Tool.Offer.THEME
                ? palette(offer).clicked()
                : palettes.containsKey(offer) ? palette(offer).choice() : "";
        return new ToolSettings(
                paintBox.paint(),
                choice,
                Ref.to(palette(Tool.Offer.WALL).choice()),
                tool.card().size().isEmpty() ? 1 : sizes.getOrDefault(tool, 1),
                density.value(),
                selection,
                offer == Tool.Offer.STAMP
                        ? piece.or(() ->
                                workspace.module().find(Kind.STAMP, choice).flatMap(Stamp::piece))
                        : Optional.empty(),
                link.filter(first -> workspace
                        .module()
                        .find(Kind.MAP, first.id())
                        .flatMap(map -> map.thing(first.field()))
                        .isPresent()),
                options().chosen(),
                offer == Tool.Offer.THEME ? palette(offer).theme() : List.of());
    }

    public void choose(Tool next) {
        if (next.equals(FILL_ROOM)) {
            sizes.putIfAbsent(next, LabParty.startingLevel(workspace.module()));
        }
        tool = next;
        link = Optional.empty();
        lastPainter = next instanceof ShapeTool ? next : lastPainter;
        onChange.run();
    }

    public void resize(int by) {
        sizes.put(tool, Math.max(1, Math.min(tool.largestSize(), sizes.getOrDefault(tool, 1) + by)));
        refresh();
    }

    void hold(GameMap held) {
        piece = Optional.of(held);
        choose(STAMP);
    }

    /** @param firstEnd the map and id of the exit that the next click completes */
    public void awaitOtherEnd(Address firstEnd) {
        choose(EXIT);
        link = Optional.of(firstEnd);
        refresh();
    }

    /** The eyedropper: whatever is uppermost. */
    public void takeUp(GameMap map, Spot spot) {
        MapObject thing = Picking.thingAt(workspace.module(), map, spot).orElse(null);
        MapObject line = Picking.lineAt(workspace.module(), map, spot, 0).orElse(null);
        Edge edge = Edge.nearest(spot.x(), spot.y());
        Square square = map.bounds().nearestTo(spot.square());
        if (thing instanceof PlacedCreature placed) {
            takeUp(PlaceTool.CREATURE, placed.creature());
        } else if (thing instanceof PlacedProp scenery) {
            takeUp(PlaceTool.PROP, scenery.prop());
        } else if (thing instanceof InWall opening && opening.design().isSet()) {
            takeUp(OpeningTool.OTHER, opening.design());
        } else if (line instanceof Room room && room.wall().isSet()) {
            takeUp(WALL, room.wall());
        } else if (line instanceof WallLine free) {
            takeUp(WALL, free.wall());
        } else if (Picking.isOn(edge, spot) && map.wallOn(edge) != null) {
            takeUp(WALL, Objects.requireNonNull(map.wallOn(edge)));
        } else {
            paintBox.take(map.tileLayers().stream()
                    .filter(layer -> !layer.hidden()
                            && (map.unseenTerrain() || map.terrain().get(square.x(), square.y()) == null))
                    .<Paint>flatMap(layer -> Stream.ofNullable(Paint.Tiles.tileAt(layer, square))
                            .map(tile -> new Paint.Tiles(layer.id(), List.of(List.of(tile)))))
                    .reduce((under, over) -> over)
                    .orElse(new Paint.Ground(
                            new MapGround(workspace.module(), map, door -> false).terrainRef(square))));
            choose(lastPainter);
        }
    }

    private void takeUp(Tool next, Ref<?> choice) {
        palette(next.card().offer()).choose(choice.id());
        choose(next);
    }

    void refresh() {
        Tool.Card card = tool.card();
        toggles.forEach((each, toggle) -> toggle.setSelected(each.equals(tool)));
        name.setText(
                link.isPresent()
                        ? "The other end"
                        : card.name() + " (" + card.key().getName() + ")");
        hint.setText(link.map(first -> "Click where the party arrives from "
                        + workspace.module().of(GameMap.class, Ref.to(first.id())) + ". Esc leaves that exit one-way.")
                .orElse(card.hint()));
        // A slider that is shortened drags its value down, which would resize the tool.
        int sized = sizes.getOrDefault(tool, 1);
        size.slider.setMax(Math.max(size.slider.getMax(), sized));
        size.slider.setValue(sized);
        size.slider.setMax(tool.largestSize());
        size.label.setText(card.size() + " " + size.value());
        density.label.setText(density.value() == 100 ? "No scatter" : "Scatter " + density.value() + "%");
        wall.setText("Walled with "
                + workspace
                        .module()
                        .of(Wall.class, Ref.to(palette(Tool.Offer.WALL).choice())));
        if (options().node().getParent() == null) {
            optionsBox.getChildren().setAll(options().node());
        }
        Controls.setShown(size.row, !card.size().isEmpty());
        Controls.setShown(density.row, card.offer() == Tool.Offer.PAINT);
        Controls.setShown(wallRow, card.offer() == Tool.Offer.FLOOR);
        Node offered = card.offer() == Tool.Offer.PAINT
                ? paintBox.node()
                : card.offer() == Tool.Offer.INSPECTOR
                        ? inspector
                        : palette(card.offer()).node();
        // The others stay out of the scene, since JavaFX styles hidden nodes too.
        if (offered.getParent() == null) {
            panel.getChildren().set(panel.getChildren().size() - 1, Controls.growing(offered));
        }
        if (card.offer() == Tool.Offer.PAINT) {
            paintBox.refresh();
        } else if (card.offer() != Tool.Offer.INSPECTOR) {
            palette(card.offer()).setShown(link.isEmpty());
        }
    }
}
