package delvekit.model.rules.exploration;

import delvekit.model.content.Flag;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.LootRolls;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.state.PartyState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Encounters by chance: on an overland map, and wherever the party rests. */
public final class WanderingEncounters {
    private static final int LARGEST_BAND = 12;
    private static final int APART_FEET = 35;
    /** Of the chance, when everyone is invisible. */
    private static final double SPARED = 0.75;

    private static final int FINE = 10_000;
    private final Resolution resolution;
    private final World world;

    public WanderingEncounters(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** The table of whatever the party meets on a square. */
    public Optional<EncounterTable> roll(Square square) {
        List<Actor> living = Lists.without(world.heroes(), Actor::isDead);
        double unseen =
                living.stream().filter(hero -> hero.flagged(Flag.INVISIBLE)).count() / (double) living.size();
        return world.map()
                .overland()
                .riskOn(world.ground().terrainRef(square))
                .filter(risk -> world.isOverland()
                        && !world.progress().expedition().rigging().calm()
                        && resolution.die("wandering/" + world.clock() + "/" + square, FINE)
                                <= risk.chance() / 100.0 * FINE * (1 - SPARED * unseen))
                .flatMap(risk -> world.module().find(Kind.ENCOUNTER_TABLE, risk.table()))
                .filter(table -> !table.meetings().isEmpty()
                        && world.module().find(Kind.MAP, table.battleground()).isPresent());
    }

    /** The table of whatever disturbs a rest on an ordinary map. */
    public Optional<EncounterTable> rollAtRest() {
        Atmosphere here = world.map().atmosphere();
        return world.module()
                .find(Kind.ENCOUNTER_TABLE, here.disturbers())
                .filter(table -> !table.meetings().isEmpty()
                        && !world.progress().expedition().rigging().calm()
                        && resolution.die("rest/" + world.clock(), 100) <= here.disturbance());
    }

    public void meet(EncounterTable table, Actor leader) {
        LootRolls lootRolls = new LootRolls(resolution, "meeting/" + world.clock());
        EncounterTable.Meeting meeting = lootRolls.draw(table.meetings(), EncounterTable.Meeting::weight);
        List<Actor> met = new ArrayList<>();
        if (!meeting.creatures().isEmpty()) {
            if (world.isOverland()) {
                PartyState.Place back = new PartyState.Place(world.mapRef(), leader.at());
                world.archive().renew(table.battleground().narrow());
                Travel.travel(
                        resolution,
                        table.battleground().narrow(),
                        () -> world.map().start());
                world.progress().setExpedition(world.progress().expedition().withWayBack(Optional.of(back)));
            }
            Square afar = lootRolls.draw(farSquares(leader), square -> 1);
            for (EncounterTable.Band band : meeting.creatures()) {
                for (int left = Math.min(LARGEST_BAND, Math.max(1, lootRolls.roll(band.count()))); left > 0; left--) {
                    resolution.unseen(() -> new Spawning(resolution)
                            .bring(id -> PlacedCreature.of(id, afar, band.creature(), meeting.faction()))
                            .ifPresent(met::add));
                }
            }
            met.stream().filter(actor -> actor.stance() == Stance.HOSTILE).forEach(resolution::rouse);
        }
        ScriptQueue.run(
                resolution,
                meeting.conversation(),
                leader.id(),
                met.isEmpty() ? "" : met.get(0).id());
    }

    private List<Square> farSquares(Actor leader) {
        List<Routes.Route> routes = Pathfinding.safe(world, leader, Routes.halves(APART_FEET))
                .all()
                .filter(route -> Sight.between(world.ground(), leader.at(), route.end()))
                .toList();
        return routes.subList(routes.size() * 4 / 5, routes.size()).stream()
                .map(Routes.Route::end)
                .toList();
    }
}
