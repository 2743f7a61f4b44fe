package delvekit.model.rules.command;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.Door;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveTest {
    private static int feet(Scenario scenario, int x, int y) {
        return Routes.feet(new Move("A", new Square(x, y))
                .route(scenario.world())
                .orElseThrow()
                .halves());
    }

    @Test
    void everySecondDiagonalCostsDouble() {
        Scenario field = new Scenario("""
                A . . . b
                . . . . .
                . . . . .
                . . . . .""").fight("Ab");
        assertThat(List.of(feet(field, 1, 1), feet(field, 2, 2), feet(field, 3, 3)))
                .containsExactly(5, 15, 20);
    }

    @Test
    void difficultGroundCostsDouble() {
        assertThat(feet(new Scenario("A ~ . . b").fight("Ab"), 2, 0)).isEqualTo(15);
    }

    @Test
    void aDiagonalDoesNotCutACorner() {
        assertThat(feet(new Scenario("""
                A # . b
                . . . .""").fight("Ab"), 1, 1)).isEqualTo(10);
    }

    @Test
    void friendsCanBePassedAndEnemiesCannot() {
        Scenario corridor = new Scenario("A B . c .").fight("ABc");
        assertThat(feet(corridor, 2, 0)).isEqualTo(10);
        assertThat(corridor.refusal(new Move("A", new Square(4, 0)))).isEqualTo("A cannot get there this turn.");
    }

    @Test
    void aWalkGoesRoundLava() {
        Scenario cave = new Scenario("""
                A ! .
                . . .""").play(new Move("A", new Square(2, 0)));
        assertThat(cave.actor("A").wounds()).isZero();
        assertThat(new Scenario("A ! .")
                        .play(new Move("A", new Square(2, 0)))
                        .actor("A")
                        .wounds())
                .isPositive();
    }

    @Test
    void aShutDoorBarsTheWayUntilItIsOpened() {
        Scenario hall = new Scenario("A .")
                .editMap(map -> map.with(Scenario.read(Door.class, "{'id': 'door', 'at': '1,0', 'border': 'west'}")));
        Move through = new Move("A", new Square(1, 0));
        assertThat(hall.refusal(through)).isEqualTo("There is no way there.");
        assertThat(hall.play(new Interact("A", "door")).play(through).actor("A").at())
                .isEqualTo(new Square(1, 0));
    }

    @Test
    void aWalkStopsWhereAnEnemyNoticesAndInitiativeSetsTheOrder() {
        Scenario road = new Scenario("A . . . . . . . . . b")
                .dice("A/initiative", 4)
                .dice("b/initiative", 15)
                .play(new Move("A", new Square(9, 0)));
        assertThat(road.actor("A").at()).isEqualTo(new Square(4, 0));
        assertThat(road.state().battle().orElseThrow().actors()).containsExactly("b", "A");
    }
}
