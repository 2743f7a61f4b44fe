package delvekit.model.rules.command;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Stance;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import org.junit.jupiter.api.Test;

/** A tester's powers over single creatures. */
class SandboxTest {
    private final Scenario fight = new Scenario("A . . . . . b").fight("Ab");

    @Test
    void aSpawnedFoeJoinsTheFightOnAFreeSquare() {
        fight.play(new TesterCommand.Spawn(Ref.to("orc"), new Square(6, 0), false));
        Actor orc = fight.world().actors().stream()
                .filter(actor -> actor.name().equals("Orc"))
                .findFirst()
                .orElseThrow();
        assertThat(orc.at()).isEqualTo(new Square(5, 0));
        assertThat(orc.stance()).isEqualTo(Stance.HOSTILE);
        assertThat(fight.world().fighters()).extracting(Actor::id).contains(orc.id());
        assertThat(fight.current()).isEqualTo("A");
    }

    @Test
    void aSpawnedFriendTakesThePartysSide() {
        fight.play(new TesterCommand.Spawn(Ref.to("wolf"), new Square(0, 0), true));
        assertThat(fight.world().fighters())
                .filteredOn(actor -> actor.name().equals("Wolf"))
                .singleElement()
                .extracting(Actor::stance)
                .isEqualTo(Stance.ALLIED);
    }

    @Test
    void aFighterCastsAGrantedSpellAtItsLevel() {
        fight.play(new TesterCommand.GrantSpell(Ref.to("magic-missile"), "A"));
        fight.play(new CastSpell("A", Ref.to("magic-missile"), new Square(6, 0), CastingChoices.PLAIN));
        // Two missiles at 4th level, of 1d4+1.
        assertThat(fight.actor("b").wounds()).isEqualTo(2 * (2 + 1));
    }

    @Test
    void hitPointsAreSetPastAnyWardAndFromTheDead() {
        fight.play(new TesterCommand.ApplyCondition(Ref.to("stoneskinned"), "A", 0));
        fight.play(new TesterCommand.SetHitPoints("A", 3));
        assertThat(fight.actor("A").hitPoints()).isEqualTo(3);
        fight.play(new TesterCommand.SetHitPoints("A", 999));
        assertThat(fight.actor("A").wounds()).isZero();
        fight.play(new TesterCommand.SetHitPoints("b", 0));
        assertThat(fight.actor("b").isDead()).isTrue();
        fight.play(new TesterCommand.SetHitPoints("b", 2));
        assertThat(fight.actor("b").hitPoints()).isEqualTo(2);
        assertThat(fight.actor("b").isDead()).isFalse();
    }

    @Test
    void aConditionIsGivenAndTakenOff() {
        fight.play(new TesterCommand.ApplyCondition(Ref.to("asleep"), "b", 3));
        assertThat(fight.actor("b").isHelpless()).isTrue();
        fight.play(new TesterCommand.RemoveCondition(Ref.to("asleep"), "b"));
        assertThat(fight.actor("b").isHelpless()).isFalse();
    }
}
