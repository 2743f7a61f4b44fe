package delvekit.model.script.runner;

import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.script.Builtin;
import delvekit.model.script.Conversation;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.LineGuard;
import delvekit.model.script.Markup;
import delvekit.model.script.Program;
import delvekit.model.script.Story;
import delvekit.model.script.Value;
import delvekit.model.script.YarnFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a program from one wait to the next. One is made for each advance; what lasts is the story and the conversation. */
public final class Interpreter {
    /** With an option's id, among what the story has seen. */
    public static final String CHOSEN = "chosen ";

    private static final String HIDDEN = "hidden";
    /** In the ledger, with a title, where that node was last entered. */
    private static final String ENTERED = "> ";

    private record Candidate(String id, LineGuard guard, Program.Place place) {}

    private final Program program;
    private final InterpreterHost host;
    private final StoryMemory memory;
    private final List<Program.Place> detours = new ArrayList<>();
    private final List<String> ledger = new ArrayList<>();
    private final List<String> skipping = new ArrayList<>();
    private String heard = "";
    private int jumps;

    public Interpreter(Program program, Story story, InterpreterHost host) {
        this.program = program;
        this.host = host;
        memory = new StoryMemory(program, story, host);
    }

    public Story story() {
        return memory.story();
    }

    /** The story as it is at this instant, in the middle of a run too. */
    public Expression.Scope scope() {
        return memory;
    }

    /** For a host that keeps values of its own in the story. */
    public void set(String name, Value value) {
        memory.set(name, value);
    }

    /** Each of the four ways to advance gives the next wait, or nothing when the conversation is over. */
    public Optional<Conversation> start(String title) {
        memory.nextTurn();
        return enter(title).flatMap(this::run);
    }

    /** Goes past the line being read, or past options of which none is available. */
    public Optional<Conversation> proceed(Conversation conversation) {
        return reopen(conversation)
                .flatMap(place ->
                        run(place.step() instanceof Instruction.Offer offer ? place.at(offer.after()) : place.next()));
    }

    public Optional<Conversation> choose(Conversation conversation, String optionId) {
        return reopen(conversation)
                .flatMap(this::offerAt)
                .flatMap(place -> ((Instruction.Offer) place.step())
                        .options().stream()
                                .filter(option -> option.line().id().equals(optionId))
                                .findFirst()
                                .flatMap(option -> {
                                    if (option.line().guard().once()) {
                                        memory.see(optionId);
                                    }
                                    if (memory.timesSeen(CHOSEN + optionId) == 0) {
                                        memory.see(CHOSEN + optionId);
                                    }
                                    heard = "";
                                    return run(place.at(option.target()));
                                }));
    }

    /** Finds the place again after an edit. If it is gone, the node restarts, and nothing in the ledger runs twice. */
    public Optional<Conversation> resume(Conversation conversation) {
        Optional<Program.Place> place = reopen(conversation);
        if (place.isPresent()) {
            heard = conversation.heard();
            skipping.addAll(Lists.minus(overtaken(place.get()), skipping));
            return Optional.of(waitAt(place.get()));
        }
        skipping.clear();
        skipping.addAll(Lists.without(ledger, entry -> entry.startsWith(ENTERED)));
        return program.start(conversation.node())
                .or(() -> program.start(conversation.node().replaceFirst("\\.[^.]*$", "")))
                .flatMap(this::run);
    }

    /** What has run since this node was entered, and now stands ahead, because the line has been moved above it. */
    private List<String> overtaken(Program.Place place) {
        Map<Boolean, List<String>> passed = place.all()
                .filter(other -> !entry(other).isEmpty())
                .collect(Collectors.partitioningBy(
                        other -> other.index() < place.index(),
                        Collectors.mapping(Interpreter::entry, Collectors.toList())));
        List<String> run =
                ledger.subList(ledger.lastIndexOf(ENTERED + place.node().title()) + 1, ledger.size());
        return Lists.minus(run, passed.getOrDefault(true, List.of())).stream()
                .filter(passed.getOrDefault(false, List.of())::contains)
                .toList();
    }

