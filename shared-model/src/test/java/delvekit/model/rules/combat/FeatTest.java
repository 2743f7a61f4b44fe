package delvekit.model.rules.combat;

import static delvekit.model.engine.Trials.changes;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.ActionCost;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reload;
import delvekit.model.rules.command.UseItem;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each feat is played with and without, so that the difference is its own. */
class FeatTest {

    private static Supplier<Scenario> drake(String map, String order) {
        return () -> new Scenario(map).give("A", "'race': 'drake'").fight(order);
    }

    private static List<String> scorched(Scenario fight) {
        return fight.events(Event.DamageTaken.class).stream()
                .map(Event.DamageTaken::actor)
                .toList();
    }

    @Test
    void defensiveArchery() {
        changes(
                () -> new Scenario("A b c")
                        .give("A", "'equipment': ['light-crossbow']")
                        .feats("b", "combat-reflexes")
                        .give("b", "'abilities': {'dexterity': 14}")
                        .fight("Abc"),
                "defensive-archery",
                fight -> fight.attack("c").opportunists().size()
                        + fight.play(new Reload("A")).opportunists().size(),
                2,
                0);
    }

    @Test
    void improvedPotionsAndHerbs() {
        changes(
                () -> new Scenario("A b").pack("potion-of-healing").fight("Ab"),
                "improved-potions-and-herbs",
                fight -> List.of(
                        fight.play(new UseItem("A", Ref.to("potion-of-healing"), new Square(0, 0)))
                                .opportunists()
                                .isEmpty(),
                        ActionEconomy.has(fight.world(), fight.actor("A"), ActionCost.STANDARD)),
                List.of(false, false),
                List.of(true, true));
    }

    @Test
    void overrun() {
        Move through = new Move("A", new Square(2, 0));
        changes(
                () -> new Scenario("A b .").fight("Ab"),
                "overrun",
                fight -> through.route(fight.world())
                        .map(route -> Routes.feet(route.halves()))
                        .orElse(0),
                0,
                15);
        Scenario fight = new Scenario("A b .").feats("A", "overrun").fight("Ab");
        assertThat(fight.refusal(new Move("A", new Square(1, 0)))).isEqualTo("Someone is in the way.");
        assertThat(fight.play(through).opportunists()).containsExactly("b");
        assertThat(new Scenario("A b .")
                        .feats("A", "overrun")
                        .give("A", "'body': {'size': 'small'}")
                        .fight("Ab")
                        .refusal(through))
                .contains("cannot get there");
    }

    @Test
    void fastWhirlwindAttack() {
        changes(
                () -> new Scenario("b A c").fight("Abc"),
                "whirlwind-attack fast-whirlwind-attack",
                fight -> List.of(
                        fight.act("whirlwind-attack", "A").damage().size(),
                        ActionEconomy.has(fight.world(), fight.actor("A"), ActionCost.MOVE)),
                List.of(2, false),
                List.of(2, true));
    }

    @Test
    void devastatingCharge() {
        changes(
                () -> new Scenario("A . . b").give("A", "'race': 'centaur'").fight("Ab"),
                "devastating-charge",
                fight -> fight.act("charge", "b").damage(),
                List.of(4 + 4 + 3),
                List.of(4 + 4 + 4));
    }

    @Test
    void intensifiedEnergy() {
        changes(
                () -> new Scenario("A b").give("A", "'race': 'half-salamander'").fight("Ab"),
                "intensified-energy",
                fight -> fight.attack("b").damage(),
                List.of(7, 3),
                List.of(7, 4));
    }

    @Test
    void coneBreathWeapon() {
        changes(
                drake("A . b . . . c\n. . d . . . .", "Abcd"),
                "cone-breath-weapon",
                fight -> scorched(fight.act("drake-breath", "b")),
                List.of("b", "c"),
                List.of("b", "d"));
    }

    @Test
    void improvedBreathWeapon() {
        changes(
                drake("A . b . . . . . . c d", "Abcd"),
                "improved-breath-weapon",
                fight -> fight.act("drake-breath", "b").damage(),
                List.of(9),
                List.of(12, 12));
        changes(
                drake("A . b . . . c d", "Abcd"),
                "cone-breath-weapon improved-breath-weapon",
                fight -> scorched(fight.act("drake-breath", "b")),
                List.of("b"),
                List.of("b", "c"));
    }

    @Test
    void swiftBreathWeapon() {
        changes(
                drake("A b", "Ab"),
                "swift-breath-weapon",
                fight -> fight.act("drake-breath", "b").refusal(new Attack("A", "b")),
                "A has no standard action left this turn.",
                "(allowed)");
    }

    @Test
    void breathWeaponShaping() {
        changes(
                drake("A B c", "ABc"),
                "breath-weapon-shaping",
                fight -> scorched(fight.act("drake-breath", "c")),
                List.of("B", "c"),
                List.of("c"));
        changes(
                () -> new Scenario("A B c")
                        .with(
                                Kind.ACTION,
                                "stare",
                                "{'aim': {'type': 'cone'}, 'keywords': ['gaze'], 'effects': [{'type': 'damage'}]}")
                        .give("A", "'rules': [{'type': 'grants-action', 'action': 'stare'}]")
                        .fight("ABc"),
                "breath-weapon-shaping",
                fight -> scorched(fight.act("stare", "c")),
                List.of("B", "c"),
                List.of("c"));
    }

