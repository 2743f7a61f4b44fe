package delvekit.editor.cli;

import delvekit.model.core.Dice;
import delvekit.model.core.Limits;
import delvekit.model.script.Conversation;
import delvekit.model.script.Program;
import delvekit.model.script.Story;
import delvekit.model.script.Value;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.script.runner.Interpreter;
import delvekit.model.script.runner.InterpreterHost;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plays a conversation as text. Commands are printed, and the reader answers for the game's functions. */
final class TextConversation implements InterpreterHost {
    private final Program program;
    private final BufferedReader in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Map<String, Value> answers = new HashMap<>();
    private final long seed = ThreadLocalRandom.current().nextLong();
    private Story story = Story.NEW;
    private boolean sound = true;

    TextConversation(Program program, BufferedReader in, PrintWriter out, PrintWriter err) {
        this.program = program;
        this.in = in;
        this.out = out;
        this.err = err;
    }

    /** Says whether it ran without an error. The end of the input ends it. */
    boolean play(String node) {
        Optional<Conversation> open = advance(script -> script.start(node));
        for (int unbroken = 0; open.isPresent(); unbroken++) {
            Conversation here = open.get();
            DialoguePage page = new Interpreter(program, story, this).page(here);
            List<DialoguePage.Choice> choices = page.choices();
            if (choices.isEmpty()) {
                out.println(page.said().whole());
            }
            IntStream.range(0, choices.size())
                    .forEach(i -> out.println("  " + (i + 1) + ". "
                            + choices.get(i).text() + (choices.get(i).available() ? "" : " (not available)")));
            if (choices.stream().anyMatch(DialoguePage.Choice::available)) {
                unbroken = 0;
                open = choose(choices).flatMap(id -> advance(script -> script.choose(here, id)));
            } else if (unbroken >= Limits.SCRIPT_STEPS) {
                report("Node " + here.node() + " said " + Limits.SCRIPT_STEPS
                        + " lines without a choice, and was stopped.");
                break;
            } else {
                open = advance(script -> script.proceed(here));
            }
        }
        return sound;
    }

    private Optional<Conversation> advance(Function<Interpreter, Optional<Conversation>> how) {
        Interpreter script = new Interpreter(program, story, this);
        Optional<Conversation> next = how.apply(script);
        story = script.story();
        return next;
    }

    private Optional<String> choose(List<DialoguePage.Choice> choices) {
        for (Optional<String> typed = ask("> ");
                typed.isPresent();
                typed = ask("Type the number of an available option: ")) {
            int number = typed.get().matches("[0-9]{1,6}") ? Integer.parseInt(typed.get()) : 0;
            if (number >= 1
                    && number <= choices.size()
                    && choices.get(number - 1).available()) {
                return Optional.of(choices.get(number - 1).id());
            }
        }
        out.println();
        return Optional.empty();
    }

    private Optional<String> ask(String prompt) {
        out.print(prompt);
        out.flush();
        try {
            return Optional.ofNullable(in.readLine()).map(String::strip);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void run(String command) {
        out.println("<<" + command + ">>");
    }

    @Override
    public Value call(String function, List<Value> arguments, String occasion) {
        String type = program.typeInference().resultOf(function);
        String question = function
                + arguments.stream().map(Value::toString).collect(Collectors.joining(", ", "(", ")"))
                + (type.equals(Value.BOOL) ? "? y/n " : "? ");
        // An option's condition is asked about more than once before it is shown.
        return answers.computeIfAbsent(
                occasion.replaceFirst("^\\S+", "") + question,
                unused -> ask(question)
                        .filter(typed -> !typed.isEmpty())
                        .map(typed -> type.equals(Value.BOOL)
                                ? new Value.Flag(typed.matches("(?i)y.*|true"))
                                : type.equals(Value.STRING) ? new Value.Text(typed) : Value.read(typed))
                        .orElse(Value.zeroOf(type)));
    }

    @Override
    public void report(String message) {
        sound = false;
        err.println(message);
    }

    @Override
    public double chance(String occasion) {
        return Dice.chance(seed, occasion);
    }

    @Override
    public boolean isLiteral() {
        return true;
    }
}
