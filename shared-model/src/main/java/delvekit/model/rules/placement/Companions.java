package delvekit.model.rules.placement;

import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.DefaultEntries;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;

/** Creatures that join the party, and heroes who leave it. */
public final class Companions {
    private static final int LARGEST_PARTY = 8;

    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;

    public Companions(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
        progress = resolution.world().progress();
    }

    public void join(Actor actor) {
        if (actor.isHero()) {
            return;
        }
        if (world.heroes().size() >= LARGEST_PARTY
                || world.site().authored().thing(actor.id()).isEmpty()) {
            throw new BadInput(
                    world.heroes().size() >= LARGEST_PARTY
                            ? "The party is full, with " + LARGEST_PARTY + "."
                            : "A summoned creature cannot join the party.");
        }
        PlacedCreature placed = actor.placed()
                .withWhen(StoryCondition.ALWAYS)
                .withEncounter(Ref.none())
                .withPatrol(List.of());
        world.site().change(changes -> changes.without(actor.id()));
        progress.setSaga(
                progress.saga().withCompanions(Lists.plus(progress.saga().companions(), placed)));
        world.population().recast(actor, placed, true, actor.state().withProvoked(false));
        new Restaging(resolution).restage();
        resolution.emit(new Event.Announced(LogLine.JOINS_THE_PARTY.with(actor.name())));
    }

    public void leave(Actor hero) {
        if (!hero.isHero()) {
            return;
        }
        if (world.heroes().size() == 1) {
            throw new BadInput("The last hero cannot leave the party.");
        }
        handOverLedger(world, hero);
        PlacedCreature placed = hero.placed().withAt(hero.at()).withFaction(DefaultEntries.bystanders(world.module()));
        progress.setSaga(progress.saga()
                .withCompanions(Lists.without(
                        progress.saga().companions(), each -> each.id().equals(hero.id())))
                .withDeparted(Lists.plus(Lists.without(progress.saga().departed(), hero.id()::equals), hero.id())));
        world.site().change(changes -> changes.without(hero.id()).plus(placed));
        world.population()
                .recast(
                        hero,
                        placed,
                        false,
                        hero.state().withTaught(hero.state().taught().withSide(Ref.none())));
        new Restaging(resolution).restage();
        resolution.emit(new Event.Announced(LogLine.LEAVES_THE_PARTY.with(hero.name())));
    }

    /** The charges that the party has spent stay spent when the hero who keeps their count leaves. */
    static void handOverLedger(World world, Actor leaving) {
        Actor heir = Lists.without(world.heroes(), leaving::equals).get(0);
        leaving.tallies()
                .all(Tally.Sort.CHARGES)
                .forEach(item -> heir.tallies()
                        .add(Tally.Sort.CHARGES, item, leaving.tallies().get(Tally.Sort.CHARGES, item)));
        leaving.tallies().clear(Tally.Sort.CHARGES);
    }
}
