package delvekit.model.check;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.script.Builtin;
import delvekit.model.script.CreatureGroup;
import delvekit.model.script.Declarations;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.YarnNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** What one entry contributes to the story as a whole. It holds no line numbers, so most edits change none. */
record StoryFact(FactTopic topic, Address source, Object detail) {
    /** The detail of a node that something other than a node runs. */
    static final String FROM_OUTSIDE = "";

    /** @param tagged whether it is a placed thing's script name, rather than a creature's id or a spawned one's name */
    record Handle(boolean tagged, Class<?> type, String about) {
        boolean creature() {
            return type == PlacedCreature.class;
        }
    }

    private static final Map<Entry<?>, Set<StoryFact>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private interface Sink {
        void add(FactTopic.Sort sort, String key, Object detail);
    }

    static Set<StoryFact> in(Entry<?> entry) {
        return KNOWN.computeIfAbsent(entry, unused -> {
            Set<StoryFact> facts = new LinkedHashSet<>();
            Address source = entry.address();
            Sink sink = (sort, key, detail) -> facts.add(new StoryFact(new FactTopic(sort, key), source, detail));
            Object value = entry.value().orElse(null);
            if (value instanceof Script script) {
                ofScript(script, sink);
            } else {
                entry.references().stream()
                        .filter(reference -> reference.target() == ScriptNode.class && !reference.soft())
                        .forEach(reference -> sink.add(FactTopic.Sort.RUNS, reference.id(), FROM_OUTSIDE));
            }
            TriggerChecks.hooks(value)
                    .filter(hook -> hook.on().guards())
                    .forEach(hook -> sink.add(FactTopic.Sort.GUARDS, hook.node().id(), true));
            if (value instanceof GameMap map) {
                map.things().forEach(thing -> ofThing(map, thing, sink));
            } else if (value instanceof Manifest manifest) {
                manifest.party()
                        .forEach(hero -> sink.add(
                                FactTopic.Sort.HANDLE,
                                hero.creature().id(),
                                new Handle(false, PlacedCreature.class, "a hero")));
            }
            return facts.isEmpty() ? Set.of() : facts;
        });
    }

    private static void ofThing(GameMap map, MapObject thing, Sink sink) {
        Lists.plus(thing.scripting().groupWords(), thing.tag()).stream()
                .filter(word -> !word.isEmpty())
                .forEach(word -> sink.add(
                        FactTopic.Sort.HANDLE,
                        word,
                        new Handle(true, thing.getClass(), "at " + thing.at() + " in " + map.name())));
        if (thing instanceof PlacedCreature placed) {
            sink.add(
                    FactTopic.Sort.HANDLE,
                    placed.creature().id(),
                    new Handle(false, PlacedCreature.class, "the first on the map"));
            sink.add(FactTopic.Sort.CAST, placed.name(), true);
            sink.add(FactTopic.Sort.BATTLEFIELD, placed.encounter().id(), true);
        } else if (thing instanceof Lever lever && !lever.scriptName().isEmpty()) {
            sink.add(FactTopic.Sort.WRITTEN, lever.scriptName(), true);
        }
    }

    private static void ofScript(Script script, Sink sink) {
        List<Object> typed = new ArrayList<>();
        script.declarations().enums().forEach(type -> typed.add(List.of(type.name(), type.cases())));
        for (Declarations.Variable declared : script.declarations().variables()) {
            typed.add(List.of(declared.name(), declared.type(), declared.value()));
            // One that is worked out, or is a constant other than false, needs nothing to set it.
            if (!(declared.value() instanceof Expression.Literal literal
                    && literal.value().equals(literal.value().zero()))) {
                sink.add(FactTopic.Sort.WRITTEN, declared.name(), true);
            }
        }
        script.lines().forEach(line -> sink.add(FactTopic.Sort.LINE, line.id(), true));
        Map<String, List<Object>> titled = new LinkedHashMap<>();
        for (YarnNode node : script.nodes()) {
            Stream.of(node.title(), node.key())
                    .forEach(name -> titled.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(node.key()));
            for (Instruction step : node.everything()) {
                // The words around a text's values have no bearing on types.
                List<Expression> values = step.values().stream()
                        .flatMap(each ->
                                each instanceof Expression.Template text && !(step instanceof Instruction.Assign)
                                        ? text.parts().stream().filter(part -> !(part instanceof Expression.Literal))
                                        : Stream.of(each))
                        .toList();
                if (!values.isEmpty() || !step.conditions().isEmpty()) {
                    typed.add(List.of(
                            step instanceof Instruction.Assign assign ? assign.variable() : step.getClass(),
                            step.conditions(),
                            values));
                }
                ofStep(node.title(), step, sink);
            }
        }
        titled.forEach((name, keys) -> sink.add(FactTopic.Sort.NODE, name, keys));
        if (!typed.isEmpty()) {
            sink.add(FactTopic.Sort.TYPES, "", typed);
        }
    }

    private static void ofStep(String title, Instruction step, Sink sink) {
        if (step instanceof Instruction.Assign assign) {
            sink.add(FactTopic.Sort.WRITTEN, assign.variable(), true);
        } else if (step instanceof Instruction.Jump jump) {
            sink.add(FactTopic.Sort.RUNS, jump.node().fixed().orElse(""), title);
        }
        for (Builtin.Use use : Builtin.Use.in(step)) {
            switch (use.builtin()) {
                case QUEST ->
                    sink.add(FactTopic.Sort.STAGE, use.get(Parameter.QUEST) + " " + use.get(Parameter.STAGE), true);
                case CHANGE_SIDE, END_FIGHT, PAUSE_FIGHT ->
                    sink.add(
                            FactTopic.Sort.SPARED,
                            use.get(Parameter.ENCOUNTER).isEmpty()
                                    ? use.get(Parameter.WHO)
                                    : new CreatureGroup(Parameter.ENCOUNTER, use.get(Parameter.ENCOUNTER)).toString(),
                            title);

                case TIMER -> sink.add(FactTopic.Sort.RUNS, use.get(Parameter.NODE), title);
                case SPAWN ->
                    Stream.of(Parameter.WORD, Parameter.CREATURE)
                            .forEach(sort -> sink.add(
                                    FactTopic.Sort.HANDLE,
                                    use.get(sort),
                                    new Handle(false, PlacedCreature.class, "spawned by a script")));
                default -> {}
            }
        }
    }
}
