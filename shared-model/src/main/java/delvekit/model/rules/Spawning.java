package delvekit.model.rules;

import delvekit.model.content.Faction;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Staples;
import delvekit.model.state.Battle;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Brings creatures onto the map, takes them off, and changes their side. */
public final class Spawning {
    private final Play play;
    private final World world;
    private final Progress progress;

    Spawning(Play play) {
        this.play = play;
        world = play.world();
        progress = play.world().progress();
    }

    /** @param named makes the figure, given its id */
    Optional<Actor> bring(Function<String, Thing.Figure> named) {
        String id = Ids.free(
                Ids.derive(world.clock() + " " + progress.story().turn() + play.fresh("script", "spawn")),
                taken -> world.site().authored().thing(taken).isPresent()
                        || world.site().changes().gone().contains(taken));
        world.site().change(changes -> changes.plus(named.apply(id)));
        new Restaging(play).restage();
        world.actor(id).ifPresent(actor -> play.emit(new Event.Appeared(id, Optional.of(actor.area()))));
        return world.actor(id);
    }

    /** It becomes a bystander. */
    void pacify(Actor actor) {
        changeSide(actor, Staples.bystanders(world.module()));
    }

    void changeSide(Actor actor, Ref<Faction> side) {
        world.population()
                .recast(
                        actor,
                        actor.placed(),
                        actor.isHero(),
                        actor.state()
                                .withProvoked(false)
                                .withTaught(actor.state().taught().withSide(side)));
    }

    void remove(Actor actor) {
        if (actor.isHero()) {
            new Companions(play).leave(actor);
        }
        world.site().change(changes -> changes.without(actor.id()));
        world.population()
                .setSummoned(Lists.without(world.summoned(), each -> each.id().equals(actor.id())));
        new Restaging(play).restage();
        play.unseen(() -> world.battle().ifPresent(fight -> mendOrder(play, fight)));
        play.emit(new Event.Appeared(actor.id(), Optional.empty()));
    }

    static void mendOrder(Play play, Battle fight) {
        World world = play.world();
        List<Battle.Slot> kept = fight.order().stream()
                .filter(slot -> world.actor(slot.actor())
                        .filter(actor -> actor.stance() != Stance.NEUTRAL
                                || fight.actors().stream()
                                        .flatMap(id -> world.actor(id).stream())
                                        .anyMatch(actor::opposes))
                        .isPresent())
                .toList();
        if (kept.size() < fight.order().size()) {
            List<Actor> neutral = Lists.minus(fight.order(), kept).stream()
                    .flatMap(slot -> world.actor(slot.actor()).stream())
                    .toList();
            neutral.forEach(actor -> play.notice(actor.name() + " is now neutral, and has left the fight."));
            int removed = fight.order().size() - kept.size() - neutral.size();
            if (removed > 0) {
                play.notice(Words.count(removed, "creature") + " left the fight, having been removed."
                        + (world.actor(fight.current()).isEmpty() ? " The turn passes to the next." : ""));
            }
        }
        Battle mended = fight.withOrder(kept);
        if (!mended.actors().contains(fight.current())) {
            Optional<String> next = fight.actors().stream()
                    .dropWhile(id -> !id.equals(fight.current()))
                    .filter(mended.actors()::contains)
                    .findFirst();
            mended = mended.turnOf(
                    new Battle.Place(
                            next.or(mended.actors().stream()::findFirst).orElse(""), 0),
                    fight.round() + (next.isPresent() ? 0 : 1));
        }
        world.setBattle(Optional.of(mended));
    }
}
