package delvekit.model.check;

import delvekit.model.content.Quest;
import delvekit.model.content.ScriptNode;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Reference;
import delvekit.model.rules.Cast;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Node;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.script.Provisos;
import delvekit.model.script.Script;
import delvekit.model.script.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is wrong with a script's use of the module, and what in the story nothing reaches. */
final class ScriptChecks {
    /** A stage direction such as [sighs], which nothing closes. */
    private static final Pattern UNCLOSED = Pattern.compile("(?<!\\\\)\\[(\\p{L}+)](?!.*\\[/(\\1)?])");

    private ScriptChecks() {}

    static List<Builtin.Use> uses(Step step) {
        return Builtin.Use.in(step, reportedElsewhere -> {});
    }

    /** The stages and abilities that it names. */
    static void script(GameModule module, Script script, Findings findings) {
        script.lines()
                .forEach(line -> UNCLOSED.matcher(line.source())
                        .results()
                        .limit(1)
                        .forEach(tag -> findings.warning(
                                Integer.toString(line.number()),
                                "\"" + tag.group()
                                        + "\" is read as markup, and is not shown. Write \\[ for a plain bracket.")));
        for (Step step : script.everything()) {
            for (Builtin.Use use : uses(step)) {
                Stream.of(Parameter.STAGE, Parameter.ABILITY)
                        .filter(sort -> !use.get(sort).isEmpty())
                        .forEach(sort -> {
                            String owner = use.get(sort == Parameter.STAGE ? Parameter.QUEST : Parameter.RACE);
                            Set<String> known =
                                    Vocabulary.of(module, sort, owner).keySet();
                            if (!known.contains(use.get(sort))
                                    && module.entry(
                                                    sort == Parameter.STAGE
                                                            ? Kind.QUEST.address(owner)
                                                            : Kind.RACE.address(owner))
                                            .isPresent()) {
                                findings.error(
                                        Integer.toString(step.number()),
                                        "There is no " + Words.plain(sort) + " \"" + use.get(sort) + "\" of " + owner
                                                + ". It has: " + String.join(", ", known) + ".");
                            }
                        });
            }
        }
    }

    /** These need the whole module, so they are left out of the check that follows each keystroke. */
    static List<Problem> story(GameModule module) {
        List<Problem> problems = new ArrayList<>();
        Set<String> reachable = reachable(module);
        Set<String> written = Vocabulary.written(module);
        Set<String> names = Stream.of(Parameter.PLACE, Parameter.DOOR)
                .flatMap(sort -> Vocabulary.of(module, sort, "").keySet().stream())
                .collect(Collectors.toSet());
        Set<String> reached = new HashSet<>();
        for (Entry<?> entry : module.entries()) {
            Findings findings = new Findings(entry);
            if (entry.value().orElse(null) instanceof Script script) {
                script.everything().stream()
                        .flatMap(step -> uses(step).stream())
                        .filter(use -> use.builtin() == Builtin.QUEST)
                        .forEach(use -> reached.add(use.get(Parameter.QUEST) + " " + use.get(Parameter.STAGE)));
                script.nodes().stream()
                        .filter(node -> !reachable.contains(node.title())
                                && !node.steps().isEmpty())
                        .forEach(node -> findings.warning(
                                Integer.toString(node.number()),
                                "Nothing runs the node \"" + node.title()
                                        + "\". Give it to a creature or a trigger, or jump to it."));
                Set<String> told = new HashSet<>(written);
                script.everything().forEach(step -> {
                    step.expressions()
                            .forEach(expression ->
                                    neverSet(expression, told, Integer.toString(step.number()), findings));
                    strangers(module, step, names, findings);
                });
            } else if (module.owns(entry)) {
                Vocabulary.provisos(entry)
                        .forEach((path, proviso) -> neverSet(
                                Provisos.fault(proviso).isEmpty()
                                        ? Provisos.expression(proviso)
                                        : Expression.Literal.TRUE,
                                new HashSet<>(written),
                                path,
                                findings));
            }
            problems.addAll(module.owns(entry) ? findings.problems() : List.of());
        }
        module.entries(Kind.QUEST).stream()
                .filter(module::owns)
                .forEach(entry -> problems.addAll(quest(entry, reached)));
        return problems;
    }

    private static void neverSet(Expression expression, Set<String> told, String field, Findings findings) {
        expression
                .flatten()
                .filter(Expression.Variable.class::isInstance)
                .map(part -> ((Expression.Variable) part).name())
                .filter(told::add)
                .forEach(name -> findings.warning(
                        field,
                        name + " is read, but nothing ever sets it."
                                + Words.suggestion(
                                        name, Lists.without(List.copyOf(new TreeSet<>(told)), name::equals))));
    }

    private static void strangers(GameModule module, Step step, Set<String> names, Findings findings) {
        uses(step).stream()
                .flatMap(use -> Stream.of(Parameter.WHO, Parameter.PLACE, Parameter.DOOR)
                        .map(use::get))
                .filter(name -> !name.isEmpty()
                        && !names.contains(name)
                        && !name.matches("[0-9]+,[0-9]+")
                        && Vocabulary.cast(module).stream().noneMatch(full -> Cast.answersTo(full, name)))
                .forEach(name -> findings.warning(
                        Integer.toString(step.number()),
                        "Nothing has the name \"" + name + "\"." + Words.suggestion(name, new TreeSet<>(names))));
    }

    private static List<Problem> quest(Entry<Quest> entry, Set<String> reached) {
        Findings findings = new Findings(entry);
        List<Quest.Stage> stages = entry.value().map(Quest::stages).orElse(List.of());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < stages.size(); i++) {
            String word = stages.get(i).word();
            if (!seen.add(word)) {
                findings.error(
                        "stages/" + i + "/key",
                        "Two stages of " + entry.name() + " have the script name \"" + word + "\".");
            } else if (Stream.of(entry.id(), "")
                    .noneMatch(quest -> reached.contains(quest + " " + word) || reached.contains(quest + " "))) {
                findings.warning(
                        "stages/" + i + "/key", "No script moves " + entry.name() + " to its stage \"" + word + "\".");
            }
        }
        return findings.problems();
    }

    /** A jump that is worked out as the script runs could lead anywhere. */
    private static Set<String> reachable(GameModule module) {
        Program program = module.program();
        Map<String, List<Node>> nodes = program.scripts().values().stream()
                .flatMap(script -> script.nodes().stream())
                .collect(Collectors.groupingBy(Node::title));
        Deque<String> open = module.entries().stream()
                .filter(entry ->
                        !entry.kind().equals(Kind.SCRIPT) && !entry.kind().equals(Kind.NOTE))
                .flatMap(entry -> entry.references().stream())
                .filter(reference -> reference.target() == ScriptNode.class)
                .map(Reference::id)
                .collect(Collectors.toCollection(ArrayDeque::new));
        Set<String> reached = new HashSet<>();
        while (!open.isEmpty()) {
            String title = open.remove();
            for (Step step : reached.add(title)
                    ? nodes.getOrDefault(title, List.of()).stream()
                            .flatMap(node -> node.steps().stream())
                            .toList()
                    : List.<Step>of()) {
                uses(step).stream()
                        .filter(use -> use.builtin() == Builtin.TIMER)
                        .forEach(use -> open.add(use.get(Parameter.NODE)));
                if (step instanceof Step.Jump jump) {
                    if (jump.node().fixed().isEmpty()) {
                        return program.titles();
                    }
                    open.add(jump.node().fixed().get());
                }
            }
        }
        return reached;
    }
}
