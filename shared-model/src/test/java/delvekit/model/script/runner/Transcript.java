package delvekit.model.script.runner;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.script.Compiler;
import delvekit.model.script.Conversation;
import delvekit.model.script.Instruction;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.Story;
import delvekit.model.script.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Plays a script as the game would, and writes down what happens. */
final class Transcript implements InterpreterHost {
    private final List<String> steps = new ArrayList<>();
    private final Program program;
    private Story story = Story.NEW;

    private Transcript(Script script) {
        program = new Program(Map.of("test", script));
    }

    /** @param choices the options to take, counted from 1 */
    static List<String> of(String text, List<Integer> choices) {
        Transcript transcript = new Transcript(new Script(text));
        assertThat(Compiler.errors(transcript.program, "test")).isEmpty();
        transcript.play(choices.iterator());
        return transcript.steps;
    }

    private void play(Iterator<Integer> choices) {
        Optional<Conversation> open = advance(script -> script.start("Start"));
        while (open.isPresent()) {
            Conversation here = open.get();
            DialoguePage page = new Interpreter(program, story, this).page(here);
            if (program.find(here).orElseThrow().step() instanceof Instruction.Say) {
                steps.add("line: " + page.said().whole());
            }
            page.choices()
                    .forEach(choice ->
                            steps.add("option: " + choice.text() + (choice.available() ? "" : " [disabled]")));
            int chosen = page.choices().isEmpty() ? 0 : choices.next();
            open = advance(script -> chosen == 0
                    ? script.proceed(here)
                    : script.choose(here, page.choices().get(chosen - 1).id()));
        }
    }

    private Optional<Conversation> advance(Function<Interpreter, Optional<Conversation>> how) {
        Interpreter script = new Interpreter(program, story, this);
        Optional<Conversation> next = how.apply(script);
        story = script.story();
        return next;
    }

    @Override
    public void run(String command) {
        steps.add("command: " + command);
    }

    @Override
    public Value call(String function, List<Value> arguments, String occasion) {
        throw new BadInput("No function " + function);
    }

    @Override
    public void report(String message) {
        steps.add("error: " + message);
    }

    @Override
    public double chance(String occasion) {
        return Dice.chance(0, occasion);
    }
}
