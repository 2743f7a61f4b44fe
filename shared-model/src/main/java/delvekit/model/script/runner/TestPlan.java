package delvekit.model.script.runner;

import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.script.Conversation;
import delvekit.model.script.ExpressionParser;
import delvekit.model.script.Program;
import delvekit.model.script.Story;
import delvekit.model.script.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds a program to a {@code .testplan}: the transcript that it must give. */
public final class TestPlan implements InterpreterHost {
    private static final Pattern STEP =
            Pattern.compile("(---|[a-z]+)\\s*:?\\s*(?:`(.*)`|([^#]*?))\\s*(\\[disabled])?\\s*(?:#.*)?");
    private static final String ANY = "*";

    /** @param sort line, command, options, stop or error */
    private record Happening(String sort, String text, List<DialoguePage.Choice> choices) {
        @Override
        public String toString() {
            return sort.equals("options")
                    ? "the options "
                            + choices.stream()
                                    .map(choice -> spelt(choice.text(), choice.available()))
                                    .toList()
                    : sort + (text.isEmpty() ? "" : " `" + text + "`");
        }
    }

    private final Program program;
    private final BiFunction<String, List<Value>, Value> functions;
    private final Deque<Happening> pending = new ArrayDeque<>();
    private final List<String> options = new ArrayList<>();
    private Story story = Story.NEW;
    private Saliency saliency = Saliency.BEST_LEAST_RECENTLY_SEEN;
    private Function<Interpreter, Optional<Conversation>> onward;
    private Optional<Conversation> open = Optional.empty();

    private TestPlan(Program program, String node, BiFunction<String, List<Value>, Value> functions) {
        this.program = program;
        this.functions = functions;
        onward = script -> script.start(node);
    }

    /** Gives the number of steps, or throws {@link BadInput} with the line of the plan at which the script departs from it. */
    public static int hold(
            Program program, String node, String text, BiFunction<String, List<Value>, Value> functions) {
        TestPlan plan = new TestPlan(program, node, functions);
        List<String> lines = text.lines().map(String::strip).toList();
        int steps = 0;
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                    plan.step(lines.get(i), node);
                    steps++;
                }
            } catch (BadInput departure) {
                throw new BadInput(i + 1, departure.getMessage());
            }
        }
        return steps;
    }

    private static String spelt(String text, boolean available) {
        return "`" + text + "`" + (available ? "" : " [disabled]");
    }

    private void step(String line, String first) {
        Matcher step = STEP.matcher(line);
        String word = step.matches() ? step.group(1) : "";
        String text = word.isEmpty() ? "" : Objects.requireNonNullElse(step.group(2), step.group(3));
        switch (word) {
            case "line", "command", "stop" -> {
                Happening next = next();
                if (!next.sort().equals(word)
                        || !(text.equals(ANY) || next.text().equals(text))) {
                    throw new BadInput(
                            "Expected " + new Happening(word, text, List.of()) + ", but the script gave " + next + ".");
                }
            }
            case "option" -> options.add(spelt(text, step.group(4) == null));
            case "select" -> select(text);
            case "set" -> {
                String[] sides = text.split("\\s*=\\s*", 2);
                story = story.with(
                        sides[0],
                        ExpressionParser.parse(sides[sides.length - 1])
                                .evaluate(new StoryMemory(program, story, this)));
            }
            case "node", "---" -> {
                pending.clear();
                onward = script -> script.start(word.equals("node") ? text : first);
            }
            case "saliency" ->
                saliency = Arrays.stream(Saliency.values())
                        .filter(each -> each.name().equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(
                                () -> new BadInput("The saliency must be first, best or best_least_recently_seen."));
            default ->
                throw new BadInput(
                        "This is not a step. A plan has line, option, select, command, set, node, saliency, stop and ---.");
        }
    }

    private void select(String number) {
        Happening next = next();
        List<DialoguePage.Choice> given = next.choices();
        if (!next.sort().equals("options")
                || given.size() != options.size()
                || IntStream.range(0, given.size())
                        .anyMatch(i -> Stream.of(given.get(i).text(), ANY)
                                .noneMatch(text -> options.get(i)
                                        .equals(spelt(text, given.get(i).available()))))) {
            throw new BadInput("Expected the options " + options + ", but the script gave " + next + ".");
        }
        int index = number.matches("[0-9]{1,6}") ? Integer.parseInt(number) : -1;
        if (index < 0 || index > given.size()) {
            throw new BadInput("Select a number from 1 to " + given.size() + ", or 0 for none.");
        }
        if (index > 0 && !given.get(index - 1).available()) {
            throw new BadInput("Option " + index + " is not available, so a player could not select it.");
        }
        options.clear();
        Conversation here = open.orElseThrow();
        onward = script -> index == 0
                ? script.proceed(here)
                : script.choose(here, given.get(index - 1).id());
    }

    private Happening next() {
        if (pending.isEmpty()) {
            Interpreter script = new Interpreter(program, story, this);
            Optional<Conversation> now = onward.apply(script);
            open = now;
            story = script.story();
            onward = later -> now.flatMap(later::proceed);
            pending.add(now.map(here -> new Interpreter(program, story, this).page(here))
                    .map(page -> new Happening(
                            page.choices().isEmpty() ? "line" : "options",
                            page.said().whole(),
                            page.choices()))
                    .orElse(new Happening("stop", "", List.of())));
        }
        return pending.remove();
    }

    @Override
    public void run(String command) {
        pending.add(new Happening("command", command, List.of()));
    }

    @Override
    public Value call(String function, List<Value> arguments, String occasion) {
        return functions.apply(function, arguments);
    }

    @Override
    public void report(String message) {
        pending.add(new Happening("the error", message, List.of()));
    }

    @Override
    public double chance(String occasion) {
        return Dice.chance(0, occasion);
    }

    @Override
    public Saliency saliency() {
        return saliency;
    }

    @Override
    public boolean isLiteral() {
        return true;
    }
}
