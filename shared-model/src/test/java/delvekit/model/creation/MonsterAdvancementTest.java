package delvekit.model.creation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.content.Size;
import delvekit.model.content.creature.Creature;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class MonsterAdvancementTest {
    private static final GameModule RULES = ModuleReader.coreRules();

    private static Creature shipped(String id) {
        return RULES.find(Kind.CREATURE, id).orElseThrow();
    }

    /** An otyugh has 6 Hit Dice, Strength 11, Dexterity 10, Constitution 13, +8 natural armor, and tentacles for 1d6. It is Huge from 9. */
    @Test
    void aMonsterGrowsByTheReferencesTables() {
        Creature grown = MonsterAdvancement.to(RULES, shipped("otyugh"), 15);
        CreatureSheet sheet = new CreatureSheet(RULES, grown);
        assertThat(sheet.size()).isEqualTo(Size.HUGE);
        assertThat(sheet.level()).isEqualTo(15);
        assertThat(List.of(
                        grown.abilities().strength(),
                        grown.abilities().dexterity(),
                        grown.abilities().constitution()))
                .containsExactly(19, 8, 17);
        assertThat(grown.raises()).hasSize(2);
        assertThat(grown.naturalArmor()).isEqualTo(11);
        assertThat(grown.naturalAttacks().get(0).weapon().damage()).hasToString("1d8");
        assertThat(sheet.baseAttack().total()).isEqualTo(11);
        assertThat(grown.feats()).hasSize(shipped("otyugh").feats().size() + 3);
        // 4, with 2 for nine more dice of an aberration, and 1 for its size.
        assertThat(sheet.challenge()).isEqualTo(7);
    }

    @Test
    void aFourLeggedBeastKeepsItsShortReach() {
        CreatureSheet wolf = new CreatureSheet(RULES, MonsterAdvancement.to(RULES, shipped("wolf"), 5));
        assertThat(wolf.size()).isEqualTo(Size.LARGE);
        assertThat(DerivedStats.reach(wolf.atRest())).isEqualTo(5);
        assertThat(wolf.challenge()).isEqualTo(3);
    }

    @Test
    void fewerHitDiceAreRefused() {
        assertThatThrownBy(() -> MonsterAdvancement.to(RULES, shipped("otyugh"), 6))
                .hasMessageContaining("6 Hit Dice already");
    }
}
