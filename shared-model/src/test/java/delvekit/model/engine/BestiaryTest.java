package delvekit.model.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.ai.Tactics;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.AutoFill;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.rules.Event;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.StatBlock;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Everything that the core rules ship is put into play. */
class BestiaryTest {
    private static final GameModule RULES = ModuleReader.coreRules();
    /** Too tough to fall at once, and too weak to fell anything before it has had its turn. */
    private static final String SPARRING =
            "{'race': 'human', 'abilities': {'strength': 1}, 'levels': [{'in': 'commoner', 'count': 20}]}";

    private static final String FIELD = "A . . . b . . . . . . . . .\n" + ". . . . . . . . . . . . . .\n".repeat(2)
            + "B . . . . . . . . . . . . .\n" + ". . . . . . . . . . . . . .\n".repeat(3);

    /** Lets the computer play both sides, and gives all that happened. A refusal fails the test. */
    private static List<Event> brawl(Creature creature) {
        Scenario fight = new Scenario(FIELD)
                .creature("A", SPARRING)
                .creature("B", SPARRING)
                .edit(module -> module.with(Kind.CREATURE, "b", creature))
                .seeded()
                .fight("bAB")
                .reload();
        List<Event> events = new ArrayList<>();
        for (int step = 0; step < 25 && fight.state().battle().isPresent(); step++) {
            events.addAll(fight.play(Tactics.next(fight.world())).events(Event.class));
        }
        return events;
    }

    private static boolean isOffensive(Event event) {
        return (event instanceof Event.Attacked attack && attack.actor().equals("b"))
                || (event instanceof Event.Used used && used.actor().equals("b"));
    }

    static Stream<String> creatures() {
        // A decoy is not meant to.
        return RULES.ids(Kind.CREATURE).stream()
                .filter(id -> !new CreatureSheet(
                                RULES, RULES.find(Kind.CREATURE, id).orElseThrow())
                        .atRest()
                        .flagged(Flag.PEACEFUL));
    }

    @ParameterizedTest
    @MethodSource("creatures")
    void everyCreatureFights(String id) {
        assertThat(brawl(RULES.find(Kind.CREATURE, id).orElseThrow())).anyMatch(BestiaryTest::isOffensive);
    }

    static Stream<String> classes() {
        return RULES.ids(Kind.CLASS).stream()
                .filter(id -> RULES.find(Kind.CLASS, id).orElseThrow().sort() != CharacterClass.Sort.PRESTIGE);
    }

    @ParameterizedTest
    @MethodSource("classes")
    void fillingInMakesASoundCreatureOfAnyClassAndLevel(String id) {
        for (int level : List.of(1, 9, 20)) {
            Creature made = new AutoFill(RULES, level)
                    .toLevel(
                            Schema.defaults(Creature.class).withLevels(List.of(new Creature.Levels(Ref.to(id), 1))),
                            level);
            BuildRules build = new BuildRules(RULES, made);
            assertThat(build.warnings()).isEmpty();
            assertThat(build.sheet().level()).isEqualTo(level);
            assertThat(build.pools()).allMatch(pool -> pool.left() == 0);
            assertThat(made.name()).isNotBlank();
            assertThat(RULES.find(Kind.PICTURE, made.token())).isPresent();
            if (level == 9) {
                assertThat(brawl(made)).anyMatch(BestiaryTest::isOffensive);
            }
        }
    }

    @Test
    void fillingInToAChallengeGivesLevelsThatAddUpToIt() {
        Creature made = new AutoFill(RULES, 4).toChallenge(Schema.defaults(Creature.class), 7);
        assertThat(new CreatureSheet(RULES, made.withChallenge(0.0)).challenge())
                .isEqualTo(7);
    }

    @Test
    void aSkeletonKeepsTheBodyAndLosesTheRest() {
        CreatureSheet bones = new CreatureSheet(
                RULES, RULES.find(Kind.CREATURE, "ogre").orElseThrow().withTemplates(List.of(Ref.to("skeleton"))));
        assertThat(StatBlock.title(bones).toString()).isEqualTo("Large Skeleton Undead 4");
        assertThat(bones.hitPoints().total()).isEqualTo(26);
        assertThat(bones.challenge()).isEqualTo(2);
        assertThat(bones.feats()).extracting(Ref::id).containsExactly("improved-initiative");
        assertThat(Text.english(StatBlock.defences(bones))).contains("damage reduction 5/bludgeoning");
    }

