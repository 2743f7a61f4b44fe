package delvekit.model.rules.command;

import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.module.WallKinds;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.LootInReach;
import delvekit.model.query.PartySkills;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.TrapResolver;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.loot.LootGenerator;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works a door or a lever, opens a container, disarms a trap, or talks to a creature. In a fight only doors, levers and
 * containers can be worked, the first two for five feet of movement.
 */
public record Interact(String actor, String thing) implements Command {
    private static final int DOOR_HALVES = 2;

    /** Whether a creature standing on a square could reach the thing. */
    public boolean reachesFrom(World world, Square square) {
        return world.actor(actor)
                .map(user -> user.areaAt(square))
                .flatMap(area -> world.map()
                        .thing(thing)
                        .map(found -> found instanceof Door door
                                ? isBeside(world, area, door)
                                : world.actor(thing)
                                        .map(other -> world.touches(area, other.area())
                                                || isAcrossACounter(world, area, other.area()))
                                        .orElseGet(() -> world.touches(area, MapGround.areaOf(world.module(), found)))))
                .orElse(false);
    }

    /** People talk over a counter or a table. */
    private static boolean isAcrossACounter(World world, Area area, Area other) {
        Square from = area.nearestTo(other.corner());
        return area.feetTo(other) == 2 * Square.FEET
                && from.lineTo(other.nearestTo(from)).stream()
                        .anyMatch(between -> world.ground().cost(between) == 0)
                && Sight.between(world.ground(), area, other);
    }

    private static boolean isBeside(World world, Area area, Door door) {
        return door.points().isEmpty()
                ? area.contains(door.at()) || area.contains(door.edge().across())
                : area.grown(2).overlaps(MapGround.areaOf(world.module(), door))
                        && world.site().sidesOf(door).stream().anyMatch(area::contains);
    }

    /** Why nothing would come of it even from beside the thing. A trigger that runs first may yet unlock it. */
    public Optional<Text> futility(World world) {
        return obstacle(world)
                .filter(unused -> world.map()
                        .thing(thing)
                        .filter(found -> isGuardable(world, found)
                                && ScriptQueue.awaits(world, ScriptTrigger.BEFORE_USE, found, List.of()))
                        .isEmpty());
    }

    /** Nothing guards the shutting of a door, or a second look into a container. */
    private static boolean isGuardable(World world, MapObject found) {
        return found instanceof Lockable
                ? !world.isOpened(found) || world.site().isLocked(found)
                : found instanceof Lever lever ? !lever.plate() : isUsableProp(found);
    }

    Optional<Text> obstacle(World world) {
        MapObject found = world.map().thing(thing).orElse(null);
        if (found instanceof Door door) {
            return ActionEconomy.refuseIf(door.barred(), Refusal.WILL_NOT_BUDGE)
                    .or(() -> locked(world, door))
                    .or(() ->
                            ActionEconomy.refuseIf(Mechanisms.isHeldOpen(world, door), Refusal.SOMEONE_IS_IN_DOORWAY));
        }
        if (found instanceof Lever lever) {
            return ActionEconomy.refuseIf(lever.plate(), Refusal.NOTHING_TO_USE_THERE)
                    .or(() -> ActionEconomy.refuseIf(
                            (lever.once() || lever.isInSequence()) && world.isOpened(lever),
                            lever.once() ? Refusal.STUCK_FAST : Refusal.ALREADY_PULLED));
        }
        if (found instanceof Chest chest) {
            return locked(world, chest);
        }
        if (world.battle().isPresent()) {
            return Optional.of(Refusal.NOT_IN_MIDDLE_OF_FIGHT);
        }
        if (isUsableProp(found)) {
            return Optional.empty();
        }
        if (found instanceof Trap trap && !world.isHidden(trap)) {
            return ActionEconomy.refuseIf(world.isOpened(trap), Refusal.HARMLESS_NOW);
        }
        return world.actor(thing)
                .map(other -> ActionEconomy.refuseIf(
                                other.isDown()
                                        || other.stance() == Stance.HOSTILE
                                        || (!other.placed().conversation().isSet()
                                                && !answers(other.placed(), ScriptTrigger.TALKED_TO))
                                        || other.isHero(),
                                Refusal.HAS_NOTHING_TO_SAY.with(other.name()))
                        .or(() -> world.actor(actor)
                                .filter(user -> user.flagged(Flag.INVISIBLE) && !other.flagged(Flag.SEES_INVISIBLE))
                                .map(user -> Refusal.WILL_NOT_DEAL_WITH_SOMEONE.with(other.name()))))
                .orElse(Optional.of(Refusal.NOTHING_TO_USE_THERE));
    }

    /** Scenery is only scenery until a trigger listens for its use. */
    public static boolean isUsableProp(@Nullable MapObject thing) {
        return thing instanceof PlacedProp
                && (answers(thing, ScriptTrigger.USED) || answers(thing, ScriptTrigger.BEFORE_USE));
    }

