package delvekit.model.rules;

import delvekit.model.content.Device;
import delvekit.model.content.Flag;
import delvekit.model.content.Hook;
import delvekit.model.content.Item;
import delvekit.model.content.Lockable;
import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.script.Value;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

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
                        .map(found -> found instanceof Thing.Door door
                                ? area.contains(door.at())
                                        || area.contains(door.edge().across())
                                : world.touches(
                                        area,
                                        world.actor(thing)
                                                .map(Actor::area)
                                                .orElse(MapGround.areaOf(world.module(), found)))))
                .orElse(false);
    }

    /** Why nothing would come of it even from beside the thing. */
    public Optional<Text> futility(World world) {
        Thing found = world.map().thing(thing).orElse(null);
        if (found instanceof Thing.Door door) {
            return Turn.refuseIf(door.barred(), Refusal.WILL_NOT_BUDGE)
                    .or(() -> locked(world, door))
                    .or(() -> Turn.refuseIf(isHeldOpen(world, door), Refusal.SOMEONE_IS_IN_DOORWAY));
        }
        if (found instanceof Device.Lever lever) {
            return Turn.refuseIf(lever.once() && world.isOpened(lever), Refusal.STUCK_FAST);
        }
        if (found instanceof Thing.Chest chest) {
            return locked(world, chest);
        }
        if (world.battle().isPresent()) {
            return Optional.of(Refusal.NOT_IN_MIDDLE_OF_FIGHT);
        }
        if (found instanceof Thing.Scenery && answers(found, Hook.Occasion.USED)) {
            return Optional.empty();
        }
        if (found instanceof Device.Trap trap && !world.isHidden(trap)) {
            return Turn.refuseIf(world.isOpened(trap), Refusal.HARMLESS_NOW);
        }
        return world.actor(thing)
                .map(other -> Turn.refuseIf(
                                other.isDown()
                                        || other.stance() == Stance.HOSTILE
                                        || (!other.placed().conversation().isSet()
                                                && !answers(other.placed(), Hook.Occasion.TALKED_TO))
                                        || other.isHero(),
                                Refusal.HAS_NOTHING_TO_SAY.with(other.name()))
                        .or(() -> world.actor(actor)
                                .filter(user -> user.flagged(Flag.INVISIBLE) && !other.flagged(Flag.SEES_INVISIBLE))
                                .map(user -> Refusal.WILL_NOT_DEAL_WITH_SOMEONE.with(other.name()))))
                .orElse(Optional.of(Refusal.NOTHING_TO_USE_THERE));
    }

    public static boolean answers(Thing thing, Hook.Occasion occasion) {
        return thing.scripting().triggers().stream().anyMatch(hook -> hook.on() == occasion);
    }

    private static boolean isHeldOpen(World world, Thing.Door door) {
        return world.isOpened(door)
                && world.standing().stream()
                        .anyMatch(other -> other.area().contains(door.at())
                                && other.area().contains(door.edge().across()));
    }

    private static <T extends Thing & Lockable> boolean needsPicking(World world, T shut) {
        return shut.hasLock()
                && !world.isOpened(shut)
                && !world.site().isUnlocked(shut.id())
                && !world.progress().carries(shut.key());
    }

    /** A lock can be tried again and again, so the party's best takes 20. */
    private static <T extends Thing & Lockable> Optional<Text> locked(World world, T shut) {
        if (!needsPicking(world, shut)) {
            return Optional.empty();
        }
        Text key = shut.key().isSet()
                ? Refusal.AND_NEEDS.with(world.module().shownName(Item.class, shut.key()))
                : Text.NONE;
        int most = 20
                + PartySkills.skill(world, PartySkills.best(world, Skill.Use.PICKING_LOCKS), Skill.Use.PICKING_LOCKS)
                        .total();
        return Turn.refuseIf(shut.lock() == 0, Refusal.IT_IS_LOCKED.with(key))
                .or(() -> Turn.refuseIf(world.battle().isPresent(), Refusal.LOCKED_AND_THERE_IS_NO_TIME))
                .or(() -> Turn.refuseIf(
                        most < shut.lock(), Refusal.LOCKED_NOBODY_CAN_PICK_IT.with(key, most, shut.lock())));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(
                world,
                actor,
                user -> futility(world)
                        .or(() -> Turn.refuseIf(!reachesFrom(world, user.at()), Refusal.TOO_FAR_AWAY))
                        .or(() -> Turn.refuseIf(
                                Turn.movement(world, user) < DOOR_HALVES
                                        && world.map()
                                                .thing(thing)
                                                .filter(Thing.Chest.class::isInstance)
                                                .isEmpty(),
                                Refusal.HAS_NO_MOVEMENT_LEFT.with(user.name()))));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Thing found = world.map().thing(thing).orElseThrow();
        if (found instanceof Thing.Figure figure) {
            Cues.run(play, figure.conversation(), actor, thing);
            Cues.fire(play, Hook.Occasion.TALKED_TO, play.actor(actor), found);
            return;
        } else if (found instanceof Thing.Chest chest) {
            open(play, chest);
        } else if (found instanceof Device.Trap trap) {
            new Devices(play).disarm(trap);
        } else {
            if (found instanceof Thing.Door door) {
                unlock(play, door);
                swing(play, door);
            } else if (found instanceof Device.Lever lever) {
                pull(play, lever);
            }
            ActionSpending.walk(play, play.actor(actor), DOOR_HALVES);
        }
        Cues.fire(play, Hook.Occasion.USED, play.actor(actor), found);
    }

    private static <T extends Thing & Lockable> void unlock(Play play, T shut) {
        if (needsPicking(play.world(), shut)) {
            play.emit(new Incident.LockPicked(
                    PartySkills.best(play.world(), Skill.Use.PICKING_LOCKS).id()));
        }
        if (shut.hasLock()) {
            play.world().site().unlock(shut.id());
        }
    }

    private static void swing(Play play, Thing.Door door) {
        play.world().toggle(door);
        play.emit(new Event.DoorMoved(door.id(), play.world().isOpened(door)));
    }

    private void open(Play play, Thing.Chest chest) {
        World world = play.world();
        Actor opener = play.actor(actor);
        if (!world.isOpened(chest)) {
            unlock(play, chest);
            world.toggle(chest);
            Spoils.of(play, chest);
            play.emit(new Event.DoorMoved(chest.id(), true));
            if (!chest.trap().isEmpty()) {
                new Devices(play).openTrapped(chest, opener);
            }
            if (Loot.open(world, opener, thing).isEmpty()) {
                Piles.looted(play, opener, chest);
            }
        }
        play.emit(new Event.Opened(thing));
    }

    private void pull(Play play, Device.Lever lever) {
        World world = play.world();
        world.toggle(lever);
        play.emit(new Incident.LeverMoved(actor, world.isOpened(lever)));
        world.site().authored().all(Thing.Door.class).stream()
                .filter(door ->
                        lever.doors().contains(door.id()) && world.holds(door.when()) && !isHeldOpen(world, door))
                .forEach(door -> swing(play, door));
        if (!lever.scriptName().isEmpty()) {
            world.progress()
                    .setStory(world.progress().story().with(lever.scriptName(), new Value.Flag(world.isOpened(lever))));
        }
    }
}
