package delvekit.model.check;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds triggers that wait for something which never happens to what has them. */
final class TriggerChecks {
    private static final Set<ScriptTrigger> OF_ITEMS =
            EnumSet.range(ScriptTrigger.ITEM_TAKEN, ScriptTrigger.ITEM_EQUIPPED);
    private static final Set<ScriptTrigger> OF_CREATURES = EnumSet.of(
            ScriptTrigger.TALKED_TO,
            ScriptTrigger.LOOTED,
            ScriptTrigger.WOUNDED,
            ScriptTrigger.KILLED,
            ScriptTrigger.FIGHT_STARTS,
            ScriptTrigger.ROUND_STARTS,
            ScriptTrigger.FIGHT_ENDS,
            ScriptTrigger.STRUCK_BY_A_SPELL,
            ScriptTrigger.ITEM_TAKEN);

    private TriggerChecks() {}

    /** All those of an entry. */
    static Stream<ScriptHook> hooks(@Nullable Object value) {
        return value instanceof GameMap map
                ? Stream.concat(
                        map.triggers().stream(),
                        map.things().stream().flatMap(thing -> thing.scripting().triggers().stream()))
                : value instanceof Manifest manifest ? manifest.triggers().stream() : Stream.empty();
    }

    private static Set<ScriptTrigger> possible(MapObject thing) {
        if (thing instanceof PlacedCreature) {
            return OF_CREATURES;
        }
        Set<ScriptTrigger> all = EnumSet.of(ScriptTrigger.STRUCK_BY_A_SPELL);
        if (thing instanceof Lever lever && lever.plate()) {
            all.addAll(List.of(ScriptTrigger.USED, ScriptTrigger.LEFT));
        } else if (thing instanceof Lockable || thing instanceof Lever || thing instanceof PlacedProp) {
            all.addAll(List.of(ScriptTrigger.USED, ScriptTrigger.BEFORE_USE));
        }
        all.addAll(
                thing instanceof Chest
                        ? List.of(ScriptTrigger.LOOTED, ScriptTrigger.ITEM_TAKEN)
                        : thing instanceof Trap
                                ? List.of(ScriptTrigger.ENTERED, ScriptTrigger.USED)
                                : thing instanceof TriggerRegion
                                        ? List.of(ScriptTrigger.ENTERED, ScriptTrigger.LEFT)
                                        : thing instanceof MapExit ? List.of(ScriptTrigger.BEFORE_EXIT) : List.of());
        return all;
    }

    static void check(@Nullable Object value, ProblemCollector findings) {
        if (value instanceof Item item) {
            check(item.story().triggers(), OF_ITEMS, "story/triggers", "an item", findings);
        } else if (value instanceof Encounter encounter) {
            check(encounter.triggers(), OF_CREATURES, "triggers", "an encounter", findings);
        } else if (value instanceof GameMap map) {
            for (int i = 0; i < map.things().size(); i++) {
                MapObject thing = map.things().get(i);
                if (!thing.scripting().triggers().isEmpty()) {
                    check(
                            thing.scripting().triggers(),
                            possible(thing),
                            "things/" + i + "/scripting/triggers",
                            "the thing at " + thing.at(),
                            findings);
                }
            }
        }
    }

    private static void check(
            List<ScriptHook> hooks,
            Set<ScriptTrigger> possible,
            String field,
            String owner,
            ProblemCollector findings) {
        IntStream.range(0, hooks.size())
                .filter(i -> !possible.contains(hooks.get(i).on()))
                .forEach(i -> findings.warning(
                        field + "/" + i + "/on",
                        "\"" + Words.label(hooks.get(i).on()) + "\" never happens to " + owner + ". It can wait for: "
                                + possible.stream().map(Words::label).collect(Collectors.joining(", ")) + "."));
    }
}
