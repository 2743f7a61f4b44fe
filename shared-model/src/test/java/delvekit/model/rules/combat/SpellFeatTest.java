package delvekit.model.rules.combat;

import static delvekit.model.engine.Trials.at;
import static delvekit.model.engine.Trials.cast;
import static delvekit.model.engine.Trials.caster;
import static delvekit.model.engine.Trials.changes;
import static delvekit.model.engine.Trials.hurt;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.ActionCost;
import delvekit.model.engine.Scenario;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.state.Tally;
import delvekit.model.text.Text;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The feats that change spells, or how a creature stands up to them. */
class SpellFeatTest {
    private static Scenario afflicted(String condition) {
        return new Scenario("A . b")
                .with(
                        Kind.ACTION,
                        "hex",
                        "{'range': 50, 'difficulty': 40, 'effects': [{'type': 'inflict', 'condition': '" + condition
                                + "', 'lasting': true}]}")
                .give("b", "'rules': [{'type': 'grants-action', 'action': 'hex'}]")
                .fight("bA")
                .act("hex", "A")
                .pass();
    }

    private static Scenario facing(String in, String spell) {
        return new Scenario("A . . . . b")
                .levels("A", "fighter", 8)
                .give("A", "'race': 'human'")
                .levels("b", in, 17)
                .give("b", "'abilities': {'intelligence': 20, 'wisdom': 20}, 'spells': ['" + spell + "']")
                .fight("bA");
    }

    private static int saves(Scenario fight) {
        return (int) fight.events(Event.Checked.class).stream()
                .filter(check -> check.what().toString().endsWith("save"))
                .count();
    }

    private static String afterOneStruggle(Scenario fight) {
        return fight.act("break-free", "A").current();
    }

    @Test
    void improvedEscapeFromSnares() {
        changes(() -> afflicted("stuck"), "improved-escape-from-snares", SpellFeatTest::afterOneStruggle, "b", "A");
        changes(
                () -> facing("wizard", "grease").dice("save", 1),
                "improved-escape-from-snares",
                fight -> saves(cast(fight, "grease", "A")),
                1,
                2);
    }

    @Test
    void improvedEscapeFromParalysis() {
        changes(() -> afflicted("held"), "improved-escape-from-paralysis", SpellFeatTest::afterOneStruggle, "b", "A");
        changes(
                () -> new Scenario("A b").under("A", "held").fight("bA"),
                "improved-escape-from-paralysis",
                fight -> saves(fight.act("coup-de-grace", "A")),
                1,
                2);
    }

    @ParameterizedTest
    @CsvSource({
        "cleric,destruction",
        "cleric,implosion",
        "wizard,finger-of-death",
        "wizard,disintegrate",
        "wizard,circle-of-death"
    })
    void deathSpellResistance(String in, String spell) {
        changes(
                () -> facing(in, spell).dice("A/spell", 1, 1),
                "death-spell-resistance",
                fight -> (int) cast(fight, spell, "A").events(Event.Checked.class).stream()
                        .filter(check -> check.actor().equals("A"))
                        .count(),
                1,
                2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"protection-from-energy", "mass-protection-from-energy", "greater-protection-from-energy"})
    void improvedEnergyDefence(String spell) {
        changes(
                () -> caster("A . b", "cleric", 15, spell),
                "improved-energy-defence",
                fight -> ActionEconomy.has(cast(fight, spell, "A").world(), fight.actor("A"), ActionCost.STANDARD),
                false,
                true);
    }

    @Test
    void improvedHolySmite() {
        changes(
                () -> caster("A . . . . . b", "cleric", 14, "holy-smite")
                        .give("A", "'alignment': 'lawful-good'")
                        .give("b", "'alignment': 'neutral-evil'"),
                "improved-holy-smite",
                fight -> List.of(
                        cast(fight, "holy-smite", "b").damage().get(0),
                        fight.actor("b").conditions().get(0).rounds()),
                List.of(5 * 4, 1),
                List.of(7 * 4, 2));
    }

    @Test
    void improvedMagicStone() {
        changes(
                () -> caster("A . b", "cleric", 3, "magic-stone"),
                "improved-magic-stone",
                fight -> cast(fight, "magic-stone", "b").damage(),
                List.of(4, 4, 4),
                List.of(5, 5, 5));
    }

