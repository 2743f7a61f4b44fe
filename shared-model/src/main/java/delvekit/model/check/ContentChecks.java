package delvekit.model.check;

import delvekit.model.content.area.Aim;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import delvekit.model.script.DialogueLine;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.translation.Phrasebook;
import delvekit.model.translation.Placeholders;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks that need to know what the fields mean. */
final class ContentChecks {
    private ContentChecks() {}

    static void manifest(GameModule module, Manifest manifest, ProblemCollector findings) {
        Set<String> libraries = module.surroundings().libraries().keySet();
        for (String parent : manifest.parents()) {
            if (!libraries.contains(parent)) {
                findings.error(
                        "parents",
                        "There is no module \"" + parent
                                + "\" to extend: it is neither built in nor in the libraries folder."
                                + Words.suggestion(parent, libraries));
            }
        }
        uniqueIds(manifest.party().stream().map(Manifest.Hero::id).toList(), "party", findings);
        if (manifest.enlistment().level() > manifest.enlistment().cap()) {
            findings.warning(
                    "enlistment/level", "The starting level is above the level cap, so heroes start at the cap.");
        }
        // A module with no maps is a library, and needs neither.
        if (!module.ids(Kind.MAP).isEmpty()) {
            if (!manifest.startMap().isSet()) {
                findings.warning("startMap", "No start map is chosen, so the game begins on the first one.");
            }
            if (manifest.party().isEmpty()) {
                findings.error("party", "The party has no heroes, so the module cannot be played.");
            }
        }
    }

    static void map(GameModule module, GameMap map, ProblemCollector findings) {
        // What comes and goes with the story may rightly share a square with anything.
        MapGround ground =
                new MapGround(module, StagedMap.only(map, thing -> thing.when().isAlways()), door -> true);
        uniqueIds(map.things().stream().map(MapObject::id).toList(), "things", findings);
        if (ground.cost(map.start()) == 0) {
            findings.warning("start", "The party's start at " + map.start() + " is blocked.");
        }
        OutlineChecks.of(module, map)
                .forEach(fault -> findings.warning(
                        fault.thing()
                                .map(thing -> "things/" + map.things().indexOf(thing))
                                .orElse("terrain/" + fault.at().y() + "/"
                                        + fault.at().x()),
                        fault.message()));
        for (int i = 0; i < map.things().size(); i++) {
            MapObject thing = map.things().get(i);
            if (!map.bounds().contains(thing.at())
                    && (thing instanceof InWall || !(thing instanceof Outlined))
                    && !(thing instanceof OnEdge on
                            && map.bounds().contains(on.edge().across()))) {
                findings.warning("things/" + i, "Something at " + thing.at() + " is outside the map.");
            } else if ((thing instanceof PlacedCreature || thing instanceof MapExit)
                    && !ground.fits(MapGround.areaOf(module, thing))
                    && !isAloft(module, ground, thing)) {
                findings.warning(
                        "things/" + i,
                        (thing instanceof PlacedCreature placed
                                        ? module.of(Creature.class, placed.creature())
                                        : "The exit")
                                + " at " + thing.at() + " is on a blocked square.");
            } else if (thing instanceof MapExit exit
                    && !exit.otherEnd().isEmpty()
                    && module.find(Kind.MAP, exit.to())
                            .filter(other -> other.thing(exit.otherEnd()).isEmpty())
                            .isPresent()) {
                findings.warning(
                        "things/" + i,
                        "The other end of the exit at " + thing.at() + " is gone. Link it again with the Exit tool.");
            } else if (thing instanceof TriggerRegion region
                    && !region.onEntering().isSet()
                    && region.scripting().equals(ObjectScripts.NONE)) {
                findings.warning("things/" + i, "The trigger region at " + thing.at() + " runs nothing yet.");
            } else if (thing instanceof Door door
                    && door.barred()
                    && door.scripting().equals(ObjectScripts.NONE)
                    && door.when().isAlways()
                    && !door.startsOpen()
                    && map.all(Lever.class).stream()
                            .noneMatch(lever -> lever.doors().contains(door.id()))) {
                findings.warning("things/" + i, "The door at " + thing.at() + " is barred, and no lever moves it.");
            } else if (thing instanceof Lever lever && lever.isInSequence()) {
                sequence(lever, lever.fellows(map.all(Lever.class)))
                        .ifPresent(fault -> findings.warning(
                                "things/" + map.things().indexOf(lever),
                                "The sequence \"" + lever.sequence().strip() + "\" " + fault));
            }
        }
    }