    public DialoguePage page(Conversation conversation) {
        Optional<Program.Place> place = reopen(conversation);
        Optional<Program.Place> said = place.filter(here -> here.step() instanceof Instruction.Say)
                .or(() -> program.line(conversation.heard())
                        .filter(here -> here.step() instanceof Instruction.Say && !host.isLiteral()));
        return new DialoguePage(
                said.map(here -> show(here, here.step().lines().get(0), true))
                        .orElse(new Markup.Said("", List.of(), "")),
                said.map(here -> here.step().lines().get(0).speaker()).orElse(""),
                place.flatMap(this::offerAt).map(this::choices).orElse(List.of()));
    }

    /** Where the options on its page are, hidden ones too. */
    public Optional<Program.Place> offer(Conversation conversation) {
        return reopen(conversation).flatMap(this::offerAt);
    }

    private List<DialoguePage.Choice> choices(Program.Place offer) {
        return ((Instruction.Offer) offer.step())
                .options().stream()
                        .flatMap(option -> {
                            DialogueLine line = option.line();
                            boolean available = allows(offer, line);
                            return !available && line.tags().contains(HIDDEN) && !host.isLiteral()
                                    ? Stream.empty()
                                    : Stream.of(new DialoguePage.Choice(
                                            line.id(),
                                            show(offer, line, false).whole(),
                                            available,
                                            attempt(
                                                    offer,
                                                    () -> host.note(
                                                            line,
                                                            available,
                                                            offer.at(option.target())
                                                                    .step(),
                                                            memory),
                                                    ""),
                                            line.tags().contains(DialogueLine.TYPED)
                                                    ? DialoguePage.Manner.TYPED
                                                    : line.tags().contains(DialogueLine.WRONG)
                                                            ? DialoguePage.Manner.TYPED_WRONGLY
                                                            : DialoguePage.Manner.PICKED,
                                            memory.timesSeen(CHOSEN + line.id()) > 0));
                        })
                        .toList();
    }

    private Optional<Program.Place> reopen(Conversation conversation) {
        ledger.addAll(conversation.ledger());
        skipping.addAll(conversation.skipping());
        conversation.detours().forEach(detour -> program.find(detour).ifPresent(detours::add));
        Optional<Program.Place> place = program.find(conversation);
        heard = place.map(here ->
                        here.step() instanceof Instruction.Say say ? say.line().id() : "")
                .orElse("");
        return place;
    }

    /** The options at a place, or those that follow its line with nothing said, set, commanded or rolled between. */
    private Optional<Program.Place> offerAt(Program.Place place) {
        Optional<Program.Place> ahead =
                Optional.of(place.step() instanceof Instruction.Say && !host.isLiteral() ? place.next() : place);
        for (int count = 0;
                count < Limits.SCRIPT_STEPS
                        && ahead.filter(here -> isQuiet(here.step())).isPresent();
                count++) {
            ahead = execute(ahead.get());
        }
        return ahead.filter(here -> here.step() instanceof Instruction.Offer);
    }

    private static boolean isQuiet(Instruction step) {
        return (step instanceof Instruction.Skip
                        || step instanceof Instruction.Jump
                        || step instanceof Instruction.Once
                        || step instanceof Instruction.Stop)
                && step.expressions().stream()
                        .flatMap(Expression::flatten)
                        .noneMatch(part -> part instanceof Expression.Call call
                                && (YarnFunction.named(call.function())
                                                .filter(YarnFunction::isRandom)
                                                .isPresent()
                                        || Builtin.function(call.function())
                                                .filter(Builtin::rolls)
                                                .isPresent()));
    }

