package delvekit.editor.form;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.model.check.ThingNames;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.runtime.draw.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.PopOver;

/** A map in a pop-over, on which a square or a placed thing is picked. A thing with no script name is given one. */
final class MapPicker {
    private static final int SIDE = 440;
    /** Pixels to a square, below which it is too small to be sure of a click. */
    private static final double SMALLEST = 8;

    private final Workspace workspace;
    private final Predicate<MapObject> offered;
    private final boolean squares;
    private final Consumer<String> then;
    private final ImageView picture = new ImageView();
    private final Rectangle cursor = Controls.styled(new Rectangle(), "place-cursor");
    private final Pane pane = new Pane();
    private final Label hint = Controls.styled(new Label(), "text-muted");
    private final Button maps = Controls.button("", "mdi2m-map-outline", () -> {}, "flat");
    private final PopOver over =
            PopOvers.of(Controls.styled(new VBox(6, maps, pane, hint), "picker"), PopOver.ArrowLocation.TOP_CENTER);
    private String id = "";
    private GameMap map = Schema.defaults(GameMap.class);
    private List<MapObject> things = List.of();
    private Camera camera = new Camera(0, 0, 1, SIDE, SIDE);

    MapPicker(Workspace workspace, Builtin command, Parameter sort, Consumer<String> then) {
        this.workspace = workspace;
        this.then = then;
        squares = sort == Parameter.PLACE;
        offered = thing -> squares ? !thing.tag().isEmpty() : command.takes(sort, thing.getClass());
        pane.setId("map-picker");
        pane.setMinSize(SIDE, SIDE);
        pane.setMaxSize(SIDE, SIDE);
        hint.setMaxWidth(SIDE);
        Controls.clip(pane);
        picture.setSmooth(false);
        pane.setOnMouseMoved(this::point);
        pane.setOnMouseClicked(this::click);
        pane.setOnScroll(event -> look(camera.zoomed(Math.pow(1.01, event.getDeltaY()), event.getX(), event.getY())));
    }

    void showBelow(Node anchor, String mapId) {
        maps.setOnAction(event -> Picker.showBelow(
                anchor,
                "On which map?",
                Picker.entries(workspace.module(), Kind.MAP, other -> showBelow(anchor, other))));
        Optional<GameMap> found = workspace.module().find(Kind.MAP, mapId);
        if (found.isEmpty()) {
            maps.fire();
            return;
        }
        id = mapId;
        map = found.get();
        things = map.things().stream().filter(offered).toList();
        maps.setText(map.name() + " ▾");
        hint.setText(
                squares
                        ? "Click a square. The wheel zooms."
                        : things.isEmpty() ? "There is none on this map." : "Click one of the dots. The wheel zooms.");
        look(whole());
        over.show(anchor, -2);
    }

    private Camera whole() {
        return new Camera(
                map.width() / 2.0, map.height() / 2.0, SIDE / (double) Math.max(map.width(), map.height()), SIDE, SIDE);
    }

    private void look(Camera wanted) {
        Camera next = wanted.zoom() <= whole().zoom() ? whole() : wanted;
        camera = next;
        cursor.setVisible(false);
        pane.getChildren().setAll(picture, cursor);
        things.stream()
                .filter(thing -> next.visible().contains(thing.at()))
                .forEach(thing -> pane.getChildren()
                        .add(Controls.styled(
                                new Circle(middle(thing).getX(), middle(thing).getY(), 5), "place-dot")));
        BackgroundWork.with(Thumbnails.view(workspace.module(), map, next), image -> {
            if (next.equals(camera)) {
                picture.setImage(image);
                picture.setFitWidth(next.zoom() < Thumbnails.DRAWN_FROM ? map.width() * next.zoom() : SIDE);
                picture.setFitHeight(next.zoom() < Thumbnails.DRAWN_FROM ? map.height() * next.zoom() : SIDE);
                picture.relocate(
                        next.zoom() < Thumbnails.DRAWN_FROM ? next.screenX(0) : 0,
                        next.zoom() < Thumbnails.DRAWN_FROM ? next.screenY(0) : 0);
            }
        });
    }

    private Point2D middle(MapObject thing) {
        Edge.Border border = thing instanceof Door door && door.points().isEmpty() ? door.border() : null;
        return new Point2D(
                camera.screenX(thing.at().x() + (border == Edge.Border.WEST ? 0 : 0.5)),
                camera.screenY(thing.at().y() + (border == Edge.Border.NORTH ? 0 : 0.5)));
    }

    private Optional<MapObject> thingAt(MouseEvent event) {
        return things.stream()
                .filter(thing -> middle(thing).distance(event.getX(), event.getY())
                        < (squares ? 6 : Math.max(10, camera.zoom() * 0.7)))
                .min(Comparator.comparingDouble(thing -> middle(thing).distance(event.getX(), event.getY())));
    }

    private void point(MouseEvent event) {
        Square square = camera.square(event.getX(), event.getY());
        cursor.setVisible(squares && map.bounds().contains(square));
        cursor.setX(camera.screenX(square.x()));
        cursor.setY(camera.screenY(square.y()));
        cursor.setWidth(camera.zoom());
        cursor.setHeight(camera.zoom());
        thingAt(event)
                .map(thing -> ThingNames.of(workspace.module(), thing) + " at " + thing.at()
                        + (thing.tag().isEmpty() ? "" : ": " + thing.tag()))
                .or(() -> Optional.of("Square " + square).filter(unused -> cursor.isVisible()))
                .ifPresent(hint::setText);
    }

    private void click(MouseEvent event) {
        Square square = camera.square(event.getX(), event.getY());
        Optional<String> word = thingAt(event)
                .map(this::scriptName)
                .or(() -> Optional.of(square.toString())
                        .filter(unused -> squares
                                && camera.zoom() >= SMALLEST
                                && map.bounds().contains(square)));
        if (word.isPresent()) {
            over.hide();
            then.accept(word.get());
        } else if (camera.zoom() < SMALLEST) {
            look(new Camera(square.x(), square.y(), 2 * SMALLEST, SIDE, SIDE));
        }
    }

    private String scriptName(MapObject thing) {
        if (!thing.tag().isEmpty()) {
            return thing.tag();
        }
        String name = ThingNames.freeScriptName(workspace.module(), thing);
        workspace.edit(
                "Name " + name,
                Document.ALONE,
                module -> module.update(Kind.MAP, id, before -> before.with(MapObject.tagged(thing, name))));
        workspace.say("Its script name is now " + name + ".");
        return name;
    }
}
