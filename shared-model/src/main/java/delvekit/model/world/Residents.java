package delvekit.model.world;

import delvekit.model.content.Flag;
import delvekit.model.content.Stance;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.rule.CompanionRule;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CachedStats;
import delvekit.model.sheet.CreatureSheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The creatures that are placed on a map, indexed once. Most of a crowd has no part in any one command, and a world makes an
 * actor of such a one only when something asks for it by name or by place.
 */
final class Residents {
    private static final int CELL = 8;

    /** @param wary it might join a fight that it notices */
    record Resident(PlacedCreature placed, int rank, Area area, boolean wary) {}

    private record Breed(Ref<Creature> creature, CreatureOverrides overrides) {}

    final List<Resident> all = new ArrayList<>();
    /** Those to whom something may happen though nobody comes near: they patrol, shine, or have no room where they stand. */
    final List<Resident> restless = new ArrayList<>();
    /** In squares: the furthest that anyone in the module notices another. */
    final int watch;

    private final Map<String, Resident> byId = new HashMap<>();
    private final Map<Ref<Encounter>, List<Resident>> bands = new HashMap<>();
    private final Map<Square, List<Resident>> cells = new HashMap<>();

    private Residents(GameModule module, GameMap map) {
        MapGround ground = new MapGround(module, map, door -> false);
        Map<Breed, Optional<CreatureSheet>> sheets = new HashMap<>();
        Set<Ref<Faction>> peaceable = peaceable(module);
        for (PlacedCreature placed : ground.placement().all(PlacedCreature.class)) {
            CreatureSheet sheet = sheets.computeIfAbsent(
                            new Breed(placed.creature(), placed.overrides()),
                            breed -> module.find(Kind.CREATURE, breed.creature())
                                    .map(creature -> new CreatureSheet(
                                            module, breed.overrides().applyTo(creature))))
                    .orElse(null);
            if (sheet != null && !byId.containsKey(placed.id())) {
                Resident one = new Resident(
                        placed,
                        all.size(),
                        Area.of(placed.at(), sheet.size().squares()),
                        !peaceable.contains(placed.faction()));
                List<Resident> crowded = in(one.area);
                restless.addAll(crowded);
                if (!crowded.isEmpty()
                        || !placed.patrol().isEmpty()
                        || module.sideOf(placed) == Stance.ALLIED
                        || !ground.fits(one.area)
                        || isRestless(sheet)) {
                    restless.add(one);
                }
                all.add(one);
                byId.put(placed.id(), one);
                bands.computeIfAbsent(placed.encounter(), unused -> new ArrayList<>())
                        .add(one);
                cellsOf(one.area)
                        .squares()
                        .forEach(cell -> cells.computeIfAbsent(cell, unused -> new ArrayList<>())
                                .add(one));
            }
        }
        watch = Stream.concat(module.all(Kind.ENCOUNTER).values().stream(), Stream.of(Schema.defaults(Encounter.class)))
                                .mapToInt(Encounter::noticeRange)
                                .max()
                                .orElseThrow()
                        / Square.FEET
                + 1;
    }

    static Residents of(GameModule module, GameMap map) {
        return module.derive(new IdentityKey(map, Residents.class), Residents.class, () -> new Residents(module, map));
    }

    /** The factions that take no side, and with which none has a quarrel. */
    private static Set<Ref<Faction>> peaceable(GameModule module) {
        Map<Ref<Faction>, Faction> factions = module.all(Kind.FACTION);
        return factions.entrySet().stream()
                .filter(own -> own.getValue().party() == Stance.NEUTRAL
                        && factions.entrySet().stream()
                                .noneMatch(other -> Stream.concat(
                                                own.getValue().towards(other.getKey()).stream(),
                                                other.getValue().towards(own.getKey()).stream())
                                        .anyMatch(Stance.HOSTILE::equals)))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private static boolean isRestless(CreatureSheet sheet) {
        CachedStats stats = sheet.cachedStats();
        return stats.reactiveGear()
                || !sheet.rules(CompanionRule.class).isEmpty()
                || sheet.atRest().best(Stat.LIGHT) > 0
                || stats.flags().contains(Flag.CHANGES_SIDE)
                || stats.conditional().contains(Flag.CHANGES_SIDE);
    }

    private static Area cellsOf(Area area) {
        Square far = area.farCorner();
        return Area.spanning(
                new Square(
                        Math.floorDiv(area.corner().x(), CELL),
                        Math.floorDiv(area.corner().y(), CELL)),
                new Square(Math.floorDiv(far.x(), CELL), Math.floorDiv(far.y(), CELL)));
    }

    @Nullable
    Resident named(String id) {
        return byId.get(id);
    }

    List<Resident> band(Ref<Encounter> encounter) {
        return bands.getOrDefault(encounter, List.of());
    }

    /** Those who were placed on some square of an area. A large one may be there twice. */
    List<Resident> in(Area area) {
        Area span = cellsOf(area);
        if ((long) span.width() * span.height() > all.size()) {
            return Lists.where(all, one -> one.area.overlaps(area));
        }
        List<Resident> found = new ArrayList<>();
        for (Square cell : span.squares()) {
            for (Resident one : cells.getOrDefault(cell, List.of())) {
                if (one.area.overlaps(area)) {
                    found.add(one);
                }
            }
        }
        return found;
    }
}
