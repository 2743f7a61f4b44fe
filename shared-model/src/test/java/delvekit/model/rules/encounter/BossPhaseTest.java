package delvekit.model.rules.encounter;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Stat;
import delvekit.model.content.creature.BossPhase;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.engine.Scenario;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

class BossPhaseTest {
    private static final String ARMOR = "{'type': 'modifier', 'stat': 'armor-class', 'amount': %d}";

    @Test
    void aPhaseChangesTheBossesRulesAndToken() {
        Scenario fight = new Scenario("A . . b")
                .give(
                        "b",
                        "'token': 'tokens/orc.svg', 'rules': [" + ARMOR.formatted(1) + "], 'phases': ["
                                + "{'onset': {'health': 60}, 'rules': [" + ARMOR.formatted(4) + "]},"
                                + "{'onset': {'health': 20}, 'sheds': true, 'token': 'tokens/wolf.svg', 'rules': ["
                                + ARMOR.formatted(-2) + "]}]")
                .fight("Ab");
        IntSupplier armor =
                () -> fight.actor("b").sheet().atRest().bonus(Stat.ARMOR_CLASS).total();
        assertThat(armor.getAsInt()).isEqualTo(1);
        fight.play(new TesterCommand.SetHitPoints("b", 11));
        assertThat(armor.getAsInt()).isEqualTo(5);
        assertThat(fight.actor("b").creature().token().id()).isEqualTo("tokens/orc.svg");
        fight.play(new TesterCommand.SetHitPoints("b", 2));
        assertThat(armor.getAsInt()).isEqualTo(-2);
        assertThat(fight.actor("b").creature().token().id()).isEqualTo("tokens/wolf.svg");
    }

    @Test
    void listedSpellsKeepToTheirPhases() {
        Creature boss = Scenario.read(Creature.class, """
                {'phases': [{'name': 'Angry'}, {'name': 'Desperate'}],
                 'spellList': [{'spell': 'sleep', 'phases': [1, 2]}, {'spell': 'fear', 'phases': [3]}]}""");
        BossPhase angry = boss.phases().get(0);
        BossPhase desperate = boss.phases().get(1);
        assertThat(BossPhase.followed(boss, boss.withPhases(List.of(desperate, angry)))
                        .spellList())
                .extracting(ListedSpell::phases)
                .containsExactly(List.of(1, 3), List.of(2));
        assertThat(BossPhase.followed(boss, boss.withPhases(List.of(angry))).spellList())
                .extracting(ListedSpell::phases)
                .containsExactly(List.of(1, 2), List.of(3));
        assertThat(BossPhase.followed(boss, boss.withPhases(List.of(Schema.with(angry, "name", "Cross"), desperate)))
                        .spellList())
                .isEqualTo(boss.spellList());
    }
}
