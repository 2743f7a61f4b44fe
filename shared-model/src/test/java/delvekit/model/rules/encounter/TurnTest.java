package delvekit.model.rules.encounter;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.ActionCost;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.CurrentSituation;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.DelayTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.ReadyAction;
import delvekit.model.rules.command.Reload;
import delvekit.model.schema.Schema;
import delvekit.model.text.Text;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Actions, initiative and the attacks that take a whole turn. */
class TurnTest {
    private static final String STEP_ROOM = "A b\n. .";

    @Test
    void aFullAttackGainsABlowAtSixAndTakesTheWholeTurn() {
        Scenario fight =
                new Scenario(STEP_ROOM).levels("A", "fighter", 6).fight("Ab").act("full-attack", "b");
        assertThat(fight.attackRolls()).containsExactly(19, 14);
        assertThat(fight.refusal(new Move("A", new Square(0, 1)))).isEqualTo("(allowed)");
        assertThat(ActionEconomy.movement(fight.world(), fight.actor("A"))).isLessThan(2);
    }

    @Test
    void walkingRulesOutAFullAttackButAStepDoesNot() {
        Scenario walked = new Scenario("A . . b").fight("Ab").move(2, 0);
        assertThat(walked.refusal(walked.action("full-attack", "b"))).contains("whole turn");
        assertThat(new Scenario("A . b")
                        .fight("Ab")
                        .move(1, 0)
                        .act("full-attack", "b")
                        .attackRolls())
                .hasSize(1);
    }

    @Test
    void twoMovesUseTheStandardActionAndAnIdleStepIsPaidFor() {
        Scenario fight = new Scenario("A . . . . . . . . . . . . . b")
                .fight("Ab")
                .move(1, 0)
                .move(6, 0);
        assertThat(ActionEconomy.has(fight.world(), fight.actor("A"), ActionCost.STANDARD))
                .isTrue();
        fight.move(7, 0);
        assertThat(ActionEconomy.has(fight.world(), fight.actor("A"), ActionCost.STANDARD))
                .isFalse();
        assertThat(fight.refusal(new Move("A", new Square(13, 0)))).contains("cannot get there");
        assertThat(fight.move(12, 0).current()).isEqualTo("b");
    }

    @Test
    void thereIsOneSwiftActionATurn() {
        Scenario fight =
                new Scenario("A b").levels("A", "paladin", 5).fight("Ab").act("smite-evil", "A");
        assertThat(fight.refusal(fight.action("smite-evil", "A"))).contains("already taken a swift action");
        assertThat(fight.refusal(new Attack("A", "b"))).isEqualTo("(allowed)");
    }

    @Test
    void twoWeaponsCostLessWithALightOneAndTheFeat() {
        Supplier<Scenario> armed =
                () -> new Scenario("A b").give("A", "'offHand': 'dagger'").fight("Ab");
        assertThat(armed.get().act("full-attack", "b").attackRolls()).containsExactly(13, 9);
        Scenario trained = armed.get().feats("A", "two-weapon-fighting").act("full-attack", "b");
        assertThat(trained.attackRolls()).containsExactly(15, 15);
        assertThat(trained.damage()).containsExactly(7, 3);
    }

    @Test
    void secondaryNaturalAttacksAreAtMinusFiveWithHalfStrength() {
        Scenario fight = new Scenario("A b")
                .give("A", "'equipment': [], 'naturalAttacks': [{'count': 2}, {'name': 'Bite', 'role': 'secondary'}]")
                .fight("Ab")
                .act("full-attack", "b");
        assertThat(fight.attackRolls()).containsExactly(17, 17, 12);
        assertThat(fight.damage()).containsExactly(6, 6, 4);
    }

