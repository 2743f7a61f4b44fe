package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.state.GameState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a condition's rules know of the blow, and of the spell that gave them. */
class GrantedByConditionsTest {
    private final Scenario fight = new Scenario("A b");

    private void give(String who, String condition) {
        fight.with(Kind.CONDITION, "own", condition)
                .fight("Ab")
                .play(new TesterCommand.ApplyCondition(Ref.to("own"), who, 0));
    }

    @ParameterizedTest
    @CsvSource({"16, 2", "17, 7"})
    void damageReductionAsksAboutTheAttacker(int strength, int wounds) {
        give(
                "b",
                "{'rules': [{'type': 'damage-reduction', 'when': {'type': 'other', 'test': {'type': 'has-score', 'score': "
                        + strength + "}}}]}");
        assertThat(fight.attack("b").actor("b").wounds()).isEqualTo(wounds);
    }

    @Test
    void aTriggerHasTheDifficultyOfItsCondition() {
        // A save of 10 + 4 meets the bearer's own 12, but not the tester's 15.
        give(
                "A",
                "{'rules': [{'type': 'trigger', 'effects': [{'type': 'saving-throw', 'save': 'fortitude', 'effects': [{'type': 'inflict', 'condition': 'shaken'}]}]}]}");
        assertThat(fight.attack("b").is("b", "shaken")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "5, 3"})
    void anAttackWithABonusOfItsOwnMustBeatArmor(int bonus, int wounds) {
        fight.with(
                        Kind.ACTION,
                        "dart",
                        "{'aim': {'type': 'one-creature'}, 'effects': [{'type': 'touch-attack', 'bonus': " + bonus
                                + ", 'armored': true, 'effects': [{'type': 'damage', 'amount': 3}]}]}")
                .give("b", "'naturalArmor': 5");
        give("A", "{'rules': [{'type': 'grants-action', 'action': 'dart'}]}");
        assertThat(fight.act("dart", "b").actor("b").wounds()).isEqualTo(wounds);
    }

    @Test
    void aPartyThatCanNeverActAgainHasLost() {
        give("A", "{'harmful': true, 'rules': [{'type': 'state', 'flag': 'cannot-act'}]}");
        assertThat(fight.state().ending()).isEqualTo(GameState.Ending.DEFEAT);
    }
}
