package delvekit.model.schema;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Tactics;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.engine.Scenario;
import delvekit.model.engine.Trials;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.save.SavedGame;
import delvekit.model.state.EncounterCourse;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The module and the save here were written by the release, and are never edited. */
class FormatOneMigrationTest {
    private static final GameModule MODULE = ModuleReader.builtIn("format-1-overrides");

    private static Path resource(String name) throws URISyntaxException {
        return Path.of(
                FormatOneMigrationTest.class.getResource("/delvekit/" + name).toURI());
    }

    private static Outcome.Done load(GameModule module) throws Exception {
        return SavedGame.reconcile(module, SavedGame.read(resource("saves/format-1/under-spells.json"), module));
    }

    static Stream<GameModule> modules() {
        GameModule plain = MODULE;
        for (Entry<?> entry : MODULE.own().all()) {
            plain = List.of(Kind.ZONE, Kind.SPELL, Kind.FEAT, Kind.TRAIT, Kind.CONDITION)
                            .contains(entry.kind())
                    ? plain.without(entry.kind(), entry.id())
                    : plain;
        }
        return Stream.of(MODULE, plain);
    }

    @Test
    void everyReleasedEntryOfTheCoreRulesIsStillThere() throws Exception {
        assertThat(ModuleReader.coreRules().entries().stream().map(Entry::file))
                .containsAll(Files.readAllLines(resource("modules/format-1-core-rules.txt")));
    }

    @Test
    void overridesOpenWhole() {
        assertThat(MODULE.own().all()).hasSize(16).noneMatch(Entry::isBroken);
        assertThat(MODULE.find(Kind.ZONE, "wall-of-force").orElseThrow().blocks())
                .contains(Zone.Barrier.MOVEMENT, Zone.Barrier.SPELLS);
    }

    @Test
    void whatIsWrittenBackNeedsNoMigrating() {
        for (Entry<?> entry : MODULE.own().all()) {
            assertThat(entry.holding(entry.canonical().bytes()).value()).isEqualTo(entry.value());
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aSaveUnderSpellsKeepsAllThatItHeld(GameModule module) throws Exception {
        Outcome.Done loaded = load(module);
        World world = Engine.world(module, loaded.state());
        Actor mage = world.actor("mage").orElseThrow();
        assertThat(loaded.notices()).isEmpty();
        assertThat(mage.earned()).isEqualTo(750);
        assertThat(PlayerSetting.Bind.on(mage, 2)).contains("spell/web");
        assertThat(PlayerSetting.AutoPlay.isOn(world.actor("guard").orElseThrow()))
                .isTrue();
        assertThat(world.battle().orElseThrow().course())
                .isEqualTo(new EncounterCourse(List.of(0), true, Optional.empty()));
        assertThat(world.actor("chief").orElseThrow().phase()).isEqualTo(2);
        assertThat(mage.sheet().conditions()).containsExactly(Ref.to("stoneskinned"), Ref.to("hasted"));
        assertThat(world.actor("v34nib6").orElseThrow().owner()).contains("mage");
        // The wall stood across column 8, and nowhere else.
        assertThat(world.map().bounds().squares().stream()
                        .filter(square -> world.isBarred(square, Zone.Barrier.MOVEMENT)))
                .hasSize(9)
                .allMatch(square -> square.x() == 8);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void itPlaysOnUntilTheFightIsOver(GameModule module) throws Exception {
        GameState state = load(module).state();
        for (int commands = 0; commands < 2000 && state.battle().isPresent(); commands++) {
            state = ((Outcome.Done) Engine.apply(module, state, Tactics.next(Engine.world(module, state)))).state();
        }
        assertThat(state.battle()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'state', 'flag': 'evasion'}          | 20 | 0
            {'type': 'state', 'flag': 'evasion'}          | 1  | 15
            {'type': 'state', 'flag': 'improved-evasion'} | 1  | 7
            {'type': 'state', 'flag': 'improved-evasion', 'when': {'type': 'while', 'circumstance': 'flying'}} | 1 | 15
            """)
    void evasionHoldsAsAHook(String rule, int save, int wounds) {
        Scenario fight = Trials.caster("A.......b", "wizard", 5, "fireball")
                .give("b", "'rules': [" + rule + "]")
                .dice("b/spell", save);
        assertThat(Trials.cast(fight, "fireball", "b").actor("b").wounds()).isEqualTo(wounds);
    }

    @Test
    void aSecondSaveIsRolled() {
        Scenario fight = Trials.caster("A.......b", "wizard", 5, "fireball")
                .give("b", "'rules': [{'type': 'state', 'flag': 'second-save'}]")
                .dice("b/spell", 1, 20);
        assertThat(Trials.cast(fight, "fireball", "b").actor("b").wounds()).isEqualTo(7);
    }

    @Test
    void oneCleaveIsOneARound() {
        Scenario fight = new Scenario("bAc\n.d.").give("A", "'rules': [{'type': 'modifier', 'stat': 'cleaves'}]");
        Stream.of("b", "c", "d").forEach(id -> fight.give(id, "'levels': [{'in': 'commoner'}]"));
        assertThat(fight.fight("Abcd").attack("b").attackRolls()).hasSize(2);
    }

    @Test
    void aModuleBecomesFormatTwoOnceAnEntryOfItIsWritten() {
        assertThat(ModuleWriter.stamped(MODULE, MODULE.own()).manifest().format())
                .isEqualTo(1);
        assertThat(ModuleWriter.stamped(MODULE.update(Kind.ZONE, "web", zone -> zone.withOnce(true)), MODULE.own())
                        .manifest()
                        .format())
                .isEqualTo(2);
    }
}
