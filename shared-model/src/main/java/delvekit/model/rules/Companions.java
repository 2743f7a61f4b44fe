package delvekit.model.rules;

import delvekit.model.content.Proviso;
import delvekit.model.content.Thing;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Staples;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import java.util.List;

/** Creatures that join the party, and heroes who leave it. */
public final class Companions {
    private static final int LARGEST_PARTY = 8;

    private final Play play;
    private final World world;
    private final Progress progress;

    Companions(Play play) {
        this.play = play;
        world = play.world();
        progress = play.world().progress();
    }

    void join(Actor actor) {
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
        Thing.Figure figure = actor.placed()
                .withWhen(Proviso.ALWAYS)
                .withEncounter(Ref.none())
                .withPatrol(List.of());
        world.site().change(changes -> changes.without(actor.id()));
        progress.setSaga(
                progress.saga().withCompanions(Lists.plus(progress.saga().companions(), figure)));
        world.population().recast(actor, figure, true, actor.state().withProvoked(false));
        new Restaging(play).restage();
        play.emit(new Event.Announced(LogLine.JOINS_THE_PARTY.with(actor.name())));
    }

    void leave(Actor hero) {
        if (!hero.isHero()) {
            return;
        }
        if (world.heroes().size() == 1) {
            throw new BadInput("The last hero cannot leave the party.");
        }
        handOverLedger(world, hero);
        Thing.Figure figure = hero.placed().withAt(hero.at()).withFaction(Staples.bystanders(world.module()));
        progress.setSaga(progress.saga()
                .withCompanions(Lists.without(
                        progress.saga().companions(), each -> each.id().equals(hero.id())))
                .withDeparted(Lists.plus(Lists.without(progress.saga().departed(), hero.id()::equals), hero.id())));
        world.site().change(changes -> changes.without(hero.id()).plus(figure));
        world.population()
                .recast(
                        hero,
                        figure,
                        false,
                        hero.state().withTaught(hero.state().taught().withSide(Ref.none())));
        new Restaging(play).restage();
        play.emit(new Event.Announced(LogLine.LEAVES_THE_PARTY.with(hero.name())));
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
