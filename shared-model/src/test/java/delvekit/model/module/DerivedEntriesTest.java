package delvekit.model.module;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Face;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.engine.Scenario;
import delvekit.model.schema.Field;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DerivedEntriesTest {
    private final GameModule rules = ModuleReader.empty("Test");

    @ParameterizedTest
    @CsvSource({
        "scroll-of-cone-of-cold, 1125",
        "wand-of-fireball, 11250",
        "potion-of-cure-minor-wounds, 25",
        "potion-of-aid, 300"
    })
    void aSpellsItemsHaveTheReferencesPrices(String id, int price) {
        assertThat(rules.find(Kind.ITEM, id).orElseThrow().price()).isEqualTo(price);
        assertThat(rules.ids(Kind.ITEM)).doesNotContain(id);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wand-of-cone-of-cold",
                "potion-of-fireball",
                "potion-of-shield",
                "scroll-of-mind-thrust",
                "scroll-of-nothing"
            })
    void whatTheReferenceForbidsIsNotThere(String id) {
        assertThat(rules.entry(Kind.ITEM, id)).isEmpty();
    }

    @Test
    void aScrollFollowsItsSpellsNewId() {
        GameModule module = rules.with(Kind.SPELL, "zap", Scenario.read(Spell.class, "{'name': 'Zap'}"))
                .with(Kind.CREATURE, "imp2", Scenario.read(Creature.class, "{'loot': [{'item': 'scroll-of-zap'}]}"));
        GameModule renamed =
                EntryRenaming.rename(module, module.entry(Kind.SPELL, "zap").orElseThrow(), "zot");
        assertThat(renamed.find(Kind.CREATURE, "imp2")
                        .orElseThrow()
                        .loot()
                        .get(0)
                        .item()
                        .id())
                .isEqualTo("scroll-of-zot");
        assertThat(EntryRenaming.currentId(renamed, Item.class, "scroll-of-zap"))
                .isEqualTo("scroll-of-zot");
    }

    @Test
    void everyChoiceOfAFaceIsSpeltInItsIdAndChangesItsPicture() {
        Face plain = Schema.defaults(Face.class);
        for (Field part : Schema.of(Face.class).fields()) {
            List<Face> faces = Face.choices(part).stream()
                    .map(choice -> plain.having(part, choice))
                    .toList();
            assertThat(faces)
                    .allSatisfy(face -> assertThat(Face.of(face.picture().id())).contains(face));
            assertThat(faces)
                    .as(part.name())
                    .extracting(face -> new String(
                            rules.find(Kind.PICTURE, face.picture())
                                    .orElseThrow()
                                    .bytes(),
                            UTF_8))
                    .doesNotHaveDuplicates()
                    .noneMatch(svg -> svg.contains("{"));
        }
        assertThat(rules.entry(Kind.PICTURE, "faces/human.man.svg")).isEmpty();
    }
}
