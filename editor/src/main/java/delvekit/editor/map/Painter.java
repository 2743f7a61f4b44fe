package delvekit.editor.map;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.core.Ids;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.scene.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A map's tab: it turns the pointer into gestures for the chosen tool. */
public final class Painter implements EntryView {
    /** The field of a map's address that means wherever the quick-save has the party. */
    public static final String PARTY = "party";
    /** The field of a map's address that asks for its backdrop to be aligned. */
    public static final String ALIGN = "align";

    private record Stroke(Gesture gesture, GameMap before) {}

    private final Workspace workspace;
    private final String id;
    private final Canvas canvas = new Canvas();
    private final Viewport viewport = new Viewport(canvas);
    private final Vantage vantage = new Vantage(viewport, this::map, this::draw);
    private final Minimap minimap = new Minimap(vantage::lookAt);
    private final MapBar bar;
    private final Sidebar sidebar;
    private final Toolbox toolbox;
    private final Handling handling;
    private final BorderPane pane;
    private Planes planes = new Planes(Set.of(), Set.of(), Planes.EVERYTHING);
    private Optional<Stroke> stroke = Optional.empty();
    private Optional<Gesture> hover = Optional.empty();
    /** The map on show: without what is hidden, and with what a click would add. */
    private GameMap shown;

    private Canvas.Outline outline = Canvas.Outline.NONE;
    private Optional<Thing> selectedThing = Optional.empty();
    private Standing standing = Standing.NOBODY;
    private List<Object> standingFor = List.of();
    private Selection selection = Selection.NONE;
    private Spot lastPointer = new Spot(0, 0);
    private String nextId = Ids.mint();
    private boolean spaceHeld;
    private boolean lastClickSelected;
    private Optional<Square> clicked = Optional.empty();

    public Painter(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        shown = map();
        sidebar = new Sidebar(workspace, id, this::refresh, vantage::showAll);
        toolbox = sidebar.toolbox;
        handling = new Handling(workspace, id, toolbox, new Handling.Table() {
            @Override
            public Selection selection() {
                return selection;
            }

            @Override
            public void select(Selection next) {
                selection = next;
                refresh();
            }

            @Override
            public Planes planes() {
                return planes;
            }
        });
        bar = new MapBar(handling.buttons(), this::draw, vantage::showAll);
        StackPane stack = new StackPane(viewport, minimap.node());
        stack.setMinSize(0, 0);
        VBox middle = new VBox(bar.node(), Controls.growing(stack));
        middle.setMinSize(0, 0);
        Controls.clip(middle);
        pane = new BorderPane(middle, null, sidebar.node(), null, toolbox.buttons());
        pane.setMinSize(0, 0);
        viewport.setId("painter");
        viewport.setFocusTraversable(true);
        viewport.setOnMousePressed(this::press);
        viewport.setOnMouseDragged(this::drag);
        viewport.setOnMouseReleased(this::release);
        viewport.setOnMouseMoved(this::point);
        viewport.setOnMouseExited(event -> {
            hover = Optional.empty();
            preview();
        });
        viewport.setOnScroll(event -> vantage.zoom(event.getDeltaY() / 40, new Spot(event.getX(), event.getY())));
        viewport.setOnZoom(
                event -> vantage.zoom(Math.log(event.getZoomFactor()) * 6, new Spot(event.getX(), event.getY())));
        Stream.of(viewport.widthProperty(), viewport.heightProperty())
                .forEach(side -> side.addListener((observed, before, after) -> draw()));
        viewport.focusedProperty().addListener(change -> spaceHeld = false);
        pane.setOnKeyPressed(this::key);
        pane.setOnKeyReleased(event -> spaceHeld &= event.getCode() != KeyCode.SPACE);
    }

    private GameMap map() {
        return workspace.module().find(Kind.MAP, id).orElseGet(() -> shown);
    }

    /** Which part of the map is on show. */
    public Camera camera() {
        return vantage.camera();
    }

    private Spot spot(MouseEvent event) {
        return new Spot(camera().mapX(event.getX()), camera().mapY(event.getY()));
    }

    private Gesture begin(Spot spot, boolean shift) {
        return new Gesture(workspace.module(), id, List.of(spot), toolbox.kit(selection), nextId, shift);
    }

