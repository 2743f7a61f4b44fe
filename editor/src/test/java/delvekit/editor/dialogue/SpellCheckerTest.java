package delvekit.editor.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;

class SpellCheckerTest {
    private static final GameModule MODULE = ModuleReader.empty("Manor")
            .with(Kind.CREATURE, "lord", Schema.defaults(Creature.class).withName("Lord Vraxmoor"));

    private static List<String> misspelt(GameModule module, String line) {
        return SpellChecker.of(module).misspelt(new Passage(Kind.MODULE.address(""), "", line)).stream()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void itKnowsEnglishAndTheModulesNames() {
        assertThat(misspelt(MODULE, "Vraxmoor’s armour won't recieve Vraxmore's armor."))
                .containsExactly("recieve", "Vraxmore's");
        assertThat(SpellChecker.of(MODULE).suggestions("recieve")).contains("receive");
        assertThat(SpellChecker.of(MODULE).suggestions("Vraxmor")).startsWith("Vraxmoor");
    }

    @Test
    void aWordCanBeAllowed() {
        assertThat(misspelt(MODULE, "A snerk.")).containsExactly("snerk");
        assertThat(misspelt(SpellChecker.allowing(MODULE, "snerk"), "Two snerks."))
                .isEmpty();
    }
}
