package delvekit.model.rules;

import delvekit.model.core.Lists;
import delvekit.model.script.Conversation;
import delvekit.model.script.Interpreter;
import delvekit.model.script.Page;
import delvekit.model.script.Program;
import delvekit.model.state.Cue;
import delvekit.model.state.GameState;
import delvekit.model.state.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs conversations and queued nodes, from one wait to the next. */
final class Talk {
    private static final int HISTORY = 40;

    private final Play play;
    private final World world;
    private final Progress progress;
    private final Interpreter script;
    private final Cue cue;

    Talk(Play play) {
        this.play = play;
        world = play.world();
        progress = world.progress();
        cue = progress.scene().cue();
        script = new ScriptHost(play, use -> {
                    if (!new Directions(play).give(use)) {
                        new Deeds(play).carryOut(use);
                    }
                })
                .interpreter();
    }

    void reply(String option) {
        Conversation open = progress.conversation().orElseThrow();
        Page page = StoryView.page(world).orElseThrow();
        Stream<String> said = Stream.of(page.said().whole())
                .filter(line -> !line.isEmpty() && open.heard().isEmpty());
        Stream.concat(
                        said,
                        page.choices().stream()
                                .filter(choice -> choice.id().equals(option))
                                .map(choice -> "» " + choice.text()))
                .forEach(line -> {
                    List<String> history = Lists.plus(progress.scene().history(), line);
                    progress.setScene(progress.scene()
                            .withHistory(List.copyOf(
                                    history.subList(Math.max(0, history.size() - HISTORY), history.size()))));
                    play.emit(new Event.Spoke(line));
                });
        advance(() -> option.isEmpty() ? script.proceed(open) : script.choose(open, option));
    }

    void resume() {
        progress.conversation().ifPresent(open -> {
            Program program = world.module().program();
            if (program.find(open).isEmpty()) {
                play.notice(program.start(open.node())
                        .or(() -> program.start(open.node().replaceFirst("\\.[^.]*$", "")))
                        .map(start -> "The line being read is gone, so "
                                + start.node().title() + " starts again. Nothing is given twice.")
                        .orElse("The conversation ended, because its node " + open.node() + " is gone."));
            }
            advance(() -> script.resume(open));
        });
    }

    /** Runs the next node that waits its turn, and says whether there was one. */
    static boolean runQueued(Play play) {
        Progress progress = play.world().progress();
        if (progress.conversation().isPresent()
                || progress.queued().isEmpty()
                || progress.ending() == GameState.Ending.DEFEAT) {
            return false;
        }
        progress.setScene(Scene.of(progress.dequeue()));
        Talk talk = new Talk(play);
        talk.advance(() -> talk.script.start(talk.cue.node()));
        return true;
    }

    private void advance(Supplier<Optional<Conversation>> how) {
        play.setTriggerDepth(cue.depth());
        progress.setConversation(how.get());
        progress.setStory(script.story());
        if (progress.conversation().isEmpty()) {
            progress.setScene(Scene.NONE);
        }
    }
}
