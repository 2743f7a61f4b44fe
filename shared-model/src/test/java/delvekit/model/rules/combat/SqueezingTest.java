package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.Move;
import org.junit.jupiter.api.Test;

class SqueezingTest {
    private static Scenario ogre(String map) {
        return new Scenario(map)
                .give("A", "'body': {'size': 'large', 'speed': 40}")
                .fight("Ab");
    }

    @Test
    void anOgrePassesAGapOfFiveFeetAtHalfSpeed() {
        Scenario fight = ogre("A.....b\n..##...");
        // Three of the four steps would have it in the rock, and cost double.
        assertThat(new Move("A", new Square(4, 0))
                        .route(fight.world())
                        .orElseThrow()
                        .halves())
                .isEqualTo(2 * (3 * 2 + 1));
        assertThat(fight.move(4, 0).actor("A").area().width()).isEqualTo(2);
    }

    @Test
    void inTheGapItLosesFourFromAttacksAndArmorClass() {
        Scenario fight = ogre("A..b..\n..####");
        int attack = fight.odds("A", "b").bonus().total();
        fight.move(2, 0);
        assertThat(fight.odds("A", "b").bonus().total()).isEqualTo(attack - 4);
        assertThat(fight.odds("b", "A").armorClass().total()).isEqualTo(10 - 1 - 4);
    }

    @Test
    void itDoesNotStopHalfInAWallWhereItCouldStandWhole() {
        Scenario fight = ogre("A....b\n......\n######");
        assertThat(fight.refusal(new Move("A", new Square(1, 1)))).contains("no room");
    }

    @Test
    void aHugeCreatureNeedsTenFeet() {
        Scenario fight = new Scenario("A........b\n...##.....\n...##.....")
                .give("A", "'body': {'size': 'huge', 'speed': 80}")
                .fight("Ab");
        assertThat(fight.refusal(new Move("A", new Square(5, 0)))).isNotEqualTo("(allowed)");
    }
}
