package delvekit.model.rules;

import delvekit.model.core.Dice;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Host;
import delvekit.model.script.Interpreter;
import delvekit.model.script.Line;
import delvekit.model.script.Node;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.script.Step;
import delvekit.model.script.Value;
import delvekit.model.state.Cue;
import delvekit.model.state.Rigging;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The game as a script's interpreter sees it: its functions, its chance and its language. */
final class ScriptHost implements Host {
    private final Play play;
    private final World world;
    private final Progress progress;
    private final Consumer<Builtin.Use> commands;
    private final Interpreter script;
    private Cue cue;

    ScriptHost(Play play, Consumer<Builtin.Use> commands) {
        this.play = play;
        this.commands = commands;
        world = play.world();
        progress = world.progress();
        cue = progress.scene().cue();
        script = new Interpreter(world.module().program(), progress.story(), this);
    }

    /** For conditions and pages, which never come to a command. */
    static ScriptHost asking(Play play) {
        return new ScriptHost(play, use -> {
            throw new IllegalStateException(use + " was run by a question");
        });
    }

    /** The same, on dice of its own. */
    static ScriptHost aside(World world) {
        return asking(Play.aside(world));
    }

    Interpreter interpreter() {
        return script;
    }

    /** As a trigger's node would see the story. */
    Expression.Scope scope(Cue asked) {
        cue = asked;
        return script.scope();
    }

    @Override
    public void run(String command) {
        Builtin.Use use = Builtin.Use.command(command);
        // What the command sets off must see the variables as the script has left them.
        progress.setStory(script.story());
        if (use.builtin() == Builtin.SET_OWN) {
            script.set(Answers.ownName(world, cue, use), Value.read(use.get(Parameter.TEXT)));
        } else {
            commands.accept(use);
        }
    }

    @Override
    public Value call(String function, List<Value> arguments, String occasion) {
        return new Answers(play, cue, script.scope())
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
                : Dice.chance(world.seed(), occasion);
        play.trace(new Trace.Drew(false, 1 + (int) Math.round(chance * (Rigging.BEST - 1))));
        return chance;
    }

    @Override
    public String language() {
        return progress.saga().language().isSet() ? progress.saga().language().id() : Host.super.language();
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
