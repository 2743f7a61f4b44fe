package delvekit.model.rules;

/** Keeps what exists on the map in step with the story. */
public final class Restaging {
    private final Play play;
    private final World world;

    Restaging(Play play) {
        this.play = play;
        world = play.world();
    }

    /** Brings on and takes off the things whose conditions have changed. Anyone now in the way steps aside. */
    void restage() {
        if (world.restage()) {
            play.unseen(() -> MakingRoom.makeRoom(play));
        }
    }
}
