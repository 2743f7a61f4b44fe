package delvekit.model.rules.placement;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.Lever;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.query.CurrentSituation;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.script.Value;
import delvekit.model.text.LogLine;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** What levers and pressure plates do to their doors and variables, alone or in a sequence. */
public final class Mechanisms {
    private final Resolution resolution;
    private final World world;

    public Mechanisms(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Whether someone stands in both of its sides at once, so that it cannot shut. */
    public static boolean isHeldOpen(World world, Door door) {
        return world.isOpened(door)
                && world.ground().floorplan().edgesOf(door).stream()
                        .anyMatch(edge -> world.actorsIn(Area.of(edge.square(), 1)).stream()
                                .anyMatch(other ->
                                        other.isStanding() && other.area().contains(edge.across())));
    }

    public static boolean hasPlate(World world, Square square) {
        return world.ground().placement().all(Lever.class).stream()
                .anyMatch(lever -> lever.plate() && lever.at().equals(square));
    }

    private List<Lever> levers() {
        return world.ground().placement().all(Lever.class);
    }

    public void swing(Door door) {
        world.toggle(door);
        resolution.emit(new Event.DoorMoved(door.id(), world.isOpened(door)));
    }

    /** Puts one down or up, with all that follows from that but its triggers. */
    public void set(Lever lever, boolean down) {
        if (world.isOpened(lever) == down) {
            return;
        }
        if (lever.isInSequence()) {
            advance(lever, down);
            return;
        }
        world.toggle(lever);
        note(lever, down);
        for (Door door : doorsOf(List.of(lever))) {
            // A door with several plates needs them all.
            boolean held = levers().stream()
                    .filter(other -> other.plate()
                            && !other.isInSequence()
                            && other.doors().contains(door.id()))
                    .allMatch(world::isOpened);
            if (!lever.plate() || world.isOpened(door) == (door.startsOpen() == held)) {
                swing(door);
            }
        }
    }

    private void advance(Lever lever, boolean down) {
        List<Lever> fellows = lever.fellows(levers());
        boolean wasSolved = isSolved(fellows);
        if (down && wasSolved) {
            return;
        }
        if (down
                && lever.turn() > 0
                && fellows.stream()
                        .allMatch(
                                other -> other.turn() == 0 || other.turn() >= lever.turn() || world.isOpened(other))) {
            world.toggle(lever);
        } else {
            fellows.stream()
                    .filter(each -> world.isOpened(each) && !each.once())
                    .forEach(world::toggle);
            resolution.emit(new Event.Announced(LogLine.MECHANISM_RESETS, true));
        }
        if (isSolved(fellows) != wasSolved) {
            fellows.forEach(each -> note(each, !wasSolved));
            doorsOf(fellows).forEach(this::swing);
            if (!wasSolved) {
                resolution.emit(new Event.Announced(LogLine.MECHANISM_TURNS));
            }
        }
    }

    private boolean isSolved(List<Lever> sequence) {
        return sequence.stream().anyMatch(world::isOpened)
                && sequence.stream().allMatch(lever -> lever.turn() == 0 || world.isOpened(lever));
    }

    private List<Door> doorsOf(List<Lever> levers) {
        return world.site().authored().all(Door.class).stream()
                .filter(door -> levers.stream().anyMatch(lever -> lever.doors().contains(door.id()))
                        && world.holds(door.when())
                        && !isHeldOpen(world, door))
                .toList();
    }

    private void note(Lever lever, boolean down) {
        if (!lever.scriptName().isEmpty()) {
            world.progress().setStory(world.progress().story().with(lever.scriptName(), new Value.Flag(down)));
        }
    }

    /**
     * After a step. Says whether a plate moved, since a door on the way may have shut.
     *
     * @param from where it stood before
     */
    public boolean tread(Actor walker, Area from) {
        boolean moved = false;
        for (Lever plate : levers()) {
            // One in a sequence answers only to a step, or it would go down again under whoever had just reset it.
            if (plate.plate()
                    && plate.isInSequence()
                    && !world.isOpened(plate)
                    && presses(walker, plate)
                    && !from.contains(plate.at())) {
                move(plate, true, walker);
                moved = true;
            }
        }
        return weigh() || moved;
    }

    /** Catches every plate up with what is on it, and says whether one moved. */
    public boolean weigh() {
        boolean moved = false;
        for (Lever plate : levers()) {
            if (plate.plate() && !plate.isInSequence() && !(plate.once() && world.isOpened(plate))) {
                Optional<Actor> standing = world.actorsIn(Area.of(plate.at(), 1)).stream()
                        .filter(actor -> presses(actor, plate))
                        .findFirst();
                boolean down = standing.isPresent()
                        || world.traces().piles().stream()
                                .anyMatch(pile -> pile.at().equals(plate.at()));
                if (down != world.isOpened(plate)) {
                    move(plate, down, standing.orElseGet(new ScriptTargets(world)::leader));
                    moved = true;
                }
            }
        }
        return moved;
    }

    private static boolean presses(Actor actor, Lever plate) {
        return actor.area().contains(plate.at()) && actor.isPresent() && !CurrentSituation.flies(actor);
    }

    private void move(Lever plate, boolean down, Actor who) {
        resolution.emit(new Event.Announced(down ? LogLine.PLATE_SINKS : LogLine.PLATE_RISES));
        set(plate, down);
        ScriptQueue.fire(resolution, down ? ScriptTrigger.USED : ScriptTrigger.LEFT, who, plate);
    }
}
