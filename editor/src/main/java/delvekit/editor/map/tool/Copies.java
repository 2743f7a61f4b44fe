package delvekit.editor.map.tool;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps copied things from being taken for their originals. */
public final class Copies {
    private Copies() {}

    /**
     * Gives them script names and encounters of their own, where other things still have theirs.
     *
     * @param ownFights false to leave copied creatures in the fight that they came from
     */
    public static GameModule setApart(GameModule module, String mapId, List<MapObject> pasted, boolean ownFights) {
        Set<String> ids = pasted.stream().map(MapObject::id).collect(Collectors.toSet());
        return withOwnNames(
                module.update(Kind.MAP, mapId, map -> withOwnSequences(map, ids)), mapId, pasted, ids, ownFights);
    }

    /** A copy of a whole sequence of levers is a puzzle of its own. A copy of a part stays in the old one. */
    private static GameMap withOwnSequences(GameMap map, Set<String> ids) {
        List<Lever> old = Lists.without(map.all(Lever.class), lever -> ids.contains(lever.id()));
        List<Lever> copies =
                Lists.without(map.all(Lever.class), lever -> !ids.contains(lever.id()) || !lever.isInSequence());
        List<Lever> renamed = copies.stream()
                .filter(lever -> !lever.fellows(old).isEmpty()
                        && lever.fellows(copies).size() >= lever.fellows(old).size())
                .map(lever -> lever.withSequence(Ids.free(
                        lever.sequence().strip(),
                        name -> !lever.withSequence(name)
                                .fellows(map.all(Lever.class))
                                .isEmpty())))
                .toList();
        return renamed.isEmpty() ? map : map.replacing(renamed);
    }

    private static GameModule withOwnNames(
            GameModule module, String mapId, List<MapObject> pasted, Set<String> ids, boolean ownFights) {
        if (pasted.stream()
                .allMatch(thing -> thing.tag().isEmpty() && !encounterOf(thing).isSet())) {
            return module;
        }
        GameMap map = module.find(Kind.MAP, mapId).orElseThrow();
        List<MapObject> copies = Lists.without(map.things(), thing -> !ids.contains(thing.id()));
        List<MapObject> others = module.all(Kind.MAP).values().stream()
                .flatMap(each -> each.things().stream())
                .filter(thing -> !ids.contains(thing.id()))
                .toList();
        Set<String> used = others.stream().map(MapObject::tag).collect(Collectors.toSet());
        Set<String> taken = Stream.concat(used.stream(), copies.stream().map(MapObject::tag))
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, String> names = new HashMap<>();
        copies.stream()
                .map(MapObject::tag)
                .distinct()
                .filter(tag -> !tag.isEmpty() && used.contains(tag))
                .forEach(tag -> names.put(
                        tag,
                        IntStream.iterate(2, i -> i + 1)
                                .mapToObj(i -> tag.replaceFirst("_[0-9]+$", "") + "_" + i)
                                .filter(taken::add)
                                .findFirst()
                                .orElseThrow()));
        GameModule changed = module;
        Map<Ref<Encounter>, Ref<Encounter>> fights = new HashMap<>();
        for (Ref<Encounter> ref : copies.stream()
                .map(Copies::encounterOf)
                .distinct()
                .filter(ref -> ownFights
                        && others.stream().anyMatch(other -> encounterOf(other).equals(ref)))
                .toList()) {
            Encounter old = module.find(Kind.ENCOUNTER, ref).orElse(null);
            if (old != null) {
                String id = changed.freeId(Kind.ENCOUNTER, ref.id());
                Encounter own = (Encounter) Part.root(old)
                        .rewrite(part -> part.value() instanceof String name
                                        && part.path().matches(".*/(who|place)")
                                ? part.with(names.getOrDefault(name.strip(), name))
                                : part)
                        .value();
                changed = changed.with(Kind.ENCOUNTER, id, own.withName(old.name() + " " + id.replaceFirst(".*-", "")));
                fights.put(ref, Ref.to(id));
            }
        }
        return changed.with(
                Kind.MAP,
                mapId,
                map.replacing(copies.stream()
                        .map(thing -> names.containsKey(thing.tag())
                                ? MapObject.tagged(thing, names.getOrDefault(thing.tag(), ""))
                                : thing)
                        .map(thing -> thing instanceof PlacedCreature placed
                                ? placed.withEncounter(fights.getOrDefault(placed.encounter(), placed.encounter()))
                                : thing instanceof EncounterRegion region
                                        ? region.withEncounter(
                                                fights.getOrDefault(region.encounter(), region.encounter()))
                                        : thing)
                        .toList()));
    }

    private static Ref<Encounter> encounterOf(MapObject thing) {
        return thing instanceof PlacedCreature placed
                ? placed.encounter()
                : thing instanceof EncounterRegion region ? region.encounter() : Ref.none();
    }
}
