package delvekit.model.ai;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.engine.Trials;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CastingTacticsTest {
    private static Command next(Scenario fight) {
        return Tactics.next(fight.world());
    }

    @Test
    void aSpellIsMaximizedWhereThatPays() {
        Scenario fight =
                Trials.caster("A.........bc", "sorcerer", 12, "fireball").feats("A", "maximize-spell");
        assertThat(((CastSpell) next(fight)).how().metamagic()).containsExactly(Ref.to("maximize-spell"));
    }

    @Test
    void andNotWhereThePlainOneKills() {
        Scenario fight =
                Trials.caster("A.........bc", "sorcerer", 12, "fireball").feats("A", "maximize-spell");
        Stream.of("b", "c").forEach(id -> fight.give(id, "'levels': [{'in': 'commoner'}], 'rules': []"));
        assertThat(((CastSpell) next(fight)).how().metamagic()).isEmpty();
    }

    @Test
    void aPowerIsAugmented() {
        Scenario fight = Trials.caster("A....b", "psionicist", 7, "mind-thrust");
        assertThat(((CastSpell) next(fight)).how().augment()).isEqualTo(6);
    }

    @Test
    void aLosingCasterTeleportsAway() {
        Scenario fight = Trials.caster("bAc.........\n#d#.........", "wizard", 7, "dimension-door")
                .give("A", "'equipment': []")
                .wounds("A", 12);
        Command command = next(fight);
        command = command instanceof Move ? next(fight.play(command)) : command;
        assertThat(((CastSpell) command).aim().x()).isGreaterThan(5);
    }

    @Test
    void aStepBringsAConeIntoReach() {
        Scenario fight = Trials.caster("....b\nA...c\n....d", "wizard", 5, "burning-hands")
                .give("A", "'equipment': []");
        assertThat(next(fight)).isEqualTo(new Move("A", new Square(1, 1)));
        assertThat(Trials.hurt(fight.play(next(fight)).play(next(fight)))).contains("c");
    }

    @Test
    void theBetterOptionIsChosen() {
        Scenario fight = Trials.caster("A....b", "wizard", 5, "either")
                .with(
                        Kind.SPELL,
                        "either",
                        "{'effects': [{'type': 'choice', 'options': [{'name': 'Hot', 'effects': [{'type': 'damage', 'amount': '9d6'}]}, {'name': 'Icy', 'effects': [{'type': 'damage', 'amount': '5d6', 'damageType': 'cold'}]}]}]}")
                .give("b", "'traits': ['fire-subtype']");
        assertThat(((CastSpell) next(fight)).how().option()).isEqualTo("Icy");
    }
}
