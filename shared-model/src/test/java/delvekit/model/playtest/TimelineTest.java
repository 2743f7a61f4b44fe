package delvekit.model.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Tactics;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.explore.Plot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A tester's commands, rewinding, and running the same steps again. */
class TimelineTest {
    private static final String SCRIPT = """
            title: Smith
            ---
            <<declare $paid = false>>
            Smith: Well?
            -> Mend my sword. <<if $paid>>
                Smith: Done.
            -> Goodbye.
            ===
            title: Bell
            ---
            <<give_gold 5>>
            ===
            """;

    private GameModule module = new Plot()
            .script(SCRIPT)
            .with(Kind.ENCOUNTER, "den", "{'noticeRange': 10}")
            .map(
                    "hall",
                    ".C.S.T........!.E",
                    Plot.chest("dagger"),
                    Plot.person("Smith"),
                    "'type': 'trigger', 'onEntering': 'Bell'",
                    "'type': 'figure', 'creature': 'orc', 'encounter': 'den'",
                    "'type': 'trigger', 'onEntering': 'End'")
            .module();
    private Timeline played = Timeline.of(module, Engine.start(module, 7));

    private World world() {
        return Engine.world(module, played.now());
    }

    private void play(Command... commands) {
        for (Command command : commands) {
            played = played.apply(module, command);
        }
    }

    private void walkTo(int x) {
        // A walk stops where a trigger fires.
        do {
            play(new Move("h", new Square(x, 1)));
        } while (world().heroes().get(0).at().x() != x && world().battle().isEmpty());
    }

    private void editHall(UnaryOperator<GameMap> change) {
        module = module.update(Kind.MAP, "hall", change);
        played = played.continued(SavedGame.reconcile(module, played.now()));
    }

    private void fightForReal() {
        while (world().battle().isPresent()) {
            Command command = Tactics.next(world());
            played = PlayerSetting.Watch.isComputersTurn(world())
                    ? played.afterComputer((Outcome.Done) Engine.apply(module, played.now(), command))
                    : played.apply(module, command);
        }
    }

    @Test
    void aStoryFinishesAWalkThatATrapHasCutShort() {
        module = new Plot()
                .script(SCRIPT)
                .map("hall", ".......C", Plot.chest("dagger"))
                .module();
        played = Timeline.of(module, Engine.start(module, 7));
        play(new Move("h", new Square(7, 1)), new Interact("h", "hall7"));
        Replay story = Replay.of(module, played, "").asTest(true);
        module = new Plot()
                .script(SCRIPT)
                .map(
                        "hall",
                        "...!...C",
                        "'type': 'trap', 'effects': [{'type': 'damage', 'amount': '1'}]",
                        Plot.chest("dagger"))
                .module();

        assertThat(story.run(module).fault()).isEmpty();
        assertThat(story.asTest(false).run(module).fault())
                .hasValueSatisfying(why -> assertThat(why).contains("too far away"));
    }

    @Test
    void theSameStepsMeetTheSameDice() {
        walkTo(13);
        fightForReal();
        assertThat(played.past()).hasSizeGreaterThan(1);
        assertThat(ReplayRun.all(module, played.rewound(0), false).timeline().now())
                .isEqualTo(played.now());
    }

    @Test
    void aRerunStopsAtTheFirstStepThatIsNoLongerLegal() {
        walkTo(2);
        walkTo(9);
        editHall(map -> map.withTerrain(List.of(new Square(8, 1), new Square(9, 1)), Ref.to("rock")));
        ReplayRun.Result result = ReplayRun.all(module, played.rewound(0), false);
        assertThat(result.steps()).isEqualTo(1);
        assertThat(result.fault().orElseThrow()).startsWith("Step 2");
        assertThat(result.timeline().ahead())
                .isEqualTo(played.steps().subList(1, played.past().size()));
    }

    @Test
    void aStoryReplayOutlivesRebalancingAndAnExactOneDoesNot() {
        walkTo(13);
        fightForReal();
        walkTo(16);
        play(Reply.CONTINUE);
        Replay replay = Replay.read(module, Replay.of(module, played, "").text());
        GameModule harder = module.update(
                Kind.CREATURE,
                "orc",
                unused -> module.find(Kind.CREATURE, "troll").orElseThrow());
        assertThat(replay.ending()).isEqualTo(GameState.Ending.VICTORY);
        assertThat(replay.run(module).fault()).isEmpty();
        assertThat(replay.run(harder).fault()).isPresent();
        assertThat(replay.asTest(true).run(harder).fault()).isEmpty();
    }

    @Test
    void anExpectationThatFailsShowsItsValues() {
        played = played.expecting(module, new StoryCondition("$paid"));
        assertThat(Replay.of(module, played, "").run(module).fault().orElseThrow())
                .contains("$paid is false");
    }

    @Test
    void aHiddenOptionIsExplainedUntilTheTesterSetsItsVariable() {
        play(new TesterCommand.Say(Ref.to("Smith"), ""));
        assertThat(new TriggerDiagnostics(world()).options())
                .singleElement()
                .matches(option -> option.why().contains("$paid is false"));
        play(new TesterCommand.SetVariable("$paid", "true"));
        assertThat(new TriggerDiagnostics(world()).options()).isEmpty();
        assertThat(new TesterCommand.SetVariable("$paid", "maybe")
                        .refusal(world())
                        .map(Text::toString))
                .isPresent();
    }

    @Test
    void aSpentTriggerSaysSoAndFiresAgainOnceRearmed() {
        int gold = world().progress().gold();
        walkTo(5);
        walkTo(4);
        assertThat(new TriggerDiagnostics(world()).triggers().get(0)).matches(TriggerDiagnostics.Trigger::spent);
        play(new TesterCommand.SetTrigger("hall5", false));
        walkTo(5);
        assertThat(world().progress().gold()).isEqualTo(gold + 10);
    }

    @Test
    void aRearmedEncounterIsBackAndNotWon() {
        walkTo(13);
        play(new TesterCommand.Win(), new TesterCommand.Teleport(Ref.to("hall"), new Square(0, 1), ""));
        assertThat(world().progress().won()).hasSize(1);
        play(new TesterCommand.Rearm(TesterCommand.Rearm.Sort.ENCOUNTER, "den"));
        assertThat(world().progress().won()).isEmpty();
        assertThat(world().actor("hall14").orElseThrow().isDead()).isFalse();
    }

    @Test
    void playFromHereBringsThePresetAndSetsNothingOff() {
        PlaytestPreset preset = Schema.read(PlaytestPreset.class, """
                {"level": 8, "gold": 70, "items": [{"item": "dagger", "count": 2}], "won": ["den"],
                 "variables": [{"variable": "paid", "value": "true"}]}""");
        int gold = world().progress().gold();
        played = new PlaytestStart(module, preset, 1).at(Ref.to("hall"), new Square(13, 1));
        assertThat(world().heroes().get(0).at()).isEqualTo(new Square(13, 1));
        assertThat(world().heroes().get(0).sheet().level()).isEqualTo(8);
        assertThat(world().progress().gold()).isEqualTo(gold + 70);
        assertThat(new TriggerDiagnostics(world()).unmet(new StoryCondition("$paid and has_item(\"dagger\")")))
                .isEmpty();
        assertThat(world().battle()).isEmpty();
    }
}
