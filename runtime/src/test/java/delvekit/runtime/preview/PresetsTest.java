package delvekit.runtime.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.schema.Schema;
import delvekit.model.state.ActiveCondition;
import delvekit.model.storage.ModuleReader;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetsTest {
    private static final GameModule RULES = ModuleReader.empty("Test");
    private static final PreviewSettings USUAL = PreviewSettings.USUAL;

    private static PreviewRun run(GameModule module, Kind<?> kind, String id, PreviewSettings set) {
        GameModule staged = PreviewSubject.furnished(module, kind, id, set);
        return PreviewRun.of(staged, PreviewSubject.of(staged, kind, id, set), set, 1);
    }

    @Test
    void everyShippedPresetIsDistinctPicturedAndPlays() {
        assertThat(RULES.all(Kind.PRESET).values())
                .extracting(VisualEffect::emitters)
                .doesNotHaveDuplicates()
                .allSatisfy(emitters ->
                        assertThat(emitters).anyMatch(emitter -> emitter.image().isSet()));
        assertThat(RULES.ids(Kind.PRESET))
                .allSatisfy(id -> assertThat(run(RULES, Kind.PRESET, id, USUAL).events())
                        .as(id)
                        .isNotEmpty());
    }

    @Test
    void everyShippedConditionHasAnIconAndEveryZoneAndItemAPreview() {
        assertThat(RULES.all(Kind.CONDITION).values())
                .allMatch(condition -> condition.icon().isSet());
        assertThat(RULES.ids(Kind.ZONE))
                .filteredOn(id -> !RULES.find(Kind.ZONE, id).orElseThrow().afloat())
                .allSatisfy(
                        id -> assertThat(run(RULES, Kind.ZONE, id, USUAL).hit().squares())
                                .as(id)
                                .isNotEmpty());
        assertThat(RULES.ids(Kind.ITEM))
                .allSatisfy(id -> assertThatCode(() -> run(RULES, Kind.ITEM, id, USUAL))
                        .as(id)
                        .doesNotThrowAnyException());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"name\": \"Spark\", \"parent\": \"Spark\"}|parent|Spark is born from itself",
                "{\"name\": \"Spark\", \"parent\": \"Gone\"}|parent|no emitter has that name",
                "{\"frames\": 4}|image|has frames, but no picture",
                "{\"first\": 0, \"last\": 0}|first|has no size",
                "{\"style\": \"beam\"}|to|ends where it begins",
                "{\"image\": \"particles/nothing.svg\"}|image|There is no picture"
            })
    void aFaultyEmitterNamesItsFieldAndIsNotPlayed(String emitter, String field, String message) {
        GameModule module = RULES.with(
                Kind.PRESET,
                "new",
                Schema.read(VisualEffect.class, "{\"name\": \"New\", \"emitters\": [" + emitter + "]}"));
        assertThat(Checker.check(module, module.entry(Kind.PRESET, "new").orElseThrow()))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.address().field()).isEqualTo("emitters/0/" + field);
                    assertThat(problem.message()).contains(message);
                });
        assertThatThrownBy(() -> run(module, Kind.PRESET, "new", USUAL)).hasMessageContaining(message);
    }

    @Test
    void aWardAnswersTheBlowsOfTheStage() {
        PreviewRun run = run(
                RULES,
                Kind.SPELL,
                "stoneskin",
                USUAL.withLevel(7)
                        .withThen(PreviewSettings.Then.THE_TARGET_IS_STRUCK)
                        .withHits(PreviewSettings.Forced.SUCCEED)
                        .withBlows(2)
                        .withBlow(6));
        // It stops 10 a caster level, and each blow of 6 in full.
        assertThat(run.after().actor(run.watched()).orElseThrow().conditions())
                .singleElement()
                .extracting(ActiveCondition::pool)
                .isEqualTo(Optional.of(70 - 2 * 6));
    }

    @Test
    void aTeleportThatIsAimedAtACreatureMovesItsCaster() {
        GameModule module = RULES.with(
                Kind.SPELL,
                "hop",
                Schema.read(
                        Spell.class,
                        "{\"aim\": {\"type\": \"one-creature\"}, \"effects\": [{\"type\": \"teleport\"}]}"));
        assertThat(run(module, Kind.SPELL, "hop", USUAL).events()).anyMatch(Event.Teleported.class::isInstance);
    }
}
