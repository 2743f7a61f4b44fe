package delvekit.model.check;

import delvekit.model.content.Quest;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Parameter;
import delvekit.model.script.Provisos;
import delvekit.model.script.Script;
import delvekit.model.script.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What in the story nothing reaches, sets or names. These need the whole module, so the check of one entry leaves them out. */
final class StoryChecks {
    private final Inquiry inquiry;
    private final Findings findings;
    private final Set<String> unset = new TreeSet<>();

    private StoryChecks(Inquiry inquiry, Entry<?> entry) {
        this.inquiry = inquiry;
        findings = new Findings(entry);
    }

    static List<Problem> check(Inquiry inquiry, Entry<?> entry) {
        StoryChecks checks = new StoryChecks(inquiry, entry);
        Object value = entry.value().orElse(null);
        if (value instanceof Script script) {
            checks.script(script);
        } else if (value instanceof Quest quest) {
            checks.quest(entry, quest);
        }
        Vocabulary.provisos(entry).forEach((path, proviso) -> {
            checks.unset.clear();
            if (Provisos.fault(proviso).isEmpty()) {
                checks.neverSet(Provisos.expression(proviso), path);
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
        for (Step step : script.everything()) {
            String field = Integer.toString(step.number());
            step.expressions().forEach(expression -> neverSet(expression, field));
            Builtin.Use.in(step).stream()
                    .flatMap(use -> Stream.of(Parameter.WHO, Parameter.PLACE, Parameter.DOOR)
                            .map(use::get))
                    .filter(name -> !name.isEmpty()
                            && !Square.isWritten(name)
                            && !Vocabulary.isHandle(inquiry, name)
                            && !isOfTheCast(name))
                    .forEach(name -> findings.warning(
                            field,
                            "Nothing has the name \"" + name + "\"."
                                    + Words.suggestion(name, Vocabulary.handles(inquiry))));
        }
    }

    private boolean isRun(String title) {
        Set<Object> callers = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(List.of(title, "")); !open.isEmpty(); ) {
            String called = open.remove();
            List<Object> found = inquiry.facts(Topic.Sort.RUNS, called).stream()
                    .map(Fact::detail)
                    .toList();
            if (!called.isEmpty() && found.contains(Fact.FROM_OUTSIDE)) {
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
                .filter(name -> !inquiry.has(Topic.Sort.WRITTEN, name) && unset.add(name))
                .forEach(name -> findings.warning(
                        field,
                        name + " is read, but nothing ever sets it."
                                + Words.suggestion(name, inquiry.keys(Topic.Sort.WRITTEN))));
    }

    private boolean isOfTheCast(String name) {
        if (inquiry.keys(Topic.Sort.CAST).stream().anyMatch(full -> Words.answersTo(full, name))) {
            return true;
        }
        inquiry.needsAll(Kind.CREATURE);
        return inquiry.keys(Topic.Sort.HANDLE).stream()
                .flatMap(id -> inquiry.module.entry(Kind.CREATURE, id).stream())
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
                    .noneMatch(id -> inquiry.has(Topic.Sort.STAGE, id + " " + word)
                            || inquiry.has(Topic.Sort.STAGE, id + " "))) {
                findings.warning(
                        "stages/" + i + "/key", "No script moves " + entry.name() + " to its stage \"" + word + "\".");
            }
        }
    }
}
