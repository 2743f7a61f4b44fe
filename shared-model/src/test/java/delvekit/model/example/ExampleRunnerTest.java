package delvekit.model.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Keyword;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.item.Enchantment;
import delvekit.model.content.item.Item;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.ExampleReferences;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExampleRunnerTest {
    private static final GameModule RULES = ModuleReader.coreRules();
    private static final String TWO =
            "'map': ['A . . . b .', '. . . . . .'], 'creatures': {'A': 'orc', 'b': {'like': 'ogre', 'naturalArmor': 8}}";

    static Stream<String> shipped() {
        return RULES.ids(Kind.EXAMPLE).stream();
    }

    private static ExampleResult run(GameModule module, String json) {
        return ExampleRunner.run(module, json.replace('\'', '"').getBytes(UTF_8));
    }

    /** The rules without what the entry that an example is named for does; or, if it is named for none, without its first spell. One for a rule of the engine has nothing to take away. */
    private static Optional<GameModule> gutted(String id, byte[] file) {
        if (id.startsWith("rule-")) {
            return Optional.empty();
        }
        String entry = id.replaceFirst("^[a-z]+-", "");
        if (id.startsWith("feat-")) {
            return Optional.of(RULES.update(Kind.FEAT, entry, feat -> feat.withRules(List.of())));
        }
        if (id.startsWith("class-")) {
            return Optional.of(withoutClass(longest(Kind.CLASS, entry)));
        }
        if (id.startsWith("action-")) {
            return Optional.of(RULES.update(Kind.ACTION, entry, action -> action.withEffects(List.of())));
        }
        if (id.startsWith("trait-")) {
            return Optional.of(RULES.update(
                    Kind.TRAIT, longest(Kind.TRAIT, entry), trait -> Schema.with(trait, "rules", List.of())));
        }
        if (id.startsWith("enchantment-")) {
            return Optional.of(
                    RULES.update(Kind.ENCHANTMENT, entry, enchantment -> Schema.defaults(Enchantment.class)));
        }
        if (id.startsWith("monster-") && RULES.ids(Kind.CREATURE).stream().anyMatch(entry::startsWith)) {
            return Optional.of(RULES.update(
                    Kind.CREATURE,
                    longest(Kind.CREATURE, entry),
                    monster -> monster.withRules(List.of())
                            .withTraits(List.of())
                            .withSpells(List.of())
                            .withFeats(List.of())
                            .withNaturalAttacks(monster.naturalAttacks().stream()
                                    .filter(attack -> attack.role() != NaturalAttack.Role.EXTRA)
                                    .map(attack -> attack.withRules(List.of()))
                                    .toList())));
        }
        if (id.startsWith("item-")) {
            return Optional.of(RULES.update(
                    Kind.ITEM, entry, item -> Schema.defaults(Item.class).withSlot(item.slot())));
        }
        return Json.parse(Disk.text(file)).getAsJsonObject().getAsJsonArray("steps").asList().stream()
                .map(step -> step.getAsJsonObject())
                .filter(step -> step.has("cast"))
                .findFirst()
                .map(step -> id.startsWith("spell-")
                        ? longest(Kind.SPELL, entry)
                        : step.get("cast").getAsString())
                .map(spell -> RULES.update(Kind.SPELL, spell, whole -> whole.withEffects(List.of())));
    }

    /** The id that a name begins with. */
    private static String longest(Kind<?> kind, String name) {
        return RULES.ids(kind).stream()
                .filter(name::startsWith)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    /** Without its features, or anything that it offers as a choice. */
    private static GameModule withoutClass(String id) {
        List<Ref<Keyword>> offered = RULES.find(Kind.CLASS, id).orElseThrow().choices().stream()
                .map(CharacterClass.Choice::from)
                .toList();
        GameModule module = RULES.update(Kind.CLASS, id, in -> in.withFeatures(List.of()));
        for (String trait : RULES.ids(Kind.TRAIT)) {
            module = module.update(
                    Kind.TRAIT,
                    trait,
                    own -> Collections.disjoint(own.keywords(), offered) ? own : Schema.with(own, "rules", List.of()));
        }
        return module;
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void aShippedExamplePassesAndFailsWithoutItsEntry(String id) {
        byte[] file = RULES.entry(Kind.EXAMPLE, id).orElseThrow().bytes();
        assertThat(ExampleRunner.run(RULES, file).failure()).isEmpty();
        gutted(id, file)
                .ifPresent(without ->
                        assertThat(ExampleRunner.run(without, file).passed()).isFalse());
    }

    @Test
    void rockStopsASpell() {
        assertThat(run(
                                RULES,
                                "{'map': ['A # b'], 'creatures': {'A': 'orc', 'b': 'orc'}, 'steps': [{'by': 'A', 'cast': 'magic-missile', 'at': 'b', 'refused': true}]}")
                        .failure())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'expect': {'b': {'wounds': 3}}}                                  | 1 | wounds to be 3, but found 0
            {'expect': {'b': {'armorClass': 16}}}                             | 1 | but found 19
            {'expect': {'b': {'wound': 0}}}                                   | 1 | There is no field "wound"
            {'expect': {'b': {'has': ['aslep']}}}                             | 1 | There is no condition "aslep"
            {'expect': {'z': {'wounds': 0}}}                                  | 1 | The map has no "z"
            {'expect': {'b': {}}}                                             | 1 | expects nothing
            {'rounds': 1}                                                     | 0 | It cannot fail
            {'by': 'A', 'move': '1,1', 'refused': true}                       | 1 | should have been refused
            {'rounds': 0}, {'by': 'A', 'move': '4,0'}, {'expect': {}}         | 2 | It was refused
            {'by': 'A', 'cast': 'shield', 'choose': 'fire', 'refused': true}  | 1 | asks for no choice
            {'rounds': 99999999}, {'expect': {}}                              | 1 | 20
            {'by': 'A', 'attack': 'b', 'dice': {'atack': 3}, 'refused': true} | 1 | There is no field "atack"
            """)
    void aFailureNamesItsStepAndCause(String steps, int step, String cause) {
        ExampleResult result = run(RULES, "{" + TWO + ", 'steps': [" + steps + "]}");
        assertThat(result.step()).isEqualTo(step);
        assertThat(result.summary()).contains(cause);
    }

    @Test
    void anItemIsSuppliedToEitherSide() {
        assertThat(run(RULES, "{" + TWO + """
                , 'steps': [{'by': 'A', 'use': 'potion-of-strength'}, {'by': 'b', 'use': 'potion-of-strength'},
                {'expect': {'A': {'strength': 21}, 'b': {'strength': 25, 'size': 'large', 'at': '4,0'}}}]}""").failure()).isEmpty();
    }

    @Test
    void aSummonedCreatureDoesNotStopTheRounds() {
        assertThat(run(RULES, "{" + TWO + """
                , 'steps': [{'by': 'A', 'cast': 'summon-monster-i', 'at': '0,1'}, {'by': 'A', 'cast': 'daze', 'at': 'A', 'refused': true},
                {'rounds': 3}, {'expect': {'b': {'wounds': 0}}}]}""").failure()).isEmpty();
    }

    @Test
    void renamingAnEntryFollowsItIntoExamples() {
        ExampleFile file =
                new ExampleFile(("{'map': ['A b'], 'creatures': {'A': {'like': 'orc', 'spells': ['zap']}, 'b': 'orc'},"
                                + " 'steps': [{'by': 'A', 'cast': 'zap', 'at': 'b'}, {'expect': {'b': {'wounds': 2}}}]}")
                        .replace('\'', '"'));
        GameModule module = ModuleReader.empty("Zap")
                .with(Kind.SPELL, "zap", RULES.find(Kind.SPELL, "magic-missile").orElseThrow())
                .with(Kind.EXAMPLE, "try", file);
        GameModule renamed =
                EntryRenaming.rename(module, module.entry(Kind.SPELL, "zap").orElseThrow(), "bolt");
        assertThat(ExampleReferences.naming(renamed, Kind.SPELL, "bolt")).hasSize(1);
        assertThat(ExampleRunner.run(
                                renamed,
                                renamed.entry(Kind.EXAMPLE, "try").orElseThrow().bytes())
                        .failure())
                .isEmpty();
    }
}
