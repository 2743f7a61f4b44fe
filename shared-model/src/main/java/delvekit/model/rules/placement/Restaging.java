package delvekit.model.rules.placement;

import delvekit.model.rules.Resolution;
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
}
