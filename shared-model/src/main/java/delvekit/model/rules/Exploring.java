package delvekit.model.rules;

import delvekit.model.content.EncounterTable;
import delvekit.model.content.Thing;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Optional;

/** A walk outside a fight: time passes, patrols move, loot and traps are come upon, and the party follows. */
final class Exploring implements Walk.Surroundings {
    private static final int PACES_IN_A_ROUND = 6;
    private static final int PACES_TO_A_GLANCE = 3;

    private final Play play;
    private final World world;
    private final Actor leader;
    private final Patrols patrols;

    /** The table of the wandering encounter that cut the walk short. */
    private Optional<EncounterTable> met = Optional.empty();

    Exploring(Play play, Actor leader) {
        this.play = play;
        this.leader = leader;
        world = play.world();
        patrols = new Patrols(world);
    }

    void walk(List<Square> steps) {
        List<Square> trail = new Walk(play, leader).along(steps, false, this);
        patrols.events().forEach(play::emit);
        Following.follow(play, leader, trail);
        world.map().all(Thing.Exit.class).stream()
                .filter(exit -> leader.area().contains(exit.at()))
                .findFirst()
                .ifPresentOrElse(
                        exit -> Party.travel(play, exit),
                        () -> met.ifPresent(table -> new Wanderers(play).meet(table, leader)));
    }

    @Override
    public boolean interrupts(Square step, int trail) {
        Progress progress = world.progress();
        int queued = progress.queued().size();
        if (world.isOverland()) {
            Clock.pass(play, GameTime.minutesOver(world, step) * GameTime.ROUNDS_A_MINUTE);
            met = new Wanderers(play).roll(step);
        } else if (progress.paces() + 1 >= PACES_IN_A_ROUND
                || progress.expedition().autoSearch()) {
            progress.setPaces(0);
            Clock.passRound(play);
        } else {
            progress.setPaces(progress.paces() + 1);
        }
        Piles.sweep(play, leader, Square.FEET);
        boolean discovered = (world.isOverland() || trail % PACES_TO_A_GLANCE == 0) && FogOfWar.explore(play);
        boolean eventful = discovered || met.isPresent() || progress.queued().size() > queued;
        patrols.step();
        return eventful;
    }

    @Override
    public boolean warns() {
        return new Searching(play).search(leader, world.progress().expedition().autoSearch() ? 20 : 10)
                || !new Noticing(play).watchers().isEmpty();
    }
}
