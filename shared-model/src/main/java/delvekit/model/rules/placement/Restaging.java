package delvekit.model.rules.placement;

import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Trap;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.world.Actor;
import delvekit.model.world.World;

/** Keeps what exists on the map in step with the story. */
public final class Restaging {
    private final Resolution resolution;
    private final World world;

    public Restaging(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Brings on and takes off the things whose conditions have changed. Anyone now in the way steps aside. */
    public void restage() {
        if (world.restage()) {
            resolution.unseen(() -> Displacement.makeRoom(resolution));
        }
    }

    /** A trap or a secret door is found. */
    public static void reveal(Resolution resolution, Actor finder, MapObject thing) {
        resolution.world().site().markFound(thing.id());
        resolution.emit(
                thing instanceof Trap trap
                        ? new Incident.TrapFound(finder.id(), trap.name())
                        : new Incident.SecretDoorFound(finder.id()));
        new Restaging(resolution).restage();
    }
}
