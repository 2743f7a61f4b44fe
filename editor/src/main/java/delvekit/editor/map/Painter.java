package delvekit.editor.map;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.GameMap;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Terrain;
import delvekit.model.content.Thing;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Reference;
import delvekit.model.rules.World;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.scene.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;

/** A map's tab: it turns the pointer into gestures for the chosen tool, and pans and zooms. */
public final class Painter implements EntryView {
    /** The field of a map's address that means wherever the quick-save has the party. */
    public static final String PARTY = "party";

    private static final double PARTY_ZOOM = 36;

    private record Stroke(Gesture gesture, GameMap before) {}

    private final Workspace workspace;
    private final String id;
    private final Canvas canvas = new Canvas();
    private final Viewport viewport = new Viewport(canvas);
    private final Inspector inspector;
    private final Toolbox toolbox;
    private final BorderPane pane;
    /** Empty until the author pans or zooms; until then the whole map is kept in view. */
    private Optional<Camera> aimed = Optional.empty();

    private Optional<Stroke> stroke = Optional.empty();
    private Optional<Gesture> hover = Optional.empty();
    private List<Token> party = List.of();
    private Point2D lastPointer = Point2D.ZERO;
    private String selected = "";

    public Painter(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        inspector = new Inspector(workspace, id);
        toolbox = new Toolbox(workspace, inspector.node(), this::refresh);
        pane = new BorderPane(viewport, null, toolbox.panel(), null, toolbox.buttons());
        pane.setMinSize(0, 0);
        viewport.setId("painter");
        viewport.setFocusTraversable(true);
        viewport.setOnMousePressed(this::press);
        viewport.setOnMouseDragged(this::drag);
        viewport.setOnMouseReleased(event -> {
            stroke = Optional.empty();
            point(event);
        });
        viewport.setOnMouseMoved(this::point);
        viewport.setOnMouseExited(event -> {
            hover = Optional.empty();
            draw();
        });
        viewport.setOnScroll(event ->
                aim(camera().zoomed(Math.pow(1.15, event.getDeltaY() / 40), event.getX(), event.getY())));
        viewport.layoutBoundsProperty().addListener(change -> draw());
        pane.setOnKeyPressed(this::key);
    }

    private GameMap map() {
        return workspace.module().find(Kind.MAP, id).orElseThrow();
    }

    /** Which part of the map is on show. */
    public Camera camera() {
        double width = Math.max(1, viewport.getWidth());
        double height = Math.max(1, viewport.getHeight());
        return aimed.orElseGet(() -> Camera.fitting(map().bounds(), Math.max(1, width - 16), Math.max(1, height - 16)))
                .sized(width, height);
    }

    private void aim(Camera camera) {
        aimed = Optional.of(camera);
        draw();
    }

    private Spot spot(MouseEvent event) {
        return new Spot(camera().mapX(event.getX()), camera().mapY(event.getY()));
    }

    private Gesture begin(MouseEvent event) {
        return new Gesture(
                workspace.module(),
                List.of(spot(event)),
                toolbox.choice(),
                toolbox.size(),
                Ids.mint(),
                event.isShiftDown());
    }

    private void point(MouseEvent event) {
        hover = Optional.of(begin(event));
        Square square = hover.get().square();
        workspace.say((map().bounds().contains(square)
                        ? square + "  ·  " + workspace.module().of(Terrain.class, map().terrainAt(square)) + "  ·  "
                        : "")
                + "Wheel zooms, right-drag pans, Home shows the whole map");
        draw();
    }

    private void press(MouseEvent event) {
        viewport.requestFocus();
        // The tab pane would take the focus, and with it the tools' keys.
        event.consume();
        lastPointer = new Point2D(event.getX(), event.getY());
        if (event.getButton() != MouseButton.PRIMARY
                || (toolbox.tool().card().palette().isPresent()
                        && toolbox.choice().isEmpty())) {
            return;
        }
        Gesture gesture = begin(event);
        selected = toolbox.tool().selects(gesture, map());
        if (event.getClickCount() == 2 && toolbox.tool() instanceof SelectTool) {
            map().thing(selected).flatMap(this::definition).ifPresent(workspace::open);
        } else {
            apply(new Stroke(gesture, map()));
        }
    }

    /** A creature that talks opens on its conversation; anything else on the first entry that it refers to. */
    private Optional<Address> definition(Thing thing) {
        List<Address> targets = new ArrayList<>();
        Part.root(thing).forEach(part -> {
            if (part.form() instanceof RefForm ref) {
                Reference.resolve(workspace.module(), ref.target(), part.value().toString())
                        .ifPresent(
                                target -> targets.add(ref.target() == ScriptNode.class ? 0 : targets.size(), target));
            }
        });
        return targets.stream().findFirst();
    }

