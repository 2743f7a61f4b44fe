package delvekit.model.rules;

import delvekit.model.content.Proviso;
import delvekit.model.core.Lists;
import delvekit.model.script.Builtin;
import delvekit.model.script.Conversation;
import delvekit.model.script.Expression;
import delvekit.model.script.Host;
import delvekit.model.script.Interpreter;
import delvekit.model.script.Line;
import delvekit.model.script.Node;
import delvekit.model.script.Page;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.script.Provisos;
import delvekit.model.script.Step;
import delvekit.model.script.Value;
import delvekit.model.state.Cue;
import delvekit.model.state.GameState;
import delvekit.model.state.Rigging;
import delvekit.model.state.Scene;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs scripts in the game. */
final class Talk implements Host {
    private static final int HISTORY = 40;

    private final Play play;
    private final World world;
    private final Progress progress;
    private final Interpreter script;
    private Cue cue;

    Talk(Play play) {
        this.play = play;
        world = play.world();
        progress = world.progress();
        cue = progress.scene.cue();
        script = new Interpreter(world.module().program(), progress.story, this);
    }

    Expression.Scope scope() {
        return script.scope();
    }

    Expression.Scope scope(Cue asked) {
        cue = asked;
        return scope();
    }

    boolean holds(Proviso proviso, Cue asked) {
        return Provisos.holds(proviso, scope(asked));
    }

    Optional<Program.Place> offer(Conversation open) {
        return script.offer(open);
    }

    Page page(Conversation open) {
        return script.page(open);
    }

    void reply(String option) {
        Conversation open = progress.conversation.orElseThrow();
        Page page = world.page().orElseThrow();
        Stream<String> said = Stream.of(page.said().whole())
                .filter(line -> !line.isEmpty() && open.heard().isEmpty());
        Stream.concat(
                        said,
                        page.choices().stream()
                                .filter(choice -> choice.id().equals(option))
                                .map(choice -> "» " + choice.text()))
                .forEach(line -> {
                    List<String> history = Lists.plus(progress.scene.history(), line);
                    progress.scene = progress.scene.withHistory(
                            List.copyOf(history.subList(Math.max(0, history.size() - HISTORY), history.size())));
                    play.emit(new Event.Spoke(line));
                });
        advance(() -> option.isEmpty() ? script.proceed(open) : script.choose(open, option));
    }

    void resume() {
        progress.conversation.ifPresent(open -> {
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
        if (progress.conversation.isPresent()
                || progress.queued.isEmpty()
                || progress.ending == GameState.Ending.DEFEAT) {
            return false;
        }
        progress.scene = Scene.of(progress.queued.remove(0));
        Talk talk = new Talk(play);
        talk.advance(() -> talk.script.start(talk.cue.node()));
        return true;
    }

    private void advance(Supplier<Optional<Conversation>> how) {
        play.triggerDepth = cue.depth();
        progress.conversation = how.get();
        progress.story = script.story();
        if (progress.conversation.isEmpty()) {
            progress.scene = Scene.NONE;
        }
    }

    @Override
    public void run(String command) {
        Builtin.Use use = Builtin.Use.command(command);
        // What the command sets off must see the variables as the script has left them.
        progress.story = script.story();
        if (use.builtin() == Builtin.SET_OWN) {
            script.set(Answers.ownName(world, cue, use), Value.read(use.get(Parameter.TEXT)));
        } else if (!new Directions(play).give(use)) {
            new Deeds(play).carryOut(use);
        }
    }

    @Override
    public Value call(String function, List<Value> arguments, String occasion) {
        return new Answers(play, cue, scope())
                .to(
                        Builtin.Use.of(
                                false,
                                function,
                                arguments.stream().map(Value::toString).toList()),
                        occasion);
    }

    @Override
    public void report(String message) {
        play.notice(message);
    }

    @Override
    public void report(Program.Place place, String message) {
        play.trace(new Trace.Faulted(place.script(), place.step().number(), message));
        Host.super.report(place, message);
    }

    @Override
    public void entered(Node node) {
        play.trace(new Trace.Entered(node.title()));
    }

    @Override
    public double chance(String occasion) {
        OptionalInt luck = play.luck();
        double chance = luck.isPresent()
                ? Math.min(Math.nextDown(1f), (luck.getAsInt() - 1.0) / (Rigging.BEST - 1))
                : Host.chance(world.seed(), occasion);
        play.trace(new Trace.Drew(false, 1 + (int) Math.round(chance * (Rigging.BEST - 1))));
        return chance;
    }

    @Override
    public String language() {
        return progress.saga.language().isSet() ? progress.saga.language().id() : Host.super.language();
    }

    @Override
    public Expression.Template wording(Line line) {
        return world.phrasebook().line(line).orElse(line.text());
    }

    @Override
    public Expression.Template wording(Step.Run run) {
        return world.phrasebook().command(run);
    }

    @Override
    public boolean silences(Line line) {
        return line.tags().contains("interject")
                && new Cast(world, cue)
                        .all(line.speaker()).stream().noneMatch(actor -> actor.isHero() && actor.canAct());
    }

    @Override
    public String note(Line option, boolean available, Step then, Expression.Scope scope) {
        Reasons reasons = new Reasons(world, new Answers(play, cue, scope), scope);
        return (available ? reasons.odds(then) : reasons.against(option))
                .in(world.phrasebook().language());
    }
}
