package delvekit.model.check;

import delvekit.model.content.Save;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Weather;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.script.Builtin;
import delvekit.model.script.CreatureGroup;
import delvekit.model.script.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a module offers for each sort of argument: the words that a script may write, each with a few words about it. */
public final class ScriptVocabulary {
    private static final List<Map.Entry<String, String>> PRONOUNS = List.of(
            Map.entry("this", "what the trigger is on, or whom the party is talking to"),
            Map.entry("who", "whoever set it off"),
            Map.entry("leader", "the first hero"),
            Map.entry("party", "every hero"),
            Map.entry("band", "whom the party is talking to, and everyone in its encounter"),
            Map.entry("enemies", "every enemy in the fight"));

    private ScriptVocabulary() {}

    /** @param owner the word before: the quest of a stage, the race of an ability, or the command */
    public static Map<String, String> of(GameModule module, Parameter sort, String owner) {
        Map<String, String> words = new LinkedHashMap<>();
        sort.target()
                .ifPresent(type -> module.targets(type)
                        .forEach(id -> words.put(id, type == ScriptNode.class ? "" : module.of(type, Ref.to(id)))));
        switch (sort) {
            case SAVE -> Arrays.stream(Save.values()).forEach(save -> words.put(Words.id(save), ""));
            case WEATHER -> Arrays.stream(Weather.values()).forEach(weather -> words.put(Words.id(weather), ""));
            case STAGE ->
                module.find(Kind.QUEST, owner)
                        .ifPresent(quest -> quest.stages().forEach(stage -> words.put(stage.word(), stage.journal())));
            case ABILITY ->
                module.find(Kind.RACE, owner)
                        .ifPresent(race ->
                                race.abilities().forEach((word, rule) -> words.put(word, rule.describe(module))));
            case VARIABLE -> variables(module).forEach(name -> words.put(name, ""));
            case POSITION -> List.of("down", "up").forEach(word -> words.put(word, ""));
            case WHO, PLACE, DOOR, LEVER, LIGHT, SCENERY ->
                things(module, Builtin.command(owner).orElse(Builtin.IS_OPEN), sort, words);
            default -> {}
        }
        return words;
    }

    private static void things(GameModule module, Builtin taker, Parameter sort, Map<String, String> words) {
        PRONOUNS.stream()
                .limit(sort == Parameter.WHO || sort == Parameter.PLACE ? PRONOUNS.size() : 1)
                .forEach(each -> words.put(each.getKey(), each.getValue()));
        Stream.of(Kind.MODULE, Kind.MAP, Kind.SCRIPT)
                .flatMap(kind -> module.entries(kind).stream())
                .flatMap(entry -> StoryFact.in(entry).stream())
                .filter(fact -> fact.detail() instanceof StoryFact.Handle handle && taker.takes(sort, handle.type()))
                .sorted(Comparator.comparing(fact -> !((StoryFact.Handle) fact.detail()).tagged()))
                .forEach(fact -> words.putIfAbsent(
                        fact.topic().key(),
                        fact.source().kind().equals(Kind.MODULE.name())
                                ? module.of(Creature.class, Ref.to(fact.topic().key()))
                                : ((StoryFact.Handle) fact.detail()).about()));
        words.remove("");
        if (sort == Parameter.WHO) {
            module.ids(Kind.ENCOUNTER)
                    .forEach(id -> words.put(
                            new CreatureGroup(Parameter.ENCOUNTER, id).toString(),
                            "everyone in " + module.of(Encounter.class, Ref.to(id))));
            module.ids(Kind.FACTION)
                    .forEach(id -> words.put(
                            new CreatureGroup(Parameter.FACTION, id).toString(),
                            "all " + module.of(Faction.class, Ref.to(id)) + " on the map"));
        }
    }

    static boolean isHandle(TrackedQueries queries, String word) {
        return PRONOUNS.stream().anyMatch(each -> each.getKey().equals(word))
                || CreatureGroup.named(word).isPresent()
                || (!word.isEmpty() && queries.has(FactTopic.Sort.HANDLE, word));
    }

    /** A complaint, where things on one map share a name by which only one is meant. Those that come and go with the story may. */
    static Optional<String> twins(TrackedQueries queries, String word) {
        return queries.facts(FactTopic.Sort.HANDLE, word).stream()
                .filter(fact -> ((StoryFact.Handle) fact.detail()).tagged())
                .collect(Collectors.groupingBy(fact -> fact.source().id(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(each -> each.getValue() > 1)
                .flatMap(each -> {
                    queries.needs.add(FactTopic.of(Kind.MAP.address(each.getKey())));
                    return queries.module.find(Kind.MAP, each.getKey()).stream();
                })
                .flatMap(map -> Stream.of(map.things().stream()
                                .filter(thing ->
                                        thing.answersTo(word) && thing.when().isAlways())
                                .map(thing -> thing.at().toString())
                                .toList())
                        .filter(places -> places.size() > 1)
                        .map(places -> "Only one is meant here, but the things at " + String.join(" and ", places)
                                + " in " + map.name() + " are all called \"" + word
                                + "\". Give each a script name of its own."))
                .findFirst();
    }

    static List<String> handles(TrackedQueries queries) {
        return Stream.concat(PRONOUNS.stream().map(Map.Entry::getKey), queries.keys(FactTopic.Sort.HANDLE).stream())
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The names of the heroes and of the placed creatures, those with names of their own first. */
    public static List<String> cast(GameModule module) {
        List<PlacedCreature> figures = module.all(Kind.MAP).values().stream()
                .flatMap(map -> map.all(PlacedCreature.class).stream())
                .toList();
        return Stream.of(
                        figures.stream().map(PlacedCreature::name),
                        module.manifest().party().stream().map(hero -> module.of(Creature.class, hero.creature())),
                        figures.stream().map(placed -> module.of(Creature.class, placed.creature())))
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
                .flatMap(map -> map.all(Lever.class).stream())
                .map(Lever::scriptName)
                .filter(name -> !name.isEmpty());
    }

    /** The conditions in an entry, by the path of their fields. */
    public static Map<String, StoryCondition> provisos(Entry<?> entry) {
        Map<String, StoryCondition> found = new LinkedHashMap<>();
        entry.value()
                .filter(value -> value instanceof GameMap
                        || value instanceof Encounter
                        || value instanceof Manifest
                        || value instanceof Creature
                        || (value instanceof Item item
                                && !item.story().triggers().isEmpty()))
                .ifPresent(value -> Part.root(value).forEach(part -> {
                    if (part.value() instanceof StoryCondition storyCondition && !storyCondition.isAlways()) {
                        found.put(part.path(), storyCondition);
                    }
                }));
        return found;
    }
}
