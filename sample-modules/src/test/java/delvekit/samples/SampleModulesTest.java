package delvekit.samples;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Decision;
import delvekit.model.ai.Tactics;
import delvekit.model.check.Checker;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.explore.Exploration;
import delvekit.model.explore.Explorer;
import delvekit.model.explore.Finding;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.ModuleReader;
import delvekit.model.playtest.Bout;
import delvekit.model.playtest.Lab;
import delvekit.model.playtest.Report;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Move;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Reply;
import delvekit.model.rules.Skirmish;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleModulesTest {
    @ParameterizedTest
    @ValueSource(strings = {"core-rules", "cinder-bridge", "arena"})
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
    @ValueSource(strings = {"cinder-bridge", "arena"})
    void canBeFinishedAndHasNoDeadEnd(String name) throws IOException {
        GameModule module = ModuleReader.open(Path.of(name));
        Exploration found = new Explorer(module, Explorer.USUAL_LIMIT).run();
        assertThat(found.findings()).extracting(Finding::message).isEmpty();
        assertThat(found.unknowns()).isEmpty();
        assertThat(found.way().orElseThrow().run(module).timeline().now().ending())
                .isEqualTo(GameState.Ending.VICTORY);
    }

    /** The monsters' tactics play the heroes too, so a person should do at least as well. */
    @Test
    void cinderBridgeIsUsuallyWon() throws IOException {
        GameModule module = ModuleReader.open(Path.of("cinder-bridge"));
        List<GameState> ends = LongStream.range(0, 10)
                .mapToObj(seed -> playThrough(module, seed))
                .toList();
        assertThat(ends)
                .filteredOn(end -> end.ending() == GameState.Ending.VICTORY)
                .hasSizeGreaterThanOrEqualTo(7)
                .allMatch(end -> end.won().size() == 2);
    }

    @Test
    void fourAgainstSixIsAFairFightOnAnyNumberOfThreads() throws IOException {
        GameModule arena = ModuleReader.open(Path.of("arena"));
        Report report = new Lab(3).run(arena, Ref.to("four-against-six"), 60, 1);
        assertThat(report.winRate()).isBetween(0.3, 0.9);
        assertThat(new Lab(1).run(arena, Ref.to("four-against-six"), 12, 1).fights())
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
        Bout.Result result = Bout.play(arena, Skirmish.of(arena, Ref.to(encounter)), 3, world -> {
            GameState loaded = SavedGame.reconcile(arena, Schema.read(GameState.class, Schema.write(world.origin())))
                    .state();
            assertThat(loaded).isEqualTo(world.origin());
            assertThat(Tactics.explain(new World(arena, loaded)).command()).isEqualTo(Tactics.next(world));
            return Tactics.next(world);
        });
        assertThat(result.damage()).isNotEmpty();
    }

    @Test
    void theDragonGoesThroughThreePhasesAndPrefersHerBreathAndTeethToHerSpells() throws IOException {
        GameModule arena = ModuleReader.open(Path.of("arena"));
        Set<Integer> phases = new HashSet<>();
        Set<String> preferred = new HashSet<>();
        new Lab(1).run(arena, Ref.to("the-dragon"), 8, 0, world -> {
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

    private static GameState playThrough(GameModule module, long seed) {
        GameState state = Engine.start(module, seed).state();
        for (int step = 0; step < 2000 && state.ending() == GameState.Ending.NONE; step++) {
            Outcome outcome = Engine.apply(module, state, next(new World(module, state)));
            assertThat(outcome).isInstanceOf(Outcome.Done.class);
            state = ((Outcome.Done) outcome).state();
            assertThat(SavedGame.reconcile(module, Schema.read(GameState.class, Schema.write(state)))
                            .state())
                    .as("A save resumes exactly")
                    .isEqualTo(state);
        }
        return state;
    }

    private static Command next(World world) {
        if (world.page().isPresent()) {
            return world.page().get().choices().stream()
                    .findFirst()
                    .map(choice -> new Reply(choice.id()))
                    .orElse(Reply.CONTINUE);
        }
        if (world.battle().isPresent()) {
            return Tactics.next(world);
        }
        Actor leader = world.heroes().get(0);
        Optional<Actor> foe = world.standing().stream().filter(leader::opposes).findFirst();
        return new Move(
                leader.id(),
                foe.flatMap(far -> Ways.to(
                                world,
                                leader,
                                Integer.MAX_VALUE,
                                square -> square.feetTo(far.at()) <= 10
                                        && Sight.between(world.ground(), square, far.at())))
                        .map(Routes.Route::end)
                        .orElse(world.map().all(Thing.Exit.class).get(0).at()));
    }
}
