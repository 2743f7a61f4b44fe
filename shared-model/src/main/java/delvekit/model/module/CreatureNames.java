package delvekit.model.module;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Part;
import delvekit.model.script.Mention;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scripts name a creature by its id, by its whole name or by a part of it, as a speaker and in commands. This finds which are whose. */
public final class CreatureNames {

    /** A place that could name a creature. */
    private record Use(Address at, String name) {}

    private static final Map<Entry<?>, List<Use>> USES = Collections.synchronizedMap(new WeakHashMap<>());

    private CreatureNames() {}

    private static List<Use> usesIn(Entry<?> entry) {
        return USES.computeIfAbsent(entry, unused -> {
            List<Use> uses = new ArrayList<>();
            BiConsumer<String, List<Mention>> add = (field, mentions) -> mentions.stream()
                    .filter(Mention::couldBeACreature)
                    .forEach(mention -> uses.add(new Use(entry.address().at(field), mention.name())));
            Object value = entry.value().orElse(null);
            if (value instanceof Script script) {
                List<List<Mention>> lines = Mention.in(script);
                IntStream.range(0, lines.size()).forEach(i -> add.accept(Integer.toString(i + 1), lines.get(i)));
            } else if (value != null) {
                Part.root(value).forEach(part -> {
                    if (part.value() instanceof StoryCondition storyCondition) {
                        add.accept(part.path(), Mention.inExpression(storyCondition.text()));
                    } else if (part.value() instanceof Objective.Protect ward) {
                        uses.add(new Use(entry.address().at(part.path()), ward.who()));
                    } else if (part.value() instanceof Objective.Escape escape) {
                        uses.add(new Use(entry.address().at(part.path()), escape.place()));
                    } else if (part.value() instanceof Encounter.Wave wave) {
                        uses.add(new Use(entry.address().at(part.path()), wave.place()));
                    }
                });
            }
            return List.copyOf(uses);
        });
    }

    private static Stream<Use> uses(GameModule module) {
        return Stream.of(Kind.SCRIPT, Kind.MAP, Kind.ENCOUNTER, Kind.MODULE, Kind.CREATURE)
                .flatMap(kind -> module.entries(kind).stream())
                .flatMap(entry -> usesIn(entry).stream())
                .filter(use -> !use.name().isBlank());
    }

    /** Whether a word could be given where a creature or a place is wanted, as a marker's name can. */
    public static boolean isUsed(GameModule module, String word) {
        Set<?> written = module.derive(
                CreatureNames.class,
                Set.class,
                () -> uses(module).map(Use::name).map(String::strip).collect(Collectors.toSet()));
        // It may also be a value that a script works out and passes on.
        return !word.isEmpty()
                && (written.contains(word)
                        || module.program().scripts().values().stream()
                                .anyMatch(script -> script.text().contains('"' + word + '"')));
    }

    /** Where a creature is named in these ways. */
    static List<Address> of(GameModule module, Entry<?> creature) {
        Set<String> spellings = spellings(module, creature.name(), creature.id());
        return uses(module)
                .filter(use -> use.name().equals(creature.id()) || spellings.contains(use.name()))
                .map(Use::at)
                .distinct()
                .toList();
    }

    /**
     * The ways in which scripts write a name, where nobody else in the story is as likely to be meant.
     *
     * @param bearer the id of the creature, or of the placed one that has a name of its own
     */
    private static Set<String> spellings(GameModule module, String name, String bearer) {
        Set<String> spellings = uses(module)
                .map(Use::name)
                .filter(written -> Words.answersTo(name, written) && !Parameter.ROLES.contains(written))
                .collect(Collectors.toCollection(TreeSet::new));
        if (spellings.isEmpty()) {
            return spellings;
        }
        Map<String, String> cast = new HashMap<>();
        for (Entry<?> entry : Lists.without(
                module.own().all(),
                each -> each.kind().equals(Kind.NOTE) || each.kind().equals(Kind.MAP))) {
            entry.references().stream()
                    .filter(reference -> reference.target() == Creature.class)
                    .forEach(reference -> cast.put(reference.id(), module.of(Creature.class, Ref.to(reference.id()))));
        }
        for (MapObject thing : module.all(Kind.MAP).values().stream()
                .flatMap(map -> map.things().stream())
                .toList()) {
            spellings.remove(thing.tag());
            if (thing instanceof PlacedCreature placed) {
                cast.put(
                        placed.name().isBlank() ? placed.creature().id() : placed.id(),
                        placed.name().isBlank() ? module.of(Creature.class, placed.creature()) : placed.name());
            }
        }
        boolean inTheStory = cast.remove(bearer) != null;
        spellings.removeIf(written -> !inTheStory
                || written.equals(bearer)
                || cast.containsKey(written)
                || cast.values().stream()
                        .anyMatch(other -> written.equalsIgnoreCase(name)
                                ? other.equalsIgnoreCase(name)
                                : Words.answersTo(other, written)));
        return spellings;
    }

    /** Puts in an edited creature. Scripts follow a change of its name. */
    public static GameModule with(GameModule module, String id, Creature now) {
        return followed(
                module,
                module.with(Kind.CREATURE, id, now),
                id,
                module.find(Kind.CREATURE, id).orElse(now).name(),
                now.name());
    }

    /** Puts in an edited thing. Scripts follow a change of a placed creature's own name. */
    public static GameModule with(GameModule module, String map, MapObject now) {
        GameModule after = module.update(Kind.MAP, map, edited -> edited.with(now));
        return module.find(Kind.MAP, map)
                                        .flatMap(before -> before.thing(now.id()))
                                        .orElse(null)
                                instanceof PlacedCreature was
                        && now instanceof PlacedCreature placed
                        && !was.name().equals(placed.name())
                ? followed(
                        module,
                        after,
                        now.id(),
                        was.name(),
                        placed.name().isBlank() ? module.of(Creature.class, placed.creature()) : placed.name())
                : after;
    }

    private static GameModule followed(GameModule before, GameModule after, String bearer, String was, String now) {
        GameModule changed = after;
        if (!was.isBlank() && !now.isBlank() && !was.equals(now)) {
            for (String written : spellings(before, was, bearer)) {
                String respelt = respelt(written, was.strip(), now.strip());
                // A command cannot hold every character, so there the longest plain part of the name stands for it.
                String plain = Stream.of(respelt.split("\\s*\\S*[\"{}<>#\\\\]\\S*\\s*", -1))
                        .max(Comparator.comparingInt(String::length))
                        .filter(part -> !part.isEmpty())
                        .orElse(written);
                for (boolean speaker : List.of(true, false)) {
                    changed = EntryRenaming.redirect(
                            changed,
                            Void.class,
                            mention -> mention.couldBeACreature()
                                    && mention.isSpeaker() == speaker
                                    && mention.name().equals(written),
                            written,
                            speaker ? respelt : plain);
                }
            }
        }
        return changed;
    }

    /** Hobb stays Hobb when the sergeant becomes Captain Hobb, and becomes Dunn when he becomes Sergeant Dunn. */
    private static String respelt(String written, String was, String now) {
        if (!written.equalsIgnoreCase(was) && Words.answersTo(now, written)) {
            return written;
        }
        List<String> old = List.of(was.toLowerCase(Locale.ROOT).split(" ", -1));
        List<String> part = List.of(written.toLowerCase(Locale.ROOT).split(" ", -1));
        List<String> fresh = List.of(now.split(" ", -1));
        int first = Collections.indexOfSubList(old, part);
        return old.size() == fresh.size() && first >= 0
                ? String.join(" ", fresh.subList(first, first + part.size()))
                : now;
    }
}