    private Optional<Conversation> run(Program.Place from) {
        Program.Place place = from;
        for (int count = 0; count < Limits.SCRIPT_STEPS; count++) {
            Program.Place here = place;
            if (here.step().lines().stream()
                    .anyMatch(line -> program.keeps(here, line)
                            && ((host.isLiteral() && here.step() instanceof Instruction.Offer)
                                    || allows(here, line)))) {
                if (here.step() instanceof Instruction.Say say
                        && say.line().guard().once()) {
                    memory.see(say.line().id());
                }
                memory.nextTurn();
                return Optional.of(waitAt(here));
            }
            Optional<Program.Place> next = execute(here);
            if (next.isEmpty()) {
                return Optional.empty();
            }
            place = next.get();
        }
        host.report(
                place,
                "Node " + place.node().title() + " ran " + Limits.SCRIPT_STEPS
                        + " steps without a line or a choice, and was stopped.");
        return Optional.empty();
    }

    private Optional<Program.Place> execute(Program.Place place) {
        Instruction step = place.step();
        memory.at(place.node().key() + " " + place.index() + " " + jumps);
        if (step instanceof Instruction.Jump jump) {
            return jump(place, jump);
        } else if (step instanceof Instruction.Stop stop) {
            leave(place, stop.all());
            return back();
        } else if (step instanceof Instruction.Offer offer) {
            return Optional.of(place.at(offer.after()));
        } else if (step instanceof Instruction.Group group) {
            return salient(group.options().stream()
                            .filter(option -> !host.silences(option.line()))
                            .map(option -> new Candidate(
                                    option.line().id(), option.line().guard(), place.at(option.target())))
                            .toList())
                    .or(() -> Optional.of(place.at(group.after())));
        } else if (step instanceof Instruction.Skip skip
                && !attempt(place, () -> skip.unless().evaluate(memory).asFlag(), false)) {
            return Optional.of(place.at(skip.target()));
        } else if (step instanceof Instruction.Once once) {
            boolean seen = once.ids().stream().anyMatch(id -> memory.timesSeen(id) > 0);
            once.ids().stream().filter(id -> memory.timesSeen(id) == 0).forEach(memory::see);
            return Optional.of(seen ? place.at(once.target()) : place.next());
        }
        return attempt(place, () -> act(place), Optional.of(place.next()));
    }

    private Optional<Program.Place> act(Program.Place place) {
        if (place.step() instanceof Instruction.Assign assign && firstTime(place)) {
            memory.set(assign.variable(), assign.value().evaluate(memory));
        } else if (place.step() instanceof Instruction.Run run && firstTime(place)) {
            host.run(host.wording(run).evaluate(memory).toString());
        } else if (place.step() instanceof Instruction.Evaluate evaluate) {
            evaluate.call().evaluate(memory);
        }
        return Optional.of(place.next());
    }

    /** How the ledger knows a command or an assignment; empty for any other step. */
    private static String entry(Program.Place place) {
        String statement = place.step() instanceof Instruction.Assign assign
                ? assign.variable()
                : place.step() instanceof Instruction.Run run
                        ? run.command().outline().replace(Expression.Template.UNKNOWN, "0")
                        : "";
        return statement.isEmpty() ? "" : place.node().title() + ": " + statement;
    }

    /** Amounts need not match, so that a reward whose size has been edited is still not given twice. */
    private boolean firstTime(Program.Place place) {
        String entry = entry(place);
        UnaryOperator<String> bare = text -> text.replaceAll("\\s+[-0-9.]+(?=\\s|$)", "");
        return !skipping.remove(entry)
                && !skipping.stream()
                        .filter(old -> bare.apply(old).equals(bare.apply(entry))
                                && place.all().noneMatch(other -> entry(other).equals(old)))
                        .findFirst()
                        .map(skipping::remove)
                        .orElse(false)
                && ledger.add(entry);
    }

