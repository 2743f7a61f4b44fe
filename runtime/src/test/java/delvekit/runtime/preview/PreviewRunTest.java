package delvekit.runtime.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.TravelEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Formula;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.example.ExampleRunner;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Targeting;
import delvekit.model.rules.Event;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PreviewRunTest {
    private static final GameModule RULES = ModuleReader.empty("Test");

    private static PreviewRun rehearse(String id, PreviewSettings set) {
        return PreviewRun.of(
                RULES, PreviewSubject.of(Ref.to(id), RULES.find(Kind.SPELL, id).orElseThrow()), set, 1);
    }

    static Stream<String> spells() {
        return RULES.ids(Kind.SPELL).stream();
    }

    @ParameterizedTest
    @MethodSource("spells")
    void everySpellCanBePreviewed(String id) {
        assertThat(rehearse(id, PreviewSettings.USUAL).events().get(0))
                .isInstanceOfSatisfying(
                        Event.Used.class, used -> assertThat(used.squares()).isNotEmpty());
    }

    @Test
    void theSameSeedGivesTheSameEventsAsTheGame() {
        PreviewFixture fixture = PreviewFixture.of(
                RULES, PreviewSubject.of(RULES, Kind.SPELL, "fireball", PreviewSettings.USUAL), PreviewSettings.USUAL);
        assertThat(((Outcome.Done)
                                Engine.apply(fixture.module(), fixture.state().withSeed(1L), fixture.command()))
                        .events())
                .startsWith(rehearse("fireball", PreviewSettings.USUAL).events().toArray(Event[]::new));
    }

    @Test
    void savesCanBeForcedAndTheWallShelters() {
        for (PreviewSettings.Forced forced : List.of(PreviewSettings.Forced.SUCCEED, PreviewSettings.Forced.FAIL)) {
            PreviewRun cast = rehearse("fireball", PreviewSettings.USUAL.withSaves(forced));
            assertThat(cast.events())
                    .filteredOn(Event.Checked.class::isInstance)
                    .isNotEmpty()
                    .allMatch(event -> ((Event.Checked) event).passed() == (forced == PreviewSettings.Forced.SUCCEED));
            assertThat(cast.hit().misses()).containsValue(Targeting.Miss.BEHIND_A_WALL);
        }
    }

    @Test
    void damageGrowsWithTheCasterLevel() {
        PreviewSettings failing = PreviewSettings.USUAL.withSaves(PreviewSettings.Forced.FAIL);
        Spell fireball = RULES.find(Kind.SPELL, "fireball").orElseThrow();
        assertThat(Arrays.stream(PreviewRun.damage(
                                RULES, PreviewSubject.of(Ref.to("fireball"), fireball), failing.withLevel(10), 100))
                        .average()
                        .orElseThrow())
                .isBetween(33.0, 37.0);
    }

    @Test
    void aHalfTypedFormulaIsRefused() {
        Spell broken = Schema.defaults(Spell.class).withRange(Formula.parse("25 +"));
        assertThatThrownBy(
                        () -> PreviewRun.of(RULES, PreviewSubject.of(Ref.to("new"), broken), PreviewSettings.USUAL, 1))
                .hasMessageContaining("at the end");
    }

    @Test
    void aZoneThatConjuresItselfIsMarkedAndRefusedAndStillEndsInTheGame() {
        GameModule looped = RULES.update(
                Kind.ZONE,
                "web",
                zone -> zone.withEffects(List.of(new ConjureZoneEffect(Ref.to("web"), Formula.of(3), false))));
        Spell web = RULES.find(Kind.SPELL, "web").orElseThrow();
        assertThat(Checker.check(looped))
                .extracting(Problem::address)
                .contains(Kind.ZONE.address("web").at("effects/0/zone"));
        assertThatThrownBy(() -> PreviewRun.of(looped, PreviewSubject.of(Ref.to("web"), web), PreviewSettings.USUAL, 1))
                .hasMessageContaining("conjures itself");
        PreviewFixture fixture = PreviewFixture.of(RULES, PreviewSubject.of(Ref.to("web"), web), PreviewSettings.USUAL);
        assertThat(((Outcome.Done) Engine.apply(
                                fixture.module()
                                        .with(looped.entry(Kind.ZONE, "web").orElseThrow()),
                                fixture.state(),
                                fixture.command()))
                        .notices())
                .isNotEmpty();
    }

    @Test
    void everySpellsStageCanBeKeptAsAnExampleThatPasses() {
        GameModule rules = ModuleReader.coreRules();
        // An example begins in a fight, with everyone alive.
        assertThat(rules.all(Kind.SPELL).entrySet())
                .filteredOn(each -> !(each.getValue().aim() instanceof Aim.Corpse)
                        && each.getValue().effects().stream().noneMatch(TravelEffect.class::isInstance))
                .allSatisfy(each -> assertThat(ExampleRunner.run(
                                        rules,
                                        PreviewRun.asExample(
                                                        rules,
                                                        each.getKey(),
                                                        each.getValue(),
                                                        PreviewSettings.USUAL,
                                                        "Kept")
                                                .bytes())
                                .failure())
                        .as(each.getKey().id())
                        .isEmpty());
    }
}
