package delvekit.model.rules.exploration;

import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.grid.Square;
import delvekit.model.query.GameTime;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Walking;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** A walk outside a fight: time passes, patrols move, loot and traps are come upon, and the party follows. */
public final class Exploring implements Walking.Surroundings {
    private static final int PACES_IN_A_ROUND = 6;
    private static final int PACES_TO_A_GLANCE = 3;

    private final Resolution resolution;
    private final World world;
    private final Actor leader;
    private final Patrols patrols;

    /** The table of the wandering encounter that cut the walk short. */
    private Optional<EncounterTable> met = Optional.empty();

    public Exploring(Resolution resolution, Actor leader) {
        this.resolution = resolution;
        this.leader = leader;
        world = resolution.world();
        patrols = new Patrols(world);
    }

    public void walk(List<Square> steps) {
        List<Square> trail = new Walking(resolution, leader).along(steps, false, this);
        patrols.events().forEach(resolution::emit);
        Following.follow(resolution, leader, trail);
        world.map().all(MapExit.class).stream()
                .filter(exit -> leader.area().contains(exit.at()))
                .findFirst()
                .ifPresentOrElse(
                        exit -> {
                            if (!ScriptQueue.holdUp(resolution, ScriptTrigger.BEFORE_EXIT, leader, Optional.of(exit))) {
                                Travel.travel(resolution, exit);
                            }
                        },
                        () -> met.ifPresent(table -> new WanderingEncounters(resolution).meet(table, leader)));
    }

    @Override
    public boolean interrupts(Square step, int trail) {
        GameProgress progress = world.progress();
        int queued = progress.queued().size();
        if (world.isOverland()) {
            PassingTime.pass(resolution, GameTime.minutesOver(world, step) * GameTime.ROUNDS_A_MINUTE);
            met = new WanderingEncounters(resolution).roll(step);
        } else if (progress.paces() + 1
                        >= PACES_IN_A_ROUND / (progress.expedition().marching().sneaking() ? 2 : 1)
                || progress.expedition().autoSearch()) {
            progress.setPaces(0);
            PassingTime.passRound(resolution);
        } else {
            progress.setPaces(progress.paces() + 1);
        }
        LootDrops.sweep(resolution, leader, Square.FEET);
        boolean discovered = (world.isOverland() || trail % PACES_TO_A_GLANCE == 0) && FogOfWar.explore(resolution);
        boolean eventful = discovered || met.isPresent() || progress.queued().size() > queued;
        patrols.step();
        return eventful;
    }

    @Override
    public boolean warns() {
        return new Searching(resolution)
                        .search(leader, world.progress().expedition().autoSearch() ? 20 : 10)
                || !new Noticing(resolution).watchers().isEmpty();
    }
}
