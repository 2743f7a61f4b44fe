package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Runs a program from one wait to the next. One is made for each advance; what lasts is the story and the conversation. */
public final class Interpreter implements Expression.Scope {
    private final Program program;
    private final Host host;
    private final Map<String, Value> variables = new TreeMap<>();
    private final Map<String, Integer> visits = new TreeMap<>();
    private final Set<String> beingWorkedOut = new HashSet<>();
    private final List<String> ledger = new ArrayList<>();
    private final List<String> skipping = new ArrayList<>();
    private String heard = "";

    public Interpreter(Program program, Story story, Host host) {
        this.program = program;
        this.host = host;
        story.variables().forEach(variable -> variables.put(variable.name(), variable.value()));
        story.visits().forEach(visit -> visits.put(visit.node(), visit.count()));
    }

    public Story story() {
        return new Story(
                variables.entrySet().stream()
                        .map(each -> new Story.Variable(each.getKey(), each.getValue()))
                        .toList(),
                visits.entrySet().stream()
                        .map(each -> new Story.Visits(each.getKey(), each.getValue()))
                        .toList());
    }

    /** Each of the four ways to advance gives the next wait, or nothing when the conversation is over. */
    public Optional<Conversation> start(String title) {
        return enter(title).flatMap(this::run);
    }

    /** Goes past the line being read, or past options of which none is available. */
    public Optional<Conversation> proceed(Conversation conversation) {
        return reopen(conversation)
                .flatMap(place ->
                        run(place.step() instanceof Step.Offer offer ? place.at(offer.after()) : place.next()));
    }

    public Optional<Conversation> choose(Conversation conversation, String optionId) {
        return reopen(conversation)
                .flatMap(this::offerAt)
                .flatMap(place -> ((Step.Offer) place.step())
                        .options().stream()
                                .filter(option -> option.line().id().equals(optionId))
                                .findFirst()
                                .flatMap(option -> run(place.at(option.target()))));
    }

    /** Finds the place again after an edit. If it is gone, the node restarts, and nothing in the ledger runs twice. */
    public Optional<Conversation> resume(Conversation conversation) {
        Optional<Program.Place> place = reopen(conversation);
        if (place.isPresent()) {
            heard = conversation.heard();
            return Optional.of(waitAt(place.get()));
        }
        skipping.clear();
        skipping.addAll(ledger);
        return program.start(conversation.node()).flatMap(this::run);
    }

    public Page page(Conversation conversation) {
        Optional<Program.Place> place = program.find(conversation);
        Optional<Program.Place> said =
                place.filter(here -> here.step() instanceof Step.Say).or(() -> program.line(conversation.heard()));
        return new Page(
                said.map(here -> show(here, here.step().lines().get(0).speaker()))
                        .orElse(""),
                said.map(here -> show(here, here.step().lines().get(0).text())).orElse(""),
                place.flatMap(this::offerAt).stream()
                        .flatMap(offer -> offer.step().lines().stream()
                                .map(line -> new Page.Choice(
                                        line.id(), show(offer, line.text()), holds(offer, line.condition()))))
                        .toList());
    }

    private Optional<Program.Place> reopen(Conversation conversation) {
        ledger.addAll(conversation.ledger());
        skipping.addAll(conversation.skipping());
        Optional<Program.Place> place = program.find(conversation);
        heard = place.map(
                        here -> here.step() instanceof Step.Say say ? say.line().id() : "")
                .orElse("");
        return place;
    }

    /** The options at a place, or those that follow its line with nothing said, set or commanded between. */
    private Optional<Program.Place> offerAt(Program.Place place) {
        Program.Place ahead = place.step() instanceof Step.Say ? place.next() : place;
        for (int count = 0;
                count < Limits.SCRIPT_STEPS && (ahead.step() instanceof Step.Skip || ahead.step() instanceof Step.Jump);
                count++) {
            Optional<Program.Place> next = execute(ahead);
            if (next.isEmpty()) {
                return next;
            }
            ahead = next.get();
        }
        return ahead.step() instanceof Step.Offer ? Optional.of(ahead) : Optional.empty();
    }

