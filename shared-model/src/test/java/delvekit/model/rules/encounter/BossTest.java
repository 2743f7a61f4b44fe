package delvekit.model.rules.encounter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import delvekit.model.ai.Tactics;
import delvekit.model.check.Checker;
import delvekit.model.content.Stance;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabReport;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.rules.command.CastListedSpell;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Search;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Spell lists, phases, mind control, and how encounters start and end. */
class BossTest {
    private static final String ZAP =
            "{'range': '100', 'aim': {'type': 'one-creature'}, 'effects': [{'type': 'damage', 'amount': '1'}]}";

    private static Scenario listing(String drawing, String list) {
        return new Scenario(drawing)
                .with(Kind.SPELL, "zap", ZAP)
                .with(Kind.SPELL, "jolt", ZAP.replaceFirst("\\{", "{'cost': 'swift',"))
                .with(Kind.SPELL, "doom", ZAP.replaceFirst("\\{", "{'rounds': 3,"))
                .give("b", "'spellList': [" + list + "]")
                .fight("b" + drawing.replaceAll("[^A-Zac-z]", ""));
    }

    private static String cast(Scenario scene) {
        return Tactics.next(scene.world()) instanceof CastListedSpell cast
                ? cast.entry().substring("list/".length()) + " "
                        + scene.world().actorAt(cast.aim()).orElseThrow().id()
                : "";
    }

    private static Scenario round(Scenario scene) {
        do {
            scene.pass();
        } while (!scene.current().equals("b"));
        return scene;
    }

