package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.engine.Trials;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.ActiveCondition;
import java.util.List;
import org.junit.jupiter.api.Test;

class LastingEffectsTest {
    private static Scenario under(ActiveCondition held, String order) {
        Scenario fight = new Scenario("A b").fight(order);
        return fight.state("heroes", List.of(fight.state().heroes().get(0).withConditions(List.of(held))));
    }

    @Test
    void aPoolThatWasSavedInFormatOneIsFull() {
        Scenario fight = under(new ActiveCondition(Ref.to("stoneskinned"), 50, "A", 7, 0, true), "bA")
                .reload()
                .attack("A");
        // 4 on the die and 3 for Strength, from 10 points a level.
        assertThat(fight.actor("A").wounds()).isZero();
        assertThat(fight.reload().actor("A").conditions().get(0).pool()).contains(63);
    }

    @Test
    void aRoundOfAConditionCostsItsBearerATurnEvenIfItComesJustBeforeThatTurn() {
        Scenario fight = new Scenario("A b . . . . . . c")
                .fight("Abc")
                .give(
                        "b",
                        "'rules': [{'type': 'trigger', 'on': 'struck', 'effects': [{'type': 'on-self', 'effects': [{'type': 'inflict', 'condition': 'shaken'}]}]}]");
        fight.attack("b").pass();
        assertThat(fight.current()).isEqualTo("b");
        assertThat(fight.is("b", "shaken")).isTrue();
        assertThat(fight.pass().pass().pass().is("b", "shaken")).isFalse();
    }

    @Test
    void aZoneDragsTowardsItsOwnMiddle() {
        Scenario fight = new Scenario("A . . b . . . .")
                .with(Kind.ZONE, "well", "{'effects': [{'type': 'hurl', 'distance': '-5'}], 'cues': ['appearing']}")
                .with(
                        Kind.ACTION,
                        "dig",
                        "{'range': '60', 'aim': {'type': 'point'}, 'effects': [{'type': 'conjure', 'zone': 'well'}]}")
                .give("A", "'rules': [{'type': 'grants-action', 'action': 'dig'}]")
                .fight("Ab");
        assertThat(fight.play(new TakeAction("A", Ref.to("dig"), new Square(6, 0)))
                        .actor("b")
                        .at())
                .isEqualTo(new Square(4, 0));
    }

    @Test
    void weaponFocusFollowsTheBaseWeapon() {
        Scenario fight = new Scenario("A b")
                .edit(module -> module.with(
                        Kind.ITEM,
                        "widowmaker",
                        module.find(Kind.ITEM, "longsword-1").orElseThrow().withName("Widowmaker")))
                .give("A", "'equipment': ['widowmaker'], 'feats': [{'feat': 'weapon-focus', 'weapon': 'Longsword'}]")
                .fight("Ab");
        assertThat(fight.odds("A", "b").bonus().total()).isEqualTo(4 + 3 + 1 + 1);
    }

    @Test
    void theStatBlocksDifficultiesIncludeSpellFocus() {
        Scenario fight = Trials.caster("A b", "wizard", 1, "sleep")
                .give("A", "'abilities': {'intelligence': 16}")
                .feats("A", "spell-focus");
        // 10, the spell's level, 3 for Intelligence, and the feat.
        assertThat(StatBlock.sections(fight.actor("A").sheet()).stream()
                        .flatMap(section -> section.rows().stream())
                        .filter(row -> row.key().equals("slots-wizard1")))
                .singleElement()
                .satisfies(row -> assertThat(row.label().toString()).contains("15"));
    }
}
