package delvekit.editor.map.tool;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.OutlineChecks;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.scene.Stacking;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelectToolTest {
    private static final GameModule RULES = ModuleReader.empty("Test");
    private static final GameMap MAP = Schema.read(GameMap.class, """
{"base": "grass", "things": [
 {"type": "scenery", "id": "candle", "at": "4,4", "prop": "candlestick"},
 {"type": "door", "id": "door", "at": "5,2", "scripting": {"tag": "gate"}},
 {"type": "figure", "id": "orc", "at": "6,6", "creature": "orc", "encounter": "guards", "scripting": {"tag": "boss"}},
 {"type": "room", "id": "room", "at": "2,2", "floor": "planks", "wall": "stone-wall", "points": ["0,0", "8,0", "8,6", "0,6"]},
 {"type": "scenery", "id": "table", "at": "4,4", "prop": "plain-table"}]}""");
    private static final GameModule MODULE =
            RULES.with(Kind.MAP, "map", MAP).with(Kind.ENCOUNTER, "guards", Schema.read(Encounter.class, """
{"name": "Guards", "objective": {"type": "protect", "who": "boss"}}"""));
    private static final Tool SELECT = new SelectTool();

    private static Gesture drag(Selection selected, boolean control, double... points) {
        return new Gesture(
                MODULE,
                "map",
                IntStream.range(0, points.length / 2)
                        .mapToObj(i -> new Spot(points[i * 2], points[i * 2 + 1]))
                        .toList(),
                new ToolSettings(
                        new Paint.Ground(Ref.to("lava")),
                        "",
                        Ref.none(),
                        1,
                        100,
                        selected,
                        Optional.of(MapPieces.lifted(MODULE, MAP, MAP.things(), new Area(new Square(2, 2), 8, 6))),
                        Optional.empty(),
                        List.of(),
                        List.of()),
                "new",
                new Gesture.Hand(false, control, 0.2, false));
    }

    private static MapObject thing(GameMap map, String id) {
        return map.thing(id).orElseThrow();
    }

    @Test
    void aClickTakesWhatIsUppermostAndCtrlAddsOrTakesAway() {
        assertThat(SELECT.selects(drag(Selection.NONE, false, 4.5, 4.5), MAP).ids())
                .containsExactly("candle");
        assertThat(SELECT.selects(drag(Selection.NONE, false, 8.5, 3.5), MAP).ids())
                .containsExactly("room");
        assertThat(SELECT.selects(drag(Selection.of("orc"), true, 5.5, 4.5), MAP)
                        .ids())
                .containsExactly("orc", "table");
        assertThat(SELECT.selects(drag(Selection.of(List.of("orc", "table")), true, 5.5, 4.5), MAP)
                        .ids())
                .containsExactly("orc");
    }

    @Test
    void aBoxTakesThingsAndLeavesTheFloor() {
        Gesture box = drag(Selection.NONE, false, 3.2, 3.2, 8, 7.5);
        assertThat(SELECT.selects(box, MAP).ids()).containsExactly("candle", "orc", "table");
        assertThat(SELECT.apply(box, MAP)).isEqualTo(MAP);
    }

    @Test
    void aDragSnapsUnlessCtrlIsHeld() {
        assertThat(Arranging.centre(
                        MODULE, thing(SELECT.apply(drag(Selection.NONE, false, 5.5, 4.5, 6.8, 4.7), MAP), "table")))
                .isEqualTo(new Spot(6, 4.5));
        assertThat(Arranging.centre(
                                MODULE,
                                thing(SELECT.apply(drag(Selection.NONE, true, 5.5, 4.5, 6.75, 4.75), MAP), "table"))
                        .distanceTo(new Spot(6.25, 4.75)))
                .isLessThan(1e-6);
    }

    @Test
    void aDoorStaysInItsWallWhenTheRoomIsMovedOrAPointIsDragged() {
        assertThat(thing(SELECT.apply(drag(Selection.NONE, false, 8, 2, 11, 3), MAP), "door")
                        .at())
                .isEqualTo(new Square(8, 3));
        GameMap bent = SELECT.apply(drag(Selection.of("room"), false, 10, 2, 10, 0), MAP);
        Door door = (Door) thing(bent, "door");
        assertThat(List.of(door.from(), door.to()))
                .allMatch(end -> new Segment(new Spot(2, 2), new Spot(10, 0)).distanceTo(end) < 0.01);
        assertThat(OutlineChecks.of(MODULE, bent)).isEmpty();
    }

    @Test
    void aGroupIsSelectedAndAlignedAsOne() {
        GameMap grouped = Arranging.grouped(MAP, List.of("table", "candle"));
        assertThat(SELECT.selects(drag(Selection.NONE, false, 5.5, 4.5), grouped)
                        .ids())
                .containsExactly("table", "candle");
        GameMap aligned = Arranging.aligned(
                MODULE, grouped, Selection.of(List.of("table", "candle", "orc")).things(grouped), Arranging.Side.RIGHT);
        assertThat(Stream.of("table", "candle", "orc")
                        .map(id -> thing(aligned, id).at().x()))
                .containsExactly(5, 5, 6);
    }

    @Test
    void smallThingsLieOnTopUntilTheyAreSentBack() {
        assertThat(MAP.all(PlacedProp.class).stream().sorted(Stacking.lowestFirst(MODULE)))
                .extracting(MapObject::id)
                .containsExactly("table", "candle");
        assertThat(SELECT.selects(
                                drag(Selection.NONE, false, 4.5, 4.5),
                                Arranging.stacked(MAP, List.of(thing(MAP, "candle")), false))
                        .ids())
                .containsExactly("table");
    }

    @Test
    void whatIsPaintedInARoomLiesOnItsFloorEvenWhenTheRoomIsLocked() {
        Gesture brush = drag(Selection.NONE, false, 3.5, 3.5);
        GameMap painted = new LayerLocks(Set.of(), Set.of("room"), LayerLocks.EVERYTHING)
                .edited(MAP, map -> ShapeTool.BRUSH.apply(brush, map));
        assertThat(new MapGround(MODULE, painted, door -> false)
                        .terrainRef(new Square(3, 3))
                        .id())
                .isEqualTo("lava");
    }

    @Test
    void pastedThingsGetScriptNamesAndAnEncounterOfTheirOwn() {
        Gesture stamp = drag(Selection.NONE, false, 18, 12);
        GameModule pasted =
                new StampTool().finish(stamp, MODULE.with(Kind.MAP, "map", new StampTool().apply(stamp, MAP)));
        GameMap map = pasted.find(Kind.MAP, "map").orElseThrow();
        assertThat(map.things().stream().map(MapObject::tag).filter(tag -> !tag.isEmpty()))
                .containsExactlyInAnyOrder("gate", "gate_2", "boss", "boss_2");
        assertThat(map.all(PlacedCreature.class))
                .extracting(placed -> placed.encounter().id())
                .containsExactlyInAnyOrder("guards", "guards-2");
        assertThat(pasted.find(Kind.ENCOUNTER, "guards-2").orElseThrow().objective())
                .isInstanceOfSatisfying(
                        Objective.Protect.class,
                        protect -> assertThat(protect.who()).isEqualTo("boss_2"));
    }

    @Test
    void stairsMakeTheNextFloorAndLinkBothEnds() {
        GameModule module = new StairsTool().finish(drag(Selection.NONE, false, 8.5, 6.5), MODULE);
        MapExit up =
                module.find(Kind.MAP, "map").orElseThrow().all(MapExit.class).get(0);
        GameMap above = module.find(Kind.MAP, up.to()).orElseThrow();
        assertThat(above.below().id()).isEqualTo("map");
        assertThat(above.thing(up.otherEnd()).orElseThrow().at()).isEqualTo(up.at());
        assertThat(new Regions(new MapGround(module, above, door -> false), above.bounds()).sizeAt(up.at()))
                .isEqualTo(8 * 6);
    }
}