    private static Scenario invoke(Scenario scene) {
        return scene.play(Tactics.next(scene.world()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  "cooldown": 1|XXXXXX
  "cooldown": 2|X.X.X.
  "first": {"least": 3, "most": 3}|..XXXX
  "repeat": {"least": 3, "most": 3}|X..X..
  "chance": 0|......
  "phases": [2]|......
  "control": "only-then"|......
  """)
    void anEntryKeepsItsTimetable(String fields, String rounds) {
        Scenario scene = listing("A . . b", "{'spell': 'zap', " + fields + "}");
        assertThat(IntStream.range(0, 6)
                        .mapToObj(unused -> {
                            boolean casts = !cast(scene).isEmpty();
                            round(casts ? invoke(scene) : scene);
                            return casts ? "X" : ".";
                        })
                        .collect(Collectors.joining()))
                .isEqualTo(rounds);
    }

    @Test
    void theFirstEntryThatSucceedsIsTheOnlyOneOfTheTurn() {
        Scenario scene = listing(
                "A . . b", "{'spell': 'doom', 'flags': ['only-in-melee']}, {'spell': 'jolt'}, {'spell': 'zap'}");
        assertThat(cast(scene)).isEqualTo("jolt A");
        assertThat(cast(invoke(scene))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  nearest-enemy||zap c
  furthest-enemy||zap A
  weakest-enemy||zap B
  itself||zap b
  nearest-enemy|'heroes-only', 'only-out-of-melee'|zap B
  nearest-enemy|'heroes-only', 'not-on-the-disabled'|zap A
  furthest-enemy|'only-in-melee',|zap c
  nearest-enemy|'only-on-those-with-spells-left',|zap A
  nearest-enemy|'casters-in-mid-cast-only',|
  last-attacker||
  most-hurt-ally||
  """, quoteCharacter = '`')
    void anEntryPicksItsTarget(String target, String flags, String expected) {
        Scenario scene = listing(
                        "A . B . c b",
                        "{'spell': 'zap', 'target': '%s', 'flags': [%s]}"
                                .formatted(target, Objects.toString(flags, "").replaceFirst(",$", "")))
                .faction("c", "allies")
                .wounds("B", 20)
                .under("B", "stunned")
                .give(
                        "A",
                        "'abilities': {'charisma': 14}, 'levels': [{'in': 'sorcerer', 'count': 9}], 'spells': ['sleep']");
        assertThat(cast(scene)).isEqualTo(Objects.toString(expected, ""));
    }

    @ParameterizedTest
    @CsvSource({"'',zap w", "ignores-summons,zap A"})
    void anEntryMayIgnoreSummons(String flag, String expected) {
        Scenario scene = listing(
                        "A . . . b",
                        "{'spell': 'zap', 'target': 'nearest-enemy', 'flags': [%s]}"
                                .formatted(flag.isEmpty() ? "" : "'" + flag + "'"))
                .state(
                        "maps",
                        List.of(
                                Scenario.read(
                                        MapState.class,
                                        "{'map': 'arena', 'summoned': [{'id': 'w', 'creature': 'wolf', 'at': '2,0', 'master': 'A', 'loyalty': 'allied', 'rounds': 5}]}")))
                .fight("bAw");
        assertThat(cast(scene)).isEqualTo(expected);
    }

    @Test
    void aMarkedEntryBreaksOffItsOwnCastToAnswerAnother() {
        Scenario scene = listing(
                        "A . . b",
                        "{'spell': 'zap', 'flags': ['interrupts-its-own-cast', 'casters-in-mid-cast-only', 'faces-the-target']}, {'spell': 'doom'}")
                .give("A", "'spellList': [{'spell': 'doom'}]");
        round(invoke(scene));
        assertThat(Tactics.next(scene.world())).isEqualTo(new EndTurn("b"));
        scene.pass()
                .play(new CastListedSpell("A", "list/doom", new Square(3, 0), CastingChoices.PLAIN))
                .pass();
        assertThat(invoke(scene).log()).containsSubsequence("b breaks off doom", "b turns to face A", "b casts zap");
        assertThat(scene.actor("b").pending()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void onlyAMarkedEntryMayBeInterrupted(boolean marked) {
        Scenario scene =
                invoke(listing("A b", "{'spell': 'zap', 'flags': [" + (marked ? "'may-be-interrupted'" : "") + "]}")
                        .dice("b/", 1));
        assertThat(scene.log().contains("b loses zap")).isEqualTo(marked);
    }

    @Test
    void itStandsWhileItsMainRangedSpellWorks() {
        String entry = "{'spell': 'zap', 'chance': 0, 'flags': [%s]}";
        assertThat(Tactics.next(listing("A . ~ . b", entry.formatted("'main-ranged-spell'"))
                        .world()))
                .isEqualTo(new EndTurn("b"));
        assertThat(Tactics.next(listing("A . ~ . b", entry.formatted("")).world()))
                .isInstanceOf(Move.class);
    }

    @Test
    void mindControlHandsOverTheListWithItsCooldowns() {
        Scenario scene = listing(
                "A . b c",
                "{'spell': 'zap', 'cooldown': 3}, {'spell': 'jolt', 'control': 'hidden'}, {'spell': 'doom', 'control': 'only-then'}");
        round(invoke(scene)).under("b", "dominated");
        assertThat(scene.actor("b").isControlled()).isTrue();
        assertThat(ListedSpellRules.entries(scene.world(), scene.actor("b")))
                .extracting(entry -> entry.spell().id())
                .containsExactly("zap", "doom");
        assertThat(scene.refusal(new CastListedSpell("b", "list/zap", new Square(3, 0), CastingChoices.PLAIN)))
                .isEqualTo("It is ready again in 2 rounds.");
    }

    private static Scenario scripted(Scenario scene) {
        return scene.edit(module -> module.with(
                Kind.SCRIPT, "s", new Script("title: Paid\n---\n<<give_gold 7>>\n<<set $angry = true>>\n===\n")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'health': 70", "'round': 3", "'deaths': 1", "'when': 'health(\\\"c\\\") == 0'"})
    void aPhaseBeginsRunsItsScriptAndUnlocksItsSpells(String onset) {
        Scenario scene = scripted(listing("c A b", "{'spell': 'zap', 'phases': [2]}"))
                .give("b", "'phases': [{'onset': {" + onset + "}, 'node': 'Paid', 'behaviour': 'brute'}]")
                .levels("c", "fighter", 1)
                .reload();
        assertThat(cast(scene)).isEmpty();
        scene.pass().pass();
        round(onset.contains("round") ? scene : scene.attack(onset.contains("70") ? "b" : "c"));
        assertThat(scene.actor("b").phase()).isEqualTo(2);
        assertThat(scene.actor("b").behaviour().id()).isEqualTo("brute");
        assertThat(scene.state().gold()).isEqualTo(7);
        assertThat(cast(scene)).isEqualTo("zap A");
    }

    private static Scenario encounter(String drawing, String fields) {
        return scripted(new Scenario(drawing))
                .with(Kind.ENCOUNTER, "e", "{" + fields + "}")
                .editMap(map -> map.with(Schema.with(map.thing("b").orElseThrow(), "encounter", Ref.to("e"))))
                .dice("A/initiative", 20);
    }

    @ParameterizedTest
    @CsvSource({"sight,20,true", "failed-stealth,20,false", "failed-stealth,1,true", "script,1,false"})
    void anEncounterStartsAsItsAuthorSays(String start, int stealth, boolean fights) {
        assertThat(encounter("A . . . . . . b", "'start': '" + start + "'")
                        .dice("stealth", stealth)
                        .play(new Move("A", new Square(1, 0)))
                        .state()
                        .battle()
                        .isPresent())
                .isEqualTo(fights);
    }

    private static Scenario begun(String drawing, String fields) {
        return encounter(drawing, fields).play(new Search("A"));
    }

    @Test
    void reinforcementsComeOnceAndJoinTheFight() {
        Scenario scene = begun(
                "A b . . .\n. . . . .",
                "'reinforcements': [{'creature': 'wolf', 'count': 2, 'place': '4,0', 'onset': {'round': 2}}]");
        assertThat(scene.pass().world().fighters()).hasSize(2);
        assertThat(scene.pass().reload().pass().world().fighters()).hasSize(4);
    }

    @Test
    void survivingOrEscapingWins() {
        Scenario held =
                begun("A b", "'objective': {'type': 'survive', 'rounds': 1}").pass();
        assertThat(held.state().won()).isEmpty();
        assertThat(held.pass().state().won()).hasSize(1);
        assertThat(held.world().actor("b")).isEmpty();
        Scenario fled = begun(". . . A . b", "'objective': {'type': 'escape', 'place': '0,0', 'within': 0}");
        assertThat(Tactics.next(fled.world())).isEqualTo(new Move("A", new Square(0, 0)));
        assertThat(fled.move(0, 0).state().won()).hasSize(1);
    }

    @Test
    void theWardsDeathLoses() {
        Scenario scene = encounter("A b c", "'objective': {'type': 'protect', 'who': 'c'}")
                .faction("c", "allies")
                .levels("c", "fighter", 1)
                .dice("c/initiative", 1)
                .play(new Search("A"))
                .pass();
        assertThat(scene.attack("c").state().ending()).isEqualTo(GameState.Ending.DEFEAT);
    }

    @Test
    void enemiesSurrenderAndAreWorthTheirExperience() {
        Scenario scene = begun("A b", "'surrender': 70, 'onSurrender': 'Paid'").attack("b");
        assertThat(scene.state().won()).hasSize(1);
        assertThat(scene.actor("b").stance()).isEqualTo(Stance.NEUTRAL);
        assertThat(scene.state().gold()).isEqualTo(7);
        assertThat(scene.actor("A").experience()).isGreaterThan(ExperienceTable.needed(4));
    }

    @Test
    void aDefeatMayContinueTheStory() {
        Scenario scene =
                begun("A b", "'onDefeat': 'Paid'").wounds("A", 20).pass().attack("A");
        assertThat(scene.state())
                .matches(state -> state.ending() == GameState.Ending.NONE
                        && state.battle().isEmpty()
                        && state.won().isEmpty()
                        && state.gold() == 7);
        assertThat(scene.actor("A").canAct()).isTrue();
    }

    @Test
    void aStalemateIsADrawAndTheIntervalIsWilsons() {
        String proof = "'rules': [{'type': 'damage-reduction', 'amount': '99'}]";
        LabReport report = new CombatLab(2)
                .run(
                        encounter("A b", "")
                                .give("A", proof)
                                .give("b", proof)
                                .world()
                                .module(),
                        Ref.to("e"),
                        10,
                        0);
        assertThat(report.count(SimulatedFight.Verdict.DRAWN)).isEqualTo(10);
        assertThat(report.bound(1)).isCloseTo(0.2775, within(0.001));
    }

    @Test
    void aSweepRebuildsThePartyAndACancelledLabStops() {
        GameModule module = encounter("A . b", "").world().module();
        assertThat(new CombatLab(2)
                        .run(CombatLab.atLevel(module, 1), Ref.to("e"), 20, 0)
                        .winRate())
                .isLessThan(new CombatLab(2)
                        .run(CombatLab.atLevel(module, 9), Ref.to("e"), 20, 0)
                        .bound(-1));
        assertThat(CombatLab.withClass(module, module.manifest().party().get(0).creature(), Ref.to("wizard"))
                        .find(Kind.CREATURE, "A")
                        .orElseThrow()
                        .spells())
                .isNotEmpty();
        CombatLab lab = new CombatLab(1);
        assertThat(lab.run(module, Ref.to("e"), 1000, 0, world -> {
                            lab.cancel();
                            return Tactics.next(world);
                        })
                        .runs())
                .isEqualTo(1);
    }

    @Test
    void aListDoesNotCastWhatItsTargetAlreadyHas() {
        Scenario scene = listing("A . . b", "{'spell': 'mage-armor', 'target': 'itself'}");
        assertThat(cast(scene)).isEqualTo("mage-armor b");
        assertThat(cast(round(invoke(scene)))).isEmpty();
    }

    @Test
    void aListSparesItsOwnSideABlastAtTheBestEnemy() {
        assertThat(cast(listing("c d\nA b", "{'spell': 'fireball', 'level': 5}")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'spell': 'cure-light-wounds'|is aimed at an enemy",
                "'spell': 'zap', 'flags': ['only-in-melee', 'only-out-of-melee']|never cast",
                "'spell': 'zap', 'repeat': {'least': 5, 'most': 1}|most is below its least"
            })
    void aListThatCannotWorkIsReported(String entry, String warning) {
        assertThat(Checker.check(listing("A b", "{" + entry + "}").world().module()))
                .anyMatch(problem -> problem.message().contains(warning));
    }

    @ParameterizedTest
    @CsvSource({"0, Attack", "0.5, Move"})
    void aHopelessShotGivesWayToClosingIn(double least, String command) {
        Scenario scene = new Scenario("A" + ".".repeat(26) + "b")
                .with(Kind.BEHAVIOUR, "keen", "{'habits': {'longShot': " + least + "}}")
                .give("b", "'equipment': ['longsword', 'javelin'], 'behaviour': 'keen'")
                .fight("bA");
        assertThat(Tactics.next(scene.world()).getClass().getSimpleName()).isEqualTo(command);
    }

    @Test
    void aFightThatIsSurvivedCountsItsOwnRoundsAndSaysHowItEnded() {
        GameModule module = new Scenario("A . . b")
                .levels("A", "fighter", 20)
                .levels("b", "fighter", 20)
                .with(Kind.ENCOUNTER, "e", "{'objective': {'type': 'survive', 'rounds': 1}}")
                .editMap(map -> map.with(Schema.with(map.thing("b").orElseThrow(), "encounter", Ref.to("e"))))
                .world()
                .module();
        LabReport report = new CombatLab(1).run(module, Ref.to("e"), 3, 0);
        assertThat(report.meanRounds()).isEqualTo(1);
        assertThat(report.turns()).contains("The enemy withdraws: 100%");
    }
}
