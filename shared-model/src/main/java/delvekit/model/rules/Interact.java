package delvekit.model.rules;

import delvekit.model.content.Item;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.Optional;

/** Opens or shuts a door, empties a chest, or talks to a creature. In a fight only doors can be worked, for five feet of movement. */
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
                                        world.actor(thing).map(Actor::area).orElse(Area.of(found.at(), 1)))))
                .orElse(false);
    }

    /** Why nothing would come of it even from beside the thing. */
    public Optional<String> futility(World world) {
        Thing found = world.map().thing(thing).orElse(null);
        if (found instanceof Thing.Door door) {
            return Turn.refuseIf(
                            door.key().isSet()
                                    && !world.isOpened(door)
                                    && !world.progress().carries(door.key()),
                            "It is locked, and needs " + world.module().of(Item.class, door.key()) + ".")
                    .or(() -> Turn.refuseIf(
                            world.isOpened(door)
                                    && world.standing().stream()
                                            .anyMatch(other -> other.area().contains(door.at())
                                                    && other.area()
                                                            .contains(
                                                                    door.edge().across())),
                            "Someone is in the doorway."));
        }
        if (world.battle().isPresent()) {
            return Optional.of("Not in the middle of a fight.");
        }
        if (found instanceof Thing.Chest) {
            return Turn.refuseIf(world.isOpened(found), "It is empty.");
        }
        return world.actor(thing)
                .map(other -> Turn.refuseIf(
                        other.isDown()
                                || other.stance() == Stance.HOSTILE
                                || !other.figure().conversation().isSet(),
                        other.name() + " has nothing to say."))
                .orElse(Optional.of("There is nothing to use there."));
    }

    @Override
    public Optional<String> refusal(World world) {
        return Turn.check(
                world,
                actor,
                user -> futility(world)
                        .or(() -> Turn.refuseIf(!reachesFrom(world, user.at()), "That is too far away."))
                        .or(() -> Turn.refuseIf(
                                Turn.movement(world, user) < DOOR_HALVES, user.name() + " has no movement left.")));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Thing found = world.map().thing(thing).orElseThrow();
        if (found instanceof Thing.Figure figure) {
            world.progress().speaker = thing;
            world.progress().queued.add(figure.conversation().id());
            return;
        }
        world.toggle(found);
        if (found instanceof Thing.Chest chest) {
            play.giveGold(chest.gold());
            chest.items().stream()
                    .filter(stack ->
                            world.module().find(Kind.ITEM, stack.item()).isPresent())
                    .forEach(stack -> play.give(stack.item(), stack.count()));
        } else {
            play.emit(new Event.DoorMoved(thing, world.isOpened(found)));
            Turn.walk(play, play.actor(actor), DOOR_HALVES);
        }
    }
}
