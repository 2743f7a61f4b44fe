package delvekit.model.check;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.script.Builtin;
import delvekit.model.script.CreatureGroup;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.script.YarnNode;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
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
        } else if (value instanceof GameMap map) {
            checks.talkers(map);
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
            for (Builtin.Use use : Builtin.Use.in(step)) {
                use.builtin().parameters().stream()
                        .filter(sort -> sort.isPlaced() && !use.get(sort).isEmpty())
                        .forEach(sort -> aim(use, sort).ifPresent(fault -> findings.warning(field, fault)));
            }
        }
        for (YarnNode node : script.nodes()) {
            node.steps().stream()
                    .filter(step -> Builtin.Use.in(step).stream().anyMatch(use -> use.builtin() == Builtin.REFUSE)
                            && !isGuard(node.title()))
                    .forEach(
                            step -> findings.warning(
                                    Integer.toString(step.number()),
                                    "There is nothing to refuse here. Run this node from a trigger for Before use, Before exit or Before rest."));
        }
    }

    /** What is wrong with the thing that an argument names. */
    private Optional<String> aim(Builtin.Use use, Parameter sort) {
        String name = use.get(sort);
        if (Square.isWritten(name)
                || Parameter.ROLES.contains(name)
                || ScriptTargets.CROWDS.contains(name)
                || CreatureGroup.named(name).isPresent()) {
            return Optional.of(use.builtin().word() + " cannot be aimed at \"" + name + "\". It needs " + sort.help()
                            + ".")
                    .filter(unused -> sort != Parameter.PLACE
                            && !name.equals("this")
                            && (Square.isWritten(name) || sort != Parameter.WHO)
                            && !queries.has(FactTopic.Sort.HANDLE, name));
        }
        List<StoryFact.Handle> found = queries.facts(FactTopic.Sort.HANDLE, name).stream()
                .map(fact -> (StoryFact.Handle) fact.detail())
                .sorted(Comparator.comparing(StoryFact.Handle::about))
                .toList();
        if (found.stream().anyMatch(handle -> use.builtin().takes(sort, handle.type()))) {
            return use.builtin().takesOne(sort) ? ScriptVocabulary.twins(queries, name) : Optional.empty();
        }
        if (use.builtin().takes(sort, PlacedCreature.class) && isOfTheCast(name)) {
            return Optional.empty();
        }
        return Optional.of(
                found.isEmpty()
                        ? "Nothing has the name \"" + name + "\"."
                                + Words.suggestion(name, ScriptVocabulary.handles(queries))
                        : "\"" + name + "\" is a "
                                + MapObject.noun(found.get(0).type()).toLowerCase(Locale.ROOT) + " ("
                                + found.get(0).about() + "), which "
                                + use.builtin().word() + " cannot be aimed at.");
    }

    private boolean isGuard(String title) {
        return leadsFrom(title, called -> queries.has(FactTopic.Sort.GUARDS, called));
    }

    /** A click on an enemy attacks it, so its conversation runs only if something can make it friendly. */
    private void talkers(GameMap map) {
        for (PlacedCreature placed : Lists.without(
                map.all(PlacedCreature.class),
                each -> !each.conversation().isSet()
                        && !ScriptHook.any(each.scripting().triggers(), ScriptTrigger.TALKED_TO))) {
            queries.needs.addAll(List.of(
                    FactTopic.of(Kind.FACTION.address(placed.faction().id())),
                    FactTopic.of(Kind.ENCOUNTER.address(placed.encounter().id()))));
            if (queries.module.sideOf(placed) == Stance.HOSTILE && !mayBeSpared(placed)) {
                findings.warning(
                        "things/" + map.things().indexOf(placed) + "/conversation",
                        (placed.name().isBlank() ? queries.module.of(Creature.class, placed.creature()) : placed.name())
                                + " at " + placed.at()
                                + " is an enemy, so a click attacks it and its conversation never runs. Make it a bystander, or make the conversation its encounter's Parley.");
            }
        }
    }

    private boolean mayBeSpared(PlacedCreature placed) {
        Optional<Encounter> fight = queries.module.find(Kind.ENCOUNTER, placed.encounter());
        queries.needs.add(FactTopic.of(Kind.CREATURE.address(placed.creature().id())));
        boolean scripted = fight.filter(found ->
                                found.parley().isSet() || !found.triggers().isEmpty())
                        .isPresent()
                || !placed.scripting().triggers().isEmpty()
                || queries.module
                        .find(Kind.CREATURE, placed.creature())
                        .filter(creature -> !creature.phases().isEmpty())
                        .isPresent();
        return fight.filter(found -> found.surrender() > 0 || found.onDefeat().isSet())
                        .isPresent()
                || queries.keys(FactTopic.Sort.SPARED).stream()
                        .anyMatch(name -> name.matches("|this|who|band|enemies")
                                ? scripted
                                : placed.answersTo(name)
                                        || placed.creature().id().equals(name)
                                        || CreatureGroup.named(name)
                                                .filter(group -> group.includes(placed))
                                                .isPresent()
                                        || Words.answersTo(
                                                placed.name().isBlank()
                                                        ? queries.module.of(Creature.class, placed.creature())
                                                        : placed.name(),
                                                name));
    }

    private boolean isRun(String title) {
        return leadsFrom(
                title,
                called -> queries.facts(FactTopic.Sort.RUNS, called).stream()
                        .anyMatch(fact -> fact.detail().equals(StoryFact.FROM_OUTSIDE)));
    }

    /** Whether it, or any node that leads to it, passes a test. */
    private boolean leadsFrom(String title, Predicate<String> test) {
        Set<Object> callers = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(List.of(title, "")); !open.isEmpty(); ) {
            String called = open.remove();
            if (!called.isEmpty() && test.test(called)) {
                return true;
            }
            queries.facts(FactTopic.Sort.RUNS, called).stream()
                    .map(StoryFact::detail)
                    .filter(callers::add)
                    .forEach(caller -> open.add(caller.toString()));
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