    private void point(MouseEvent event) {
        Gesture next = begin(spot(event), event.isShiftDown());
        workspace.say(MapBar.readout(workspace.module(), map(), next.square()));
        // A preview changes only when the pointer comes to another quarter of a square.
        Function<Gesture, List<Object>> look = gesture -> List.of(
                Square.containing(gesture.last().x() * 4, gesture.last().y() * 4),
                gesture.edge(),
                gesture.kit(),
                gesture.shift());
        if (!hover.map(look).equals(Optional.of(look.apply(next)))) {
            hover = Optional.of(next);
            preview();
        }
    }

    private void press(MouseEvent event) {
        clicked = hover.map(Gesture::square);
        viewport.requestFocus();
        // The tab pane would take the focus, and with it the tools' keys.
        event.consume();
        lastPointer = new Spot(event.getX(), event.getY());
        if (event.getButton() != MouseButton.PRIMARY || spaceHeld) {
            return;
        }
        // A click that places a thing, and a quick one that selects it, are no double click.
        boolean selecting = toolbox.tool().equals(Toolbox.SELECT);
        boolean opens = event.getClickCount() == 2 && selecting && lastClickSelected;
        lastClickSelected = selecting;
        if (toolbox.tool() instanceof PickTool) {
            toolbox.takeUp(planes.shown(map()), spot(event));
        } else if (opens) {
            map().thing(selection.thing())
                    .flatMap(thing -> Inspector.definition(workspace.module(), thing))
                    .ifPresent(workspace::open);
        } else {
            apply(new Stroke(begin(spot(event), event.isShiftDown()), map()));
        }
    }

    private void drag(MouseEvent event) {
        if (!event.isPrimaryButtonDown() || spaceHeld) {
            vantage.drag(event.getX() - lastPointer.x(), event.getY() - lastPointer.y());
        } else {
            stroke.filter(open -> toolbox.tool() != ShapeTool.FILL)
                    .ifPresent(open -> apply(new Stroke(open.gesture().plus(spot(event)), open.before())));
        }
        lastPointer = new Spot(event.getX(), event.getY());
    }

    private void apply(Stroke next) {
        stroke = Optional.of(next);
        Gesture gesture = next.gesture();
        Tool tool = toolbox.tool();
        selection = tool.selects(gesture, planes.workable(next.before()));
        if (!selection.thing().isEmpty()) {
            sidebar.showTool();
        }
        GameModule before = workspace.module();
        workspace.edit(
                label(),
                gesture.newId(),
                module -> module.with(Kind.MAP, id, planes.edited(next.before(), map -> tool.apply(gesture, map))));
        if (before.equals(workspace.module())) {
            refresh();
        }
    }

    private String label() {
        return toolbox.tool().equals(Toolbox.SELECT)
                ? "Move"
                : toolbox.tool().card().name();
    }

    private void release(MouseEvent event) {
        Optional<Stroke> done = stroke.filter(unused -> event.getButton() == MouseButton.PRIMARY);
        done.ifPresent(open -> {
            stroke = Optional.empty();
            nextId = Ids.mint();
            Tool tool = toolbox.tool();
            Gesture gesture = open.gesture();
            workspace.edit(label(), gesture.newId(), module -> tool.finish(gesture, module));
            // What was just made stands for itself until the pointer moves on.
            hover = Optional.empty();
            refresh();
            if (map().equals(open.before()) && !planes.workable(map()).equals(map()) && !tool.equals(Toolbox.SELECT)) {
                workspace.say("Nothing changed. Is its layer hidden or locked? See Layers and Story.");
            }
            tool.leadsTo(gesture, map()).ifPresent(workspace::open);
        });
    }

    private void key(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl
                || event.getTarget() instanceof Spinner
                || event.isAltDown()
                || stroke.isPresent()) {
            return;
        }
        if (handling.key(event) || (!event.isShortcutDown() && vantage.key(event.getCode()))) {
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
        selection = Selection.of(thing);
        sidebar.showTool();
        toolbox.choose(Toolbox.SELECT);
    }