    /** Only the first of a sequence is told. */
    private static Optional<String> sequence(Lever lever, List<Lever> fellows) {
        return Optional.of(
                        fellows.stream().allMatch(each -> each.turn() == 0)
                                ? "can never be solved, since none of it has a turn."
                                : fellows.stream()
                                                .allMatch(each -> each.doors().isEmpty()
                                                        && each.scriptName().isEmpty()
                                                        && each.scripting().equals(ObjectScripts.NONE))
                                        ? "moves no door, and sets no variable."
                                        : "")
                .filter(fault -> !fault.isEmpty() && fellows.get(0).equals(lever));
    }

    private static List<GameMap> maps(TrackedQueries queries, Stream<StoryFact> facts) {
        return facts.map(StoryFact::source)
                .distinct()
                .sorted(Comparator.comparing(Address::id))
                .flatMap(map -> {
                    queries.needs.add(FactTopic.of(map));
                    return queries.module.find(Kind.MAP, map.id()).stream();
                })
                .toList();
    }

    private static void place(
            TrackedQueries queries, String encounter, String field, String name, ProblemCollector findings) {
        List<GameMap> own = maps(queries, queries.facts(FactTopic.Sort.BATTLEFIELD, encounter).stream());
        if (Square.isWritten(name)) {
            queries.needsAll(Kind.TERRAIN, Kind.PROP, Kind.TILESET);
            own.stream()
                    .filter(map -> new MapGround(queries.module, map, door -> true).cost(Square.parse(name)) == 0)
                    .forEach(map -> findings.warning(field, "Nobody can stand at " + name + " in " + map.name() + "."));
        } else if (!ScriptVocabulary.isHandle(queries, name)) {
            findings.error(
                    field,
                    "Nothing has the script name \"" + name + "\"."
                            + Words.suggestion(name, ScriptVocabulary.handles(queries)));
        } else if (!own.isEmpty()
                && own.stream().flatMap(map -> map.things().stream()).noneMatch(thing -> thing.answersTo(name))
                && queries.facts(FactTopic.Sort.HANDLE, name).stream()
                        .anyMatch(fact -> ((StoryFact.Handle) fact.detail()).tagged())) {
            findings.warning(
                    field,
                    "\"" + name + "\" is not on this encounter's map, "
                            + own.get(0).name() + ".");
        } else if (field.endsWith("place")) {
            ScriptVocabulary.twins(queries, name).ifPresent(message -> findings.warning(field, message));
        }
    }

    static void encounter(TrackedQueries queries, String id, Encounter encounter, ProblemCollector findings) {
        // Two maps may each have the fight, where the story decides which the party meets.
        List<GameMap> fields = Lists.without(
                maps(queries, queries.facts(FactTopic.Sort.BATTLEFIELD, id).stream()),
                map -> map.all(PlacedCreature.class).stream()
                        .noneMatch(placed -> placed.encounter().id().equals(id)
                                && placed.when().isAlways()));
        if (fields.size() > 1) {
            findings.warning(
                    "name",
                    encounter.name() + " has creatures on "
                            + fields.stream().map(GameMap::name).collect(Collectors.joining(" and on "))
                            + ". It would be won on the first that is cleared, so give each map an encounter of its own.");
        }
        BiConsumer<String, String> named = (field, typed) -> place(queries, id, field, typed.strip(), findings);
        if (encounter.objective() instanceof Objective.Protect protect) {
            named.accept("objective/who", protect.who());
        } else if (encounter.objective() instanceof Objective.Escape escape) {
            named.accept("objective/place", escape.place());
        }
        for (int i = 0; i < encounter.reinforcements().size(); i++) {
            Encounter.Wave wave = encounter.reinforcements().get(i);
            if (!wave.place().isBlank()) {
                named.accept("reinforcements/" + i + "/place", wave.place());
            }
            if (wave.onset().isNever()) {
                findings.warning(
                        "reinforcements/" + i + "/onset",
                        "Nothing says when these reinforcements come, so they never do.");
            } else if (encounter.objective() instanceof Objective.Survive survive
                    && wave.onset().round() > survive.rounds()) {
                findings.warning(
                        "reinforcements/" + i + "/onset",
                        "The fight is over before round " + wave.onset().round() + ".");
            }
        }
    }

