package delvekit.model.module;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.storage.ModuleReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CreatureNamesTest {
    private static GameModule village(String lines, String... names) {
        GameModule module =
                ModuleReader.empty("Test").with(Kind.SCRIPT, "s", new Script("title: A\n---\n" + lines + "\n===\n"));
        GameMap map = Schema.defaults(GameMap.class);
        for (int i = 0; i < names.length; i++) {
            module = module.with(
                    Kind.CREATURE, "c" + i, Schema.defaults(Creature.class).withName(names[i]));
            map = map.with(PlacedCreature.of("t" + i, new Square(i, 0), Ref.to("c" + i), Ref.to("bystanders")));
        }
        return module.with(Kind.MAP, "m", map);
    }

    private static String lines(GameModule module) {
        return TaggedText.of(module.find(Kind.SCRIPT, "s").orElseThrow())
                .visible()
                .replaceAll("title: A\n---\n|\n===\n", "");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Mira|Sella Vane|Mira: Mira is here.~<<join Mira>>~-> Mira: Go. <<if in_party(\"mira\")>>|Sella Vane: Mira is here.~<<join \"Sella Vane\">>~-> Sella Vane: Go. <<if in_party(\"Sella Vane\")>>",
                "Sergeant Hobb|Captain Hobb|Hobb: Halt.~Sergeant Hobb: Pass.|Hobb: Halt.~Captain Hobb: Pass.",
                "Sergeant Hobb|Sergeant Dunn|Hobb: Halt.~<<remove Hobb>>~Hobbit: Eh?|Dunn: Halt.~<<remove Dunn>>~Hobbit: Eh?",
                "Mary Lane|Mary Holt|Lane: Who?~Mary Lane: Me.|Lane: Who?~Mary Holt: Me."
            })
    void scriptsFollowAName(String was, String now, String before, String after) {
        GameModule module = village(before.replace('~', '\n'), was, "Tom Lane");

        assertThat(lines(EntryRenaming.rename(
                        module, module.entry(Kind.CREATURE, "c0").orElseThrow(), "other", now)))
                .isEqualTo(after.replace('~', '\n'));
    }

    @Test
    void aCreatureThatIsNowhereInTheStoryTakesNobodysLines() {
        GameModule module = village("Guard: Halt.")
                .with(Kind.CREATURE, "guard", Schema.defaults(Creature.class).withName("Guard"));

        assertThat(lines(CreatureNames.with(
                        module, "guard", Schema.defaults(Creature.class).withName("Sentry"))))
                .isEqualTo("Guard: Halt.");
    }

    @Test
    void deletingCountsEachWayOfNamingIt() {
        GameModule module = village("Mira: Hello.\n<<join Mira>>\n<<remove c0>>\nTom: Hello.", "Mira", "Tom");

        assertThat(EntryReference.to(module, module.entry(Kind.CREATURE, "c0").orElseThrow()))
                .extracting(reference -> reference.from().toString())
                .containsExactlyInAnyOrder("map/m/things/0/creature", "script/s/3", "script/s/4", "script/s/5");
    }
}
