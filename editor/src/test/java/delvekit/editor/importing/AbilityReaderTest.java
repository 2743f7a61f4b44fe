package delvekit.editor.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.Checker;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Problem;
import delvekit.model.example.ExampleRunner;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import org.junit.jupiter.api.Test;

/** The paragraphs under a block, which are tried in fights with fixed dice. */
class AbilityReaderTest {
    private static final GameModule RULES = ModuleReader.empty("Test");

    /** Its Constitution gives difficulties of 10 + 3 + 2, and its Charisma 10 + 3 + 1. */
    private static final String BLOCK = """
            Fen Strangler
            Large Aberration
            Hit Dice: 6d8+12 (39 hp)
            Speed: 30 ft.
            Armor Class: 13 (-1 size, +4 natural), touch 9, flat-footed 13
            Full Attack: 2 claws +7 melee (1d6+4) and bite +2 melee (1d8+2%s)
            Special Attacks: %s
            Abilities: Str 19, Dex 10, Con 15, Int 12, Wis 11, Cha 12

            %s
            """;

    private static GameModule pasted(String rider, String special, String paragraph) {
        StatBlockImporter.Reading reading = StatBlockImporter.read(RULES, BLOCK.formatted(rider, special, paragraph));
        Creature creature = reading.creatures().get(0);
        assertThat(creature.unmodelled()).allMatch(line -> line.startsWith("Missing"));
        GameModule module = reading.withParts(RULES).with(Kind.CREATURE, "it", creature);
        assertThat(module.own().all())
                .allSatisfy(entry -> assertThat(Checker.check(module, entry)).noneMatch(Problem::isError));
        return module;
    }

    /** Against a commoner with saves of +0, armor class 10 and Strength 10, who has hit points to spare. */
    private static void prove(GameModule module, String steps) {
        String example =
                "{'map': ['b . A .', '. . . .'], 'creatures': {'b': 'it', 'A': {'race': 'human', 'levels': [{'in': 'commoner', 'count': 2}],"
                        + " 'adjustments': [{'amount': 100}]}}, 'steps': [" + steps + "]}";
        assertThat(ExampleRunner.run(module, example.replace('\'', '"').getBytes(UTF_8))
                        .failure())
                .isEmpty();
    }

    private static String fullAttack(String dice) {
        return "{'by': 'b', 'act': 'full-attack', 'at': 'A', 'dice': {'attack': 15, " + dice + "}}";
    }

    @Test
    void poisonRidesOnlyOnItsAttackAndSavesTwice() {
        GameModule module = pasted(
                " plus poison",
                "Poison",
                "Poison (Ex): Injury, Fortitude DC 17, initial damage 1d4 Str, secondary damage 2d4 Str. The save DC is Constitution-based.");
        prove(
                module,
                fullAttack("'save': 16, 'other': 2")
                        + ", {'expect': {'A': {'strength': 8}}}, {'rounds': 11, 'dice': {'save': 16, 'other': 2}}, {'expect': {'A': {'strength': 4}}}");
        prove(module, fullAttack("'save': 17, 'other': 2") + ", {'expect': {'A': {'strength': 10}}}");
    }

    @Test
    void aDiseaseIncubatesAndThenStrikes() {
        prove(
                pasted(
                        " plus disease",
                        "Disease",
                        "Disease (Ex): Marsh ague—bite, Fortitude DC 15, incubation period 1 day, damage 1d4 Str."),
                fullAttack("'save': 14, 'other': 3")
                        + ", {'expect': {'A': {'strength': 10}}}, {'rounds': 14401, 'dice': {'other': 3}}, {'expect': {'A': {'strength': 7}}}");
    }

    @Test
    void anyNameServesForWhatAHitDoes() {
        prove(
                pasted(
                        " plus numbness",
                        "Numbness",
                        "Numbness (Ex): A creature bitten by it must succeed on a DC 15 Fortitude save or be paralyzed for 1d4 rounds."),
                fullAttack("'save': 14") + ", {'expect': {'A': {'has': ['paralyzed']}}}");
    }

    @Test
    void energyDrainBestowsItsLevels() {
        prove(
                pasted(
                        " plus energy drain",
                        "Energy drain",
                        "Energy Drain (Su): Living creatures hit by its bite gain one negative level. The DC is 14 to remove it."),
                fullAttack("'other': 1") + ", {'expect': {'A': {'has': ['drained']}}}");
    }

