package delvekit.model.ai;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.UseItem;
import delvekit.model.state.HeroSettings;
import delvekit.model.state.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Things that the computer was seen to do, and that a player would not. */
class BlunderTest {
    private static final String WIZARD =
            "'abilities': {'intelligence': 16}, 'levels': [{'in': 'wizard', 'count': 5}], 'equipment': [%s], 'spells': [%s]";

    /** The commands of the present turn, played. */
    private static List<Command> turn(Scenario scene) {
        List<Command> commands = new ArrayList<>();
        for (String who = scene.current();
                scene.state().battle().isPresent() && scene.current().equals(who);
                scene.play(commands.get(commands.size() - 1))) {
            commands.add(Tactics.next(scene.world()));
        }
        return commands;
    }

    private static List<String> options(Scenario scene) {
        return Tactics.explain(scene.world()).options().stream()
                .map(ScoredOption::name)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"'banded-mail'|false", "'longsword'|true"})
    void mageArmorGoesOnlyOnOneWhomItWouldProtect(String worn, boolean cast) {
        Scenario scene = new Scenario("A B . . . . . . . . c")
                .give("A", WIZARD.formatted("", "'mage-armor'"))
                .under("A", "mage-armored")
                .give("B", "'equipment': [" + worn + "]")
                .fight("ABc");
        assertThat(options(scene).contains("Mage Armor on B")).isEqualTo(cast);
    }

    @Test
    void aHeroDoesNotFellAFriendToCatchThreeEnemies() {
        Scenario scene = new Scenario("""
    . . . . . . . . . . c .
    A . . . . . . . . d B e
    """)
                .give("A", WIZARD.formatted("", "'fireball'"))
                .wounds("B", 14)
                .fight("ABcde");
        turn(scene);
        assertThat(scene.actor("B").wounds()).isEqualTo(14);
    }

    @Test
    void aScrollWaitsUntilItsOwnSpellsAreGone() {
        String scroll = ", 'loot': [{'item': 'scroll-of-fireball'}]";
        assertThat(turn(new Scenario("A . . . . . . . . b")
                        .give("b", WIZARD.formatted("", "'fireball'") + scroll)
                        .fight("bA")))
                .noneMatch(UseItem.class::isInstance)
                .anyMatch(CastSpell.class::isInstance);
        assertThat(turn(new Scenario("A . . . . . . . . b")
                        .give("b", WIZARD.formatted("", "") + scroll)
                        .fight("bA")))
                .anyMatch(UseItem.class::isInstance);
    }

    @ParameterizedTest
    @CsvSource({"SAVES_ITEMS,0,false", "SAVES_ITEMS,20,true", "SPENDS_FREELY,0,true"})
    void aHeroKeepsADearScrollUntilThePartyIsPressed(HeroSettings.Thrift thrift, int wounds, boolean read) {
        Scenario scene = new Scenario("B A . . . . . . . . c")
                .give("A", WIZARD.formatted("", ""))
                .wounds("B", wounds)
                .state("pack", List.of(new ItemStack(Ref.to("scroll-of-fireball"), 1)))
                .fight("ABc")
                .play(new PlayerSetting.Role("A", Ref.none(), thrift));
        assertThat(turn(scene).stream().anyMatch(UseItem.class::isInstance)).isEqualTo(read);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B . . A . . . . . . . . c", "B . . . . . . . . . . A . . . . . . . . c"})
    void aHealerGoesToADyingFriendRatherThanShoot(String drawing) {
        Scenario scene = new Scenario(drawing)
                .give(
                        "A",
                        "'abilities': {'wisdom': 16}, 'levels': [{'in': 'cleric', 'count': 3}], 'equipment': ['light-crossbow'], 'spells': ['cure-light-wounds']");
        scene.wounds("B", scene.actor("B").maxHitPoints() + 4).fight("AcB");
        assertThat(turn(scene)).noneMatch(Attack.class::isInstance);
        assertThat(scene.actor("A").at().x()).isLessThanOrEqualTo(1);
    }

    @Test
    void aBeastBitesWhoeverIsInItsWayRatherThanRunPast() {
        Scenario scene = new Scenario("B . . . . . . . . . A . . c\n. . . . . . . . . . . . . .")
                .give("c", "'abilities': {'intelligence': 1, 'strength': 19}")
                .give("B", "'equipment': ['shortbow']")
                .fight("BcA")
                .dice("B/attack", 19)
                .attack("c")
                .pass();
        turn(scene);
        assertThat(scene.actor("c").at().x())
                .isGreaterThanOrEqualTo(scene.actor("A").at().x());
        assertThat(scene.actor("c").tallies().has(Tally.Sort.LAST_TARGET, "A")).isTrue();
    }

    @Test
    void aFrailArcherStaysOutOfReach() {
        Scenario scene = new Scenario("A . . . . . . . . . . . .\nB . . . . . . . . . . . d\nC . . . . . . . . . . . .")
                .give(
                        "d",
                        "'levels': [{'in': 'warrior', 'count': 1}], 'equipment': ['shortbow', 'dagger'], 'behaviour': 'skirmisher'");
        Stream.of("A", "B", "C").forEach(hero -> scene.give(hero, "'naturalArmor': 15"));
        scene.fight("dABC");
        for (int round = 0; round < 5; round++) {
            turn(scene);
            assertThat(scene.actor("d").at().x()).isGreaterThan(2);
            scene.pass().pass().pass();
        }
    }

    @Test
    void ofTwoAsEasyToKillItStrikesTheOneThatHitsHarder() {
        Scenario scene = new Scenario("A b B")
                .give("A", "'equipment': ['dagger']")
                .give("B", "'equipment': ['greataxe']")
                .fight("bAB");
        assertThat(Tactics.next(scene.world())).isEqualTo(new Attack("b", "B"));
    }
}
