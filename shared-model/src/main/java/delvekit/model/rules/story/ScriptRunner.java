package delvekit.model.rules.story;

import delvekit.model.core.Lists;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptHost;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Conversation;
import delvekit.model.script.Program;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.script.runner.Interpreter;
import delvekit.model.state.GameState;
import delvekit.model.state.ScriptCall;
import delvekit.model.state.ScriptScene;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs conversations and queued nodes, from one wait to the next. */
public final class ScriptRunner {
    private static final int HISTORY = 40;

    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;
    private final Interpreter script;
    private final ScriptCall call;

    public ScriptRunner(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
        progress = world.progress();
        call = progress.scene().cue();
        script = new ScriptHost(resolution, use -> {
                    if (!new CutsceneCommands(resolution).give(use)) {
                        new StateCommands(resolution).carryOut(use);
                    }
                })
                .interpreter();
    }

    /** @param typed the player's own words for it, if any */
    public void reply(String option, String typed) {
        Conversation open = progress.conversation().orElseThrow();
        DialoguePage page = StoryView.page(world).orElseThrow();
        Stream<String> said = Stream.of(page.said().whole())
                .filter(line -> !line.isEmpty() && open.heard().isEmpty());
        Stream.concat(
                        said,
                        page.choices().stream()
                                .filter(choice -> choice.id().equals(option))
                                .map(choice -> "» " + choice.saidAs(typed)))
                .forEach(line -> {
                    List<String> history = Lists.plus(progress.scene().history(), line);
                    progress.setScene(progress.scene()
                            .withHistory(List.copyOf(
                                    history.subList(Math.max(0, history.size() - HISTORY), history.size()))));
                    resolution.emit(new Event.Spoke(line));
                });
        page.choices().stream()
                .filter(choice -> choice.id().equals(option) && choice.isTyped())
                .forEach(choice -> progress.setScene(progress.scene().withTyped(choice.saidAs(typed))));
        advance(() -> option.isEmpty() ? script.proceed(open) : script.choose(open, option));
    }

    public void resume() {
        progress.conversation().ifPresent(open -> {
            Program program = world.module().program();
            if (program.find(open).isEmpty()) {
                resolution.notice(program.start(open.node())
                        .or(() -> program.start(open.node().replaceFirst("\\.[^.]*$", "")))
                        .map(start -> "The line being read is gone, so "
                                + start.node().title() + " starts again. Nothing is given twice.")
                        .orElse("The conversation ended, because its node " + open.node() + " is gone."));
            }
            advance(() -> script.resume(open));
        });
    }

    /** Runs the next node that waits its turn, and says whether there was one. */
    public static boolean runQueued(Resolution resolution) {
        GameProgress progress = resolution.world().progress();
        if (progress.conversation().isPresent()
                || progress.queued().isEmpty()
                || progress.ending() == GameState.Ending.DEFEAT) {
            return false;
        }
        progress.setScene(ScriptScene.of(progress.dequeue()));
        ScriptRunner scriptRunner = new ScriptRunner(resolution);
        scriptRunner.advance(() -> scriptRunner.script.start(scriptRunner.call.node()));
        return true;
    }

    private void advance(Supplier<Optional<Conversation>> how) {
        resolution.setTriggerDepth(call.depth());
        progress.setConversation(how.get());
        progress.setStory(script.story());
        if (progress.conversation().isEmpty()) {
            progress.setScene(ScriptScene.NONE);
        }
    }
}
