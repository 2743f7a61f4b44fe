package delvekit.model.floorplan;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.OutlineChecks;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.WallLine;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edges and squares that the rules get from free shapes. */
class FloorplanTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");
    private static final Spot MIDDLE = new Spot(12.5, 12.5);
    private static final GameMap BLANK = GameMap.blank("", 25, 25, Ref.to("grass"));

    private static Room room(String id, Curve curve) {
        return Outlined.through(MapObject.blank(Room.class, id, Square.ZERO), curve.vertices())
                .withWall(Ref.to("stone-wall"))
                .withFloor(Ref.to("planks"))
                .withOrder(id.charAt(0));
    }

    private static Room box(String id, double left, double top, double right, double bottom) {
        return room(id, Curve.box(new Spot(left, top), new Spot(right, bottom)));
    }

    private static List<Vertex> corners(List<Spot> spots) {
        return spots.stream().map(Vertex::corner).toList();
    }

    private static WallLine wall(List<Spot> line) {
        return Outlined.through(
                        MapObject.blank(WallLine.class, Ids.derive(line.toString()), Square.ZERO), corners(line))
                .withWall(Ref.to("stone-wall"));
    }

    private static MapGround ground(boolean doorsOpen, MapObject... things) {
        return new MapGround(MODULE, BLANK.plus(List.of(things)), door -> doorsOpen);
    }

    private static boolean connects(MapGround ground) {
        Regions regions = new Regions(ground, BLANK.bounds());
        return regions.of(MIDDLE.square()) == regions.of(Square.ZERO);
    }

    /** From four to eleven points round the middle, some of them curved. */
    private static Curve outline(Random random) {
        int count = 4 + random.nextInt(8);
        double turn = random.nextDouble() * 7;
        return new Curve(
                IntStream.range(0, count)
                        .mapToObj(i -> new Vertex(0, 0, random.nextBoolean())
                                .movedTo(MIDDLE.moved(turn + i * Math.PI * 2 / count, 4 + random.nextDouble() * 4)))
                        .toList(),
                true);
    }

    @Property(tries = 150, seed = "3")
    void noClosedOutlineLeaksMovementOrSight(@ForAll long seed) {
        Curve outline = outline(new Random(seed));
        MapGround ground = ground(true, room("a", outline));
        Regions regions = new Regions(ground, BLANK.bounds());
        Patch inside = new Patch(Polygons.inside(outline.spots()));
        Map<Boolean, List<Square>> sides = BLANK.bounds().squares().stream()
                .collect(Collectors.partitioningBy(
                        square -> inside.holds(ground.floorplan().anchor(square))));
        assertThat(sides.get(true))
                .isNotEmpty()
                .noneMatch(square -> regions.of(square) == regions.of(Square.ZERO))
                .allMatch(square -> ground.terrainRef(square).id().equals("planks"));
        assertThat(sides.get(false))
                .allMatch(square -> ground.terrainRef(square).id().equals("grass"))
                .noneMatch(square -> Sight.between(ground.toTheEye(), MIDDLE.square(), square));
    }

    @Property(tries = 150, seed = "4")
    void anOutlineThatCrossesItselfOrLeavesTheMapStillKeepsItsInsideIn(@ForAll long seed) {
        Random random = new Random(seed);
        Curve tangle = new Curve(
                IntStream.range(0, 3 + random.nextInt(6))
                        .mapToObj(i -> new Vertex(
                                2 + random.nextDouble() * 30, 2 + random.nextDouble() * 30, random.nextInt(4) == 0))
                        .toList(),
                true);
        Room room = room("a", tangle);
        MapGround ground =
                ground(true, room, room("b", outline(random)).withMeeting(Room.Meeting.values()[random.nextInt(2)]));
        Regions regions = new Regions(ground, BLANK.bounds());
        Set<Integer> indoors = BLANK.bounds().squares().stream()
                .filter(square -> ground.floorplan().floor(square) != null)
                .map(regions::of)
                .collect(Collectors.toSet());
        assertThat(BLANK.bounds().squares())
                .filteredOn(square -> ground.floorplan().floor(square) == null
                        && !ground.floorplan().divides(square)
                        && (square.x() == 0 || square.y() == 0))
                .noneMatch(square -> indoors.contains(regions.of(square)));
    }

    @Property(tries = 200, seed = "5")
    void aDoorAnywhereInAnyWallLetsThePartyByOnlyWhenItIsOpen(@ForAll long seed) {
        Random random = new Random(seed);
        Curve outline = outline(random);
        List<Spot> leg = outline.leg(0);
        Spot from = leg.get((leg.size() - 1) / 2)
                .towards(leg.get((leg.size() - 1) / 2 + 1), 0.2 + 0.3 * random.nextDouble());
        List<Vertex> span =
                corners(List.of(from, Curve.nearest(leg, from.moved(from.angleTo(leg.get(leg.size() - 1)), 1))));
        Door door = Outlined.through(MapObject.blank(Door.class, "d", Square.ZERO), span);
        assertThat(connects(ground(false, room("a", outline), door))).as("shut").isFalse();
        assertThat(connects(ground(true, room("a", outline), door))).as("open").isTrue();
        PlacedOpening window = Outlined.through(MapObject.blank(PlacedOpening.class, "w", Square.ZERO), span)
                .withDesign(Ref.to("window"));
        MapGround windowed = ground(true, room("a", outline), window);
        assertThat(connects(windowed)).as("by a window").isFalse();
        assertThat(windowed.floorplan().edgesOf(window)).isNotEmpty().noneMatch(windowed::blocksSight);
    }

    @Property(tries = 300, seed = "6")
    void aPassageOneSquareWideCanBeWalkedAtAnyAngleAndRoundABend(@ForAll long seed) {
        Random random = new Random(seed);
        Spot start = MIDDLE.plus(new Spot(random.nextDouble(), random.nextDouble()));
        double angle = random.nextBoolean() ? random.nextInt(8) * Math.PI / 4 : random.nextDouble() * 7;
        Spot bend = start.moved(angle, 6);
        Spot end = bend.moved(angle + (random.nextBoolean() ? 0 : random.nextDouble() * 2 - 1), 3.5);
        Spot reach = new Spot(1.5, 1.5);
        List<Spot> ring = Polygons.lines(Polygons.union(List.of(
                        Polygons.line(List.of(start, bend, end)).buffer(0.5),
                        Polygons.inside(Curve.round(start.minus(reach), start.plus(reach))
                                .spots()),
                        Polygons.inside(
                                Curve.round(end.minus(reach), end.plus(reach)).spots()))))
                .get(0);
        MapGround ground = ground(true, wall(ring));
        Regions regions = new Regions(ground, BLANK.bounds());
        assertThat(regions.of(start.square()))
                .isEqualTo(regions.of(end.square()))
                .isNotEqualTo(regions.of(Square.ZERO));
        assertThat(ground.floorplan().narrows()).isEmpty();
    }

    @Property(tries = 200, seed = "7")
    void aGapOneSquareWideIsAWayThroughEvenWhereThereIsAWayRound(@ForAll long seed) {
        Random random = new Random(seed);
        Spot gap = MIDDLE.plus(new Spot(random.nextDouble(), random.nextDouble()));
        double angle = random.nextDouble() * 7;
        MapGround ground = ground(
                true,
                wall(List.of(gap.moved(angle, 0.5), gap.moved(angle, 9))),
                wall(List.of(gap.moved(angle, -0.5), gap.moved(angle, -9))));
        Square beyond = gap.moved(angle + Math.PI / 2, 2).square();
        assertThat(Routes.search(
                                ground,
                                Area.of(gap.moved(angle + Math.PI / 2, -2).square(), 1),
                                Routes.halves(45),
                                area -> 1,
                                beyond::equals)
                        .to(beyond))
                .isPresent();
    }

    @Property(tries = 100, seed = "8")
    void aBridgeOneSquareWideCanBeCrossedAtAnyAngle(@ForAll long seed) {
        Random random = new Random(seed);
        Spot end = MIDDLE.moved(random.nextBoolean() ? random.nextInt(8) * Math.PI / 4 : random.nextDouble() * 7, 9);
        MapPath bridge = Outlined.through(
                        MapObject.blank(MapPath.class, "p", Square.ZERO), corners(List.of(MIDDLE, end)))
                .withTerrain(Ref.to("bridge"))
                .withWidth(1);
        Regions regions = new Regions(
                new MapGround(MODULE, BLANK.withBase(Ref.to("chasm")).with(bridge), door -> true), BLANK.bounds());
        assertThat(regions.of(end.towards(MIDDLE, 0.01).plus(Floorplan.NUDGE).square()))
                .isNotEqualTo(Regions.NONE)
                .isEqualTo(regions.of(MIDDLE.square()));
    }

    @Test
    void aPassageThatHoldsNoSquaresMiddleStaysOpen() {
        assertThat(connects(ground(
                        true,
                        wall(List.of(
                                new Spot(4, 11.7),
                                new Spot(10, 11.7),
                                new Spot(10, 9),
                                new Spot(15, 9),
                                new Spot(15, 15),
                                new Spot(10, 15),
                                new Spot(10, 12.3),
                                new Spot(4, 12.3))))))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"LIES_OVER_THEM,12,16", "JOINS_THEM,28,28", "CUTS_THEM,12,613"})
    void roomsLieOverJoinAndCut(Room.Meeting meeting, int first, int second) {
        Regions regions = new Regions(
                ground(true, box("a", 1, 1, 5, 5), box("b", 3, 3, 7, 7).withMeeting(meeting)), BLANK.bounds());
        assertThat(List.of(regions.sizeAt(new Square(1, 1)), regions.sizeAt(new Square(6, 6))))
                .containsExactly(first, second);
    }

    @Test
    void roomsThatJoinKeepTheOuterWallThatTheyShare() {
        assertThat(new Regions(
                                ground(
                                        true,
                                        box("a", 1, 1, 5, 5),
                                        box("b", 3, 1, 9, 3).withMeeting(Room.Meeting.JOINS_THEM)),
                                BLANK.bounds())
                        .sizeAt(new Square(1, 1)))
                .isEqualTo(16 + 8);
    }

    @Test
    void pointsOnACircleGiveThatCircle() {
        assertThat(Curve.round(new Spot(0, 0), new Spot(10, 10)).spots())
                .allMatch(spot -> Math.abs(spot.distanceTo(new Spot(5, 5)) - 5) < 0.002);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0 6,6 6,0 0,4|crosses itself",
                "0,0 3,3 6,6|has no area",
                "0,0 30,0 0,6|leaves the map",
                "0,0|has no length"
            })
    void aBadOutlineIsReported(String points, String fault) {
        Room room = box("a", 2, 2, 4, 4)
                .withPoints(Pattern.compile(" ")
                        .splitAsStream(points)
                        .map(Vertex::parse)
                        .toList());
        assertThat(OutlineChecks.of(MODULE, BLANK.with(room)))
                .singleElement()
                .extracting(OutlineChecks.Fault::message)
                .asString()
                .contains(fault);
    }

    @Test
    void ofTwoPassagesThatShareTheirSquaresOneIsReported() {
        GameMap map = BLANK.plus(List.of(
                wall(List.of(new Spot(12, -1), new Spot(12, 12))),
                wall(List.of(new Spot(8, 12), new Spot(16, 12))),
                wall(List.of(new Spot(4, 12.5), new Spot(20, 12.5))),
                wall(List.of(new Spot(8, 13), new Spot(16, 13))),
                wall(List.of(new Spot(12, 13), new Spot(12, 26)))));
        assertThat(OutlineChecks.of(MODULE, map))
                .isNotEmpty()
                .allMatch(fault -> fault.at().y() == 12 && fault.message().contains("looks open"));
    }
}
