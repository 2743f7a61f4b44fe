package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.UseItem;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Health;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage, defences against it, dying, and the abilities that deal it. */
class HarmTest {
    private static List<Integer> blow(String weapon, String defences) {
        return new Scenario("A b")
                .give("A", "'equipment': ['" + weapon + "']")
                .give("b", "'rules': [" + defences + "]")
                .fight("Ab")
                .attack("b")
                .damage();
    }

    @Test
    void damageReductionYieldsOnlyToTheRightBlow() {
        assertThat(blow("longsword", "{'type': 'damage-reduction', 'bypassedBy': ['magic']}"))
                .containsExactly(2);
        assertThat(blow("longsword-1", "{'type': 'damage-reduction', 'bypassedBy': ['magic']}"))
                .containsExactly(8);
        assertThat(blow(
                        "longsword-1",
                        "{'type': 'damage-reduction', 'bypassedBy': ['magic', 'good'], 'needsAll': true}"))
                .containsExactly(3);
        assertThat(blow("longsword", "{'type': 'damage-reduction', 'bypassedBy': ['silver', 'slashing']}"))
                .containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource({"resistance,13", "immunity,0", "vulnerability,27"})
    void fireIsResistedIgnoredOrWorse(String defence, int damage) {
        assertThat(new Scenario("A ! b")
                        .levels("A", "fighter", 9)
                        .give("A", "'rules': [{'type': '" + defence + "'}]")
                        .fight("Ab")
                        .move(1, 0)
                        .damage())
                .containsExactly(damage);
    }

    @Test
    void bonusesOfOneTypeDoNotStackButStayInTheSum() {
        Sum armorClass = new Scenario("A b")
                .give("b", "'equipment': ['chain-shirt', 'bracers-of-armor-2', 'ring-of-protection-1', 'heavy-shield']")
                .fight("Ab")
                .odds("A", "b")
                .armorClass();
        assertThat(armorClass.total()).isEqualTo(17);
        assertThat(armorClass.toString()).contains("does not stack");
    }

    @Test
    void aRegeneratorGetsUpAgainUnlessBurned() {
        Supplier<Scenario> felled = () -> new Scenario("A b . . c")
                .levels("b", "giant", 1)
                .give("b", "'rules': [{'type': 'regeneration'}]")
                .pack("alchemists-fire")
                .fight("Acb")
                .attack("b");
        assertThat(felled.get().actor("b").health()).isEqualTo(Health.STABLE);
        assertThat(felled.get().pass().pass().actor("b").hitPoints()).isEqualTo(2);
        assertThat(felled.get()
                        .state("battle", new Scenario("A").fight("Acb").state().battle())
                        .play(new UseItem("A", Ref.to("alchemists-fire"), new Square(1, 0)))
                        .actor("b")
                        .isDead())
                .isTrue();
    }

    @Test
    void aHeroIsDisabledAtZeroThenBleedsToDeathAtMinusTen() {
        Scenario fight = new Scenario("A c . B").wounds("A", 15).fight("cAB").attack("A");
        assertThat(fight.actor("A").health()).isEqualTo(Health.DISABLED);
        assertThat(fight.pass().attack("c").actor("A").health()).isEqualTo(Health.DYING);
        assertThat(new Scenario("A c . B").wounds("A", 31).fight("cAB").pass().log())
                .containsSubsequence("A is at -10 from bleeding", "A dies");
    }

    @Test
    void firstAidOrLuckStopsTheBleeding() {
        assertThat(new Scenario("A B . c")
                        .wounds("A", 25)
                        .fight("BAc")
                        .dice("heal", 15)
                        .act("first-aid", "A")
                        .actor("A")
                        .health())
                .isEqualTo(Health.STABLE);
        assertThat(new Scenario("A B . c")
                        .wounds("A", 25)
                        .fight("BAc")
                        .dice("stabilise", 10)
                        .pass()
                        .actor("A")
                        .health())
                .isEqualTo(Health.STABLE);
    }

    private static Scenario venomous(String ability, int amount) {
        return new Scenario("A b")
                .give(
                        "A",
                        "'rules': [{'type': 'trigger', 'effects': [{'type': 'saving-throw', 'save': 'will', 'against': 'poison', 'effects': [{'type': 'ability-damage', 'ability': '%s', 'amount': %d}]}]}]"
                                .formatted(ability, amount))
                .fight("Ab");
    }

    @Test
    void abilityDamageLowersWhatFollowsFromTheAbility() {
        assertThat(venomous("strength", 4).attack("b").odds("b", "A").bonus().total())
                .isEqualTo(5);
        assertThat(venomous("dexterity", 10).attack("b").actor("b").isHelpless())
                .isTrue();
        assertThat(venomous("constitution", 10).attack("b").actor("b").isDead()).isTrue();
        assertThat(venomous("strength", 4).levels("b", "undead", 4).attack("b").events(Event.Weakened.class))
                .isEmpty();
    }

    @Test
    void aChanceAbilityRestsAfterGoingOff() {
        Scenario fight = new Scenario("A b")
                .levels("b", "fighter", 20)
                .give(
                        "A",
                        "'rules': [{'type': 'trigger', 'chance': 50, 'cooldown': 2, 'effects': [{'type': 'damage'}]}]")
                .fight("Ab")
                .dice("chance", 51);
        assertThat(Stream.generate(() -> {
                            int hits = fight.attack("b").damage().size();
                            fight.pass().pass();
                            return hits;
                        })
                        .limit(4))
                .containsExactly(1, 2, 1, 2);
    }

    @Test
    void anActionUnlocksAfterACriticalHit() {
        Scenario fight = new Scenario("A b").feats("A", "follow-through").fight("Ab");
        assertThat(fight.refusal(fight.action("follow-through", "b")))
                .isEqualTo("Only when fresh from a critical hit.");
        assertThat(fight.dice("attack", 20)
                        .attack("b")
                        .act("follow-through", "b")
                        .damage())
                .containsExactly(7);
    }

    @Test
    void turningNeedsAHolySymbolAndDestroysTheWeakest() {
        Scenario fight = new Scenario("A . b c d e")
                .levels("A", "cleric", 4)
                .levels("b", "undead", 2)
                .levels("c", "undead", 4)
                .levels("d", "undead", 9)
                .fight("Abcde");
        assertThat(fight.refusal(fight.action("turn-undead", "A"))).isEqualTo("Only when carrying Holy Symbol.");
        fight.pack("holy-symbol").act("turn-undead", "A");
        assertThat(List.of(
                        fight.actor("b").isDead(),
                        fight.is("c", "turned"),
                        fight.is("d", "turned"),
                        fight.is("e", "turned")))
                .containsExactly(true, true, false, false);
    }

    @Test
    void lifeDrainHealsByWhatItDeals() {
        assertThat(new Scenario("A b")
                        .levels("A", "death-knight", 3)
                        .wounds("A", 10)
                        .fight("Ab")
                        .act("life-drain", "b")
                        .actor("A")
                        .wounds())
                .isEqualTo(4);
    }

    @Test
    void deathThroesStrikeThoseNearby() {
        Scenario fight = new Scenario("A b . . B")
                .with(
                        Kind.ACTION,
                        "burst",
                        "{'aim': {'type': 'around', 'radius': 10}, 'effects': [{'type': 'damage'}]}")
                .creature("b", "{'rules': [{'type': 'unleashes', 'action': 'burst'}]}")
                .fight("ABb")
                .attack("b");
        assertThat(List.of(fight.actor("A").wounds(), fight.actor("B").wounds()))
                .containsExactly(3, 0);
    }

    @Test
    void rulesThatAnswerEachOtherAreStopped() {
        String riposte =
                "'levels': [{'in': 'giant', 'count': 200}], 'rules': [{'type': 'trigger', 'on': 'struck', 'effects': [{'type': 'attack'}, {'type': 'attack'}]}, {'type': 'damage-reduction', 'amount': 99}]";
        assertThat(new Scenario("A b")
                        .give("A", riposte)
                        .give("b", riposte)
                        .fight("Ab")
                        .attack("b")
                        .log())
                .contains("Rules kept setting each other off, and were stopped.");
    }

    @Test
    void aGazeStrikesThoseWhoCanSeeAtTheStartOfItsOwnersTurn() {
        Supplier<Scenario> facing = () -> new Scenario("A . b")
                .edit(module -> module.with(
                        Kind.CREATURE, "b", module.find(Kind.CREATURE, "medusa").orElseThrow()))
                .dice("save", 2)
                .fight("Ab");
        assertThat(facing.get().pass().is("A", "petrified")).isTrue();
        assertThat(facing.get().under("A", "blinded").pass().is("A", "petrified"))
                .isFalse();
    }

    @Test
    void losingAConditionsHitPointsDoesNotKillTheDying() {
        ActiveCondition rage = new ActiveCondition(Ref.to("raging"), 1, "A", 1, 0, false);
        Scenario fight = new Scenario("A B . c").wounds("A", 36).fight("BAc").dice("stabilise", 1);
        fight.state(
                        "heroes",
                        List.of(
                                fight.state().heroes().get(0).withConditions(List.of(rage)),
                                fight.state().heroes().get(1)))
                .pass();
        assertThat(fight.actor("A").hitPoints()).isEqualTo(-9);
        assertThat(fight.reload().log()).isEmpty();
    }
}
