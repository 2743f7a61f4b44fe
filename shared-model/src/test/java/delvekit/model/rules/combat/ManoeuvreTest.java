package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ShoveSquares;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.SetOpportunityAction;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.state.CastingChoices;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManoeuvreTest {
    /** The target misses its attack of opportunity, and loses the contest. */
    private static Scenario winning(String map, String order) {
        return new Scenario(map).fight(order).dice("b/attack", 1).dice("A/contest", 20);
    }

    @Test
    void aBullRushPushesOneSquareAndProvokesItsTarget() {
        Scenario fight = winning("A b .", "Ab").act("bull-rush", "b");
        assertThat(fight.opportunists()).containsExactly("b");
        assertThat(fight.actor("b").at()).isEqualTo(new Square(2, 0));
    }

    @Test
    void aWoundFromTheTargetFoilsAManoeuvreAndALostContestDoesNothing() {
        assertThat(new Scenario("A b .")
                        .fight("Ab")
                        .dice("A/contest", 20)
                        .act("disarm", "b")
                        .log())
                .endsWith("A is driven off, and the Disarm fails");
        assertThat(new Scenario("A b .")
                        .feats("A", "improved-bull-rush")
                        .fight("Ab")
                        .dice("A/contest", 5)
                        .act("bull-rush", "b")
                        .log())
                .containsExactly("A uses Bull Rush on b", "A fails a Bull Rush check (12 vs 13)");
    }

    @Test
    void aPullDrawsTheTargetAfterTheActor() {
        Scenario fight = winning(". A b", "Ab").act("pull", "b");
        assertThat(List.of(fight.actor("A").at().x(), fight.actor("b").at().x()))
                .containsExactly(0, 1);
        Scenario cornered = winning("A b", "Ab");
        assertThat(cornered.refusal(cornered.action("pull", "b"))).contains("no room");
    }

    @Test
    void aSlideEndsBesideTheActorOrSwapsPlaces() {
        Scenario fight = winning(". . .\nA b .\n. . .", "Ab");
        Function<Square, TakeAction> slide =
                to -> new TakeAction("A", Ref.to("slide"), new Square(1, 1), Optional.of(to), CastingChoices.PLAIN);
        assertThat(ShoveSquares.destinations(
                        fight.world(), fight.actor("A"), fight.actor("b"), ManoeuvreEffect.Move.SLIDE))
                .extracting(Square::toString)
                .containsExactlyInAnyOrder("0,0", "1,0", "0,1", "0,2", "1,2");
        assertThat(fight.refusal(slide.apply(new Square(2, 1)))).contains("cannot be moved there");
        fight.play(slide.apply(new Square(0, 1)));
        assertThat(List.of(fight.actor("A").at().x(), fight.actor("b").at().x()))
                .containsExactly(1, 0);
    }

    @Test
    void onlySmallAndMediumCreaturesSwap() {
        Scenario fight = winning("A b", "Ab").give("b", "'body': {'size': 'tiny'}");
        assertThat(fight.refusal(fight.action("slide", "b"))).contains("no room");
    }

    @Test
    void aShoveOffALedgeIsAFall() {
        Scenario fight = winning("A b .", "Ab")
                .editMap(map -> map.withElevation(map.elevation().with(2, 0, -4)))
                .act("bull-rush", "b");
        assertThat(fight.log()).containsSubsequence("b falls 20 feet", "b takes 6 bludgeoning damage", "b is Prone");
    }

    @Test
    void aChasmSwallowsAMonsterUnlessItCatchesTheEdge() {
        assertThat(winning("A b *", "Ab").act("bull-rush", "b").actor("b").isDead())
                .isTrue();
        assertThat(winning("A b *", "Ab")
                        .dice("climb", 17)
                        .act("bull-rush", "b")
                        .actor("b")
                        .at()
                        .x())
                .isEqualTo(1);
    }

    @Test
    void lavaBurnsWhoeverIsPushedIn() {
        assertThat(winning("A b !", "Ab").act("bull-rush", "b").log())
                .contains("b takes 18 fire damage", "b is Burning");
    }

    private static Scenario webbed(String map, String order) {
        return new Scenario(map)
                .with(
                        Kind.ACTION,
                        "web",
                        "{'range': 50, 'difficulty': 15, 'effects': [{'type': 'inflict', 'condition': 'stuck', 'lasting': true}]}")
                .give("c", "'rules': [{'type': 'grants-action', 'action': 'web'}]")
                .fight(order)
                .act("web", "B")
                .pass();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bull-rush", "pull", "slide"})
    void anyShoveFreesAnAllyWithNoContest(String shove) {
        Scenario fight = webbed(". A B . . . c", "cAB");
        assertThat(fight.is("B", "stuck")).isTrue();
        assertThat(fight.act(shove, "B").is("B", "stuck")).isFalse();
        assertThat(fight.events(Event.Checked.class)).isEmpty();
    }

    @Test
    void breakingFreeTakesTheWholeTurn() {
        Scenario fight = webbed("B . . c", "cB");
        assertThat(fight.refusal(new Move("B", new Square(1, 0)))).isEqualTo("B cannot move: Stuck.");
        assertThat(fight.dice("escape", 11, 12).act("break-free", "B").is("B", "stuck"))
                .isTrue();
        assertThat(fight.current()).isEqualTo("c");
        assertThat(fight.pass().act("break-free", "B").is("B", "stuck")).isFalse();
    }

    @Test
    void aHeldCreatureGetsItsTurnOnlyToBreakFree() {
        Scenario fight = new Scenario("A . b")
                .levels("A", "cleric", 9)
                .give("A", "'abilities': {'wisdom': 18}, 'spells': ['hold-person']")
                .give("b", "'race': 'human'")
                .fight("Ab")
                .play(new CastSpell("A", Ref.to("hold-person"), new Square(2, 0)))
                .pass();
        assertThat(fight.refusal(new Move("b", new Square(1, 0)))).isEqualTo("b cannot act.");
        assertThat(fight.dice("escape", 15).act("break-free", "b").is("b", "held"))
                .isFalse();
    }

    @Test
    void aTrippedCreatureIsEasyToHitAndProvokesByStanding() {
        Scenario fight = winning("A b", "Ab").act("trip", "b");
        assertThat(fight.odds("A", "b").armorClass().total()).isEqualTo(6);
        assertThat(fight.pass().act("stand-up", "b").opportunists()).containsExactly("A");
        assertThat(fight.is("b", "prone")).isFalse();
    }

    @Test
    void aGrappleHoldsBothUntilOneBreaksFree() {
        Scenario fight = winning("A b .", "Ab").act("grapple", "b");
        assertThat(List.of(fight.is("A", "grappling"), fight.is("b", "grappled")))
                .containsOnly(true);
        fight.pass().dice("b/contest", 20).act("break-free", "b");
        assertThat(List.of(fight.is("A", "grappling"), fight.is("b", "grappled")))
                .containsOnly(false);
    }

    @Test
    void aDisarmedCreatureHasOnlyItsFistsUntilItPicksUp() {
        Scenario fight = winning("A b", "Ab").act("disarm", "b");
        assertThat(fight.odds("b", "A").with().name()).isEqualTo("Unarmed strike");
        assertThat(fight.pass().act("pick-up", "b").odds("b", "A").with().name())
                .isEqualTo("Longsword");
    }

    @Test
    void aSunderBreaksAWeaponForGood() {
        Scenario fight = winning("A b", "Ab")
                .give("A", "'abilities': {'strength': 30}")
                .dice("damage", 8)
                .act("sunder", "b");
        assertThat(fight.actor("b").equipment()).isEmpty();
    }

    @Test
    void aFeintTakesDexterityFromTheNextAttack() {
        Scenario fight = winning("A b", "Ab")
                .give("b", "'abilities': {'dexterity': 18}")
                .act("feint", "b")
                .pass()
                .pass();
        assertThat(fight.odds("A", "b").armorClass().total()).isEqualTo(10);
        assertThat(fight.attack("b").odds("A", "b").armorClass().total()).isEqualTo(14);
    }

    @Test
    void distractionsStackAndEndAtTheNextAttackOrTheInitiatorsTurn() {
        Supplier<Scenario> twice = () -> new Scenario("A d\nB C")
                .fight("ABCd")
                .act("distract", "d")
                .pass()
                .act("distract", "d")
                .pass();
        assertThat(twice.get()
                        .attack("d")
                        .events(Event.Attacked.class)
                        .get(0)
                        .armorClass()
                        .total())
                .isEqualTo(6);
        assertThat(twice.get().attack("d").is("d", "distracted")).isFalse();
        assertThat(twice.get().pass().pass().odds("A", "d").armorClass().total())
                .isEqualTo(8);
    }

    @Test
    void aChosenManoeuvreReplacesTheAttackOfOpportunity() {
        Scenario fight = new Scenario("A b . .")
                .fight("Ab")
                .dice("A/contest", 20)
                .play(new SetOpportunityAction("A", Ref.to("trip")))
                .pass()
                .move(3, 0);
        assertThat(fight.is("b", "prone")).isTrue();
        assertThat(fight.actor("b").at()).isEqualTo(new Square(1, 0));
    }
}
