package delvekit.model.rules.placement;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.DefaultEntries;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.state.Battle;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Brings creatures onto the map, takes them off, and changes their side. */
public final class Spawning {
    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;

    public Spawning(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
        progress = resolution.world().progress();
    }

    /** @param named makes the figure, given its id */
    public Optional<Actor> bring(Function<String, PlacedCreature> named) {
        String id = Ids.free(
                Ids.derive(world.clock() + " " + progress.story().turn() + resolution.fresh("script", "spawn")),
                taken -> world.site().authored().thing(taken).isPresent()
                        || world.site().changes().gone().contains(taken));
        world.site().change(changes -> changes.plus(named.apply(id)));
        new Restaging(resolution).restage();
        world.actor(id).ifPresent(actor -> resolution.emit(new Event.Appeared(id, Optional.of(actor.area()))));
        return world.actor(id);
    }

    /** It becomes a bystander. */
    public void pacify(Actor actor) {
        changeSide(actor, DefaultEntries.bystanders(world.module()));
    }

    public void changeSide(Actor actor, Ref<Faction> side) {
        world.population()
                .recast(
                        actor,
                        actor.placed(),
                        actor.isHero(),
                        actor.state()
                                .withProvoked(false)
                                .withTaught(actor.state().taught().withSide(side)));
    }

    public void remove(Actor actor) {
        if (actor.isHero()) {
            new Companions(resolution).leave(actor);
        }
        world.site().change(changes -> changes.without(actor.id()));
        world.population()
                .setSummoned(Lists.without(world.summoned(), each -> each.id().equals(actor.id())));
        new Restaging(resolution).restage();
        resolution.unseen(() -> world.battle().ifPresent(fight -> mendOrder(resolution, fight)));
        resolution.emit(new Event.Appeared(actor.id(), Optional.empty()));
    }

    public static void mendOrder(Resolution resolution, Battle fight) {
        World world = resolution.world();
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
            neutral.forEach(actor -> resolution.notice(actor.name() + " is now neutral, and has left the fight."));
            int removed = fight.order().size() - kept.size() - neutral.size();
            if (removed > 0) {
                resolution.notice(Words.count(removed, "creature") + " left the fight, having been removed."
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
