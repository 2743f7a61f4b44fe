package delvekit.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.content.Spell;
import delvekit.model.content.Working;
import delvekit.model.core.Formula;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ModuleReader;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Event;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Targeting;
import delvekit.model.schema.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RehearsalTest {
    private static final GameModule RULES = ModuleReader.empty("Test");

    private static Rehearsal rehearse(String id, Audition set) {
        return Rehearsal.of(RULES, Ref.to(id), RULES.find(Kind.SPELL, id).orElseThrow(), set, 1);
    }

    static Stream<String> spells() {
        return RULES.ids(Kind.SPELL).stream();
    }

    @ParameterizedTest
    @MethodSource("spells")
    void everySpellCanBePreviewed(String id) {
        assertThat(rehearse(id, Audition.USUAL).events().get(0))
                .isInstanceOfSatisfying(
                        Event.Used.class, used -> assertThat(used.squares()).isNotEmpty());
    }

    @Test
    void theSameSeedGivesTheSameEventsAsTheGame() {
        Troupe troupe = Troupe.of(
                RULES, Ref.to("fireball"), RULES.find(Kind.SPELL, "fireball").orElseThrow(), Audition.USUAL);
        assertThat(((Outcome.Done) Engine.apply(troupe.module(), troupe.state().withSeed(1L), troupe.cast())).events())
                .startsWith(rehearse("fireball", Audition.USUAL).events().toArray(Event[]::new));
    }

    @Test
    void savesCanBeForcedAndTheWallShelters() {
        for (Audition.Forced forced : List.of(Audition.Forced.SUCCEED, Audition.Forced.FAIL)) {
            Rehearsal cast = rehearse("fireball", Audition.USUAL.withSaves(forced));
            assertThat(cast.events())
                    .filteredOn(Event.Checked.class::isInstance)
                    .isNotEmpty()
                    .allMatch(event -> ((Event.Checked) event).passed() == (forced == Audition.Forced.SUCCEED));
            assertThat(cast.hit().misses()).containsValue(Targeting.Miss.BEHIND_A_WALL);
        }
    }

    @Test
    void damageGrowsWithTheCasterLevel() {
        Audition failing = Audition.USUAL.withSaves(Audition.Forced.FAIL);
        Spell fireball = RULES.find(Kind.SPELL, "fireball").orElseThrow();
        assertThat(Arrays.stream(Rehearsal.damage(RULES, Ref.to("fireball"), fireball, failing.withLevel(10), 100))
                        .average()
                        .orElseThrow())
                .isBetween(33.0, 37.0);
    }

    @Test
    void aHalfTypedFormulaIsRefused() {
        Spell broken = Schema.defaults(Spell.class).withRange(Formula.parse("25 +"));
        assertThatThrownBy(() -> Rehearsal.of(RULES, Ref.to("new"), broken, Audition.USUAL, 1))
                .hasMessageContaining("at the end");
    }

    @Test
    void aZoneThatConjuresItselfIsMarkedAndRefusedAndStillEndsInTheGame() {
        GameModule looped = RULES.update(
                Kind.ZONE, "web", zone -> zone.withEffects(List.of(new Working.Conjure(Ref.to("web"), Formula.of(3)))));
        Spell web = RULES.find(Kind.SPELL, "web").orElseThrow();
        assertThat(Checker.check(looped))
                .extracting(Problem::address)
                .contains(Kind.ZONE.address("web").at("effects/0/zone"));
        assertThatThrownBy(() -> Rehearsal.of(looped, Ref.to("web"), web, Audition.USUAL, 1))
                .hasMessageContaining("conjures itself");
        Troupe troupe = Troupe.of(RULES, Ref.to("web"), web, Audition.USUAL);
        assertThat(((Outcome.Done) Engine.apply(
                                troupe.module()
                                        .with(looped.entry(Kind.ZONE, "web").orElseThrow()),
                                troupe.state(),
                                troupe.cast()))
                        .notices())
                .isNotEmpty();
    }
}
