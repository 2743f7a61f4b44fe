package delvekit.editor.map;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.map.panel.Inspector;
import delvekit.editor.map.panel.MapBar;
import delvekit.editor.map.panel.SelectionActions;
import delvekit.editor.map.panel.Sidebar;
import delvekit.editor.map.panel.Toolbox;
import delvekit.editor.map.tool.Arranging;
import delvekit.editor.map.tool.ExitTool;
import delvekit.editor.map.tool.Gesture;
import delvekit.editor.map.tool.Handle;
import delvekit.editor.map.tool.PickTool;
import delvekit.editor.map.tool.Picking;
import delvekit.editor.map.tool.RoofTool;
import delvekit.editor.map.tool.Selection;
import delvekit.editor.map.tool.SelectionState;
import delvekit.editor.map.view.MapCanvas;
import delvekit.editor.map.view.MapOverlay;
import delvekit.editor.map.view.MapView;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Camera;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** A map's tab: it lays out the view and the panels, and hands each key and click to the part that it is for. */
public final class Painter implements EntryView {
    /** The field of a map's address that means wherever the quick-save has the party. */
    public static final String PARTY = "party";
    /** The field of a map's address that asks for its backdrop to be aligned. */
    public static final String ALIGN = "align";

    /** In pixels. */
    private static final double REACH = MapCanvas.HANDLE + 3;

    private final Workspace workspace;
    private final SelectionState selected = new SelectionState(this::refresh);
    private final MapView view;
    private final Viewport viewport;
    private final MapBar bar;
    private final Sidebar sidebar;
    private final Toolbox toolbox;
    private final Strokes strokes;
    private final SelectionActions selectionActions;
    private final BorderPane pane;
    private final ContextMenu menu = new ContextMenu();
    private Spot lastPointer = new Spot(0, 0);
    private boolean spaceHeld;
    private boolean lastClickSelected;
    private Optional<Square> clicked = Optional.empty();

    public Painter(Workspace workspace, String id) {
        this.workspace = workspace;
        view = new MapView(workspace, id, this::overlays);
        viewport = view.viewport();
        sidebar = new Sidebar(workspace, id, selected, view::centre, this::refresh, view.mapCamera()::showAll);
        toolbox = sidebar.toolbox;
        strokes = new Strokes(workspace, id, toolbox, selected);
        selectionActions = new SelectionActions(workspace, id, toolbox, selected);
        bar = new MapBar(selectionActions.buttons(), view::draw, view.mapCamera()::showAll);
        VBox middle = new VBox(bar.node(), Controls.growing(view.node()));
        middle.setMinSize(0, 0);
        Controls.clip(middle);
        pane = new BorderPane(middle, null, sidebar.node(), null, toolbox.buttons());
        pane.setMinSize(0, 0);
        viewport.setOnMousePressed(this::press);
        viewport.setOnMouseDragged(this::drag);
        viewport.setOnMouseReleased(this::release);
        viewport.setOnMouseMoved(this::point);
        viewport.setOnMouseExited(event -> {
            strokes.leave();
            preview();
        });
        viewport.focusedProperty().addListener(change -> spaceHeld = false);
        pane.setOnKeyPressed(this::key);
        pane.setOnKeyReleased(event -> spaceHeld &= event.getCode() != KeyCode.SPACE);
    }

    private Set<MapOverlay> overlays() {
        return toolbox.tool() instanceof RoofTool
                ? Set.copyOf(Lists.plus(List.copyOf(bar.overlays()), MapOverlay.ROOFS))
                : bar.overlays();
    }

    private Gesture.Hand hand(MouseEvent event) {
        return new Gesture.Hand(event.isShiftDown(), event.isShortcutDown(), REACH / camera().zoom(), false);
    }

    /** The selected shape's point that the pointer is on. */
    private Optional<Handle> pointUnder(MouseEvent event) {
        return Handle.under(
                        workspace.module(),
                        selected.things(selected.locks().workable(map())),
                        view.spot(event),
                        hand(event).reach())
                .filter(handle ->
                        handle.sort() == Handle.Sort.POINT && toolbox.tool().equals(Toolbox.SELECT));
    }

    private GameMap map() {
        return view.map();
    }

    /** Which part of the map is on show. */
    public Camera camera() {
        return view.mapCamera().camera();
    }

    private void point(MouseEvent event) {
        Spot spot = view.spot(event);
        workspace.say(MapBar.readout(workspace.module(), map(), Square.containing(spot.x(), spot.y())));
        if (strokes.hover(spot, hand(event))) {
            preview();
        }
    }

    private void press(MouseEvent event) {
        menu.hide();
        clicked = strokes.hovered();
        viewport.requestFocus();
        // The tab pane would take the focus, and with it the tools' keys.
        event.consume();
        lastPointer = new Spot(event.getX(), event.getY());
        if (event.getButton() != MouseButton.PRIMARY || spaceHeld) {
            return;
        }
        // A click that places a thing, and a quick one that selects it, are no double click.
        boolean selecting = toolbox.tool().equals(Toolbox.SELECT);
        boolean opens = event.getClickCount() == 2 && selecting && lastClickSelected && !event.isShortcutDown();
        lastClickSelected = selecting;
        if (toolbox.tool() instanceof PickTool) {
            toolbox.takeUp(selected.locks().shown(map()), view.spot(event));
        } else if (opens && pointUnder(event).isPresent()) {
            pointUnder(event).ifPresent(selectionActions::bend);
        } else if (opens) {
            selected.thing(map())
                    .flatMap(thing -> Inspector.definition(workspace.module(), thing))
                    .ifPresent(workspace::open);
        } else {
            strokes.begin(view.spot(event), hand(event), map());
        }
    }

