package delvekit.model.query;

import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.sheet.CachedStats;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.List;

/** The ground as one creature gets over it: on foot, swimming or flying. */
public final class MovementCosts implements Ground {
    private static final int CALM_WATER = 10;
    private static final int MOST_COST = 64;
    private final MapGround ground;
    private final Situation now;
    private final CachedStats cachedStats;
    private final boolean flying;
    private final boolean afloat;
    private final boolean climbs;
    private final boolean burrows;
    private final boolean passesWalls;
    private final Area bounds;
    private final boolean disabled;
    private final List<ZoneArea> zones;
    private final List<Trap> traps;
    private final Lazy<Integer> inWater;

    public MovementCosts(World world, Actor actor) {
        ground = world.ground();
        now = actor.sheet().atRest();
        cachedStats = actor.cachedStats();
        flying = CurrentSituation.flies(actor);
        climbs = actor.flagged(Flag.CLIMBS);
        // Outside a fight the party follows its leader, and could not.
        passesWalls = actor.flagged(Flag.PASSES_WALLS) && world.battle().isPresent();
        burrows = passesWalls || (actor.flagged(Flag.BURROWS) && world.battle().isPresent());
        bounds = world.map().bounds();
        disabled = actor.hitPoints() == 0 && !actor.flagged(Flag.FIGHTS_WHILE_DYING);
        zones = world.zones().isEmpty()
                ? List.of()
                : Lists.where(
                        world.zones(),
                        each -> (each.zone().tall() || !CurrentSituation.flies(actor))
                                && ZoneReach.affects(world, each, actor)
                                && (each.zone().stops(Zone.Barrier.MOVEMENT)
                                        || each.zone().afloat()
                                        || !now.isImmuneTo(each.zone().keywords())));
        traps = actor.isHero() && !flying ? Lists.without(world.site().armedTraps(), world::isHidden) : List.of();
        inWater = new Lazy<>(() -> DerivedStats.swimSpeed(now).total() > 0 || now.flagged(Flag.WALKS_ON_WATER)
                ? 1
                : DerivedStats.skill(now, Skill.Use.SWIMMING).total() + 10 >= CALM_WATER ? 2 : 4);
        afloat = (ground.terrain(actor.at()).footing() == Terrain.Footing.WATER && !ZoneReach.bears(world, actor.at()))
                || ground.terrain(actor.at()).setting() == Terrain.Setting.UNDERWATER;
    }

    /** In feet. A creature that can only swim still flounders five feet on land. */
    int speed() {
        if (now.flagged(Flag.CANNOT_MOVE)) {
            return 0;
        }
        int swim = cachedStats.swim();
        int full = flying
                ? Math.max(cachedStats.speed(), cachedStats.fly())
                : swim > 0 && afloat ? swim : Math.max(cachedStats.speed(), swim > 0 ? Square.FEET : 0);
        return disabled ? Math.min(full, Math.max(1, full / 10) * Square.FEET) : full;
    }

    @Override
    public int cost(Square square) {
        int cost = bare(square);
        for (ZoneArea each : zones) {
            cost *= each.warning() || !each.squares().contains(square)
                    ? 1
                    : each.zone().stops(Zone.Barrier.MOVEMENT) ? 0 : each.zone().cost();
        }
        return Math.min(MOST_COST, cost);
    }

    private int bare(Square square) {
        if (ground.isFilled(square)) {
            return burrows && bounds.contains(square) && (passesWalls || !ground.blocksSight(square)) ? 1 : 0;
        }
        return switch (ground.terrain(square).footing()) {
            case OPEN -> 1;
            case SOLID -> passesWalls && bounds.contains(square) ? 1 : 0;
            case GAP -> flying ? 1 : 0;
            case OBSTACLE -> flying || burrows ? 1 : 0;
            case DIFFICULT -> flying || burrows || now.flagged(Flag.SURE_FOOTED) ? 1 : 2;
            case WATER ->
                flying
                                || Lists.any(
                                        zones,
                                        each -> each.zone().afloat()
                                                && each.squares().contains(square))
                        ? 1
                        : inWater.get();
        };
    }

    /** Whether it goes under or through whoever is in its way. */
    public boolean burrows() {
        return burrows;
    }

    /** Whether a flier could hang there. Nothing stops inside rock or furniture. */
    boolean allowsHovering(Area place) {
        return fits(place)
                && Lists.none(place.squares(), square -> ground.isFilled(square) || ground.blocksSight(square));
    }

    /** Whether a place would do something to it. */
    public boolean isHazardous(Area area) {
        if (area.width() == 1 && traps.isEmpty() && zones.isEmpty()) {
            return !flying && !ground.terrain(area.corner()).effects().isEmpty();
        }
        return (!traps.isEmpty() && Lists.any(traps, trap -> trap.area().overlaps(area)))
                || Lists.any(
                        area.squares(),
                        square -> (!flying && !ground.terrain(square).effects().isEmpty())
                                || (!zones.isEmpty()
                                        && Lists.any(
                                                zones,
                                                each -> !each.zone().effects().isEmpty()
                                                        && each.squares().contains(square))));
    }

    @Override
    public boolean hasLadder(Edge edge) {
        return ground.hasLadder(edge);
    }

    @Override
    public boolean allowsSqueezing() {
        return true;
    }

    @Override
    public int stride() {
        return flying || climbs || passesWalls ? 2 * GameMap.HIGHEST : 1;
    }

    @Override
    public boolean blocksSight(Square square) {
        return ground.blocksSight(square);
    }

    @Override
    public boolean blocksMovement(Edge edge) {
        boolean overLowWalls = flying || climbs || burrows;
        return !passesWalls && (overLowWalls ? ground.blocksAllMovement(edge) : ground.blocksMovement(edge));
    }

    @Override
    public boolean blocksSight(Edge edge) {
        return ground.blocksSight(edge);
    }

    @Override
    public int elevation(Square square) {
        return ground.elevation(square);
    }
}
