package delvekit.model.playtest;

import com.google.gson.JsonObject;
import delvekit.model.content.Picture;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.rules.command.Command;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Default;
import delvekit.model.schema.Json;
import delvekit.model.schema.Range;
import delvekit.model.schema.Schema;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.GameState;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** A playthrough as the player's and the tester's commands. With a note and a picture it is a report; in a module's tests, a test.
 * @param story its fights are taken as won, so that rebalancing does not break it
 * @param ending the one that it must reach, if any
 * @param start empty for a new game with the seed
 * @param moment the game when it was written, which a report opens at whatever has been edited since
 * @param screenshot a PNG, in Base64 */
@RecordBuilder
public record Replay(
        int format,
        String module,
        String note,
        long seed,
        boolean story,
        GameState.Ending ending,
        List<Step> steps,
        Optional<GameState> start,
        Optional<GameState> moment,
        String screenshot)
        implements ReplayBuilder.With {
    /** A command, or an expectation.
     * @param caption for people to read; nothing goes by it
     * @param after for one given while the computer was playing, how many commands that had given since the last step
     * @param from for the first after a fight, where its hero stood
     * @param fightEnded for the first after a fight, how that ended; format 1 did not record it
     * @param luck how its scripts' checks and draws fell
     * @param origin the map's at the time */
    @RecordBuilder
    public record Step(
            String caption,
            Optional<Command> command,
            StoryCondition expect,
            boolean inFight,
            @Range(min = 0, max = ReplayRun.MOST_COMMANDS) Optional<Integer> after,
            Optional<Square> from,
            Optional<FightEnding> fightEnded,
            @Range(min = 1, max = DiceOverrides.BEST) List<Integer> luck,
            @Default("0,0") Square origin)
            implements ReplayStepBuilder.With {

        public static Step expecting(StoryCondition condition) {
            return Schema.defaults(Step.class).withExpect(condition).withCaption("Expect " + condition);
        }
    }

    /** All that has been played, as it was played. */
    public static Replay of(GameModule module, Timeline played, String note) {
        return new Replay(
                Manifest.FORMAT,
                module.id(),
                note,
                played.start().seed(),
                false,
                played.now().ending(),
                played.steps(),
                Optional.of(played.start()).filter(unused -> !played.fresh()),
                Optional.empty(),
                "");
    }

    public Replay asReport(GameState now, byte[] png) {
        return new Replay(
                format,
                module,
                note,
                seed,
                story,
                ending,
                steps,
                start,
                Optional.of(now),
                Base64.getEncoder().encodeToString(png));
    }

    public Replay asTest(boolean fightsWon) {
        return new Replay(
                format,
                module,
                note,
                seed,
                fightsWon,
                fightsWon && ending == GameState.Ending.DEFEAT ? GameState.Ending.NONE : ending,
                steps,
                start,
                Optional.empty(),
                "");
    }

    /** Empty if it has none, or a damaged one. */
    public Optional<Picture> picture() {
        try {
            return Optional.of(screenshot)
                    .filter(text -> !text.isEmpty())
                    .map(text -> new Picture(Base64.getMimeDecoder().decode(text)));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    /** Under the names that the module uses now. Throws {@link BadInput}, with a line, for what is not a replay. */
    public static Replay read(GameModule module, String text) {
        SavedGame.tooNew(text, "replay").ifPresent(refusal -> {
            throw refusal;
        });
        if (Json.parse(text) instanceof JsonObject json) {
            if (json.has("state")) {
                throw new BadInput(1, "This is a saved game, not a replay.");
            }
            if (!json.has("module")) {
                throw new BadInput(1, "This is not a replay: it names no module.");
            }
        }
        return SavedGame.renamed(module, Schema.read(Replay.class, text));
    }

    public String text() {
        return Schema.write(this);
    }

    public void write(Path file) throws IOException {
        Disk.write(file, text().getBytes(StandardCharsets.UTF_8));
    }

    /** Throws {@link BadInput} if the module cannot be played. */
    public Timeline begin(GameModule under) {
        return Timeline.of(
                        under,
                        start.map(saved -> SavedGame.reconcile(under, saved))
                                .orElseGet(() -> Engine.start(under, seed)))
                .followedBy(steps);
    }

    /** Runs every step, and then holds the game to the ending. */
    public ReplayRun.Result run(GameModule under) {
        ReplayRun.Result result = ReplayRun.all(under, begin(under), story);
        GameState.Ending reached = result.timeline().now().ending();
        return result.fault().isPresent()
                        || reached == ending
                        || (ending == GameState.Ending.NONE && reached == GameState.Ending.VICTORY)
                ? result
                : new ReplayRun.Result(
                        result.timeline(),
                        result.steps(),
                        Optional.of("After its last step the game should "
                                + (ending == GameState.Ending.NONE ? "go on" : "end in " + Words.plain(ending))
                                + ", but it "
                                + (reached == GameState.Ending.NONE
                                        ? "goes on."
                                        : "ends in " + Words.plain(reached) + ".")),
                        result.latest());
    }

    /** The playtest at the moment when this was written, with as many of its steps to rewind through as are still legal. */
    public Timeline open(GameModule under) {
        Timeline rerun = ReplayRun.all(under, begin(under), story).timeline();
        return moment.map(state -> rerun.continued(SavedGame.reconcile(under, state)))
                .orElse(rerun);
    }
}
