package delvekit.editor.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import delvekit.model.content.Alignment;
import delvekit.model.content.Size;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.StatBlock;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StatBlockImporterTest {
    private static final GameModule RULES = ModuleReader.empty("Test");
    private static final String LURKER = """
        Bog Lurker
        Large Monstrous Humanoid (Aquatic)
        Hit Dice: 6d8+15 (42 hp)
        Initiative: +3
        Speed: 30 ft. in hide armor (6 squares); base speed 40 ft., swim 20 ft.
        Armor Class: 15 (–1 size, –1 Dex, +4 natural, +3 hide armor), touch 8, flat-footed 15
        Base Attack/Grapple: +6/+14
        Attack: Greataxe +10 melee (3d6+6/×3)
        Full Attack: Greataxe +10/+5 melee (3d6+6/×3) and bite +4 melee (1d6+2 plus 1d4 acid); or javelin +4 ranged (1d8+4)
        Space/Reach: 10 ft./10 ft.
        Special Attacks: Improved grab, mire
        Special Qualities: Damage reduction 5/cold iron, immunity to acid, sleep, and poison, resistance to cold 10 and fire 5
        Saves: Fort +7, Ref +1, Will +5
        Abilities: Str 19, Dex 8, Con 15, Int 7, Wis 11, Cha 6
        Skills: Listen +4*, Survival +2
        Feats: Improved InitiativeB, Toughness, Weapon Focus (greataxe)
        Challenge Rating: 5
        Alignment: Usually chaotic evil
        """;

    private static Creature read(String text) {
        StatBlockImporter.Reading reading = StatBlockImporter.read(RULES, text);
        assertThat(reading.failures()).isEmpty();
        assertThat(reading.creatures()).hasSize(1);
        return reading.creatures().get(0);
    }

    private static List<Creature.Adjustment> ofTheTen(Creature creature) {
        return creature.adjustments().stream()
                .filter(each -> PublishedStat.OF_THE_CREATURE.contains(each.stat()))
                .toList();
    }

    @Test
    void itReadsTheInputsAndTheRulesDeriveTheRest() {
        Creature lurker = read(LURKER);
        CreatureSheet sheet = new CreatureSheet(RULES, lurker);
        assertThat(lurker.adjustments()).isEmpty();
        assertThat(PublishedStat.OF_THE_CREATURE)
                .extracting(figure -> StatBlock.figure(sheet, figure).total())
                .containsExactly(42, 3, 15, 8, 15, 6, 14, 7, 1, 5);
        assertThat(lurker.equipment()).extracting(Ref::id).containsExactly("hide-armor", "greataxe", "javelin");
        assertThat(lurker.body()).isEqualTo(new Body(Size.LARGE, 40, 0, 20, 0));
        assertThat(lurker.alignment()).isEqualTo(Alignment.CHAOTIC_EVIL);
        assertThat(Text.english(StatBlock.fullAttacks(sheet)).get(0))
                .isEqualTo("Greataxe +10/+5 (3d6+6/×3) and Bite +4 (1d6+2 + 1d4 acid)");
        assertThat(Text.english(StatBlock.defences(sheet)))
                .containsExactly(
                        "damage reduction 5/cold iron",
                        "resists 5 fire damage",
                        "resists 10 cold damage",
                        "immune to acid",
                        "immune to Sleep",
                        "immune to Poison");
        assertThat(lurker.unmodelled()).containsExactly("Special: mire", "Skills: Survival +2");
    }

    @Test
    void aWrongTotalIsKeptAsAnAdjustmentAndNeverSolvedFor() {
        Creature lurker = read(LURKER.replace("Class: 15", "Class: 18").replace("42 hp", "50 hp"));
        assertThat(lurker.adjustments())
                .containsExactly(
                        new Creature.Adjustment(PublishedStat.HIT_POINTS, 8, ""),
                        new Creature.Adjustment(PublishedStat.ARMOR_CLASS, 3, ""));
        assertThat(lurker.withAdjustments(List.of())).isEqualTo(read(LURKER));
    }

    static Stream<String> pastings() {
        return Stream.of(
                LURKER.replace(": ", ":\t"),
                LURKER.replace(": ", "\t"),
                LURKER.replace(": ", " "),
                LURKER.replace(": ", ":\n"),
                LURKER.replace('–', '-'),
                LURKER.replace('–', '−'),
                LURKER.replace('–', '—'),
                LURKER.replace("\n", "\r\n"),
                LURKER.replace('\n', ' '),
                LURKER.replace("\n", "\n\n"),
                LURKER.replace(' ', '\u00a0'),
                LURKER.replace(", ", ",\n"),
                LURKER.replaceAll("(.{30,50}) ", "$1\n"),
                LURKER.replace("\n", "  \n  "),
                "Chapter 4: Swamps\n\n" + LURKER + "\nIt lives in bogs, and minds visitors.",
                LURKER.replace("Hit Dice", "Hit Dic").replace("Armor Class", "Armour Class"),
                LURKER.replaceAll("(?m)^([^:\n]+):", "**$1:**"),
                LURKER.replace("flat", "\ufb02at"),
                LURKER.replace("Lurker", "Lur\u00adker"));
    }

    @ParameterizedTest
    @MethodSource("pastings")
    void howeverItIsPastedItIsTheSameCreature(String text) {
        assertThat(read(text)).isEqualTo(read(LURKER));
    }

    static Stream<String> otherLayouts() {
        String paragraph = "Bog Lurker: CR 5; Large monstrous humanoid (aquatic); HD 6d8+15; hp 42; Init +3;"
                + " Spd 30 ft. in hide armor; base speed 40 ft., swim 20 ft.; AC 15 (-1 size, -1 Dex, +4 natural, +3 hide armor), touch 8, flat-footed 15;"
                + " Base Atk +6; Grp +14; Full Atk +10/+5 melee (3d6+6/x3, greataxe) and +4 melee (1d6+2 plus 1d4 acid, bite) or +4 ranged (1d8+4, javelin);"
                + " Space/Reach 10 ft./10 ft.; SA improved grab, mire; SQ damage reduction 5/cold iron, immunity to acid, sleep, and poison,"
                + " resistance to cold 10 and fire 5; AL CE; SV Fort +7, Ref +1, Will +5; Str 19, Dex 8, Con 15, Int 7, Wis 11, Cha 6."
                + " Skills and Feats: Listen +4, Survival +2; Improved InitiativeB, Toughness, Weapon Focus (greataxe).";
        return Stream.of(
                paragraph,
                paragraph.replaceAll("(.{20,30}) ", "$1\n"),
                paragraph.replaceAll("(.{50,70}) ", "$1\n"),
                """
            BOG LURKER  CR 5
            CE Large monstrous humanoid (aquatic)
            Init +3
            AC 15, touch 8, flat-footed 15
            (–1 size, –1 Dex, +4 natural, +3 hide armor)
            hp 42 (6 HD)
            Fort +7, Ref +1, Will +5
            Speed 30 ft. in hide armor (6 squares); base speed 40 ft., swim 20 ft.
            Melee greataxe +10/+5 (3d6+6/×3) and
            bite +4 (1d6+2 plus 1d4 acid)
            Ranged javelin +4 (1d8+4)
            Space 10 ft.; Reach 10 ft.
            Base Atk +6; Grp +14
            Atk Options improved grab, mire
            DR 5/cold iron; Immune acid, sleep, poison; Resist cold 10, fire 5
            Abilities Str 19, Dex 8, Con 15, Int 7, Wis 11, Cha 6
            Feats Improved InitiativeB, Toughness, Weapon Focus (greataxe)
            Skills Listen +4, Survival +2""",
                LURKER.replaceFirst(
                        "Attack: Greataxe \\+10 melee.*\n.*",
                        "Attacks: Greataxe +10/+5 melee, bite +4 melee; or javelin +4 ranged\n"
                                + "Damage: Greataxe 3d6+6/x3; bite 1d6+2 and 1d4 acid; javelin 1d8+4"),
                LURKER.replace("Greataxe +10/+5 melee (", "+10/+5 greataxe (")
                        .replace("bite +4 melee (", "+4 melee (bite, "),
                LURKER.replace("40 ft.", "12 m")
                        .replace("30 ft.", "9 m")
                        .replace("20 ft.", "6 metres")
                        .replace("10 ft./10 ft.", "3/3 m"),
                LURKER.replace("natural", "nat-\nural")
                        .replace("flat-footed", "fl at-\nfooted")
                        .replace("fire", "fi re")
                        .replace("Toughness", "Tough- ness"));
    }

    @ParameterizedTest
    @MethodSource("otherLayouts")
    void howeverItIsPrintedItIsTheSameCreature(String text) {
        assertThat(read(text)).isEqualTo(read(LURKER));
    }

    @Test
    void aPersonHasTheClassesThatTheHeadingGivesAndThePrintedSpeed() {
        Creature person = read("""
            Odo Flint: Male dwarf Ftr2/Rog1; CR 0,5; HD 2d10 plus 1d6; hp 14; Init +0; Spd 20 ft.; AC 15, touch 10, flat-footed 15;
            Atk +2 melee (1d8, warhammer); Str 10, Dex 10, Con 10, Int 10, Wis 10, Cha 10.
            Possessions: Chainmail, warhammer.""");

        assertThat(person.levels())
                .containsExactly(new Creature.Levels(Ref.to("fighter"), 2), new Creature.Levels(Ref.to("rogue"), 1));
        assertThat(person.equipment()).extracting(Ref::id).containsExactly("chainmail", "warhammer");
        assertThat(DerivedStats.speed(new CreatureSheet(RULES, person).atRest()).total())
                .isEqualTo(20);
        assertThat(person.challenge()).isEqualTo(0.5);
    }

    @Test
    void whateverIsNotUnderstoodIsListed() {
        StatBlockImporter.Reading reading = StatBlockImporter.read(
                RULES,
                LURKER.replace("Will +5", "Will +5 (+9 against fear)")
                                .replace("(1d8+4)", "(1d8+4) with a howl")
                                .replace("Challenge", "Languages: Bog\nOrganization: Pairs\nChallenge")
                        + "\n\nIt minds visitors.\n\nMire (Su): The ground softens.\n\nIt stays soft.");

        assertThat(String.join("\n", reading.creatures().get(0).unmodelled()))
                .contains(
                        "+9 against fear",
                        "with a howl",
                        "Languages: Bog",
                        "Organization: Pairs",
                        "The ground softens. It stays soft.");
        assertThat(reading.notes()).singleElement().asString().endsWith("It minds visitors.");
    }

    @Test
    void letterCaseMakesNoDifference() {
        for (String text : List.of(LURKER.toUpperCase(Locale.ROOT), LURKER.toLowerCase(Locale.ROOT))) {
            assertThat(read(text).withUnmodelled(List.of()))
                    .isEqualTo(read(LURKER).withUnmodelled(List.of()));
        }
    }

    @Test
    void aTableOrASeriesGivesEachCreature() {
        String table =
                "Newts\n\tNewt\tGreat Newt\n\tTiny Animal\tSmall Animal\nHit Dice:\t½ d8 (2 hp)\t2d8 (9 hp)\nAbilities:\tStr 2, Dex 12, Con 10, Int —, Wis 10, Cha 2\tStr 8, Dex 12, Con 10, Int 1, Wis 10, Cha 2\n";
        assertThat(StatBlockImporter.read(RULES, table + "\n" + LURKER + LURKER).creatures())
                .extracting(
                        Creature::name,
                        creature ->
                                new CreatureSheet(RULES, creature).hitPoints().total(),
                        creature -> creature.adjustments().size())
                .containsExactly(
                        tuple("Newt", 2, 0),
                        tuple("Great Newt", 9, 0),
                        tuple("Bog Lurker", 42, 0),
                        tuple("Bog Lurker", 42, 0));
    }

    @Test
    void anAuthorsSymbolsAreKept() {
        assertThat(read(LURKER.replace("Bog Lurker", "Lurker № 7")).name()).isEqualTo("Lurker № 7");
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThat(StatBlockImporter.read(RULES, "Newt: CR 1; Tiny animal; HD 1d8; hp 4; Init +1")
                        .failures())
                .singleElement()
                .asString()
                .contains("lacks abilities");
        assertThat(StatBlockImporter.read(RULES, "Dear diary").failures())
                .singleElement()
                .asString()
                .contains("not a stat block", "size and type", "Hit Dice", "abilities");
        assertThat(StatBlockImporter.read(RULES, LURKER.replaceFirst("Abilities.*\n", ""))
                        .failures())
                .singleElement()
                .asString()
                .contains("lacks abilities")
                .doesNotContain("Hit Dice");
        assertThat(StatBlockImporter.read(RULES, LURKER.replace("Monstrous Humanoid", "Gaint"))
                        .failures())
                .singleElement()
                .asString()
                .contains("Did you mean \"Giant\"?");
    }

    @Test
    void damagedTextIsRefusedOrReadIntoACreatureThatCanBeSaved() {
        Random random = new Random(1);
        for (int run = 0; run < 300; run++) {
            StringBuilder text = new StringBuilder(LURKER);
            for (int slip = 0; slip < 6; slip++) {
                int at = random.nextInt(text.length() - 9);
                text.replace(
                        at,
                        at + random.nextInt(9),
                        List.of("", "999", "0", "(", ")", "\t", "\n", "-", "d", "/", ":")
                                .get(random.nextInt(11)));
            }
            StatBlockImporter.Reading reading = StatBlockImporter.read(RULES, text.toString());
            assertThat(reading.creatures().size() + reading.failures().size()).isPositive();
            reading.creatures()
                    .forEach(creature -> assertThat(Schema.read(Creature.class, Schema.write(creature)))
                            .as(text.toString())
                            .isEqualTo(creature));
        }
    }

    private static List<JsonObject> published(String name) throws IOException {
        Path file = Path.of("../../shared/data/srd", name);
        assumeTrue(Files.exists(file), "The shared data folder is absent");
        return Json.parse(Files.readString(file)).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Test
    void thePublishedBlocksImportAndMostNeedNoAdjustment() throws IOException {
        List<Creature> plain = new ArrayList<>();
        List<Creature> all = new ArrayList<>();
        for (JsonObject block : published("monsters.json")) {
            Creature creature = read(block.get("block_text").getAsString());
            all.add(creature);
            if (Pattern.compile("d[0-9]")
                                    .matcher(block.get("hit_dice").getAsString())
                                    .results()
                                    .count()
                            == 1
                    && !creature.name().matches("(?i).*level.*")) {
                plain.add(creature);
            }
        }
        assertThat(plain.stream()
                                .filter(creature -> ofTheTen(creature).isEmpty())
                                .count()
                        / (double) plain.size())
                .isGreaterThanOrEqualTo(0.86);
        assertThat(published("tables_as_pasted.json").stream()
                        .flatMap(table ->
                                StatBlockImporter.read(RULES, table.get("text").getAsString()).creatures().stream())
                        .map(creature -> List.of(creature.abilities(), creature.levels(), ofTheTen(creature))))
                .containsExactlyInAnyOrderElementsOf(all.stream()
                        .map(creature -> List.of(creature.abilities(), creature.levels(), ofTheTen(creature)))
                        .toList());
    }
}
