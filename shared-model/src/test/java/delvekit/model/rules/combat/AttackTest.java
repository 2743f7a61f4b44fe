package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Tactics;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Move;
import delvekit.model.state.GameState;
import org.junit.jupiter.api.Test;

class AttackTest {
    private static Scenario duel() {
        return new Scenario("A b").fight("Ab");
    }

    @Test
    void aHitDealsWeaponDamagePlusStrength() {
        assertThat(duel().dice("attack", 3)
                        .dice("damage", 5)
                        .play(new Attack("A", "b"))
                        .log())
                .containsExactly("A hits b (10 vs 10)", "b takes 8 slashing damage");
    }

    @Test
    void oneShortOfArmorClassMisses() {
        assertThat(duel().dice("attack", 2).play(new Attack("A", "b")).log()).containsExactly("A misses b (9 vs 10)");
    }

    @Test
    void aNaturalTwentyAlwaysHitsAndANaturalOneAlwaysMisses() {
        assertThat(duel().creature("b", "{'naturalArmor': 40}")
                        .dice("attack", 20)
                        .play(new Attack("A", "b"))
                        .log())
                .contains("A hits b (27 vs 50, a natural 20)");
        assertThat(duel().creature("b", "{'abilities': {'dexterity': 1}}")
                        .dice("attack", 1)
                        .play(new Attack("A", "b"))
                        .log())
                .containsExactly("A misses b (8 vs 5, a natural 1)");
    }

    @Test
    void aConfirmedThreatRollsDamageTwice() {
        assertThat(duel().dice("attack", 19)
                        .dice("confirm", 3)
                        .dice("damage", 2, 7)
                        .play(new Attack("A", "b"))
                        .actor("b")
                        .wounds())
                .isEqualTo(15);
        assertThat(duel().dice("attack", 19)
                        .dice("confirm", 2)
                        .dice("damage", 2, 7)
                        .play(new Attack("A", "b"))
                        .actor("b")
                        .wounds())
                .isEqualTo(5);
    }

    @Test
    void aSwordDoesNotReachTenFeetOrThroughAWall() {
        assertThat(new Scenario("A . b").fight("Ab").refusal(new Attack("A", "b")))
                .isEqualTo("b is out of reach.");
        assertThat(duel().wall(new Square(0, 0), new Square(1, 0)).refusal(new Attack("A", "b")))
                .isEqualTo("b is out of sight.");
    }

    @Test
    void aTurnHasOneStandardAction() {
        assertThat(duel().play(new Attack("A", "b")).refusal(new Attack("A", "b")))
                .contains("no standard action left");
        assertThat(duel().refusal(new Attack("b", "A"))).isEqualTo("It is not b's turn.");
    }

    @Test
    void fellingTheLastEnemyIsVictory() {
        Scenario fight = duel().creature("b", "{}").play(new Attack("A", "b"));
        assertThat(fight.log()).containsSubsequence("b dies", "Victory");
        assertThat(fight.state().battle()).isEmpty();
    }

    @Test
    void fellingTheLastHeroIsDefeat() {
        assertThat(new Scenario("A b")
                        .creature("A", "{}")
                        .fight("bA")
                        .play(new Attack("b", "A"))
                        .state()
                        .ending())
                .isEqualTo(GameState.Ending.DEFEAT);
    }

    @Test
    void theAiChargesOverOpenGroundAndOtherwiseWalksUpAndStrikes() {
        Scenario open = new Scenario("A . . . b").give("A", "'naturalArmor': 8").fight("bA");
        assertThat(Tactics.next(open.world())).isEqualTo(open.action("charge", "A"));
        Scenario muddy = new Scenario("A . ~ . b").fight("bA");
        muddy.play(Tactics.next(muddy.world()));
        assertThat(Tactics.next(muddy.world())).isEqualTo(new Attack("b", "A"));
    }

    @Test
    void theAiStandsUpFirstAndRunsWhenFrightened() {
        Scenario fight = new Scenario("A b . .")
                .fight("Ab")
                .dice("b/attack", 1)
                .dice("A/contest", 20)
                .act("trip", "b")
                .pass();
        assertThat(Tactics.next(fight.world())).isEqualTo(fight.action("stand-up", "b"));
        assertThat(Tactics.next(new Scenario("A b . .")
                        .under("b", "frightened")
                        .fight("bA")
                        .world()))
                .isEqualTo(new Move("b", new Square(3, 0)));
    }
}
