package delvekit.model.rules.scripting;

import delvekit.model.core.Dice;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.RollTrace;
import delvekit.model.script.Builtin;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.script.Value;
import delvekit.model.script.YarnNode;
import delvekit.model.script.runner.Interpreter;
import delvekit.model.script.runner.InterpreterHost;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The game as a script's interpreter sees it: its functions, its chance and its language. */
public final class ScriptHost implements InterpreterHost {
    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;
    private final Consumer<Builtin.Use> commands;
    private final Interpreter script;
    private ScriptCall call;

    public ScriptHost(Resolution resolution, Consumer<Builtin.Use> commands) {
        this.resolution = resolution;
        this.commands = commands;
        world = resolution.world();
        progress = world.progress();
        call = progress.scene().cue();
        script = new Interpreter(world.module().program(), progress.story(), this);
    }

    /** For conditions and pages, which never come to a command. */
    static ScriptHost asking(Resolution resolution) {
        return new ScriptHost(resolution, use -> {
            throw new IllegalStateException(use + " was run by a question");
        });
    }

    /** The same, on dice of its own. */
    public static ScriptHost aside(World world) {
        return asking(Resolution.aside(world));
    }

    public Interpreter interpreter() {
        return script;
    }

    /** As a trigger's node would see the story. */
    Expression.Scope scope(ScriptCall asked) {
        call = asked;
        return script.scope();
    }

    @Override
    public void run(String command) {
        Builtin.Use use = Builtin.Use.command(command);
        // What the command sets off must see the variables as the script has left them.
        progress.setStory(script.story());
        if (use.builtin() == Builtin.SET_OWN) {
            script.set(ScriptFunctions.ownName(world, call, use), Value.read(use.get(Parameter.TEXT)));
        } else {
            commands.accept(use);
        }
    }

    @Override
    public Value call(String function, List<Value> arguments, String occasion) {
        return new ScriptFunctions(resolution, call, script.scope())
                .to(
                        Builtin.Use.of(
                                false,
                                function,
                                arguments.stream().map(Value::toString).toList()),
                        occasion);
    }

    @Override
    public void report(String message) {
        resolution.notice(message);
    }

    @Override
    public void report(Program.Place place, String message) {
        resolution.trace(new RollTrace.Faulted(place.script(), place.step().number(), message));
        InterpreterHost.super.report(place, message);
    }

    @Override
    public void entered(YarnNode node) {
        resolution.trace(new RollTrace.Entered(node.title()));
    }

    @Override
    public double chance(String occasion) {
        OptionalInt luck = resolution.luck();
        double chance = luck.isPresent()
                ? Math.min(Math.nextDown(1f), (luck.getAsInt() - 1.0) / (DiceOverrides.BEST - 1))
                : Dice.chance(world.seed(), occasion);
        resolution.trace(new RollTrace.Drew(false, 1 + (int) Math.round(chance * (DiceOverrides.BEST - 1))));
        return chance;
    }

    @Override
    public String language() {
        return progress.saga().language().isSet() ? progress.saga().language().id() : InterpreterHost.super.language();
    }

    @Override
    public Expression.Template wording(DialogueLine line) {
        return world.phrasebook().line(line).orElse(line.text());
    }

    @Override
    public Expression.Template wording(Instruction.Run run) {
        return world.phrasebook().command(run);
    }

    @Override
    public boolean silences(DialogueLine line) {
        return line.tags().contains("interject")
                && new ScriptTargets(world, call)
                        .all(line.speaker()).stream().noneMatch(actor -> actor.isHero() && actor.canAct());
    }

    @Override
    public String note(DialogueLine option, boolean available, Instruction then, Expression.Scope scope) {
        AnswerExplainer answerExplainer =
                new AnswerExplainer(world, new ScriptFunctions(resolution, call, scope), scope);
        return (available ? answerExplainer.odds(then) : answerExplainer.against(option))
                .in(world.phrasebook().language());
    }
}
