package delvekit.model.explore;

import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Program;
import delvekit.model.script.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every script as one graph of steps, for working out which branches decide whether a step is run. */
final class ScriptFlow {
    /** A step; or with no place, the entering of a title. */
    static final class Vertex {
        final String title;
        final Optional<Program.Place> place;
        final List<Vertex> next = new ArrayList<>();
        final List<Vertex> before = new ArrayList<>();
        /** The detours to it. */
        final List<Vertex> callers = new ArrayList<>();

        private Vertex(String title, Optional<Program.Place> place) {
            this.title = title;
            this.place = place;
        }

        Optional<Instruction> step() {
            return place.map(Program.Place::step);
        }
    }

    final Vertex end = new Vertex("", Optional.empty());
    final List<Vertex> all = new ArrayList<>();
    private final Map<String, Vertex> titles = new LinkedHashMap<>();
    private final Map<String, List<Vertex>> bodies = new HashMap<>();

    ScriptFlow(Program program) {
        program.titles().forEach(title -> titles.put(title, new Vertex(title, Optional.empty())));
        all.addAll(titles.values());
        titles.forEach((title, entry) -> {
            for (Program.Place start : program.members(title)) {
                List<Vertex> body = IntStream.rangeClosed(
                                0, start.node().steps().size())
                        .mapToObj(index -> new Vertex(title, Optional.of(start.at(index))))
                        .toList();
                bodies.put(start.node().key(), body);
                all.addAll(body);
                link(entry, body.get(0));
                if (start.node().when().isPresent()) {
                    link(entry, end);
                }
                IntStream.range(0, body.size()).forEach(index -> link(body, index));
            }
        });
    }

    private static void link(Vertex from, Vertex to) {
        from.next.add(to);
        to.before.add(from);
    }

    /** An offer's or a group's links are in the order of its options. */
    private void link(List<Vertex> body, int index) {
        Vertex from = body.get(index);
        Instruction step = from.step().orElseThrow();
        List<Instruction.Option> options = options(step);
        options.forEach(option -> link(from, body.get(option.target())));
        if (step instanceof Instruction.Stop) {
            link(from, end);
        } else if (step instanceof Instruction.Jump jump) {
            List<Vertex> targets = jump.node()
                    .fixed()
                    .map(title -> entry(title).stream().toList())
                    .orElseGet(() -> List.copyOf(titles.values()));
            targets.forEach(target -> {
                if (jump.isDetour()) {
                    target.callers.add(from);
                } else {
                    link(from, target);
                }
            });
            if (jump.isDetour() || targets.isEmpty()) {
                link(from, jump.isDetour() ? body.get(index + 1) : end);
            }
        } else if (options.isEmpty()) {
            link(from, body.get(index + 1));
            if (step instanceof Instruction.Skip skip) {
                link(from, body.get(skip.target()));
            } else if (step instanceof Instruction.Once once) {
                link(from, body.get(once.target()));
            }
            // The jump past an else has a condition that never holds.
            if (step instanceof Instruction.Skip skip
                    && skip.unless().equals(new Expression.Literal(new Value.Flag(false)))) {
                from.next.remove(0).before.remove(from);
            }
        } else if (options.stream().allMatch(ScriptFlow::isGuarded)) {
            link(
                    from,
                    body.get(
                            step instanceof Instruction.Offer offer
                                    ? offer.after()
                                    : ((Instruction.Group) step).after()));
        }
    }

    static List<Instruction.Option> options(Instruction step) {
        return step instanceof Instruction.Offer offer
                ? offer.options()
                : step instanceof Instruction.Group group ? group.options() : List.of();
    }

    static boolean isGuarded(Instruction.Option option) {
        return option.line().guard().once()
                || !option.line().guard().conditions().isEmpty()
                || option.line().tags().contains("interject");
    }

    static ScriptFlow of(GameModule module) {
        return module.derive(ScriptFlow.class, ScriptFlow.class, () -> new ScriptFlow(module.program()));
    }