    @Test
    void swiftLifeDrain() {
        Supplier<Scenario> knight = () -> new Scenario("A b")
                .levels("A", "death-knight", 6)
                .levels("b", "fighter", 20)
                .fight("Ab");
        changes(
                knight,
                "swift-life-drain",
                fight -> ActionRules.cost(fight.world(), fight.actor("A"), Ref.to("life-drain")),
                ActionCost.STANDARD,
                ActionCost.MOVE);
        Scenario fight = knight.get().feats("A", "swift-life-drain").act("swift-life-drain", "b");
        assertThat(fight.refusal(fight.action("swift-life-drain", "b"))).contains("ready again in 1 round");
        assertThat(fight.act("life-drain", "b").attack("b").actor("b").wounds()).isEqualTo(9 + 9 + 7);
    }

    private static Scenario holyChampion() {
        return new Scenario("A b")
                .with(Kind.ITEM, "blade", "{'slot': 'weapon', 'attacks': [{}], 'enchantments': ['holy']}")
                .give("A", "'equipment': ['blade']")
                .give("b", "'alignment': 'neutral-evil'")
                .fight("Ab");
    }

    @Test
    void divineWeapon() {
        changes(
                () -> new Scenario("A b")
                        .give("b", "'rules': [{'type': 'damage-reduction', 'bypassedBy': ['lawful']}]")
                        .fight("Ab"),
                "divine-weapon",
                fight -> fight.attack("b").damage(),
                List.of(2),
                List.of(7));
        changes(
                FeatTest::holyChampion,
                "divine-weapon",
                fight -> fight.attack("b").damage(),
                List.of(12),
                List.of(14));
    }

    @Test
    void greaterDivineWeapon() {
        changes(
                FeatTest::holyChampion,
                "divine-weapon greater-divine-weapon",
                fight -> fight.attack("b").damage(),
                List.of(14),
                List.of(17));
    }

    @Test
    void wadeIn() {
        changes(
                () -> new Scenario("A . . . b").fight("Ab"),
                "wade-in",
                fight -> fight.move(3, 0).refusal(fight.action("full-attack", "b")),
                "That takes the whole turn, less a 5-foot step.",
                "(allowed)");
    }

    @Test
    void preciseSwing() {
        changes(
                () -> new Scenario("A c b")
                        .give("A", "'equipment': ['glaive']")
                        .under("b", "blurred")
                        .fight("Abc"),
                "precise-swing",
                fight -> List.of(
                        fight.odds("A", "b").armorClass().total(),
                        fight.odds("A", "b").concealment()),
                List.of(14, 20),
                List.of(10, 0));
        assertThat(new Scenario("A b")
                        .feats("A", "precise-swing")
                        .under("b", "unseen")
                        .fight("Ab")
                        .odds("A", "b")
                        .concealment())
                .isEqualTo(50);
    }

    @Test
    void improvedHolyShield() {
        Function<String, Supplier<Scenario>> paladin = held -> () -> new Scenario("A b")
                .levels("A", "paladin", 1)
                .give("A", "'equipment': [" + held + "]")
                .give("b", "'race': 'drake'")
                .fight("bA");
        Function<Scenario, Integer> save = fight -> fight.act("drake-breath", "A")
                .events(Event.Checked.class)
                .get(0)
                .roll()
                .total();
        changes(paladin.apply("'heavy-shield'"), "improved-holy-shield", save, 14, 16);
        changes(paladin.apply(""), "improved-holy-shield", save, 10, 10);
    }

    private static void affinity(String feat, String ground, int bonus, int attack) {
        changes(
                () -> new Scenario("A b")
                        .editMap(map -> map.withTerrain(map.terrain().with(0, 0, Ref.to(ground))))
                        .fight("Ab"),
                feat,
                fight -> List.of(
                        fight.odds("A", "b").bonus().total(),
                        fight.odds("b", "A").armorClass().total()),
                List.of(attack, 10),
                List.of(attack + bonus, 10 + bonus));
    }

    @Test
    void waterAffinity() {
        affinity("water-affinity", "deep-water", 2, 7);
        affinity("water-affinity", "seabed", 2, 5);
        affinity("water-affinity", "shallow-water", 0, 7);
    }

    @Test
    void forestAffinity() {
        affinity("forest-affinity", "forest-floor", 2, 7);
        affinity("forest-affinity", "grass", 0, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fire", "cold"})
    void fireAndColdResistance(String energy) {
        changes(
                () -> new Scenario("A b")
                        .give("b", "'rules': [{'type': 'extra-damage', 'amount': 12, 'damageType': '" + energy + "'}]")
                        .fight("bA"),
                energy + "-resistance",
                fight -> fight.attack("A").damage(),
                List.of(7, 12),
                List.of(7, 2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "defensive-archery|Point Blank Shot",
                "overrun|Strength 13",
                "fast-whirlwind-attack|Whirlwind Attack, base attack 2 or more, Dexterity 13",
                "devastating-charge|Centaur",
                "intensified-energy|Half-Salamander",
                "cone-breath-weapon|Drake",
                "improved-breath-weapon|Drake",
                "swift-breath-weapon|level 6 or more, Drake",
                "breath-weapon-shaping|an action of the kind Breath or an action of the kind Gaze",
                "swift-life-drain|Death Knight level 6",
                "divine-weapon|Champion level 1",
                "greater-divine-weapon|Champion level 12, Divine Weapon",
                "wade-in|Fighter level 9",
                "precise-swing|Fighter level 6",
                "improved-holy-shield|Paladin level 1",
                "water-affinity|Ranger level 1",
                "forest-affinity|Ranger level 1",
                "fire-resistance|Ranger level 1",
                "cold-resistance|Ranger level 1"
            })
    void aFeatSaysWhatItNeeds(String feat, String needs) {
        GameModule rules = ModuleReader.coreRules();
        assertThat(new BuildRules(rules, Schema.defaults(Creature.class))
                        .whyNot(rules.find(Kind.FEAT, feat).orElseThrow())
                        .map(Text::toString))
                .contains("Needs: " + needs + ".");
    }
}