    public static boolean answers(MapObject thing, ScriptTrigger occasion) {
        return ScriptHook.any(thing.scripting().triggers(), occasion);
    }

    private static <T extends MapObject & Lockable> boolean needsPicking(World world, T shut) {
        return world.site().isLocked(shut) && !world.progress().carries(shut.key());
    }

    /** A lock can be tried again and again, so the party's best takes 20. */
    private static <T extends MapObject & Lockable> Optional<Text> locked(World world, T shut) {
        if (!needsPicking(world, shut)) {
            return Optional.empty();
        }
        Text key = shut.key().isSet()
                ? Refusal.AND_NEEDS.with(world.module().shownName(Item.class, shut.key()))
                : Text.NONE;
        int most = 20
                + PartySkills.skill(world, PartySkills.best(world, Skill.Use.PICKING_LOCKS), Skill.Use.PICKING_LOCKS)
                        .total();
        return ActionEconomy.refuseIf(shut.lock() == 0, Refusal.IT_IS_LOCKED.with(key))
                .or(() -> ActionEconomy.refuseIf(world.battle().isPresent(), Refusal.LOCKED_AND_THERE_IS_NO_TIME))
                .or(() -> ActionEconomy.refuseIf(
                        most < shut.lock(), Refusal.LOCKED_NOBODY_CAN_PICK_IT.with(key, most, shut.lock())));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                user -> futility(world)
                        .or(() -> ActionEconomy.refuseIf(!reachesFrom(world, user.at()), Refusal.TOO_FAR_AWAY))
                        .or(() -> ActionEconomy.refuseIf(
                                ActionEconomy.movement(world, user) < DOOR_HALVES
                                        && world.map()
                                                .thing(thing)
                                                .filter(Chest.class::isInstance)
                                                .isEmpty(),
                                Refusal.HAS_NO_MOVEMENT_LEFT.with(user.name()))));
    }

    @Override
    public void perform(Resolution resolution) {
        Optional<MapObject> found = resolution.world().map().thing(thing);
        if (!isGuardable(resolution.world(), found.orElseThrow())
                || !ScriptQueue.holdUp(resolution, ScriptTrigger.BEFORE_USE, resolution.actor(actor), found)) {
            goAhead(resolution);
        }
    }

    void goAhead(Resolution resolution) {
        World world = resolution.world();
        MapObject found = world.map().thing(thing).orElseThrow();
        if (found instanceof PlacedCreature placed) {
            ScriptQueue.run(resolution, placed.conversation(), actor, thing);
            ScriptQueue.fire(resolution, ScriptTrigger.TALKED_TO, resolution.actor(actor), found);
            return;
        } else if (found instanceof Chest chest) {
            open(resolution, chest);
        } else if (found instanceof Trap trap) {
            new TrapResolver(resolution).disarm(trap);
        } else {
            if (found instanceof Door door) {
                unlock(resolution, door);
                new Mechanisms(resolution).swing(door);
                if (!door.trap().isEmpty()
                        && world.isOpened(door)
                        && world.site().markTrapSpent(door.id())) {
                    new TrapResolver(resolution)
                            .openTrapped(door, new WallKinds(world.module()).nameOf(door), resolution.actor(actor));
                }
            } else if (found instanceof Lever lever) {
                resolution.emit(new Incident.LeverMoved(actor, !world.isOpened(lever)));
                new Mechanisms(resolution).set(lever, !world.isOpened(lever));
            }
            ActionSpending.walk(resolution, resolution.actor(actor), DOOR_HALVES);
        }
        ScriptQueue.fire(resolution, ScriptTrigger.USED, resolution.actor(actor), found);
    }

    private static <T extends MapObject & Lockable> void unlock(Resolution resolution, T shut) {
        if (needsPicking(resolution.world(), shut)) {
            resolution.emit(new Incident.LockPicked(PartySkills.best(resolution.world(), Skill.Use.PICKING_LOCKS)
                    .id()));
        }
        if (shut.hasLock() || resolution.world().site().isLocked(shut)) {
            resolution.world().site().unlock(shut.id());
        }
    }

    private void open(Resolution resolution, Chest chest) {
        World world = resolution.world();
        Actor opener = resolution.actor(actor);
        unlock(resolution, chest);
        if (!world.isOpened(chest)) {
            world.toggle(chest);
            LootGenerator.of(resolution, chest);
            resolution.emit(new Event.DoorMoved(chest.id(), true));
            if (!chest.trap().isEmpty()) {
                new TrapResolver(resolution).openTrapped(chest, chest.name(), opener);
            }
            if (LootInReach.open(world, opener, thing).isEmpty()) {
                LootDrops.looted(resolution, opener, chest);
            }
        }
        resolution.emit(new Event.Opened(thing));
    }
}
