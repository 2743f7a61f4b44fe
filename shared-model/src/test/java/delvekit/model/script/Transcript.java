package delvekit.model.script;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.BadInput;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Plays a script and writes down what happens, in the words of a Yarn test plan. */
final class Transcript implements Host {
    private final List<String> steps = new ArrayList<>();
    private final Program program;
    private Story story = new Story(List.of(), List.of());

    private Transcript(Script script) {
        program = new Program(Map.of("test", script));
    }

    /** @param choices the options to take, counted from 1 */
    static List<String> of(String text, List<Integer> choices) {
        Script script = new Script(text);
        assertThat(script.faults()).isEmpty();
        Transcript transcript = new Transcript(script);
        transcript.play(choices.iterator());
        return transcript.steps;
    }

    private void play(Iterator<Integer> choices) {
        Optional<Conversation> open = advance(script -> script.start("Start"));
        while (open.isPresent()) {
            Conversation here = open.get();
            Page page = new Interpreter(program, story, this).page(here);
            if (program.find(here).orElseThrow().step() instanceof Step.Say) {
                steps.add("line: " + (page.speaker().isEmpty() ? "" : page.speaker() + ": ") + page.text());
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
    public Value call(String function, List<Value> arguments) {
        throw new BadInput("No function " + function);
    }

    @Override
    public void report(String message) {
        steps.add("error: " + message);
    }
}