    private void drag(MouseEvent event) {
        if (!event.isPrimaryButtonDown()) {
            aim(camera().dragged(event.getX() - lastPointer.getX(), event.getY() - lastPointer.getY()));
        }
        lastPointer = new Point2D(event.getX(), event.getY());
        stroke.ifPresent(open -> apply(new Stroke(open.gesture().plus(spot(event)), open.before())));
    }

    private void apply(Stroke next) {
        stroke = Optional.of(next);
        Gesture gesture = next.gesture();
        hover = Optional.of(new Gesture(
                gesture.module(),
                List.of(gesture.last()),
                gesture.choice(),
                gesture.size(),
                gesture.newId(),
                gesture.shift()));
        Tool tool = toolbox.tool();
        workspace.edit(
                tool instanceof SelectTool ? "Move" : tool.card().name(),
                gesture.newId(),
                module -> module.with(Kind.MAP, id, tool.apply(gesture, next.before())));
        refresh();
    }

    private void key(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl
                || event.getTarget() instanceof Spinner
                || event.isShortcutDown()
                || event.isAltDown()
                || stroke.isPresent()) {
            return;
        }
        switch (event.getCode()) {
            case DELETE, BACK_SPACE ->
                map().thing(selected)
                        .ifPresent(thing -> workspace.edit(
                                "Delete " + Inspector.noun(thing).toLowerCase(Locale.ROOT),
                                Document.ALONE,
                                module -> module.update(Kind.MAP, id, map -> map.without(thing))));
            case ESCAPE -> {
                selected = "";
                toolbox.choose(Toolbox.TOOLS.get(0));
            }
            case HOME -> {
                aimed = Optional.empty();
                draw();
            }
            default ->
                Toolbox.TOOLS.stream()
                        .filter(tool -> tool.card().key() == event.getCode())
                        .findFirst()
                        .ifPresent(toolbox::choose);
        }
    }

    private void draw() {
        workspace.module().find(Kind.MAP, id).ifPresent(map -> {
            Tool tool = toolbox.tool();
            Canvas.Scene scene = new Canvas.Scene(
                    workspace.module(),
                    map,
                    camera(),
                    hover.map(at -> tool.squares(at, map)).orElse(List.of()),
                    hover.map(at -> tool.edges(at, map)).orElse(List.of()),
                    map.thing(selected),
                    party);
            if (canvas.show(scene)) {
                viewport.redraw();
            } else {
                viewport.catchUp();
            }
        });
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void whenReady(Runnable action) {
        viewport.drawThen(action);
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        party = workspace
                .playtest()
                .filter(state -> state.map().id().equals(id))
                .map(state -> new World(module, state)
                        .heroes().stream().map(hero -> Token.of(module, hero)).toList())
                .orElse(List.of());
        toolbox.refresh();
        inspector.show(map(), map().thing(selected));
        draw();
    }

    @Override
    public void reveal(String field) {
        String[] path = field.split("/", 3);
        viewport.requestFocus();
        if (field.equals(PARTY) && !party.isEmpty()) {
            centre(
                    party.stream().mapToDouble(Token::x).average().orElse(0),
                    party.stream().mapToDouble(Token::y).average().orElse(0));
        } else if (path[0].equals("things")
                && path.length > 1
                && Integer.parseInt(path[1]) < map().things().size()) {
            Thing thing = map().things().get(Integer.parseInt(path[1]));
            selected = thing.id();
            toolbox.choose(Toolbox.TOOLS.get(0));
            centre(thing.at().x() + 0.5, thing.at().y() + 0.5);
            inspector.reveal(path.length > 2 ? path[2] : "");
        } else if (path.length == 3 && field.matches("\\w+/[0-9]+/[0-9]+")) {
            centre(Integer.parseInt(path[2]) + 0.5, Integer.parseInt(path[1]) + 0.5);
        } else if (field.equals("start")) {
            toolbox.choose(Toolbox.TOOLS.stream()
                    .filter(StartTool.class::isInstance)
                    .findFirst()
                    .orElseThrow());
            centre(map().start().x() + 0.5, map().start().y() + 0.5);
        } else if (!field.isEmpty()) {
            selected = "";
            toolbox.choose(Toolbox.TOOLS.get(0));
            inspector.reveal(field);
        }
    }

    private void centre(double x, double y) {
        aim(new Camera(x, y, aimed.map(Camera::zoom).orElse(PARTY_ZOOM), 1, 1));
    }
}
