package delvekit.model.check;

import delvekit.model.content.Creature;
import delvekit.model.content.Device;
import delvekit.model.content.Encounter;
import delvekit.model.content.GameMap;
import delvekit.model.content.Manifest;
import delvekit.model.content.Proviso;
import delvekit.model.content.Save;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.Step;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a module offers for each sort of argument: the words that a script may write, each with a few words about it. */
public final class Vocabulary {
    private Vocabulary() {}

    /** @param owner the quest of a stage, or the race of an ability */
    public static Map<String, String> of(GameModule module, Parameter sort, String owner) {
        Map<String, String> words = new LinkedHashMap<>();
        sort.target()
                .ifPresent(type -> module.targets(type)
                        .forEach(id -> words.put(id, type == ScriptNode.class ? "" : module.of(type, Ref.to(id)))));
        switch (sort) {
            case SAVE -> Arrays.stream(Save.values()).forEach(save -> words.put(Words.id(save), ""));
            case STAGE ->
                module.find(Kind.QUEST, owner)
                        .ifPresent(quest -> quest.stages().forEach(stage -> words.put(stage.word(), stage.journal())));
            case ABILITY ->
                module.find(Kind.RACE, owner)
                        .ifPresent(race ->
                                race.abilities().forEach((word, rule) -> words.put(word, rule.describe(module))));
            case VARIABLE -> variables(module).forEach(name -> words.put(name, ""));
            case WHO, PLACE, DOOR -> things(module, sort, words);
            default -> {}
        }
        return words;
    }

    private static void things(GameModule module, Parameter sort, Map<String, String> words) {
        words.put("this", "what the trigger is on, or whom the party is talking to");
        if (sort != Parameter.DOOR) {
            words.put("who", "whoever set it off");
            words.put("leader", "the first hero");
            words.put("party", "every hero");
        }
        module.all(Kind.MAP)
                .values()
                .forEach(map -> map.things().stream()
                        .filter(thing -> !thing.tag().isEmpty()
                                && (sort == Parameter.PLACE
                                        || (sort == Parameter.WHO) == (thing instanceof Thing.Figure)))
                        .forEach(thing -> words.putIfAbsent(thing.tag(), "at " + thing.at() + " in " + map.name())));
        if (sort != Parameter.DOOR) {
            module.manifest()
                    .party()
                    .forEach(hero ->
                            words.putIfAbsent(hero.creature().id(), module.of(Creature.class, hero.creature())));
            module.all(Kind.MAP)
                    .values()
                    .forEach(map -> map.all(Thing.Figure.class)
                            .forEach(figure ->
                                    words.putIfAbsent(figure.creature().id(), "the first on the map")));
            module.program().scripts().values().stream()
                    .flatMap(script -> script.everything().stream())
                    .filter(Step.Run.class::isInstance)
                    .flatMap(step -> ScriptChecks.uses(step).stream())
                    .filter(use -> use.builtin() == Builtin.SPAWN)
                    .flatMap(use -> Stream.of(use.get(Parameter.WORD), use.get(Parameter.CREATURE)))
                    .forEach(word -> words.putIfAbsent(word, "spawned by a script"));
        }
        words.remove("");
    }

    /** The names of the heroes and of the placed creatures, those with names of their own first. */
    public static List<String> cast(GameModule module) {
        List<Thing.Figure> figures = module.all(Kind.MAP).values().stream()
                .flatMap(map -> map.all(Thing.Figure.class).stream())
                .toList();
        return Stream.of(
                        figures.stream().map(Thing.Figure::name),
                        module.manifest().party().stream().map(hero -> module.of(Creature.class, hero.creature())),
                        figures.stream().map(figure -> module.of(Creature.class, figure.creature())))
                .flatMap(names -> names)
                .filter(name -> !name.isBlank())
                .distinct()
                .toList();
    }

    /** Those that scripts know, and that levers set. */
    public static Set<String> variables(GameModule module) {
        return Stream.concat(
                        module.program().scripts().values().stream().flatMap(script -> script.variables().stream()),
                        levers(module))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<String> levers(GameModule module) {
        return module.all(Kind.MAP).values().stream()
                .flatMap(map -> map.all(Device.Lever.class).stream())
                .map(Device.Lever::scriptName)
                .filter(name -> !name.isEmpty());
    }

    /** The variables that have a source: something sets them, they are worked out, or they are declared as a constant that is not false. */
    static Set<String> written(GameModule module) {
        Set<String> names = levers(module).collect(Collectors.toCollection(HashSet::new));
        for (Script script : module.program().scripts().values()) {
            script.declarations().variables().stream()
                    .filter(declared -> !(declared.value() instanceof Expression.Literal literal
                            && literal.value().equals(literal.value().zero())))
                    .forEach(declared -> names.add(declared.name()));
            script.everything().stream()
                    .filter(Step.Assign.class::isInstance)
                    .forEach(step -> names.add(((Step.Assign) step).variable()));
        }
        return names;
    }

    /** The conditions in an entry, by the path of their fields. */
    public static Map<String, Proviso> provisos(Entry<?> entry) {
        Map<String, Proviso> found = new LinkedHashMap<>();
        entry.value()
                .filter(value -> value instanceof GameMap
                        || value instanceof Encounter
                        || value instanceof Manifest
                        || value instanceof Creature)
                .ifPresent(value -> Part.root(value).forEach(part -> {
                    if (part.value() instanceof Proviso proviso && !proviso.isAlways()) {
                        found.put(part.path(), proviso);
                    }
                }));
        return found;
    }
}
