package delvekit.model.content;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.Checker;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Problem;
import delvekit.model.engine.Scenario;
import delvekit.model.module.EntryClipboard;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.BuildRules;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class CastsAsTest {
    private final GameModule rules = ModuleReader.empty("Test");

    private static List<String> warnings(GameModule module, String id) {
        return Checker.check(module, module.entry(Kind.CLASS, id).orElseThrow()).stream()
                .map(Problem::message)
                .toList();
    }

    @Test
    void aDuplicatedSorcererHasTheSorcerersSpells() {
        GameModule module = EntryClipboard.of(
                        rules, List.of(rules.entry(Kind.CLASS, "sorcerer").orElseThrow()))
                .pasteInto(rules)
                .module();
        BuildRules build = new BuildRules(
                module,
                Scenario.read(
                        Creature.class,
                        "{'abilities': {'charisma': 16}, 'levels': [{'in': 'sorcerer-copy', 'count': 6}]}"));
        assertThat(build.whyNot(module.find(Kind.SPELL, "fireball").orElseThrow()))
                .isEmpty();
        assertThat(build.whyNot(module.find(Kind.SPELL, "bless").orElseThrow())).isPresent();
        // A cleric has it at 2nd level, and a sorcerer at 3rd.
        assertThat(build.sheet()
                        .classes()
                        .get(0)
                        .levelOf(module.find(Kind.SPELL, "hold-person").orElseThrow()))
                .isEqualTo(3);
        assertThat(warnings(module, "sorcerer-copy")).isEmpty();
    }

    @Test
    void aClassWithSlotsAndNoSpellsIsWarnedOf() {
        GameModule module = rules.with(
                Kind.CLASS,
                "witch",
                rules.find(Kind.CLASS, "sorcerer").orElseThrow().withName("Witch"));
        assertThat(warnings(module, "witch"))
                .singleElement()
                .asString()
                .startsWith("Witch has spell slots, but no spell");
    }

    @Test
    void aSlotBeyondTheTableLengthensIt() {
        CharacterClass.Casting table = Scenario.read(CharacterClass.Casting.class, "{'slots': [{'perDay': [3, 1]}]}")
                .withSlot(3, 3, OptionalInt.of(2));
        assertThat(table.slots())
                .extracting(CharacterClass.Slots::perDay)
                .containsExactly(List.of(3, 1), List.of(3, 1), List.of(3, 1, 0, 2));
        assertThat(table.withSlot(1, 1, OptionalInt.empty()).perDay(1, 1)).isEmpty();
    }
}
