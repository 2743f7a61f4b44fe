package delvekit.model.rules.combat;

import static delvekit.model.engine.Trials.cast;
import static delvekit.model.engine.Trials.caster;
import static delvekit.model.engine.Trials.hurt;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Feat;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.SpellSlots;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.PrepareSpell;
import delvekit.model.rules.command.ReadyAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** Paying for spells, and keeping them together. */
class CastingTest {
    private static CastSpell fireball(String... metamagic) {
        return new CastSpell(
                "A",
                Ref.to("fireball"),
                new Square(7, 0),
                CastingChoices.PLAIN.withMetamagic(
                        Arrays.stream(metamagic).map(Ref::<Feat>to).toList()));
    }

    private static final String RANGE = "A . . . . . . b";

    @Test
    void aPreparedSlotHoldsOneSpellUntilAnotherIsPrepared() {
        Scenario camp = new Scenario("A . . . . . . .")
                .levels("A", "wizard", 5)
                .give("A", "'abilities': {'intelligence': 16}, 'spells': ['fireball', 'haste', 'slow']");
        assertThat(camp.refusal(new CastSpell("A", Ref.to("slow"), new Square(0, 0))))
                .isEqualTo("A has not prepared Slow.");
        assertThat(camp.play(new PrepareSpell("A", Ref.to("fireball"), 0))
                        .reload()
                        .play(fireball())
                        .play(fireball())
                        .refusal(fireball()))
                .contains("every Fireball");
    }

    @Test
    void aSpontaneousCasterUsesAnySlotOfTheLevelOrHigher() {
        Scenario fight = caster(RANGE, "sorcerer", 8, "fireball");
        assertThat(new SpellSlots(fight.world(), fight.actor("A"), Ref.to("fireball"), CastingChoices.PLAIN).casts())
                .isEqualTo(6 + 4);
    }

    @Test
    void powerPointsPayForAugmentingUpToTheCasterLevel() {
        IntFunction<CastSpell> bolt = extra ->
                new CastSpell("A", Ref.to("energy-bolt"), new Square(7, 0), CastingChoices.PLAIN.withAugment(extra));
        Scenario fight = caster(RANGE, "psionicist", 7, "energy-bolt");
        assertThat(fight.refusal(bolt.apply(3))).isEqualTo("A may spend at most 7 power points on one power.");
        assertThat(fight.play(bolt.apply(2)).damage()).containsExactly(7 * (3 + 1));
        assertThat(fight.actor("A").tallies().get(Tally.Sort.SLOTS, "psionicist points"))
                .isEqualTo(7);
    }

    @Test
    void metamagicTakesAHigherSlotAndHoldsOnlyWhenChosen() {
        IntFunction<Scenario> mage = level -> caster(RANGE, "wizard", level, "fireball")
                .feats("A", "empower-spell", "maximize-spell", "quicken-spell");
        assertThat(mage.apply(5).refusal(fireball("empower-spell")))
                .isEqualTo("It takes a level 5 slot, and A has none yet.");
        assertThat(mage.apply(13).play(fireball()).damage()).containsExactly(30);
        assertThat(mage.apply(13).play(fireball("empower-spell")).damage()).containsExactly(45);
        assertThat(mage.apply(13).play(fireball("maximize-spell")).damage()).containsExactly(60);
        assertThat(mage.apply(13).play(fireball("quicken-spell")).refusal(fireball()))
                .isEqualTo("(allowed)");
    }

    private static Scenario longCast() {
        return cast(
                        caster("A . b", "sorcerer", 5, "new")
                                .with(Kind.SPELL, "new", "{'rounds': 2, 'effects': [{'type': 'damage'}]}"),
                        "new",
                        "b")
                .reload()
                .pass();
    }

    @Test
    void aLongCastLandsAtTheStartOfALaterTurn() {
        Scenario fight = longCast();
        assertThat(fight.pass().current()).isEqualTo("b");
        assertThat(hurt(fight.pass())).containsExactly("b");
        assertThat(fight.current()).isEqualTo("A");
    }

    @Test
    void aWoundSpoilsALongCastUnlessConcentrationHolds() {
        assertThat(longCast().dice("concentration", 17).move(1, 0).attack("A").log())
                .contains("A loses new");
        assertThat(longCast()
                        .dice("concentration", 18)
                        .move(1, 0)
                        .attack("A")
                        .actor("A")
                        .pending())
                .isPresent();
    }

    @Test
    void theSameSpellAlwaysCountersAndADispelNeedsACheck() {
        BiFunction<String, Integer, List<String>> duel = (known, roll) -> hurt(cast(
                caster(RANGE, "sorcerer", 6, known)
                        .levels("b", "sorcerer", 6)
                        .give("b", "'abilities': {'charisma': 14}, 'spells': ['fireball']")
                        .dice("dispel", roll)
                        .play(new ReadyAction("A", ReadyTrigger.COUNTERSPELL)),
                "fireball",
                "A"));
        assertThat(List.of(
                        duel.apply("fireball", 1),
                        duel.apply("dispel-magic", 11),
                        duel.apply("dispel-magic", 10),
                        duel.apply("haste", 20)))
                .containsExactly(List.of(), List.of(), List.of("A"), List.of("A"));
    }

    @Test
    void aWandCastsAtItsOwnLevelForItsChargesAndNeedsTheClass() {
        Function<String, Scenario> holder = in -> new Scenario("A . b")
                .levels("b", "fighter", 20)
                .levels("A", in, 1)
                .with(
                        Kind.ITEM,
                        "wand",
                        "{'casts': {'spell': 'magic-missile', 'form': 'wand', 'casterLevel': 5, 'charges': 2}}")
                .pack("wand")
                .fight("Ab");
        UseItem use = new UseItem("A", Ref.to("wand"), new Square(2, 0));
        assertThat(holder.apply("fighter").refusal(use)).contains("not on the list");
        Scenario fight = holder.apply("wizard").play(use);
        assertThat(fight.damage()).hasSize(3);
        assertThat(fight.pass().pass().play(use).state().pack()).isEmpty();
    }

    @Test
    void aSpellThatCannotBeCastSaysExactlyWhy() {
        assertThat(caster(RANGE, "wizard", 5, "fireball")
                        .give("A", "'abilities': {'intelligence': 12}")
                        .refusal(fireball()))
                .isEqualTo("It needs Intelligence 13, and A has 12.");
        assertThat(caster(RANGE, "wizard", 5, "fireball").under("A", "silenced").refusal(fireball()))
                .isEqualTo("A cannot cast spells: Silenced.");
    }
}
