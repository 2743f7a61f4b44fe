package delvekit.editor.map.tool;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.importing.Backdrops;
import delvekit.editor.map.panel.Toolbox;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Tile;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");
    private static final GameMap BLANK = Schema.defaults(GameMap.class);

    private static Gesture drag(String choice, boolean shift, double... points) {
        return new Gesture(
                MODULE,
                "map",
                IntStream.range(0, points.length / 2)
                        .mapToObj(i -> new Spot(points[i * 2], points[i * 2 + 1]))
                        .toList(),
                new ToolSettings(
                        new Paint.Ground(Ref.to(choice)),
                        choice,
                        Ref.to("stone-wall"),
                        1,
                        100,
                        Selection.NONE,
                        Optional.empty(),
                        Optional.empty(),
                        List.of(),
                        List.of()),
                Ids.mint(),
                new Gesture.Hand(shift, false, 0.2, false));
    }

    private static Tool tool(String name) {
        return Toolbox.TOOLS.stream()
                .filter(tool -> tool.card().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theBrushFillsTheGapBetweenSamplesAndKeepsToTheMap() {
        GameMap map = tool("Brush").apply(drag("lava", false, 2.5, 0.5, -3.5, 0.5), BLANK);
        assertThat(Schema.write(map)).contains("\"0\": \"lava*3\"");
    }

    @Test
    void theWallToolDragsOutARoom() {
        GameMap map = tool("Wall").apply(drag("stone-wall", true, 1, 1, 3, 2), BLANK);
        assertThat(Schema.write(map))
                .contains(
                        "\"1\": \"- stone-wall*2\"",
                        "\"2\": \"- stone-wall*2\"",
                        "\"1\": \"- stone-wall - stone-wall\"");
    }

    @Test
    void aWallThatIsDraggedAslantStaysAslant() {
        assertThat(tool("Wall")
                        .apply(drag("stone-wall", false, 1.1, 0.9, 6.2, 4.1), BLANK)
                        .all(WallLine.class))
                .singleElement()
                .satisfies(wall -> assertThat(wall.curve().spots()).containsExactly(new Spot(1, 1), new Spot(6, 4)));
    }

    @Test
    void theEraserMakesAGapInARoomsWallAndTheWallToolFillsIt() {
        Gesture onWall = drag("stone-wall", false, 2.5, 1.05);
        GameMap breached = tool("Eraser").apply(onWall, room(BLANK, false, 1.5, 1.5, 4.5, 4.5));
        assertThat(shut(breached).sizeAt(new Square(2, 2))).isEqualTo(24 * 18);
        assertThat(shut(tool("Wall").apply(onWall, breached)).sizeAt(new Square(2, 2)))
                .isEqualTo(16);
    }

    @Test
    void twoCreaturesAreNotPlacedOnOneSquare() {
        GameMap once = tool("Creature").apply(drag("ogre", false, 4.5, 4.5), BLANK);
        assertThat(once.things()).hasSize(1);
        assertThat(tool("Creature").apply(drag("goblin", false, 5.5, 5.5), once))
                .isEqualTo(once);
    }

    @Test
    void theEraserTakesADoorBeforeTheWallUnderIt() {
        Gesture onEdge = drag("stone-wall", false, 2.5, 3.05);
        GameMap walled = tool("Wall").apply(onEdge, BLANK);
        GameMap erased = tool("Eraser").apply(onEdge, tool("Door").apply(onEdge, walled));
        assertThat(erased).isEqualTo(walled);
        assertThat(tool("Eraser").apply(onEdge, erased)).isEqualTo(BLANK);
    }

    private static Gesture with(Gesture gesture, Paint paint, int size, int density) {
        ToolSettings settings = gesture.settings();
        return new Gesture(
                MODULE,
                "map",
                gesture.points(),
                new ToolSettings(
                        paint,
                        settings.choice(),
                        settings.wall(),
                        size,
                        density,
                        settings.selection(),
                        settings.piece(),
                        settings.link(),
                        List.of(),
                        List.of()),
                "fixed",
                gesture.hand());
    }

    private static GameMap room(GameMap map, boolean merge, double... corners) {
        return tool("Room").apply(drag("flagstones", merge, corners), map);
    }

    private static Regions shut(GameMap map) {
        return new Regions(new MapGround(MODULE, map, door -> false), map.bounds());
    }

    @Test
    void everyToolHasAKeyOfItsOwn() {
        assertThat(Toolbox.TOOLS).extracting(tool -> tool.card().key()).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"Line, 5", "Rectangle, 25", "Ellipse, 21", "Fill, 432"})
    void eachShapeCoversItsSquares(String name, int squares) {
        assertThat(tool(name)
                        .apply(drag("lava", false, 2.5, 2.5, 9.5, 2.5, 6.5, 6.5), BLANK)
                        .terrain()
                        .count())
                .isEqualTo(squares);
    }

    @Test
    void aFillStopsAtWalls() {
        GameMap walled = tool("Wall").apply(drag("", true, 1, 1, 4, 3), BLANK);
        assertThat(tool("Fill")
                        .apply(drag("lava", false, 2.5, 2.5), walled)
                        .terrain()
                        .count())
                .isEqualTo(6);
    }

    @Test
    void scatterCoversAboutItsShareAndPropsKeepApart() {
        Gesture all = drag("", false, 0.5, 0.5, 19.5, 9.5);
        assertThat(tool("Rectangle")
                        .apply(with(all, new Paint.Ground(Ref.to("mud")), 1, 25), BLANK)
                        .terrain()
                        .count())
                .isBetween(35, 65);
        GameMap wood = tool("Rectangle")
                .apply(with(all, new Paint.Props(List.of(Ref.to("tree"), Ref.to("pine"))), 1, 50), BLANK);
        assertThat(wood.things().stream().flatMap(thing -> MapGround.areaOf(MODULE, thing).squares().stream()))
                .hasSizeGreaterThan(40)
                .doesNotHaveDuplicates();
        assertThat(wood.all(PlacedProp.class))
                .extracting(placed -> placed.prop().id())
                .contains("tree", "pine");
        assertThat(Stream.<Function<PlacedProp, Object>>of(PlacedProp::angle, PlacedProp::scale, PlacedProp::tint))
                .allMatch(trait -> wood.all(PlacedProp.class).stream()
                                .map(trait)
                                .distinct()
                                .count()
                        > 4);
    }

    @Test
    void aBlockOfTilesRepeatsFromWhereTheStrokeBeganOnALayerThatItMakes() {
        Paint block = new Paint.Tiles("new", List.of(List.of(Tile.parse("s:0"), Tile.parse("s:1"))));
        assertThat(Schema.write(tool("Line").apply(with(drag("", false, 1.5, 0.5, 3.5, 0.5), block, 1, 100), BLANK)))
                .contains("\"- s:0 s:1 s:0\"");
    }

    @Test
    void roomsMergeOnlyWithShift() {
        GameMap first = room(BLANK, false, 1.5, 1.5, 4.5, 4.5);
        assertThat(shut(room(first, false, 3.5, 3.5, 6.5, 6.5)).sizeAt(new Square(1, 1)))
                .isEqualTo(12);
        assertThat(shut(room(first, true, 3.5, 3.5, 6.5, 6.5)).sizeAt(new Square(1, 1)))
                .isEqualTo(28);
    }

    @Test
    void aCorridorJoinsTwoRoomsAndNothingElse() {
        GameMap rooms = room(room(BLANK, false, 1.5, 1.5, 3.5, 3.5), false, 7.5, 6.5, 9.5, 8.5);
        GameMap joined = tool("Corridor").apply(drag("flagstones", true, 2.5, 2.5, 5.5, 2.5, 8.5, 7.5), rooms);
        // Two rooms of 9, five squares along and three down.
        assertThat(shut(joined).sizeAt(new Square(1, 1))).isEqualTo(26);
    }

    @Test
    void anEncounterTakesInTheEnemiesInItsRegion() {
        GameMap placed = tool("Creature")
                .apply(drag("goblin", false, 9.5, 9.5), tool("Creature").apply(drag("goblin", false, 2.5, 2.5), BLANK));
        Gesture region = drag("", false, 1.5, 1.5, 4.5, 4.5);
        GameModule module = tool("Encounter")
                .finish(region, MODULE.with(Kind.MAP, "map", tool("Encounter").apply(region, placed)));
        assertThat(module.find(Kind.ENCOUNTER, "goblin-fight")).isPresent();
        assertThat(module.find(Kind.MAP, "map").orElseThrow().all(PlacedCreature.class))
                .extracting(figure -> figure.encounter().id())
                .containsExactlyInAnyOrder("goblin-fight", "");
    }

    @Test
    void aRoughDragOverThreeSquaresFindsThePicturesWholeGrid() {
        GameMap guessed = BLANK.with(Backdrops.layer(Ref.to("p.png"), 30, 20));
        Gesture drag = with(drag("", false, 2.52, 3.73, 6.23, 7.5), new Paint.Ground(Ref.none()), 3, 100);
        GameMap aligned = Toolbox.ALIGN
                .finish(drag, MODULE.with(Kind.MAP, "map", guessed))
                .find(Kind.MAP, "map")
                .orElseThrow();
        ArtLayer.Backdrop picture = (ArtLayer.Backdrop) aligned.layers().get(0);
        assertThat(List.of(picture.x(), picture.width(), picture.height(), (double) aligned.width()))
                .containsExactly(0.0, 24.0, 16.0, 24.0);
    }
}
