package delvekit.model.query;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Move;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What follows from where creatures stand. */
class PositionTest {
    @Test
    void leavingAThreatenedSquareProvokesOnceAndAStepNever() {
        assertThat(new Scenario("A . . .\n. b . .").fight("Ab").move(3, 0).opportunists())
                .containsExactly("b");
        Scenario stepped = new Scenario(". . A b").fight("Ab").move(1, 0);
        assertThat(stepped.opportunists()).isEmpty();
        assertThat(stepped.refusal(new Move("A", new Square(0, 0)))).contains("no further");
    }

    @Test
    void thereIsOneOpportunityARoundWithoutCombatReflexes() {
        Function<String[], List<String>> second = feats -> new Scenario(". . A c B . .")
                .feats("c", feats)
                .give("c", "'abilities': {'dexterity': 14}")
                .fight("ABc")
                .move(0, 0)
                .pass()
                .move(6, 0)
                .opportunists();
        assertThat(second.apply(new String[0])).isEmpty();
        assertThat(second.apply(new String[] {"combat-reflexes"})).containsExactly("c");
    }

    @Test
    void tumblingSlipsPast() {
        assertThat(new Scenario(". . A b")
                        .give("A", "'skills': [{'skill': 'tumble', 'ranks': 5}]")
                        .fight("Ab")
                        .move(0, 0)
                        .opportunists())
                .isEmpty();
    }

    @Test
    void aLargeCreatureReachesTenFeetAndStrikesWhoeverCloses() {
        Scenario fight = new Scenario("A . . . b .\n. . . . . .")
                .give("b", "'body': {'size': 'large'}")
                .fight("Ab");
        assertThat(Threats.squares(fight.world(), fight.actor("b")))
                .contains(new Square(2, 0))
                .doesNotContain(new Square(1, 0));
        assertThat(fight.move(3, 0).opportunists()).containsExactly("b");
        assertThat(fight.damage()).containsExactly(9);
    }

    @ParameterizedTest
    @CsvSource({"fine,18,1", "tiny,12,1", "small,11,1", "huge,8,3", "colossal,2,6"})
    void sizeSetsArmorClassAndSpace(String size, int armorClass, int squares) {
        Actor actor =
                new Scenario("A").give("A", "'body': {'size': '" + size + "'}").actor("A");
        assertThat(List.of(
                        DerivedStats.armorClass(actor.sheet().atRest(), false, false)
                                .total(),
                        actor.area().width()))
                .containsExactly(armorClass, squares);
    }

    @Test
    void aReachWeaponCannotStrikeBesideItsWielder() {
        Scenario fight =
                new Scenario("b A . c").give("A", "'equipment': ['glaive']").fight("Abc");
        assertThat(List.of(fight.refusal(new Attack("A", "b")), fight.refusal(new Attack("A", "c"))))
                .containsExactly("b is out of reach.", "(allowed)");
    }

    @Test
    void flankingNeedsOppositeSidesAndOpensASneakAttack() {
        assertThat(new Scenario("A c\n. B").fight("ABc").odds("A", "c").bonus().total())
                .isEqualTo(7);
        assertThat(new Scenario("A c B").fight("ABc").odds("A", "c").bonus().total())
                .isEqualTo(9);
        Supplier<Scenario> rogue = () -> new Scenario("A c B")
                .levels("A", "rogue", 3)
                .give("A", "'equipment': ['dagger']")
                .fight("ABc");
        assertThat(rogue.get().attack("c").damage()).containsExactly(11);
        assertThat(rogue.get().levels("c", "undead", 4).attack("c").damage()).containsExactly(5);
    }

    @Test
    void aCreatureOrACornerInTheWayGivesCover() {
        assertThat(new Scenario("A c . b")
                        .give("A", "'equipment': ['shortbow']")
                        .fight("Abc")
                        .odds("A", "b")
                        .armorClass()
                        .total())
                .isEqualTo(14);
        assertThat(new Scenario("A #\n. b")
                        .fight("Ab")
                        .odds("A", "b")
                        .armorClass()
                        .total())
                .isEqualTo(14);
        assertThat(new Scenario("A .\n. b")
                        .fight("Ab")
                        .odds("A", "b")
                        .armorClass()
                        .total())
                .isEqualTo(10);
    }

    @Test
    void concealmentTurnsAHitIntoAMiss() {
        assertThat(new Scenario("A b")
                        .under("b", "blurred")
                        .fight("Ab")
                        .dice("concealment", 20)
                        .attack("b")
                        .log())
                .containsExactly("A misses b (concealed)");
        assertThat(new Scenario("A b")
                        .under("b", "blurred")
                        .fight("Ab")
                        .dice("concealment", 21)
                        .attack("b")
                        .damage())
                .containsExactly(7);
    }

    @Test
    void theInvisibleAreHardToHitAndCatchOthersOffGuard() {
        Scenario fight = new Scenario("A b")
                .under("b", "unseen")
                .give("A", "'abilities': {'dexterity': 16}")
                .fight("Ab");
        assertThat(List.of(
                        fight.odds("A", "b").concealment(),
                        fight.odds("b", "A").bonus().total(),
                        fight.odds("b", "A").armorClass().total()))
                .containsExactly(50, 9, 10);
    }

    @Test
    void aFlierCrossesAChasmAndLavaUnharmed() {
        Move across = new Move("A", new Square(3, 0));
        assertThat(new Scenario("A * ! .").refusal(across)).isEqualTo("There is no way there.");
        assertThat(new Scenario("A * ! .")
                        .give("A", "'body': {'fly': 30}")
                        .play(across)
                        .actor("A")
                        .wounds())
                .isZero();
    }

    @Test
    void deepWaterIsSwumAtHalfSpeedOrAtASwimSpeed() {
        Move across = new Move("A", new Square(2, 0));
        assertThat(across.route(new Scenario("A = =").world()).orElseThrow().halves())
                .isEqualTo(8);
        assertThat(across.route(new Scenario("A = =")
                                .give("A", "'body': {'swim': 30}")
                                .world())
                        .orElseThrow()
                        .halves())
                .isEqualTo(4);
    }

    @Test
    void factionsMakeAThreeWayFightAndLeaveBystandersOut() {
        Scenario fight = new Scenario("A b c d e")
                .faction("c", "wild-beasts")
                .faction("d", "allies")
                .faction("e", "bystanders")
                .reload();
        World world = fight.world();
        Function<String, List<String>> foes = id -> world.actors().stream()
                .filter(world.actor(id).orElseThrow()::opposes)
                .map(Actor::id)
                .toList();
        assertThat(Stream.of("A", "b", "c", "d", "e").map(foes))
                .containsExactly(
                        List.of("b", "c"),
                        List.of("A", "c", "d"),
                        List.of("A", "b", "d"),
                        List.of("b", "c"),
                        List.of());
        assertThat(fight.state().battle().orElseThrow().actors()).containsExactlyInAnyOrder("A", "b", "c", "d");
    }
}