    private void drag(MouseEvent event) {
        if (!event.isPrimaryButtonDown() || spaceHeld) {
            view.mapCamera().drag(event.getX() - lastPointer.x(), event.getY() - lastPointer.y());
        } else {
            strokes.extend(view.spot(event), event.isShortcutDown());
        }
        lastPointer = new Spot(event.getX(), event.getY());
    }

    private void release(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY) {
            strokes.end(this::map);
        } else if (event.getButton() == MouseButton.SECONDARY
                && event.isStillSincePress()
                && !strokes.key(KeyCode.ENTER, this::map)) {
            offerMenu(event);
        }
    }

    private void offerMenu(MouseEvent event) {
        Optional<Handle> point = pointUnder(event);
        Spot spot = view.spot(event);
        if (point.isEmpty()
                && selected.selection()
                        .area()
                        .filter(area -> area.contains(spot.square()))
                        .isEmpty()) {
            Picking.clicked(
                            workspace.module(),
                            selected.locks().workable(map()),
                            spot,
                            hand(event).reach())
                    .filter(thing -> !selected.selection().ids().contains(thing.id()))
                    .ifPresent(thing -> inspect(Selection.of(Arranging.groupOf(map(), thing.id()))));
        }
        menu.getItems().setAll(selectionActions.menu(point));
        menu.show(viewport, event.getScreenX(), event.getScreenY());
    }

    private void key(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl
                || event.getTarget() instanceof Spinner
                || (event.getTarget() instanceof ComboBox && event.getCode() != KeyCode.ESCAPE)
                || event.isAltDown()
                || strokes.isUnderWay()) {
            return;
        }
        if (strokes.key(event.getCode(), this::map)
                || selectionActions.key(event)
                || (!event.isShortcutDown() && view.mapCamera().key(event.getCode()))) {
            event.consume();
        } else if (!event.isShortcutDown()) {
            switch (event.getCode()) {
                case ESCAPE -> inspect("");
                case SPACE -> spaceHeld = true;
                case OPEN_BRACKET, CLOSE_BRACKET -> toolbox.resize(event.getCode() == KeyCode.OPEN_BRACKET ? -1 : 1);
                default ->
                    Toolbox.TOOLS.stream()
                            .filter(tool -> tool.card().key() == event.getCode())
                            .findFirst()
                            .ifPresent(tool -> {
                                sidebar.showTool();
                                toolbox.choose(tool);
                                viewport.requestFocus();
                            });
            }
        }
    }

    private void inspect(String thing) {
        inspect(Selection.of(thing));
    }

    private void inspect(Selection selection) {
        selected.selectQuietly(selection);
        sidebar.showTool();
        toolbox.choose(Toolbox.SELECT);
    }

    private void preview() {
        view.show(strokes.preview(map()));
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public Optional<String> here() {
        return Optional.of(strokes.hovered()
                .or(() -> selected.thing(map()).map(MapObject::at))
                .or(() -> selected.selection().area().map(Area::corner))
                .or(() -> clicked)
                .filter(map().bounds()::contains)
                .orElse(map().start())
                .toString());
    }

    @Override
    public void takeKeys() {
        viewport.requestFocus();
    }

    @Override
    public void whenReady(Runnable action) {
        viewport.drawThen(action);
    }

    @Override
    public void refresh() {
        GameMap map = map();
        if (strokes.isUnderWay() && !selected.selection().ids().isEmpty()) {
            sidebar.showSelection();
        }
        selected.fit(map, sidebar.locks(map));
        List<MapObject> things = selected.things(map);
        view.refresh(new MapCanvas.Selected(
                things,
                selected.selection().area(),
                toolbox.tool().equals(Toolbox.SELECT)
                                && things.stream()
                                        .noneMatch(thing -> map.locked().contains(thing.id()))
                        ? REACH
                        : 0));
        sidebar.refresh(map, things);
        strokes.refresh();
        preview();
    }

    @Override
    public void reveal(String field) {
        String[] path = field.split("/", 3);
        viewport.requestFocus();
        if (field.equals(PARTY)) {
            view.centreOnParty();
        } else if (path[0].equals(ExitTool.LINK) && path.length == 3) {
            toolbox.awaitOtherEnd(Kind.MAP.address(path[1]).at(path[2]));
        } else if (field.equals(ExitTool.LINK)) {
            inspect(selected.selection().thing());
            workspace.say("The two exits are linked.");
        } else if (field.equals(ALIGN)) {
            toolbox.choose(Toolbox.ALIGN);
        } else if (path[0].equals("things")
                && path.length > 1
                && Integer.parseInt(path[1]) < map().things().size()) {
            MapObject thing = map().things().get(Integer.parseInt(path[1]));
            inspect(thing.id());
            view.centre(thing.at());
            sidebar.inspector.reveal(path.length > 2 ? path[2] : "");
        } else if (field.matches(".+/[0-9]{1,4}/[0-9]{1,4}")) {
            view.centre(Square.parse(field.replaceFirst(".+/([0-9]+)/([0-9]+)", "$2,$1")));
        } else if (field.equals("start")) {
            toolbox.choose(Toolbox.START);
            view.centre(map().start());
        } else if (!field.isEmpty()) {
            inspect("");
            sidebar.inspector.reveal(field);
        }
    }
}