    @Test
    void aBreathHasItsShapeDiceAndSave() {
        GameModule module = pasted(
                "",
                "Breath weapon",
                "Breath Weapon (Su): 30-foot line, once every 1d4 rounds, damage 4d6 acid, Reflex DC 15 half.");
        String breathe =
                "{'by': 'b', 'act': 'fen-strangler-breath-weapon', 'at': 'A', 'dice': {'other': 3, 'save': %d}}, {'expect': {'A': {'wounds': %d}}}";
        prove(module, breathe.formatted(14, 12));
        prove(module, breathe.formatted(15, 6));
    }

    @Test
    void aGazeAndAnAuraAreSavedAgainst() {
        prove(
                pasted(
                        "",
                        "Stony gaze",
                        "Stony Gaze (Su): Turn to stone permanently, range 30 feet; Fortitude DC 14 negates."),
                "{'by': 'b', 'act': 'fen-strangler-stony-gaze', 'at': 'A', 'dice': {'save': 13}}, {'expect': {'A': {'has': ['petrified']}}}");
        prove(
                pasted(
                        "",
                        "Dread aura",
                        "Dread Aura (Su): Creatures within 20 feet must succeed on a DC 14 Will save or be shaken for 2d4 rounds."),
                "{'moment': 'fight-start', 'dice': {'save': 13}}, {'expect': {'A': {'has': ['shaken']}}}");
    }

    @Test
    void whatItGrabsItCrushesAndSwallows() {
        GameModule module = pasted("", "Improved grab, constrict 2d6+4, swallow whole", """
                Improved Grab (Ex): It must hit with its bite attack.

                Swallow Whole (Ex): It can swallow a grabbed opponent of a smaller size. Once inside, the opponent takes 1d8+2 points of bludgeoning damage \
                plus 3 points of acid damage per round. It can cut its way out by dealing 15 points of damage to the gullet.""");
        // Two claws of 5 and a bite of 3, then a squeeze of 6, and then a round of 3 + 3.
        prove(
                module,
                fullAttack("'other': 1") + ", {'expect': {'A': {'wounds': 13, 'has': ['grappled']}}},"
                        + "{'by': 'b', 'act': 'fen-strangler-constrict', 'at': 'A'}, {'expect': {'A': {'wounds': 19}}},"
                        + "{'by': 'b', 'act': 'fen-strangler-swallow-whole', 'at': 'A'}, {'rounds': 1}, {'expect': {'A': {'wounds': 25}}}");
    }

    @Test
    void bothClawsRend() {
        prove(
                pasted("", "Rend 2d6+6", ""),
                fullAttack("'other': 1") + ", {'expect': {'A': {'wounds': " + (5 + 5 + 8 + 3) + "}}}");
    }

    @Test
    void spellLikeAbilitiesHaveTheirUsesAndLevel() {
        String cast = "{'by': 'b', 'spell': 'magic-missile', 'at': 'A'";
        // Three missiles at 5th level.
        prove(
                pasted(
                        "",
                        "Spell-like abilities",
                        "Spell-Like Abilities: At will—color spray (DC 12); 1/day—magic missile. Caster level 5th."),
                cast + "}, {'expect': {'A': {'wounds': 6}}}, " + cast + ", 'refused': true}");
    }

    @Test
    void aCasterHasItsClassAndItsSpells() {
        prove(
                pasted("", "Spells", """
                Spells: It casts spells as a 3rd-level sorcerer.

                Typical Sorcerer Spells Known (6/6; save DC 11 + spell level): 0—daze; 1st—magic missile, shield."""),
                "{'by': 'b', 'spell': 'magic-missile', 'at': 'A'}, {'expect': {'A': {'wounds': 4}}}");
    }

    @Test
    void aSentenceThatIsNotUnderstoodIsListed() {
        assertThat(StatBlockImporter.read(RULES, BLOCK.formatted("", "Breath weapon, riddle", """
                Breath Weapon (Su): 15-foot cone, damage 1d8 fire, Reflex DC 15 half. Ropes in it lose 2d4 feet.

                Riddle (Su): It asks one."""))
                        .creatures()
                        .get(0)
                        .unmodelled())
                .contains(
                        "A part of Breath Weapon: Ropes in it lose 2d4 feet.",
                        "Special: riddle",
                        "Riddle (Su): It asks one.");
    }
}