    @Test
    void improvedSoundBurst() {
        changes(
                () -> caster("A . . . b", "cleric", 5, "sound-burst"),
                "improved-sound-burst",
                fight -> cast(fight, "sound-burst", "b").damage(),
                List.of(4),
                List.of(9));
    }

    @Test
    void mysticShield() {
        changes(
                () -> new Scenario("b . . . . . C . A B")
                        .give("A", "'equipment': ['heavy-shield']")
                        .levels("b", "sorcerer", 6)
                        .give("b", "'abilities': {'charisma': 14}, 'spells': ['fireball']")
                        .fight("bABC"),
                "mystic-shield",
                fight -> cast(fight, "fireball", "C").events(Event.Checked.class).stream()
                        .map(save -> save.actor() + save.roll().total())
                        .toList(),
                List.of("C11", "A11", "B11"),
                List.of("C11", "A13", "B13"));
    }

    @Test
    void energySculpting() {
        Function<String, List<String>> struck = chosen -> hurt(cast(
                caster("A B c", "psionicist", 9, "energy-bolt")
                        .give("A", "'feats': [{'feat': 'energy-sculpting', 'weapon': '" + chosen + "'}]"),
                "energy-bolt",
                "c"));
        assertThat(struck.apply("energy cone")).containsExactly("B", "c");
        assertThat(struck.apply("energy bolt")).containsExactly("c");
    }

    private static int healed(Scenario fight, String spell) {
        return cast(fight, spell, "A")
                .events(Event.Healed.class)
                .get(0)
                .amount()
                .total();
    }

    @Test
    void healingFocus() {
        Function<String, Scenario> healer = spell -> caster("A . . b", "psychic-healer", 5, spell)
                .give("A", "'adjustments': [{'amount': 100}]")
                .wounds("A", 100);
        changes(
                () -> healer.apply("cure-light-wounds"),
                "healing-focus",
                fight -> healed(fight, "cure-light-wounds"),
                9,
                11);
        Scenario focused = healer.apply("cell-division").feats("A", "healing-focus");
        assertThat(healed(focused, "cell-division"))
                .isEqualTo(healed(healer.apply("cell-division"), "cell-division") * 3 / 2);
        assertThat(focused.actor("A").tallies().get(Tally.Sort.SLOTS, "psychic-healer points"))
                .as("a level 2 power")
                .isEqualTo(3);
    }

    private static String reached(Scenario fight, String spell, String target) {
        CastSpell cast = at(fight, spell, target);
        return cast.refusal(fight.world())
                .map(Text::toString)
                .orElseGet(() -> fight.play(cast)
                        .events(Event.Used.class)
                        .get(0)
                        .targets()
                        .get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cell-division", "purification"})
    void psychicHealing(String power) {
        changes(
                () -> caster("A B . . c", "psychic-healer", 9, power),
                "psychic-healing",
                fight -> reached(fight, power, "B"),
                "A",
                "B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cell-division", "purification"})
    void improvedPsychicHealing(String power) {
        changes(
                () -> caster("A . . B . c", "psychic-healer", 9, power),
                "psychic-healing improved-psychic-healing",
                fight -> reached(fight, power, "B"),
                "The target must be within reach.",
                "B");
    }

    @Test
    void improvedMagicMissile() {
        changes(
                () -> caster("A . b", "wizard", 3, "magic-missile"),
                "improved-magic-missile",
                fight -> cast(fight, "magic-missile", "b").damage(),
                List.of(3, 3),
                List.of(4, 4));
    }

    @Test
    void greaterMagicMissile() {
        changes(
                () -> caster("A . b", "wizard", 3, "magic-missile"),
                "improved-magic-missile greater-magic-missile",
                fight -> cast(fight, "magic-missile", "b").damage(),
                List.of(4, 4),
                List.of(5, 5));
    }

    @ParameterizedTest
    @CsvSource({"magic-missile,magic-missile", "chromatic-orb,chromatic-orb", "grease,grease", "grease,resilient-grease"
    })
    void improvedRange(String feat, String spell) {
        changes(
                () -> caster("A" + " .".repeat(60) + " b", "wizard", 9, spell),
                "improved-range-" + feat,
                fight -> at(fight, spell, "b").refusal(fight.world()).isEmpty(),
                false,
                true);
    }
}
