package delvekit.samples;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Decision;
import delvekit.model.ai.Tactics;
import delvekit.model.check.Checker;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Skirmish;
import delvekit.model.example.ExampleRunner;
import delvekit.model.explore.ExplorationResult;
import delvekit.model.explore.ExplorerFinding;
import delvekit.model.explore.StoryExplorer;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabReport;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleModulesTest {
    @ParameterizedTest
    @ValueSource(strings = {"core-rules", "cinder-bridge", "arena", "spell-gallery"})
    void hasNoProblemsAndIsCanonical(String name) throws IOException {
        GameModule module = ModuleReader.open(Path.of(name));
        assertThat(Checker.check(module)).isEmpty();
        assertThat(module.own().all())
                .isNotEmpty()
                .filteredOn(
                        entry -> !Arrays.equals(entry.bytes(), entry.canonical().bytes()))
                .extracting(Entry::file)
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cinder-bridge", "arena", "spell-gallery"})
    @Tag("long")
    void canBeFinishedAndHasNoDeadEnd(String name) throws IOException {
        GameModule module = ModuleReader.open(Path.of(name));
        ExplorationResult found = new StoryExplorer(module, StoryExplorer.USUAL_LIMIT).run();
        assertThat(found.findings()).extracting(ExplorerFinding::message).isEmpty();
        // The gallery's dummies are allies, and mend when they are hit.
        assertThat(found.unknowns())
                .hasSize(name.equals("spell-gallery") ? 1 : 0)
                .allMatch(text -> text.startsWith("The node Mend "));
        assertThat(found.way().orElseThrow().run(module).timeline().now().ending())
                .isEqualTo(GameState.Ending.VICTORY);
    }

    @Test
    void theCampaignsReplayWinsWithRealFights() throws IOException {
        GameModule module = ModuleReader.open(Path.of("cinder-bridge"));
        Replay replay = Replay.read(module, Files.readString(Path.of("cinder-bridge/tests/the-whole-campaign.json")));
        ReplayRun.Result rerun = replay.run(module);
        assertThat(rerun.fault()).isEmpty();
        assertThat(rerun.timeline().now().ending()).isEqualTo(GameState.Ending.VICTORY);
        assertThat(rerun.timeline().now().won()).hasSizeGreaterThanOrEqualTo(15);
        assertThat(rerun.timeline().past())
                .noneMatch(beat -> beat.step()
                        .command()
                        .filter(TesterCommand.class::isInstance)
                        .isPresent());
    }

    @Test
    void theCampaignsSoundsAreThoseThatItsGeneratorMakes() {
        assertThat(CampaignSounds.all())
                .allSatisfy((name, bytes) ->
                        assertThat(Path.of("cinder-bridge/assets/sounds", name)).hasBinaryContent(bytes));
    }

    /** The copy is as it was released, and is never recorded afresh: it must outlive every change of the rules. */
    @Test
    void theReleasedReplayPassesAsAStory() throws IOException {
        GameModule module = ModuleReader.open(Path.of("cinder-bridge"));

        ReplayRun.Result rerun = Replay.read(
                        module, Files.readString(Path.of("src/test/resources/format-1/the-whole-campaign.json")))
                .asTest(true)
                .run(module);

        assertThat(rerun.fault()).isEmpty();
        assertThat(rerun.steps()).isEqualTo(441);
        assertThat(rerun.timeline().past())
                .anyMatch(beat -> beat.caption().startsWith("The Castellan lies across the step"));
    }

    @Test
    void aNewRecordingSaysHowEachFightEndedAndSoNeedsNoGuess() throws IOException {
        GameModule module = ModuleReader.open(Path.of("cinder-bridge"));
        Timeline played = Replay.read(module, Files.readString(Path.of("cinder-bridge/tests/the-whole-campaign.json")))
                .run(module)
                .timeline();

        ReplayRun.Result story = Replay.read(
                        module, Replay.of(module, played, "").asTest(true).text())
                .run(module);

        assertThat(story.fault()).isEmpty();
        assertThat(story.timeline().now().won())
                .containsExactlyInAnyOrderElementsOf(played.now().won());
        assertThat(story.timeline().steps().stream()
                        .flatMap(step -> step.command().stream())
                        .filter(TesterCommand.Win.class::isInstance))
                .hasSizeGreaterThan(10)
                .allMatch(win -> ((TesterCommand.Win) win).spared().isPresent());
    }

    @Test
    void fourAgainstSixIsAFairFightOnAnyNumberOfThreads() throws IOException {
        GameModule arena = ModuleReader.open(Path.of("arena"));
        LabReport report = new CombatLab(3).run(arena, Ref.to("four-against-six"), 60, 1);
        assertThat(report.winRate()).isBetween(0.3, 0.9);
        assertThat(new CombatLab(1)
                        .run(arena, Ref.to("four-against-six"), 12, 1)
                        .fights())
                .isEqualTo(report.fights().subList(0, 12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "four-against-six",
                "the-dragon",
                "hold-the-ford",
                "sleeping-camp",
                "the-long-bridge",
                "the-witness"
            })
    void anArenaFightGoesTheSameWayAcrossASaveAtEveryStep(String encounter) throws IOException {
        GameModule arena = ModuleReader.open(Path.of("arena"));
        SimulatedFight.Result result = SimulatedFight.play(arena, Skirmish.of(arena, Ref.to(encounter)), 3, world -> {
            GameState loaded = SavedGame.reconcile(arena, Schema.read(GameState.class, Schema.write(world.origin())))
                    .state();
            assertThat(loaded).isEqualTo(world.origin());
            assertThat(Tactics.explain(Engine.world(arena, loaded)).command()).isEqualTo(Tactics.next(world));
            return Tactics.next(world);
        });
        assertThat(result.damage()).isNotEmpty();
    }

    @Test
    void theDragonGoesThroughThreePhasesAndPrefersHerBreathAndTeethToHerSpells() throws IOException {
        GameModule arena = ModuleReader.open(Path.of("arena"));
        Set<Integer> phases = new HashSet<>();
        Set<String> preferred = new HashSet<>();
        new CombatLab(1).run(arena, Ref.to("the-dragon"), 8, 0, world -> {
            Decision decision = Tactics.explain(world);
            Actor actor = world.current().orElseThrow();
            if (actor.name().equals("Vethrax")) {
                phases.add(actor.phase());
                decision.chosen()
                        .filter(chosen -> decision.options().stream()
                                .anyMatch(option ->
                                        option.command() instanceof CastSpell && option.total() < chosen.total()))
                        .ifPresent(chosen -> preferred.add(chosen.name().replaceFirst(" (on|at) .*", "")));
            }
            return decision.command();
        });
        assertThat(phases).containsExactly(1, 2, 3);
        assertThat(preferred).contains("Ember Breath", "Full attack");
    }

    @Test
    void theGallerysExamplesPass() throws IOException {
        GameModule gallery = ModuleReader.open(Path.of("spell-gallery"));
        assertThat(Lists.without(gallery.entries(Kind.EXAMPLE), entry -> !gallery.owns(entry)))
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(
                                ExampleRunner.run(gallery, entry.bytes()).failure())
                        .as(entry.id())
                        .isEmpty());
    }
}
