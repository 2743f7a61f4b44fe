package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.map.Painter;
import delvekit.editor.map.tool.Handle;
import delvekit.editor.map.view.MapCanvas;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Roofs;
import delvekit.model.query.Vision;
import delvekit.model.world.World;
import delvekit.runtime.draw.Rasters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;

/** The painter, from a blank map to a walk through what was painted. */
@Tag("window")
class PaintTest {
    private static void newMap(Desk desk, String name) {
        desk.click("File");
        desk.click("New Entry");
        desk.robot.clickOn(desk.<Node>node("Map…"), Motion.HORIZONTAL_FIRST);
        desk.node("#prompt");
        desk.type(name);
        desk.robot.push(KeyCode.ENTER);
        Desk.await("the new map", () -> desk.module().find(Kind.MAP, name).isPresent());
    }

    private static void drag(Desk desk, KeyCode tool, int fromX, int fromY, int toX, int toY) {
        desk.robot.push(tool).drag(desk.at(new Square(fromX, fromY))).dropTo(desk.at(new Square(toX, toY)));
    }

    @Test
    void paintTwoRoomsLinkASecondMapAndWalkThrough(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder)) {
            FxRobot robot = desk.robot;
            newMap(desk, "vault");
            drag(desk, KeyCode.M, 8, 6, 13, 11);
            newMap(desk, "hall");
            desk.edit(module -> module.withManifest(settings -> settings.withStartMap(Ref.to("hall")))
                    .withManifest(settings -> settings.withOpening(Ref.none())));
            drag(desk, KeyCode.M, 3, 6, 7, 10);
            drag(desk, KeyCode.M, 12, 6, 16, 10);
            GameMap rooms = desk.map();
            drag(desk, KeyCode.K, 6, 8, 13, 8);
            assertThat(desk.map().all(Door.class))
                    .extracting(MapObject::at)
                    .containsExactlyInAnyOrder(new Square(8, 8), new Square(12, 8));
            robot.push(KeyCode.CONTROL, KeyCode.Z);
            assertThat(desk.map()).as("One stroke is one step").isEqualTo(rooms);
            robot.push(KeyCode.CONTROL, KeyCode.Y)
                    .push(KeyCode.S)
                    .clickOn(desk.at(new Square(5, 8)))
                    .push(KeyCode.X);
            desk.click("#tile-vault");
            robot.clickOn(desk.at(new Square(15, 8)));
            desk.node("The other end");
            robot.clickOn(desk.at(new Square(9, 7)));

            desk.altS();
            assertThat(desk.settle().mapRef().id()).isEqualTo("hall");
            for (int press = 0; press < 20 && desk.settle().mapRef().id().equals("hall"); press++) {
                robot.push(KeyCode.RIGHT);
            }
            World vault = desk.settle();
            assertThat(vault.mapRef().id()).isEqualTo("vault");
            assertThat(vault.heroes().get(0).at().feetTo(new Square(9, 7))).isEqualTo(5);
            robot.clickOn(desk.at(new Square(9, 7)));
            World back = desk.settle();
            assertThat(back.mapRef().id()).isEqualTo("hall");
            assertThat(back.heroes().get(0).at().feetTo(new Square(15, 8))).isEqualTo(5);
        }
    }

    @Test
    void drawARoundTowerTurnATableAndWalkIn(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder)) {
            FxRobot robot = desk.robot;
            newMap(desk, "keep");
            desk.edit(module -> module.withManifest(
                            settings -> settings.withStartMap(Ref.to("keep")).withOpening(Ref.none()))
                    .update(Kind.MAP, "keep", map -> map.withStart(new Square(5, 8))));
            robot.push(KeyCode.M);
            desk.click("#option-round");
            robot.drag(desk.at(new Square(9, 5))).dropTo(desk.at(new Square(15, 11)));
            robot.push(KeyCode.D)
                    .clickOn(desk.at(9.05, 8.5))
                    .push(KeyCode.DIGIT3)
                    .clickOn(desk.at(15, 6))
                    .push(KeyCode.DIGIT5);
            desk.click("#option-tiles");
            robot.clickOn(desk.at(new Square(12, 8))).push(KeyCode.P);
            desk.click(".palette .text-field");
            desk.type("plain table");
            robot.push(KeyCode.ENTER).clickOn(desk.at(new Square(12, 9))).push(KeyCode.V);
            desk.node("Prop at 12,9");
            Spot centre = new Spot(13, 9.5);
            double reach = Desk.fx(() -> (MapCanvas.HANDLE + 3)
                    / ((Painter) desk.workbench().front().orElseThrow())
                            .camera()
                            .zoom());
            Spot handle = Handle.of(desk.module(), List.copyOf(desk.map().all(PlacedProp.class)), reach)
                    .get(0)
                    .at();
            Spot to = centre.moved(Math.toRadians(-58), 2.5);
            robot.drag(desk.at(handle.x(), handle.y())).dropTo(desk.at(to.x(), to.y()));
            assertThat(desk.map().all(PlacedProp.class))
                    .extracting(PlacedProp::angle)
                    .containsExactly(30.0);
            assertThat(desk.map().all(PlacedOpening.class))
                    .extracting(opening -> opening.design().id())
                    .containsExactly("window");

            desk.altS();
            assertThat(Roofs.standing(desk.settle())).hasSize(1);
            Predicate<Color> tiled = color -> color.getRed() > 1.5 * color.getGreen() && color.getRed() > 0.3;
            assertThat(desk.colorAt(desk.at(new Square(12, 6)))).matches(tiled);
            for (int press = 0; press < 20 && desk.settle().heroes().get(0).at().x() < 11; press++) {
                robot.push(KeyCode.RIGHT);
            }
            World inside = desk.settle();
            assertThat(inside.ground().terrainRef(inside.heroes().get(0).at()).id())
                    .isEqualTo("flagstones");
            assertThat(desk.colorAt(desk.at(new Square(12, 6)))).matches(tiled.negate());
            assertThat(new Vision(inside).sees(new Square(17, 8)))
                    .as("Through the wall")
                    .isFalse();
        }
    }

    @Test
    void theInspectorKeepsItsFoldsAndItsKeysAndEditsManyAtOnce(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder)) {
            FxRobot robot = desk.robot;
            newMap(desk, "vault");
            desk.edit(module -> module.withManifest(settings -> settings.withStartMap(Ref.to("vault"))));
            robot.push(KeyCode.DIGIT1).clickOn(desk.at(new Square(4, 4)));
            desk.add("properties");
            desk.type("bmw");
            assertThat(desk.map().all(MapMarker.class).get(0).properties())
                    .extracting(MapMarker.Property::name)
                    .containsExactly("bmw");

            desk.click("#tool-lever");
            robot.clickOn(desk.at(new Square(8, 8))).push(KeyCode.V).push(KeyCode.CONTROL, KeyCode.D);
            desk.node("Lever at 9,8");
            assertThat(desk.module().ids(Kind.MAP)).noneMatch(id -> id.startsWith("vault-"));
            TitledPane fold = desk.node(".fold");
            robot.interact(() -> fold.setExpanded(true));
            robot.clickOn(desk.at(new Square(8, 8)));
            desk.node("Lever at 8,8");
            assertThat(desk.<TitledPane>node(".fold").isExpanded()).isTrue();

            robot.drag(desk.at(new Square(7, 7)))
                    .dropTo(desk.at(new Square(11, 10)))
                    .push(KeyCode.DOWN);
            desk.node("2 levers, edited together");
            desk.fill("variable", "sluice");
            assertThat(desk.map().all(Lever.class))
                    .hasSize(2)
                    .allMatch(lever ->
                            lever.variable().equals("sluice") && lever.at().y() == 9);
        }
    }

    /** The robot cannot choose which of its clicks count as double. */
    private static void click(Desk desk, Square square, int count) {
        Node painter = desk.node("#painter");
        Point2D screen = desk.at(square);
        desk.robot.interact(() -> {
            Point2D at = painter.localToScene(painter.screenToLocal(screen));
            Mouse.send(painter, MouseEvent.MOUSE_PRESSED, MouseButton.PRIMARY, at, count);
            Mouse.send(painter, MouseEvent.MOUSE_RELEASED, MouseButton.PRIMARY, at, count);
        });
    }

    @Test
    void onlyTwoClicksOfTheSelectToolOpenAThing(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder)) {
            Square square = new Square(9, 7);
            newMap(desk, "vault");
            desk.robot.push(KeyCode.C);
            desk.node(".palette");
            click(desk, square, 1);
            desk.robot.push(KeyCode.V);
            desk.node("Creature at 9,7");

            click(desk, square, 2);
            assertThat(Desk.fx(() -> desk.workbench().front())).containsInstanceOf(Painter.class);
            click(desk, square, 2);
            assertThat(Desk.fx(() -> desk.workbench().front())).get().isNotInstanceOf(Painter.class);
        }
    }

    @Test
    void droppedFilesAreOneStepAndABadOneChangesNothing(@TempDir Path folder) throws Exception {
        Path picture = Files.write(
                folder.resolve("Crypt 4x3.png"),
                Rasters.png(IntStream.range(0, 400 * 300).map(i -> 0xffff20ff).toArray(), 400, 300)
                        .bytes());
        Path hexagons = Files.writeString(folder.resolve("hex.tmx"), "<map orientation=\"hexagonal\"/>");
        try (Desk desk = new Desk(folder.resolve("module"))) {
            GameModule before = desk.module();
            Workbench workbench = desk.workbench();
            Platform.runLater(() -> workbench.importActions().bring(List.of(hexagons)));
            desk.node("hex.tmx: This map is hexagonal. Only orthogonal maps can be imported.");
            desk.robot.push(KeyCode.ENTER);
            assertThat(desk.module()).isSameAs(before);

            Platform.runLater(() -> workbench.importActions().bring(List.of(picture)));
            desk.click("Import");
            desk.node("Align backdrop (2)");
            Desk.await(
                    "the picture in the painter",
                    () -> desk.share("#painter", color -> color.getRed() > 0.8 && color.getGreen() < 0.3) > 0.3);
            assertThat(desk.module().find(Kind.MAP, "crypt-4x3").orElseThrow().bounds())
                    .isEqualTo(new Area(new Square(0, 0), 4, 3));
            desk.robot.push(KeyCode.CONTROL, KeyCode.Z);
            assertThat(desk.module()).isSameAs(before);
        }
    }
}