    private void preview() {
        Tool tool = toolbox.tool();
        GameMap map = map();
        Optional<Gesture> at = stroke.map(Stroke::gesture)
                .map(gesture -> tool == ShapeTool.BRUSH || tool instanceof EraseTool
                        ? gesture.along(List.of(gesture.last()))
                        : gesture)
                .or(() -> hover);
        GameMap under = stroke.map(Stroke::before).orElse(map);
        outline = at.map(gesture -> new Canvas.Outline(
                        tool.squares(gesture, under),
                        tool.edges(gesture, under),
                        tool.box(gesture),
                        tool.equals(Toolbox.ALIGN) && stroke.isEmpty()))
                .orElse(Canvas.Outline.NONE);
        shown = planes.shown(at.filter(gesture -> stroke.isEmpty() && tool.previews(gesture))
                .map(gesture -> planes.edited(map, free -> tool.apply(gesture, free)))
                .orElse(map));
        draw();
    }

    private void draw() {
        Camera camera = camera();
        minimap.show(workspace.module(), map(), camera, bar.overlays().contains(Overlay.MINIMAP));
        if (canvas.show(new Canvas.Scene(
                workspace.module(),
                shown,
                camera,
                outline,
                hover.map(Gesture::square),
                selectedThing,
                selection.area(),
                bar.overlays(),
                standing))) {
            viewport.redraw();
        } else {
            viewport.catchUp();
        }
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public Optional<String> here() {
        return Optional.of(hover.map(Gesture::square)
                .or(() -> selectedThing.map(Thing::at))
                .or(() -> selection.area().map(Area::corner))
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
        GameModule module = workspace.module();
        GameMap map = map();
        List<Object> key = List.of(
                workspace.playtest(),
                map.things(),
                module.manifest(),
                module.own().of(Kind.CREATURE));
        if (!key.equals(standingFor)) {
            standingFor = key;
            standing = workspace
                    .playtest()
                    .map(state -> Standing.of(module, state, id))
                    .orElse(Standing.NOBODY);
        }
        planes = sidebar.planes();
        selection = selection
                        .area()
                        .filter(area -> !map.bounds().contains(area.farCorner()))
                        .isPresent()
                ? Selection.NONE
                : selection;
        selectedThing = selection.thing().isEmpty() ? Optional.empty() : map.thing(selection.thing());
        sidebar.refresh(map, selectedThing);
        hover = hover.map(old -> begin(old.last(), old.shift()));
        preview();
    }

    @Override
    public void reveal(String field) {
        String[] path = field.split("/", 3);
        viewport.requestFocus();
        if (field.equals(PARTY)) {
            if (!standing.party().isEmpty()) {
                vantage.centre(
                        standing.party().stream()
                                .mapToDouble(Token::x)
                                .average()
                                .orElse(0),
                        standing.party().stream()
                                .mapToDouble(Token::y)
                                .average()
                                .orElse(0));
            }
        } else if (path[0].equals(ExitTool.LINK) && path.length == 3) {
            toolbox.awaitOtherEnd(Kind.MAP.address(path[1]).at(path[2]));
        } else if (field.equals(ExitTool.LINK)) {
            inspect(selection.thing());
            workspace.say("The two exits are linked.");
        } else if (field.equals(ALIGN)) {
            toolbox.choose(Toolbox.ALIGN);
        } else if (path[0].equals("things")
                && path.length > 1
                && Integer.parseInt(path[1]) < map().things().size()) {
            Thing thing = map().things().get(Integer.parseInt(path[1]));
            inspect(thing.id());
            vantage.centre(thing.at().x() + 0.5, thing.at().y() + 0.5);
            sidebar.inspector.reveal(path.length > 2 ? path[2] : "");
        } else if (field.matches(".+/[0-9]{1,4}/[0-9]{1,4}")) {
            Square square = Square.parse(field.replaceFirst(".+/([0-9]+)/([0-9]+)", "$2,$1"));
            vantage.centre(square.x() + 0.5, square.y() + 0.5);
        } else if (field.equals("start")) {
            toolbox.choose(Toolbox.START);
            vantage.centre(map().start().x() + 0.5, map().start().y() + 0.5);
        } else if (!field.isEmpty()) {
            inspect("");
            sidebar.inspector.reveal(field);
        }
    }
}