    static void spellList(GameModule module, ClassLevels with, ProblemCollector findings) {
        if (!with.in().casting().slots().isEmpty()
                && module.all(Kind.SPELL).values().stream().noneMatch(with::lists)) {
            findings.warning(
                    "casting/castsAs",
                    with.in().name()
                            + " has spell slots, but no spell is on its list. Add some, or have it cast as another class.");
        }
    }

    static void creature(GameModule module, Creature creature, ProblemCollector findings) {
        IntStream.range(0, creature.phases().size())
                .filter(i -> creature.phases().get(i).onset().isNever())
                .forEach(i -> findings.warning(
                        "phases/" + i,
                        "Nothing says when phase " + (i + 2) + " of " + creature.name()
                                + " begins, so it never does."));
        IntStream.range(0, creature.spellList().size())
                .filter(i -> creature.spellList().get(i).phases().stream()
                        .anyMatch(phase -> phase > creature.phases().size() + 1))
                .forEach(i -> findings.warning(
                        "spellList/" + i, "This spell waits for a phase that " + creature.name() + " does not have."));
        IntStream.range(0, creature.spellList().size())
                .forEach(i -> folly(module, creature.spellList().get(i))
                        .ifPresent(why -> findings.warning("spellList/" + i, why)));
        new BuildRules(module, creature)
                .warnings()
                .forEach(warning -> findings.warning(warning.field(), creature.name() + ": " + warning.message()));
    }

    static void translation(GameModule module, Translation translation, ProblemCollector findings) {
        for (int i = 0; i < translation.phrases().size(); i++) {
            Translation.Phrase phrase = translation.phrases().get(i);
            String field = "phrases/" + i;
            Optional<String> source = phrase.key().startsWith(Translation.LINE)
                    ? Phrasebook.lineOf(module, phrase.key()).map(DialogueLine::source)
                    : Optional.of(phrase.source());
            source.flatMap(now -> Placeholders.fault(module, new Translation.Phrase(phrase.key(), now, phrase.text())))
                    .map(why -> "\"" + phrase.text() + "\" is not used. " + why)
                    .ifPresent(message -> {
                        // One whose source has changed since is no mistake of the translator's.
                        if (source.get().equals(phrase.source())) {
                            findings.error(field, message);
                        } else {
                            findings.warning(field, message);
                        }
                    });
        }
    }

    private static Optional<String> folly(GameModule module, ListedSpell entry) {
        if (entry.has(ListedSpell.Mark.ONLY_IN_MELEE) && entry.has(ListedSpell.Mark.ONLY_OUT_OF_MELEE)) {
            return Optional.of("This spell is only for in melee and only for out of it, so it is never cast.");
        }
        if (Stream.of(entry.first(), entry.repeat())
                .anyMatch(delay -> delay.most() > 0 && delay.most() < delay.least())) {
            return Optional.of("This spell has a delay whose most is below its least.");
        }
        return module.find(Kind.SPELL, entry.spell())
                .filter(spell -> spell.aim().needsCreature()
                        && entry.target().compareTo(ListedSpell.Target.ITSELF) < 0
                        && (spell.aim().affects() == Aim.Affects.ALLIES || spell.heals()))
                .map(spell -> spell.name() + " helps its target, but is aimed at an enemy. Choose itself or an ally.");
    }

    private static void uniqueIds(List<String> ids, String field, ProblemCollector findings) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            if (ids.get(i).isEmpty() || !seen.add(ids.get(i))) {
                findings.error(
                        field + "/" + i,
                        "This needs an \"id\" of its own, by which saves know it. Any unused word will do.");
            }
        }
    }

    private static boolean isAloft(GameModule module, MapGround ground, MapObject thing) {
        return thing instanceof PlacedCreature placed
                && ground.terrain(thing.at()).footing() == Terrain.Footing.GAP
                && module.find(Kind.CREATURE, placed.creature())
                        .filter(creature -> DerivedStats.flySpeed(new CreatureSheet(module, creature).atRest())
                                        .total()
                                > 0)
                        .isPresent();
    }
}