    @Test
    void theRulesetIsWholeAndNothingIsOnlyAName() {
        // One with no rules of its own is there for another's test to ask after, or is a choice of nothing.
        String asked = RULES.entries().stream()
                .filter(entry -> entry.kind().hasForm())
                .map(entry -> Disk.text(entry.bytes()).replaceAll("\\s", ""))
                .collect(Collectors.joining());
        assertThat(RULES.all(Kind.FEAT))
                .hasSizeGreaterThanOrEqualTo(80)
                .allSatisfy((ref, feat) -> assertThat(!feat.rules().isEmpty()
                                || !feat.makes().isEmpty()
                                || asked.contains("\"has-feat\",\"feat\":\"" + ref + "\""))
                        .as(ref.id())
                        .isTrue());
        assertThat(RULES.all(Kind.CONDITION).entrySet().stream()
                        .filter(each -> each.getValue().rules().isEmpty()
                                && !each.getValue().pool().exists()
                                && each.getValue().triggers().isEmpty()
                                && each.getValue().keywords().isEmpty()
                                && !each.getValue().endsOn().contains(Moment.SEPARATION))
                        .map(Map.Entry::getKey))
                .filteredOn(ref -> !asked.contains("\"has-condition\",\"condition\":\"" + ref + "\""))
                .isEmpty();
        assertThat(RULES.all(Kind.TRAIT).values())
                .filteredOn(trait -> trait.rules().isEmpty())
                .extracting(Trait::name)
                .allMatch(name -> name.startsWith("No "));
        assertThat(RULES.all(Kind.ACTION).values())
                .allMatch(action -> !action.effects().isEmpty());
        assertThat(RULES.all(Kind.ITEM).values())
                .hasSizeGreaterThanOrEqualTo(100)
                .allMatch(item ->
                        !RulesText.of(item, RULES).isEmpty() || !item.keywords().isEmpty());
        assertThat(RULES.all(Kind.CREATURE).values().stream()
                        .filter(creature -> creature.role() == Creature.Role.MONSTER)
                        .map(Creature::token)
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(60);
        Set<String> used = RULES.entries().stream()
                .flatMap(entry -> entry.references().stream())
                .map(reference -> reference.target() + reference.id())
                .collect(Collectors.toSet());
        assertThat(Stream.of(Kind.ACTION, Kind.ENCHANTMENT, Kind.KEYWORD)
                        .flatMap(kind -> RULES.ids(kind).stream().map(id -> kind.type() + id)))
                .filteredOn(each -> !used.contains(each))
                // Released modules may use these, though the monsters that had them now cast the spells.
                .map(each -> each.replace(Action.class.toString(), ""))
                .containsExactlyInAnyOrder("hellfire-storm", "implosion", "slip-from-sight");
    }

    @Test
    void theClassTablesEqualThePublishedOnes() throws IOException {
        Path file = Path.of("../../shared/data/srd/classes.json");
        assumeTrue(Files.exists(file), "The shared data folder is absent");
        JsonArray classes = Json.parse(Files.readString(file)).getAsJsonArray();
        assertThat(classes).hasSize(11);
        for (JsonElement published : classes) {
            String id = Ids.slug(published.getAsJsonObject().get("name").getAsString());
            for (JsonElement each : published.getAsJsonObject().getAsJsonArray("levels")) {
                JsonObject row = each.getAsJsonObject();
                int level = row.get("level").getAsInt();
                CreatureSheet sheet = new CreatureSheet(
                        RULES,
                        Schema.defaults(Creature.class)
                                .withLevels(List.of(new Creature.Levels(Ref.to(id), level)))
                                .withEquipment(List.of(Ref.to("club"))));
                assertThat(AttackBonuses.routine(sheet.atRest(), sheet.attacks().get(0)).stream()
                                .map(swing -> Words.signed(
                                        sheet.baseAttack().plus(swing.penalty()).total()))
                                .distinct()
                                .collect(Collectors.joining("/")))
                        .as(id + level)
                        .isEqualTo(row.get("base_attack_bonus").getAsString());
                assertThat(Arrays.stream(Save.values())
                                .map(save -> Words.signed(sheet.baseSave(save).total())))
                        .as(id + level)
                        .containsExactlyElementsOf(Stream.of("fort_save", "ref_save", "will_save")
                                .map(key -> row.get(key).getAsString())
                                .toList());
                for (int spellLevel = 0; spellLevel <= Spellcasting.HIGHEST_LEVEL; spellLevel++) {
                    JsonElement cell = row.get("spells_per_day") instanceof JsonObject slots
                            ? slots.get(Integer.toString(spellLevel))
                            : null;
                    assertThat(sheet.classes().get(0).in().casting().perDay(level, spellLevel))
                            .as(id + level)
                            .isEqualTo(
                                    cell == null
                                            ? OptionalInt.empty()
                                            : Pattern.compile("[0-9]+")
                                                    .matcher(cell.getAsString())
                                                    .results()
                                                    .mapToInt(number -> Integer.parseInt(number.group()))
                                                    .reduce(Integer::sum));
                }
            }
        }
    }
}
