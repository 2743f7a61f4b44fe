package delvekit.model.floorplan;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.Roofs;
import delvekit.model.query.Vision;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Search;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Doors, windows, roofs and turned props in play. */
class OpeningsTest {
    private static final Edge BETWEEN = new Edge(new Square(3, 0), Edge.Border.WEST);

    private static Scenario with(Scenario scene, String json) {
        return scene.editMap(map -> map.plus(
                Scenario.read(GameMap.class, "{'things': [" + json + "]}").things()));
    }

    private static Scenario through(String design) {
        return with(
                        new Scenario("A . . b").wall(new Square(2, 0), new Square(3, 0)),
                        "{'type': 'opening', 'id': 'o', 'at': '3,0', 'border': 'west', 'design': '" + design + "'}")
                .fight("Ab");
    }

    @ParameterizedTest
    @CsvSource({
        "window,false,true,true",
        "glazed-window,false,true,false",
        "bars,false,true,true",
        "arrow-slit,false,true,true",
        "curtain,true,false,true",
        "archway,true,true,true"
    })
    void eachOpeningAnswersForMovementSightAndMissiles(String design, boolean walked, boolean seen, boolean shot) {
        World world = through(design).world();
        assertThat(List.of(
                        !world.ground().blocksMovement(BETWEEN),
                        !world.ground().blocksAllMovement(BETWEEN),
                        new Vision(world).sees(new Square(3, 0)),
                        !world.ground().blocksMissiles(BETWEEN)))
                .containsExactly(walked, walked, seen, shot);
    }

    @ParameterizedTest
    @CsvSource({"archway,10", "window,14", "arrow-slit,18"})
    void anArrowSlitGivesImprovedCover(String design, int armorClass) {
        assertThat(through(design)
                        .give("A", "'equipment': ['longbow']")
                        .odds("A", "b")
                        .armorClass()
                        .total())
                .isEqualTo(armorClass);
    }

    @Test
    void nobodyIsShotThroughGlass() {
        assertThat(through("glazed-window")
                        .give("A", "'equipment': ['longbow']")
                        .refusal(new Attack("A", "b")))
                .isNotEqualTo("(allowed)");
    }

    @Test
    void aDoorsTrapGoesOffOnce() {
        Scenario scene = with(
                new Scenario("A ."),
                "{'type': 'door', 'id': 'd', 'at': '1,0', 'border': 'west', 'name': 'vault door', 'disarm': 40, 'trap': [{'type': 'damage', 'amount': '5'}]}");
        IntStream.range(0, 3).forEach(unused -> scene.play(new Interact("A", "d")));
        assertThat(scene.actor("A").wounds()).isEqualTo(5);
    }

    private static Scenario hut(String door) {
        return with(
                with(
                        new Scenario("""
    . . . . . . .
    A . . . . . .
    . . . . . . .
    . . . . . . .
    """),
                        "{'type': 'room', 'id': 'r', 'at': '3,0', 'wall': 'stone-wall', 'roof': 'thatch', 'points': ['0,0', '4,0', '4,4', '0,4']}"),
                "{'type': 'door', 'id': 'd', 'at': '3,1', 'border': 'west', 'points': ['0,0', '0,2']" + door + "}");
    }

    @Test
    void aRoofIsOffFromTheOpenDoorwayOnAndAWideDoorOpensFromEitherHalf() {
        Scenario scene = hut("").move(2, 2);
        assertThat(Roofs.standing(scene.world())).hasSize(1);
        assertThat(Roofs.standing(scene.play(new Interact("A", "d")).world())).isEmpty();
        assertThat(Roofs.standing(scene.move(5, 1).world())).isEmpty();
        assertThat(Roofs.standing(scene.move(0, 1).world())).hasSize(1);
    }

    @Test
    void aSecretDoorInAFreeWallIsWallUntilItIsFound() {
        Scenario scene = hut(", 'secret': 18").move(2, 1);
        assertThat(scene.world().ground().wall(new Edge(new Square(3, 1), Edge.Border.WEST)))
                .isNotNull();
        assertThat(scene.play(new Search("A"))
                        .play(new Interact("A", "d"))
                        .move(4, 1)
                        .actor("A")
                        .at())
                .isEqualTo(new Square(4, 1));
    }

    @Test
    void aFormatOnePropKeepsItsSquaresAndATurnedOneHasThoseThatItCovers() {
        Prop table = ModuleReader.coreRules().find(Kind.PROP, "table").orElseThrow();
        PlacedProp old = Scenario.read(PlacedProp.class, "{'at': '2,2', 'prop': 'table', 'turns': 3}");
        assertThat(List.of(old.angle(), old.area(table))).containsExactly(270.0, new Area(new Square(2, 2), 1, 2));
        assertThat(old.laid(table, new Spot(3, 3), 45).squares(table))
                .containsExactly(new Square(2, 2), new Square(3, 3));
    }
}
