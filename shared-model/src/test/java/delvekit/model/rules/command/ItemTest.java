package delvekit.model.rules.command;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Save;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoChooser;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.ScriptCall;
import delvekit.model.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Equipment, loot and levels. */
class ItemTest {
    @Test
    void aRingOfInvisibilityWorksOnEquippingAndEndsOnRemoving() {
        Scenario camp = new Scenario("A")
                .pack("ring-of-invisibility")
                .play(new Equip("A", Ref.to("ring-of-invisibility"), true));
        assertThat(camp.is("A", "invisible")).isTrue();
        assertThat(camp.play(new Equip("A", Ref.to("ring-of-invisibility"), false))
                        .is("A", "invisible"))
                .isFalse();
        assertThat(camp.state().pack()).hasSize(1);
    }

    @Test
    void aMonsterIsHiddenByItsRingUntilItAttacks() {
        Scenario fight = new Scenario("A b")
                .give("b", "'equipment': ['longsword', 'ring-of-invisibility']")
                .fight("bA")
                .reload();
        assertThat(fight.is("b", "invisible")).isTrue();
        assertThat(fight.attack("A").is("b", "invisible")).isFalse();
    }

    @Test
    void aCursedItemStaysOnUntilTheCurseIsLifted() {
        Scenario camp = new Scenario("A")
                .with(Kind.ITEM, "hex", "{'slot': 'neck', 'cursed': true}")
                .with(Kind.ITEM, "salt", "{'effects': [{'type': 'fate', 'outcome': 'sheds-cursed-items'}]}")
                .pack("hex", "salt", "amulet-of-natural-armor-1")
                .play(new Equip("A", Ref.to("hex"), true));
        assertThat(camp.refusal(new Equip("A", Ref.to("hex"), false))).contains("cursed");
        assertThat(camp.refusal(new Equip("A", Ref.to("amulet-of-natural-armor-1"), true)))
                .contains("cursed");
        assertThat(camp.play(new UseItem("A", Ref.to("salt"), new Square(0, 0)))
                        .actor("A")
                        .equipment())
                .extracting(Ref::id)
                .containsExactly("longsword");
    }

    @ParameterizedTest
    @CsvSource({
        "flaming,neutral,takes 3 fire",
        "holy,neutral-evil,takes 9 piercing",
        "unholy,lawful-good,takes 9 piercing",
        "axiomatic,chaotic-good,takes 9 piercing",
        "anarchic,lawful-evil,takes 9 piercing",
        "holy,neutral,takes 3 piercing",
        "blinding,neutral,is Blinded",
        "snaring,neutral,is Stuck",
        "coup-de-grace,neutral,is Held",
        "glue,neutral,is Stuck",
        "hold,neutral,is Held",
        "sleep,neutral,is Asleep",
        "slaying,neutral,dies"
    })
    void eachEnchantmentActsOnAHit(String enchantment, String alignment, String outcome) {
        Scenario fight = new Scenario("A . b")
                .with(
                        Kind.ITEM,
                        "shot",
                        "{'slot': 'ammunition', 'keywords': ['arrow'], 'shots': 1, 'enchantments': ['" + enchantment
                                + "']}")
                .give("A", "'equipment': ['shortbow', 'shot']")
                .give("b", "'alignment': '" + alignment + "'")
                .fight("Ab")
                .dice("save", 2)
                .attack("b");
        assertThat(fight.log())
                .anyMatch(line -> line.startsWith("b " + outcome))
                .contains("A has no more shot");
    }

    @Test
    void anEnchantmentHelpsOnlyItsOwnWeapon() {
        assertThat(new Scenario("A . b")
                        .give("A", "'equipment': ['holy-longsword', 'shortbow']")
                        .give("b", "'alignment': 'neutral-evil'")
                        .fight("Ab")
                        .attack("b")
                        .damage())
                .containsExactly(3);
    }

    @Test
    void victoryGivesExperienceAndLootOnce() {
        Scenario fight = new Scenario("A b")
                .creature("b", "{'challenge': 4, 'gold': 7, 'loot': [{'item': 'dagger'}]}")
                .fight("Ab")
                .attack("b")
                .reload();
        fight.play(TransferItems.everything(fight.world(), fight.actor("A"), ""))
                .reload();
        assertThat(List.of(
                        fight.actor("A").experience(),
                        fight.state().gold(),
                        fight.state().pack().size()))
                .containsExactly(6000 + 1200, 7, 1);
    }

    @Test
    void aHeroWithTheExperienceMayTakeALevelInAnotherClass() {
        Scenario camp = new Scenario("A");
        LevelUp rogue = new LevelUp(
                "A",
                new AutoChooser(camp.world().module(), 1)
                        .advance(camp.actor("A").grown(), Ref.to("rogue")));
        assertThat(camp.refusal(rogue)).isEqualTo("A has 6000 of the 10000 experience needed.");
        camp.edit(module -> module.with(Kind.SCRIPT, "gift", new Script("title: Gift\n---\n<<give_xp 4000>>\n===\n")))
                .state("queued", List.of(ScriptCall.of("Gift")))
                .reload()
                .play(rogue)
                .reload();
        assertThat(StatBlock.title(camp.actor("A").sheet()).toString()).isEqualTo("Medium Fighter 4 / Rogue 1");
        assertThat(camp.actor("A").sheet().baseSave(Save.REFLEX).total()).isEqualTo(3);
        assertThat(camp.refusal(rogue)).contains("10000 of the 15000");
    }

    @Test
    void twentyIsTheLastLevel() {
        Scenario camp = new Scenario("A").levels("A", "fighter", 20);
        assertThat(LevelUp.unavailable(camp.world(), "A", Ref.to("rogue")).map(Text::toString))
                .contains("Level 20 is the highest.");
    }

    @Test
    void whatAMonsterWearsIsNotGivenAwayBeforeAFight() {
        Scenario road = new Scenario("A . . . . . . . . b")
                .give("b", "'equipment': ['ring-of-invisibility']")
                .reload();
        assertThat(road.is("b", "invisible")).isTrue();
        assertThat(road.log()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"longbow,4", "composite-longbow,7"})
    void onlyACompositeBowAddsStrength(String bow, int damage) {
        assertThat(new Scenario("A . b")
                        .give("A", "'equipment': ['" + bow + "']")
                        .fight("Ab")
                        .attack("b")
                        .damage())
                .containsExactly(damage);
    }
}