    @Test
    void aChargeRunsStraightForPlusTwoAndLowersArmorClass() {
        Scenario fight = new Scenario("A . . . . . . . . b").fight("Ab").act("charge", "b");
        assertThat(fight.actor("A").at()).isEqualTo(new Square(8, 0));
        assertThat(fight.attackRolls()).containsExactly(19);
        assertThat(fight.odds("b", "A").armorClass().total()).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A . b", "A . ~ . b", "A . B . b"})
    void aChargeNeedsTenOpenFeet(String map) {
        Scenario fight = new Scenario(map).fight("Ab");
        assertThat(fight.refusal(fight.action("charge", "b"))).contains("straight, open run");
    }

    @Test
    void cleaveCarriesOnOnceAndGreatCleaveAgain() {
        Supplier<Scenario> ringed = () -> new Scenario("b A c\n. d e")
                .creature("b", "{}")
                .creature("c", "{}")
                .creature("d", "{}")
                .creature("e", "{}")
                .fight("Abcde");
        assertThat(ringed.get().feats("A", "cleave").attack("b").attackRolls()).hasSize(2);
        assertThat(ringed.get().feats("A", "cleave", "great-cleave").attack("b").attackRolls())
                .hasSize(4);
    }

    @Test
    void aCoupDeGraceIsACriticalHitAndThenASaveAgainstDeath() {
        Scenario fight = new Scenario("A b").fight("Ab");
        assertThat(fight.refusal(fight.action("coup-de-grace", "b"))).contains("helpless");
        assertThat(fight.under("b", "paralyzed").act("coup-de-grace", "b").log())
                .containsSubsequence("b takes 14 slashing damage", "b fails a Fortitude save (14 vs 24)", "b dies");
    }

    @Test
    void aCrossbowMustBeReloaded() {
        Scenario fight = new Scenario("A . . b")
                .give("A", "'equipment': ['light-crossbow']")
                .fight("Ab")
                .attack("b")
                .pass()
                .pass();
        assertThat(fight.refusal(new Attack("A", "b"))).contains("needs reloading");
        assertThat(fight.play(new Reload("A")).attack("b").damage()).containsExactly(4);
    }

    @Test
    void delayingMovesATurnForGood() {
        Scenario fight = new Scenario("A b c").fight("Abc").play(new DelayTurn("A", "b"));
        assertThat(List.of(
                        fight.current(),
                        fight.pass().current(),
                        fight.pass().current(),
                        fight.pass().current()))
                .containsExactly("b", "A", "c", "b");
    }

    @Test
    void aReadiedAttackMeetsWhoeverComesInReach() {
        Scenario fight = new Scenario("A . . . b")
                .fight("Ab")
                .play(new ReadyAction("A", ReadyTrigger.APPROACH))
                .move(1, 0);
        assertThat(fight.log()).containsSubsequence("A was ready for that", "A hits b (17 vs 10)");
    }

    @Test
    void aReadiedShotCanSpoilASpell() {
        Scenario fight = new Scenario("A . . b")
                .give("A", "'equipment': ['shortbow']")
                .levels("b", "wizard", 5)
                .give("b", "'abilities': {'intelligence': 14}, 'spells': ['magic-missile']")
                .fight("Ab")
                .play(new ReadyAction("A", ReadyTrigger.SPELL))
                .play(new CastSpell("b", Ref.to("magic-missile"), new Square(0, 0)));
        assertThat(fight.log()).contains("b loses Magic Missile");
        assertThat(fight.actor("A").wounds()).isZero();
    }

    @Test
    void anAmbushGivesThoseWhoNoticeOneActionAndTheRestNone() {
        Scenario road = new Scenario("B A . . . . . . . c")
                .with(Kind.ENCOUNTER, "trap", "{'ambush': true}")
                .editMap(map -> map.with(Schema.with(map.thing("c").orElseThrow(), "encounter", Ref.to("trap"))))
                .dice("A/noticing", 2)
                .dice("B/noticing", 15)
                .dice("A/initiative", 20)
                .dice("B/initiative", 15)
                .play(new Move("A", new Square(5, 0)));
        assertThat(road.log()).contains("A is surprised", "Surprise round");
        assertThat(road.current()).isEqualTo("B");
        assertThat(ActionEconomy.lacks(road.world(), road.actor("B"), ActionCost.FULL_ROUND)
                        .map(Text::toString))
                .isPresent();
        assertThat(CurrentSituation.isFlatFooted(road.pass().world(), road.actor("A")))
                .isTrue();
        assertThat(road.pass().current()).isEqualTo("A");
    }

    @Test
    void aVeryFastCreatureHasAFurtherTurnAmongTheOthers() {
        Scenario fight = new Scenario("A b B c")
                .give("b", "'traits': ['blinding-speed']")
                .fight("AbBc")
                .pass()
                .pass()
                .pass();
        assertThat(Stream.generate(() -> fight.pass().current()).limit(6))
                .containsExactly("A", "b", "B", "c", "b", "A");
    }
}
