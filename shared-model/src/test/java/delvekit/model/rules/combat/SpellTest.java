package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import org.junit.jupiter.api.Test;

class SpellTest {
    private static final String WIZARD =
            "{'abilities': {'intelligence': 16}, 'levels': [{'in': 'wizard', 'count': 5}], 'spells': ['fireball', 'magic-missile']}";

    private static CastSpell cast(String spell, int x) {
        return new CastSpell("W", Ref.to(spell), new Square(x, 0));
    }

    @Test
    void fireballRollsOnceAndASaveHalvesIt() {
        Scenario fight = new Scenario("W . . . . . a b . . . c")
                .creature("W", WIZARD)
                .fight("Wabc")
                .dice("a/spell", 15)
                .dice("b/spell", 14)
                .dice("W/spell", 1, 2, 3, 4, 5)
                .play(cast("fireball", 6));
        assertThat(fight.log())
                .containsExactly(
                        "W casts Fireball",
                        "a makes a Reflex save (16 vs 16)",
                        "a takes 7 fire damage",
                        "b fails a Reflex save (15 vs 16)",
                        "b takes 15 fire damage");
    }

    @Test
    void aWallSheltersFromABurst() {
        Scenario fight = new Scenario("W . . . . . a b")
                .creature("W", WIZARD)
                .wall(new Square(6, 0), new Square(7, 0))
                .fight("Wab")
                .play(cast("fireball", 6));
        assertThat(fight.events(Event.DamageTaken.class))
                .extracting(Event.DamageTaken::actor)
                .containsExactly("a");
    }

    @Test
    void magicMissileFiresThreeDartsAtFifthLevelAndNeverMisses() {
        Scenario fight = new Scenario("W . . a")
                .creature("W", WIZARD)
                .fight("Wa")
                .dice("W/spell", 1, 4, 2)
                .play(cast("magic-missile", 3));
        assertThat(fight.events(Event.DamageTaken.class))
                .extracting(hit -> hit.amount().total())
                .containsExactly(2, 5, 3);
    }

    @Test
    void slotsRunOut() {
        Scenario field = new Scenario("W . . . . . .")
                .creature("W", WIZARD)
                .play(cast("fireball", 6))
                .play(cast("fireball", 6));
        assertThat(field.refusal(cast("fireball", 6))).isEqualTo("W has cast every Fireball that was prepared today.");
    }
}