    List<Builtin.Use> usesOf(Builtin... some) {
        return all.stream()
                .flatMap(vertex -> vertex.step().stream())
                .flatMap(step -> Builtin.Use.in(step).stream())
                .filter(use -> List.of(some).contains(use.builtin()))
                .toList();
    }

    Optional<Vertex> entry(String title) {
        return Optional.ofNullable(titles.get(title));
    }

    Optional<Vertex> at(Program.Place place) {
        return Optional.ofNullable(bodies.get(place.node().key())).map(body -> body.get(place.index()));
    }

    /** Those that matter whatever the goal: offers that may never let the player go, jumps that are worked out, and ways out of a detour. */
    List<Vertex> hazards() {
        Set<Vertex> free = back(
                Set.of(end),
                (from, to) -> from.step()
                        .filter(Instruction.Offer.class::isInstance)
                        .map(ScriptFlow::options)
                        .map(options -> IntStream.range(0, from.next.size())
                                .anyMatch(i -> from.next.get(i).equals(to)
                                        && (i >= options.size() || !isGuarded(options.get(i)))))
                        .orElse(true),
                false);
        return all.stream()
                .filter(vertex -> vertex.step()
                        .filter(step -> (step instanceof Instruction.Offer && !free.contains(vertex))
                                || (step instanceof Instruction.Jump jump
                                        && jump.node().fixed().isEmpty())
                                || (entry(vertex.title)
                                                .filter(entry -> !entry.callers.isEmpty())
                                                .isPresent()
                                        && ((step instanceof Instruction.Stop stop && stop.all())
                                                || (step instanceof Instruction.Jump onward && !onward.isDetour()))))
                        .isPresent())
                .toList();
    }

    /** The steps from which any of these could come to be run. */
    Set<Vertex> leadingTo(Set<Vertex> targets) {
        return back(targets, (from, to) -> true, true);
    }

    private static Set<Vertex> back(Set<Vertex> targets, BiPredicate<Vertex, Vertex> passable, boolean throughDetours) {
        Set<Vertex> found = new HashSet<>(targets);
        for (Deque<Vertex> open = new ArrayDeque<>(targets); !open.isEmpty(); ) {
            Vertex to = open.remove();
            Stream.concat(
                            to.before.stream().filter(from -> passable.test(from, to)),
                            to.callers.stream().filter(unused -> throughDetours))
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found;
    }

    /** Adds every branch that decides which of some steps comes next, and every detour to one.
     * @return for each step, the first of them that can come at or after it; there is at most one */
    Map<Vertex, Set<Vertex>> close(Set<Vertex> chosen) {
        while (true) {
            Map<Vertex, Set<Vertex>> first = firsts(chosen);
            List<Vertex> deciding = all.stream()
                    .filter(vertex -> first.getOrDefault(vertex, Set.of()).size() > 1
                            && vertex.next.stream()
                                    .anyMatch(next ->
                                            first.getOrDefault(next, Set.of()).size() == 1))
                    .toList();
            List<Vertex> calling = leadingTo(chosen).stream()
                    .flatMap(vertex -> vertex.callers.stream())
                    .toList();
            if (!chosen.addAll(Lists.both(deciding, calling))) {
                return first;
            }
        }
    }

    /** Two are enough to tell that there is a choice, so no more are kept. */
    private Map<Vertex, Set<Vertex>> firsts(Set<Vertex> chosen) {
        Map<Vertex, Set<Vertex>> first = new HashMap<>();
        for (Vertex target : Lists.plus(Lists.without(all, vertex -> !chosen.contains(vertex)), end)) {
            first.put(target, Set.of(target));
            for (Deque<Vertex> open = new ArrayDeque<>(target.before); !open.isEmpty(); ) {
                Vertex vertex = open.remove();
                if (!chosen.contains(vertex)
                        && first.computeIfAbsent(vertex, unused -> new HashSet<>())
                                        .size()
                                < 2
                        && first.getOrDefault(vertex, new HashSet<>()).add(target)) {
                    open.addAll(vertex.before);
                }
            }
        }
        return first;
    }
}
