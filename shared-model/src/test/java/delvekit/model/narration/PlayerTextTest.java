package delvekit.model.narration;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Named;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.SpellRules;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.CastingChoices;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Language;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTextTest {
    private static final GameModule RULES = ModuleReader.coreRules();

    /** A function, arithmetic on words, a variable, an id, or a placeholder. */
    private static final Pattern FOR_AUTHORS = Pattern.compile(
            "\\b(min|max)\\(|[a-z)] [*×/+] [a-z(0-9]+ ?[*×/+)]|\\d\\s[/×*]\\s|(level|augment|size|str|dex|con|int|wis|cha) [*×/+-] |\\)d\\d|[a-z]+[A-Z][a-z]+|[{}]|~|\\b[a-z]+(-[a-z]+){4,}\\b|the other's (level|size)|the number chosen|the rounds left|the damage dealt|\\b\\d{3,} rounds");

    private static Scenario wizard(int level) {
        return new Scenario("A . b")
                .levels("A", "wizard", level)
                .give("A", "'abilities': {'intelligence': 18}, 'spells': ['scorching-ray', 'mage-armor', 'fireball']");
    }

    private static String told(Scenario scene, String spell) {
        World world = scene.world();
        return Text.join(
                        "\n",
                        new PlayerText(RULES)
                                .of(
                                        world,
                                        SpellRules.source(
                                                world,
                                                world.actor("A").orElseThrow(),
                                                Ref.to(spell),
                                                CastingChoices.PLAIN),
                                        RULES.find(Kind.SPELL, spell).orElseThrow()))
                .toString();
    }

    @Test
    void aSpellIsToldInItsCastersNumbers() {
        assertThat(told(wizard(7), "scorching-ray")).contains("2 missiles, within 40 feet", "4d6 fire damage");
        assertThat(told(wizard(3), "scorching-ray")).contains("1 missile, within 30 feet");
        assertThat(told(wizard(7), "fireball")).contains("within 680 feet", "7d6 fire damage", "Reflex DC 17 half");
        assertThat(told(wizard(3), "mage-armor")).contains("for 3 hours", "+4 armor");
    }

    @Test
    void aScrollTellsOfItsSpell() {
        assertThat(new PlayerText(RULES)
                        .rules(
                                wizard(1).actor("A").sheet(),
                                RULES.find(Kind.ITEM, "scroll-of-fireball").orElseThrow()))
                .anyMatch(line -> line.contains("5d6 fire damage (Reflex DC 14 half)"));
    }

    @Test
    void aStanceTellsOnlyOfTheWayThatItWouldGoNow() {
        World world = new Scenario("A b").feats("A", "power-attack").fight("Ab").world();
        assertThat(new PlayerText(RULES)
                        .of(
                                world,
                                ActionRules.source(world, world.actor("A").orElseThrow(), Ref.to("power-attack")),
                                RULES.find(Kind.ACTION, "power-attack").orElseThrow())
                        .toString())
                .doesNotContain("when Power Attacking");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 13})
    void noShippedEntryShowsAPlayerAFormulaAnIdOrAPlaceholder(int level) {
        CreatureSheet sheet = wizard(level).actor("A").sheet();
        PlayerText words = new PlayerText(RULES);
        List<String> lines = new ArrayList<>();
        for (Kind<?> kind : List.of(
                Kind.SPELL, Kind.ACTION, Kind.ITEM, Kind.CONDITION, Kind.FEAT, Kind.TRAIT, Kind.RACE, Kind.CLASS)) {
            RULES.all(kind)
                    .forEach((ref, entry) -> Lists.both(
                                    words.rules(sheet, entry),
                                    List.of(
                                            ((Named) entry).name(),
                                            Schema.of(entry.getClass())
                                                    .field("description")
                                                    .orElseThrow()
                                                    .of(entry)
                                                    .toString()))
                            .forEach(line -> lines.add(ref + " says: " + line)));
        }
        RULES.all(Kind.CLASS)
                .forEach((ref, in) -> in.features()
                        .forEach(feature -> words.of(sheet, feature.rules(), feature.level())
                                .forEach(line -> lines.add(ref + " says: " + line))));
        RULES.all(Kind.CREATURE).forEach((ref, creature) -> {
            CreatureSheet own = new CreatureSheet(RULES, creature);
            Stream.of(StatBlock.defences(own), StatBlock.fullAttacks(own), words.of(own, creature.rules(), own.level()))
                    .flatMap(List::stream)
                    .forEach(line -> lines.add(ref + " says: " + line));
        });
        assertThat(lines)
                .hasSizeGreaterThan(10_000)
                .filteredOn(line -> FOR_AUTHORS
                        .matcher(line.substring(line.indexOf(" says: ")))
                        .find())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'min(casterLevel, 10)d6 + casterLevel / 2',7d6+3",
        "1d4 * 10,1d4*10",
        "2d8 + 1d6 - casterLevel,2d8+1d6-7",
        "(casterLevel + 1) / 4,2",
        "'max(1, 1d6 - 3)',"
    })
    void aFormulaIsWorkedOutButForItsDice(String formula, String plain) {
        assertThat(Formula.parse(formula).withValues(name -> 7).map(Formula::toString))
                .isEqualTo(Optional.ofNullable(plain));
    }

    @Test
    void aTranslationServesForOtherNumbers() {
        Language german = new Language(
                Locale.GERMAN,
                Map.of(),
                Map.of("Effect: 5d6 fire damage for 5 rounds.", "Wirkung: 5W6 Feuerschaden, 5 Runden lang."),
                new IdentityHashMap<>());
        assertThat(Text.of("Effect: 7d6 fire damage for 3 rounds.").in(german))
                .isEqualTo("Wirkung: 7W6 Feuerschaden, 3 Runden lang.");
    }
}
