package delvekit.model.explore;

import delvekit.model.check.ScriptVocabulary;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The facts that an errand on each map could ask about or change. Games that agree on these fare alike there, whatever has
 * happened elsewhere, so the errand is played only once for all of them.
 */
final class LocalFacts {
    /** Those through which a map may come to a script, an item or a quest. */
    private static final Set<Kind<?>> STORIED = Set.of(
            Kind.ENCOUNTER, Kind.ENCOUNTER_TABLE, Kind.CREATURE, Kind.LOOT_TABLE, Kind.ITEM, Kind.SHOP, Kind.QUEST);

    private final GameModule module;
    private final RelevantFacts relevantFacts;
    private final Map<String, List<ScriptFlow.Vertex>> nodes;
    private final Map<String, Set<String>> byMap = new HashMap<>();
    private boolean boundless;

    LocalFacts(GameModule module, RelevantFacts relevantFacts) {
        this.module = module;
        this.relevantFacts = relevantFacts;
        nodes = relevantFacts.flow.all.stream().collect(Collectors.groupingBy(vertex -> vertex.title));
        // A timer runs out wherever the party has got to.
        boundless = relevantFacts.facts.has(StateFacts.TIMER);
        for (Entry<GameMap> map : module.entries(Kind.MAP)) {
            Reach reach = new Reach(map);
            // A conversation that takes the party elsewhere goes on there.
            reach.maps.forEach(
                    id -> byMap.computeIfAbsent(id, unused -> new HashSet<>()).addAll(reach.facts.names()));
        }
    }

    boolean bearsOn(String map, String fact) {
        Set<String> names = byMap.getOrDefault(map, Set.of());
        return boundless
                || fact.equals(StateFacts.MAP + map)
                || names.contains(fact)
                || names.contains(fact.substring(0, fact.indexOf(':') + 1))
                || fact.equals(StateKey.EVERYWHERE)
                || fact.equals(StateFacts.GOLD);
    }

    /** All that can be come to from one map without leaving it. */
    private final class Reach {
        final StateFacts facts = new StateFacts(module.program());
        final Set<String> maps = new HashSet<>();
        private final Set<List<Object>> seen = new HashSet<>();
        private final Deque<Runnable> due = new ArrayDeque<>();

        Reach(Entry<GameMap> map) {
            maps.add(map.id());
            read(map);
            map.value().ifPresent(found -> found.all(Lever.class).forEach(lever -> facts.add(lever.scriptName())));
            facts.names().remove("");
            for (ScriptHook hook : module.manifest().triggers()) {
                facts.read(hook.when());
                add(ScriptNode.class, hook.node().id());
            }
            if (module.manifest().startMap().id().equals(map.id())) {
                add(ScriptNode.class, module.manifest().opening().id());
            }
            relevantFacts.facts.names().stream()
                    .filter(name -> name.startsWith(StateFacts.HANDLED))
                    .forEach(name -> add(Item.class, name.substring(StateFacts.HANDLED.length())));
            while (!due.isEmpty()) {
                due.remove().run();
            }
        }

        private void read(Entry<?> entry) {
            ScriptVocabulary.provisos(entry).values().forEach(facts::read);
            for (EntryReference reference : entry.references()) {
                if (!entry.kind().equals(Kind.MAP) || !reference.target().isAssignableFrom(GameMap.class)) {
                    add(reference.target(), reference.id());
                }
            }
        }

        private void add(Class<?> type, String id) {
            Kind<?> kind = Kind.of(type).orElse(null);
            if (id.isEmpty() || !seen.add(List.of(type, id))) {
                return;
            }
            if (kind == null) {
                facts.add(StateFacts.VISITS + id);
                due.add(() -> nodes.getOrDefault(id, List.of()).forEach(this::step));
            } else if (kind.equals(Kind.MAP)) {
                maps.add(id);
            } else {
                facts.add((kind.equals(Kind.ENCOUNTER) ? StateFacts.WON : kind.name() + ":") + id);
                module.entry(kind, id)
                        .filter(entry -> kind.hasForm() && (STORIED.contains(kind) || module.owns(entry)))
                        .ifPresent(entry -> due.add(() -> read(entry)));
            }
        }

        private void step(ScriptFlow.Vertex vertex) {
            Instruction step = vertex.step().orElse(null);
            if (step instanceof Instruction.Jump jump) {
                jump.node().fixed().map(Set::of).orElse(nodes.keySet()).forEach(title -> add(ScriptNode.class, title));
            }
            if (!relevantFacts.matters(vertex)) {
                return;
            }
            relevantFacts.read(vertex, facts);
            if (step instanceof Instruction.Assign assign) {
                facts.add(assign.variable());
            } else if (step instanceof Instruction.Run run) {
                Optional<Builtin.Use> command = RelevantFacts.command(run);
                // What is worked out in play could name anything, and a companion who leaves may be talked to anywhere.
                boundless |= run.command().outline().contains(Expression.Template.UNKNOWN + "")
                        || command.filter(use -> use.builtin() == Builtin.LEAVE).isPresent();
                command.ifPresent(use -> use.builtin()
                        .parameters()
                        .forEach(sort -> sort.target().ifPresent(type -> add(type, use.get(sort)))));
            }
        }
    }
}