    private Optional<Conversation> run(Program.Place from) {
        Program.Place place = from;
        for (int count = 0; count < Limits.SCRIPT_STEPS; count++) {
            Program.Place here = place;
            if (here.step().lines().stream()
                    .anyMatch(line -> program.keeps(here, line) && holds(here, line.condition()))) {
                return Optional.of(waitAt(here));
            }
            Optional<Program.Place> next = execute(here);
            if (next.isEmpty()) {
                return Optional.empty();
            }
            place = next.get();
        }
        host.report("Node " + place.node().title() + " ran " + Limits.SCRIPT_STEPS
                + " steps without a line or a choice, and was stopped.");
        return Optional.empty();
    }

    private Optional<Program.Place> execute(Program.Place place) {
        Step step = place.step();
        if (step instanceof Step.Stop || step instanceof Step.Jump) {
            visits.merge(place.node().title(), 1, Integer::sum);
            return step instanceof Step.Jump jump ? enter(show(place, jump.node())) : Optional.empty();
        }
        if (step instanceof Step.Offer offer) {
            return Optional.of(place.at(offer.after()));
        }
        if (step instanceof Step.Skip skip && !holds(place, skip.unless())) {
            return Optional.of(place.at(skip.target()));
        }
        try {
            if (step instanceof Step.Assign assign && firstTime(assign.source())) {
                variables.put(assign.variable(), assign.value().evaluate(this));
            } else if (step instanceof Step.Run run && firstTime(run.source())) {
                host.run(run.command().evaluate(this).toString());
            }
        } catch (BadInput bad) {
            report(place, bad);
        }
        return Optional.of(place.next());
    }

    private boolean firstTime(String statement) {
        return !skipping.remove(statement) && ledger.add(statement);
    }

    private Optional<Program.Place> enter(String title) {
        Optional<Program.Place> start = program.start(title);
        if (start.isEmpty()) {
            host.report("No script has a node called \"" + title + "\".");
        }
        return start;
    }

    private Conversation waitAt(Program.Place place) {
        List<Line> lines = place.step().lines();
        return new Conversation(
                place.node().title(),
                lines.stream().map(Line::id).toList(),
                lines.get(0).source(),
                place.step() instanceof Step.Offer ? heard : "",
                List.copyOf(ledger),
                List.copyOf(skipping));
    }

    private boolean holds(Program.Place place, Expression condition) {
        return attempt(place, () -> condition.evaluate(this).asFlag(), false);
    }

    private String show(Program.Place place, Expression text) {
        return attempt(place, () -> text.evaluate(this).toString(), "…");
    }

    private <T> T attempt(Program.Place place, Supplier<T> work, T otherwise) {
        try {
            return work.get();
        } catch (BadInput bad) {
            report(place, bad);
            return otherwise;
        }
    }

    private void report(Program.Place place, BadInput bad) {
        host.report("Script " + place.script() + ", line " + place.step().number() + ": " + bad.getMessage());
    }

    @Override
    public Optional<Value> variable(String name) {
        if (variables.containsKey(name)) {
            return Optional.of(variables.get(name));
        }
        if (beingWorkedOut.size() >= Limits.NESTING || !beingWorkedOut.add(name)) {
            throw new BadInput(name + " is declared in terms of itself.");
        }
        try {
            return program.declaration(name).map(value -> value.evaluate(this));
        } finally {
            beingWorkedOut.remove(name);
        }
    }

    @Override
    public Value call(String function, List<Value> arguments) {
        int count =
                arguments.isEmpty() ? 0 : visits.getOrDefault(arguments.get(0).toString(), 0);
        if (function.equals(Builtin.VISITED.word())) {
            return new Value.Flag(count > 0);
        }
        return function.equals(Builtin.VISITED_COUNT.word()) ? new Value.Amount(count) : host.call(function, arguments);
    }
}
