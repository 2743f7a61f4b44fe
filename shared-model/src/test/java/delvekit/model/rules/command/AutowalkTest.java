package delvekit.model.rules.command;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.schema.Schema;
import delvekit.model.state.MapState;
import delvekit.model.state.MapTraces;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In each drawing A walks, and X marks where it should stop. */
class AutowalkTest {
    private static final Square EAST = new Square(1, 0);

    private static Scenario place(String drawing) {
        return new Scenario(drawing.replace('X', '.'));
    }

    private static Square mark(String drawing) {
        List<String> rows = drawing.lines().map(row -> row.replace(" ", "")).toList();
        int y = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).contains("X"))
                .findFirst()
                .orElseThrow();
        return new Square(rows.get(y).indexOf('X'), y);
    }

    private static Square walk(Scenario game, Square heading) {
        Optional<Autowalk> walk = new Autowalk("A", heading, false).next(game.world());
        while (walk.isPresent()) {
            game.play(walk.get().move(game.world()));
            walk = walk.filter(unused -> !Autowalk.isInterruptedBy(game.events(Event.class)))
                    .flatMap(step -> step.next(game.world()));
        }
        return game.actor("A").at();
    }

    private static Scenario check(String drawing, UnaryOperator<Scenario> setUp) {
        Scenario game = setUp.apply(place(drawing));
        assertThat(walk(game, EAST)).isEqualTo(mark(drawing));
        return game;
    }

    private static UnaryOperator<Scenario> with(String thing) {
        return game -> game.editMap(map -> map.plus(
                Scenario.read(GameMap.class, "{'things': [" + thing + "]}").things()));
    }

    @Test
    void itGoesStraightOnInARoomAndStopsBesideTheWallWithNoTurnLost() {
        Scenario game = check("""
          . . . . . #
          A . . . X #
          . . . . . .""", same -> same);
        assertThat(game.state().clock()).isEqualTo(4);
        assertThat(new Autowalk("A", EAST, false).next(game.world())).isEmpty();
    }

    @Test
    void itCrossesARoomDiagonally() {
        String drawing = """
          A . . .
          . . . .
          . . X .""";
        assertThat(walk(place(drawing), new Square(1, 1))).isEqualTo(mark(drawing));
    }

    @Test
    void itFollowsAPassageRoundItsBends() {
        check("""
          A . . # # #
          # # . # X #
          # # . # . #
          # # . . . #""", same -> same);
    }

    @Test
    void itStopsOneStepBeforeAJunctionAndThenGoesThroughIt() {
        Scenario game = check("""
          # # # . # #
          A . X . . .
          # # # # # #""", same -> same);
        assertThat(walk(game, EAST)).isEqualTo(new Square(5, 1));
    }

    @Test
    void itStopsBeforeAPassageOpensIntoARoom() {
        check("""
          # # # . .
          A . X . .
          # # # . .""", same -> same);
    }

    @Test
    void itStopsBeforeAnOpeningInTheWallBesideIt() {
        check("""
          # # # . # #
          A . X . . .
          . . . . . .""", same -> same);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itStopsAtADoorOpenOrShut(boolean open) {
        check(
                "A . X . .",
                with("{'type': 'door', 'id': 'd', 'at': '3,0', 'border': 'west', 'startsOpen': " + open + "}"));
    }

    @Test
    void itStopsBeforeHarmfulGround() {
        check("A . X ! .", same -> same);
    }

    @Test
    void itStopsBeforeAnExit() {
        check("A . X . .", with("{'type': 'exit', 'id': 'e', 'at': '3,0'}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
          A . . X . g
          . . . . . .""", """
          A X . . . . .
          . . . . . . .
          . . . g . . .""", """
          . . . . g . .
          . . . . . . .
          A . X . . . ."""})
    void itStopsTwoSquaresFromAnEnemyInAnyDirection(String drawing) {
        check(
                drawing,
                game -> game.with(Kind.ENCOUNTER, "asleep", "{'start': 'script'}")
                        .editMap(map ->
                                map.with(Schema.with(map.thing("g").orElseThrow(), "encounter", Ref.to("asleep")))));
    }

    @Test
    void itStopsBesideAFriend() {
        Scenario passing = check("""
          A . X . . .
          . . . f . .""", game -> game.faction("f", "bystanders"));
        assertThat(walk(passing, EAST)).isEqualTo(new Square(5, 0));
    }

    @Test
    void withAutoSearchItFindsATrapThatItWouldHaveSprung() {
        UnaryOperator<Scenario> trapped = with("{'type': 'trap', 'id': 't', 'at': '5,0', 'search': 20}");
        assertThat(check("A . . . . X .", trapped).actor("A").wounds()).isPositive();
        assertThat(check("A . . X . . .", game -> trapped.apply(game).play(new PlayerSetting.Habits(true, false)))
                        .actor("A")
                        .wounds())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withAutoPickupItTakesWhatItPassesAndGoesOn(boolean on) {
        MapTraces loot = Scenario.read(MapTraces.class, "{'piles': [{'id': 'body', 'at': '2,0', 'gold': 9}]}");
        Scenario game = check(
                "A . . . X",
                start -> start.state(
                                "maps",
                                List.of(MapState.untouched(Ref.to("arena")).withTraces(loot)))
                        .play(new PlayerSetting.Habits(false, on)));
        assertThat(game.state().gold()).isEqualTo(on ? 9 : 0);
    }
}
