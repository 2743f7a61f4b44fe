package delvekit.model.check;

import delvekit.model.content.story.Quest;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.StoryConditionReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What in the story nothing reaches, sets or names. These need the whole module, so the check of one entry leaves them out. */
final class StoryChecks {
    private final TrackedQueries queries;
    private final ProblemCollector findings;
    private final Set<String> unset = new TreeSet<>();

    private StoryChecks(TrackedQueries queries, Entry<?> entry) {
        this.queries = queries;
        findings = new ProblemCollector(entry);
    }

    static List<Problem> check(TrackedQueries queries, Entry<?> entry) {
        StoryChecks checks = new StoryChecks(queries, entry);
        Object value = entry.value().orElse(null);
        if (value instanceof Script script) {
            checks.script(script);
        } else if (value instanceof Quest quest) {
            checks.quest(entry, quest);
        }
        ScriptVocabulary.provisos(entry).forEach((path, storyCondition) -> {
            checks.unset.clear();
            if (StoryConditionReader.fault(storyCondition).isEmpty()) {
                checks.neverSet(StoryConditionReader.expression(storyCondition), path);
            }
        });
        return checks.findings.problems();
    }

    private void script(Script script) {
        script.nodes().stream()
                .filter(node -> !node.steps().isEmpty() && !isRun(node.title()))
                .forEach(node -> findings.warning(
                        Integer.toString(node.number()),
                        "Nothing runs the node \"" + node.title()
                                + "\". Give it to a creature or a trigger, or jump to it."));
        for (Instruction step : script.everything()) {
            String field = Integer.toString(step.number());
            step.expressions().forEach(expression -> neverSet(expression, field));
            Builtin.Use.in(step).stream()
                    .flatMap(use -> Stream.of(Parameter.WHO, Parameter.PLACE, Parameter.DOOR)
                            .map(use::get))
                    .filter(name -> !name.isEmpty()
                            && !Square.isWritten(name)
                            && !ScriptVocabulary.isHandle(queries, name)
                            && !isOfTheCast(name))
                    .forEach(name -> findings.warning(
                            field,
                            "Nothing has the name \"" + name + "\"."
                                    + Words.suggestion(name, ScriptVocabulary.handles(queries))));
        }
    }

    private boolean isRun(String title) {
        Set<Object> callers = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(List.of(title, "")); !open.isEmpty(); ) {
            String called = open.remove();
            List<Object> found = queries.facts(FactTopic.Sort.RUNS, called).stream()
                    .map(StoryFact::detail)
                    .toList();
            if (!called.isEmpty() && found.contains(StoryFact.FROM_OUTSIDE)) {
                return true;
            }
            found.stream().filter(callers::add).forEach(caller -> open.add(caller.toString()));
        }
        return false;
    }

    private void neverSet(Expression expression, String field) {
        expression
                .flatten()
                .filter(Expression.Variable.class::isInstance)
                .map(part -> ((Expression.Variable) part).name())
                .filter(name -> !queries.has(FactTopic.Sort.WRITTEN, name) && unset.add(name))
                .forEach(name -> findings.warning(
                        field,
                        name + " is read, but nothing ever sets it."
                                + Words.suggestion(name, queries.keys(FactTopic.Sort.WRITTEN))));
    }

    private boolean isOfTheCast(String name) {
        if (queries.keys(FactTopic.Sort.CAST).stream().anyMatch(full -> Words.answersTo(full, name))) {
            return true;
        }
        queries.needsAll(Kind.CREATURE);
        return queries.keys(FactTopic.Sort.HANDLE).stream()
                .flatMap(id -> queries.module.entry(Kind.CREATURE, id).stream())
                .anyMatch(creature -> Words.answersTo(creature.name(), name));
    }

    private void quest(Entry<?> entry, Quest quest) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < quest.stages().size(); i++) {
            String word = quest.stages().get(i).word();
            if (!seen.add(word)) {
                findings.error(
                        "stages/" + i + "/key",
                        "Two stages of " + entry.name() + " have the script name \"" + word + "\".");
            } else if (Stream.of(entry.id(), "")
                    .noneMatch(id -> queries.has(FactTopic.Sort.STAGE, id + " " + word)
                            || queries.has(FactTopic.Sort.STAGE, id + " "))) {
                findings.warning(
                        "stages/" + i + "/key", "No script moves " + entry.name() + " to its stage \"" + word + "\".");
            }
        }
    }
}
