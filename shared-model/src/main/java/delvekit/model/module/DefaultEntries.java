package delvekit.model.module;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;

/** The entries that tools reach for when the author has not chosen, found by what they are like. Each is unset if there is none. */
public final class DefaultEntries {
    private DefaultEntries() {}

    private static <T> Ref<T> first(GameModule module, Kind<T> kind, Predicate<T> suits) {
        return module.all(kind).entrySet().stream()
                .filter(each -> suits.test(each.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Ref.none());
    }

    public static Ref<Faction> bystanders(GameModule module) {
        return first(module, Kind.FACTION, faction -> faction.party() == Stance.NEUTRAL);
    }

    public static Ref<Faction> allies(GameModule module) {
        return first(module, Kind.FACTION, faction -> faction.party() == Stance.ALLIED);
    }

    /** One that cannot be seen over. */
    public static Ref<Wall> wall(GameModule module) {
        return first(module, Kind.WALL, wall -> !wall.low() && wall.look() == Wall.Look.BLOCKS);
    }

    /** The tall wall that has the longest blocks. */
    public static Ref<Wall> timber(GameModule module) {
        return module.all(Kind.WALL).entrySet().stream()
                .filter(each -> !each.getValue().low() && each.getValue().look() == Wall.Look.BLOCKS)
                .min(Comparator.comparingInt(each -> each.getValue().blocks()))
                .map(Map.Entry::getKey)
                .orElse(Ref.none());
    }

    public static Ref<Wall> fence(GameModule module) {
        return first(module, Kind.WALL, wall -> wall.look() == Wall.Look.FENCE);
    }

    public static Ref<Opening> opening(GameModule module, Opening.Look look) {
        return first(module, Kind.OPENING, opening -> opening.look() == look);
    }

    /** Of the harmless ones with a pattern and a footing, the nearest to a colour. */
    public static Ref<Terrain> ground(GameModule module, Terrain.Texture pattern, Terrain.Footing footing, Rgb near) {
        return module.all(Kind.TERRAIN).entrySet().stream()
                .filter(each -> each.getValue().pattern() == pattern
                        && each.getValue().footing() == footing
                        && each.getValue().effects().isEmpty())
                .min(Comparator.comparingDouble(
                        each -> Math.abs(each.getValue().color().red() - near.red())
                                + Math.abs(each.getValue().color().green() - near.green())
                                + Math.abs(each.getValue().color().blue() - near.blue())))
                .map(Map.Entry::getKey)
                .orElse(Ref.none());
    }

    public static Ref<Terrain> road(GameModule module) {
        return ground(module, Terrain.Texture.EARTH, Terrain.Footing.OPEN, new Rgb(0x8a7050));
    }

    public static Ref<Terrain> obstacle(GameModule module) {
        return first(module, Kind.TERRAIN, terrain -> terrain.footing() == Terrain.Footing.OBSTACLE);
    }

    public static Ref<Terrain> rock(GameModule module) {
        return first(module, Kind.TERRAIN, terrain -> terrain.footing() == Terrain.Footing.SOLID);
    }

    public static Ref<Terrain> pool(GameModule module) {
        return first(
                module,
                Kind.TERRAIN,
                terrain -> terrain.pattern() == Terrain.Texture.WATER
                        && terrain.footing() == Terrain.Footing.DIFFICULT
                        && terrain.effects().isEmpty());
    }

    /** The lightest paving. */
    public static Ref<Terrain> floor(GameModule module) {
        return module.all(Kind.TERRAIN).entrySet().stream()
                .filter(each -> each.getValue().footing() == Terrain.Footing.OPEN
                        && each.getValue().pattern() == Terrain.Texture.FLAGSTONES)
                .max(Comparator.comparingDouble(each -> each.getValue().color().green()))
                .map(Map.Entry::getKey)
                .orElse(Ref.none());
    }

    /** The bare earth that is nearest to mid grey. */
    public static Ref<Terrain> caveFloor(GameModule module) {
        return ground(module, Terrain.Texture.EARTH, Terrain.Footing.OPEN, new Rgb(0x737373));
    }
}
