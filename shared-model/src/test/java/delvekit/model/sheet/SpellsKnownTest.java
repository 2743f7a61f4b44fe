package delvekit.model.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoChooser;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.PreparedSlots;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.CopyScroll;
import delvekit.model.rules.command.CraftItem;
import delvekit.model.rules.command.PrepareSpell;
import delvekit.model.rules.command.Rest;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Refusal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SpellsKnownTest {
    private static final GameModule RULES = ModuleReader.coreRules();

    private static Map<Integer, Long> chosen(String in, int level) {
        Creature bare = Scenario.read(
                Creature.class,
                "{'abilities': {'intelligence': 16, 'charisma': 16}, 'levels': [{'in': '%s', 'count': %d}]}"
                        .formatted(in, level));
        ClassLevels with = ClassLevels.of(RULES, bare).get(0);
        return RULES.findAll(Kind.SPELL, new AutoChooser(RULES, 1).spells(bare).spells()).stream()
                .collect(Collectors.groupingBy(with::levelOf, Collectors.counting()));
    }

    @Test
    void aSorcererKnowsWhatItsTableSaysAndAWizardTwoMoreForEachLevel() {
        assertThat(chosen("sorcerer", 7)).containsAllEntriesOf(Map.of(1, 5L, 2, 3L, 3, 2L));
        assertThat(chosen("wizard", 5)).containsAllEntriesOf(Map.of(1, 3L + 3 + 2, 2, 4L, 3, 2L));
    }

    private static Scenario caster(String in, String spells) {
        return new Scenario("A")
                .give(
                        "A",
                        "'abilities': {'intelligence': 16, 'wisdom': 16}, 'levels': [{'in': '%s', 'count': 5}], 'spells': [%s]"
                                .formatted(in, spells));
    }

    private static List<String> inSlots(Scenario scene, int level) {
        return PreparedSlots.of(scene.actor("A")).stream()
                .filter(slots -> slots.level() == level)
                .flatMap(slots -> slots.spells().stream())
                .map(Ref::id)
                .toList();
    }

    @Test
    void aClericPreparesAnySpellOnItsListInTheSlotThatItChooses() {
        Scenario scene = caster("cleric", "'bless'").play(new PrepareSpell("A", Ref.to("shield-of-faith"), 2));
        assertThat(inSlots(scene, 1)).startsWith("bless", "shield-of-faith", "bless");
        assertThat(scene.play(new CastSpell("A", Ref.to("shield-of-faith"), new Square(0, 0)))
                        .refusal(new PrepareSpell("A", Ref.to("bless"), 2)))
                .isEqualTo(Refusal.SLOT_IS_SPENT.toString());
        assertThat(scene.refusal(new PrepareSpell("A", Ref.to("fireball"), 1))).contains("does not prepare");
    }

    @Test
    void aSpellOfALoweredLevelInOneSlotLeavesTheOthersAlone() {
        Scenario scene = caster("wizard", "'fireball', 'shield', 'magic-missile', 'sleep'")
                .give(
                        "A",
                        "'rules': [{'type': 'modifier', 'stat': 'spell-level', 'amount': -2, 'when': {'type': 'casting-spell', 'spell': 'fireball'}}]")
                .play(new PrepareSpell("A", Ref.to("fireball"), 1))
                .play(new PrepareSpell("A", Ref.to("sleep"), 2))
                .play(new PrepareSpell("A", Ref.to("shield"), 3));
        assertThat(inSlots(scene, 1)).startsWith("fireball", "sleep", "shield");
    }

    @Test
    void aWizardPreparesOnlyWhatIsInItsBookWhichGrowsFromScrolls() {
        Scenario scene = caster("wizard", "'haste'")
                .state("gold", 350)
                .state("pack", List.of(new ItemStack(Ref.to("scroll-of-fireball"), 1)));
        assertThat(scene.refusal(new PrepareSpell("A", Ref.to("fireball"), 1))).contains("does not prepare");
        assertThat(inSlots(scene.play(new CopyScroll("A", Ref.to("scroll-of-fireball"))), 3))
                .containsExactly("haste", "haste");
        assertThat(inSlots(scene.play(new PrepareSpell("A", Ref.to("fireball"), 1)), 3))
                .containsExactly("fireball", "haste");
        assertThat(List.of(scene.state().gold(), scene.state().pack().size())).containsExactly(50, 0);
    }

    @Test
    void aScrollIsPaidForAtOnceAndFinishedAtARest() {
        Scenario scene = caster("wizard", "'fireball'")
                .state("gold", 200)
                .editMap(map -> map.withAtmosphere(map.atmosphere().withRestful(true)));
        CraftItem scribe = new CraftItem("A", Ref.to("scroll-of-fireball"));
        assertThat(scene.refusal(scribe)).contains("15 experience");
        assertThat(scene.refusal(new CraftItem("A", Ref.to("wand-of-fireball"))))
                .contains("lacks the feat");
        scene.state(
                        "heroes",
                        scene.state().heroes().stream()
                                .map(hero -> hero.withExperience(100))
                                .toList())
                .play(scribe);
        assertThat(List.of(
                        scene.state().gold(),
                        scene.actor("A").earned(),
                        scene.state().pack().size()))
                .containsExactly(200 - 188, 85, 0);
        assertThat(scene.play(new Rest("A")).state().pack())
                .containsExactly(new ItemStack(Ref.to("scroll-of-fireball"), 1));
    }
}
