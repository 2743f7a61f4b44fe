package delvekit.model.check;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.Trap;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.WallKinds;
import delvekit.model.schema.Schema;
import delvekit.model.script.Parameter;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What placed things are called, for authors and in scripts. */
public final class ThingNames {
    private ThingNames() {}

    /** Such as "Door at 3,12". */
    public static String located(GameModule module, MapObject thing) {
        String what = of(module, thing);
        return Words.capital(what) + " at " + thing.at();
    }

    public static String of(GameModule module, MapObject thing) {
        return thing instanceof PlacedCreature placed
                ? placed.name().isBlank() ? module.of(Creature.class, placed.creature()) : placed.name()
                : thing instanceof Chest chest
                        ? chest.name()
                        : thing instanceof Door door
                                ? new WallKinds(module).nameOf(door)
                                : thing instanceof InWall opening
                                        ? new WallKinds(module).design(opening).name()
                                        : thing instanceof Room room
                                                        && !room.name().isBlank()
                                                ? room.name()
                                                : thing instanceof MapPath path
                                                        ? path.name().isBlank()
                                                                ? module.of(Terrain.class, path.terrain()) + " path"
                                                                : path.name()
                                                        : thing instanceof WallLine line
                                                                ? module.of(Wall.class, line.wall())
                                                                : thing instanceof MapMarker marker
                                                                                && !marker.name()
                                                                                        .isBlank()
                                                                        ? marker.name()
                                                                        : thing instanceof Trap trap
                                                                                ? trap.name()
                                                                                : thing instanceof Lever lever
                                                                                                && lever.plate()
                                                                                        ? "pressure plate"
                                                                                        : thing
                                                                                                        instanceof
                                                                                                        PlacedProp prop
                                                                                                ? module.of(
                                                                                                        Prop.class,
                                                                                                        prop.prop())
                                                                                                : thing
                                                                                                                        instanceof
                                                                                                                        TriggerRegion
                                                                                                                || thing
                                                                                                                        instanceof
                                                                                                                        EncounterRegion
                                                                                                        ? "region"
                                                                                                        : Words.label(
                                                                                                                Schema
                                                                                                                        .of(
                                                                                                                                thing
                                                                                                                                        .getClass())
                                                                                                                        .tag());
    }

    /** One that is made of what the thing is called, and that nothing else in the module answers to. */
    public static String freeScriptName(GameModule module, MapObject thing) {
        Set<String> taken = Stream.of(Parameter.PLACE, Parameter.WHO)
                .flatMap(sort -> ScriptVocabulary.of(module, sort, "").keySet().stream())
                .collect(Collectors.toSet());
        return Ids.free(
                        Words.word(of(module, thing)).toLowerCase(Locale.ROOT),
                        id -> taken.contains(id.replace('-', '_')))
                .replace('-', '_');
    }
}