    private Optional<Program.Place> jump(Program.Place place, Instruction.Jump jump) {
        String title = attempt(place, () -> jump.node().evaluate(memory).toString(), "");
        jumps++;
        if (!jump.isDetour()) {
            leave(place, true);
        } else if (detours.size() >= Limits.NESTING) {
            host.report(
                    place,
                    "Node " + place.node().title() + " is " + Limits.NESTING + " detours deep, and was stopped.");
            return Optional.empty();
        } else {
            detours.add(place);
        }
        if (program.members(title).isEmpty()) {
            host.report(place, noNode(title));
            return back();
        }
        return enter(title).or(this::back);
    }

    private static String noNode(String title) {
        return "No script has a node called \"" + title + "\".";
    }

    private void leave(Program.Place place, boolean detoursToo) {
        memory.leave(place.node());
        if (detoursToo) {
            detours.forEach(left -> memory.leave(left.node()));
            detours.clear();
        }
    }

    private Optional<Program.Place> back() {
        return detours.isEmpty()
                ? Optional.empty()
                : Optional.of(detours.remove(detours.size() - 1).next());
    }

    private Optional<Program.Place> enter(String title) {
        int last = ledger.lastIndexOf(ENTERED + title);
        if (last >= 0) {
            ledger.remove(last);
        }
        ledger.add(ENTERED + title);
        List<Program.Place> members = program.members(title);
        if (members.isEmpty()) {
            host.report(noNode(title));
        }
        Optional<Program.Place> start =
                members.size() == 1 && members.get(0).node().when().isEmpty()
                        ? Optional.of(members.get(0))
                        : salient(members.stream()
                                .map(place -> new Candidate(
                                        place.node().key(), place.node().when().orElse(LineGuard.NONE), place))
                                .toList());
        start.ifPresent(place -> host.entered(place.node()));
        return start;
    }

    private Optional<Program.Place> salient(List<Candidate> candidates) {
        InterpreterHost.Saliency how = host.saliency();
        Optional<Candidate> best = candidates.stream()
                .filter(each -> attempt(each.place(), () -> memory.allows(each.guard(), each.id()), false))
                .min(Comparator.comparingInt(
                                (Candidate each) -> how == InterpreterHost.Saliency.BEST_LEAST_RECENTLY_SEEN
                                        ? memory.timesSeen(each.id())
                                        : 0)
                        .thenComparingInt(each -> how == InterpreterHost.Saliency.FIRST
                                ? 0
                                : -each.guard().complexity()));
        best.ifPresent(chosen -> memory.see(chosen.id()));
        return best.map(Candidate::place);
    }

    private Conversation waitAt(Program.Place place) {
        List<DialogueLine> lines = place.step().lines();
        return new Conversation(
                place.node().key(),
                lines.stream().map(DialogueLine::id).toList(),
                lines.get(0).source(),
                place.step() instanceof Instruction.Offer ? heard : "",
                detours.stream()
                        .map(from -> new Conversation.Detour(
                                from.node().key(), from.step() instanceof Instruction.Jump jump ? jump.id() : ""))
                        .toList(),
                List.copyOf(ledger),
                List.copyOf(skipping));
    }

    private boolean allows(Program.Place place, DialogueLine line) {
        memory.at(line.id() + " " + jumps);
        return attempt(place, () -> !host.silences(line) && memory.allows(line.guard(), line.id()), false);
    }

    private Markup.Said show(Program.Place place, DialogueLine line, boolean spoken) {
        memory.at(line.id());
        return attempt(
                place,
                () -> Markup.read(host.wording(line), memory, host.language(), spoken),
                new Markup.Said("", List.of(new Markup.Run(line.source(), Map.of())), line.source()));
    }

    private <T> T attempt(Program.Place place, Supplier<T> work, T otherwise) {
        try {
            return work.get();
        } catch (BadInput bad) {
            host.report(place, bad.getMessage());
            return otherwise;
        }
    }
}
