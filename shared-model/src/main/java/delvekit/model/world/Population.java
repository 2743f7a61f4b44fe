package delvekit.model.world;

import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.state.SummonedCreature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The creatures of the party's map, heroes first, and the records of those whom the story keeps off it just now. */
public final class Population {
    private final GameModule module;
    private final Whereabouts whereabouts;
    private final List<Actor> actors = new ArrayList<>();
    private final List<Actor> view = Collections.unmodifiableList(actors);
    private final Map<String, ActorState> absent = new LinkedHashMap<>();
    private List<SummonedCreature> summoned = List.of();

    /** It begins with the heroes. One who is new to the party appears beside the rest, or else at the start. */
    Population(GameModule module, GameState state, Square start, Whereabouts whereabouts) {
        this.whereabouts = whereabouts;
        this.module = module;
        Square gathering = state.heroes().stream()
                .flatMap(hero -> hero.at().stream())
                .findFirst()
                .orElse(start);
        Stream.concat(
                        module.manifest().usualParty().stream()
                                .filter(hero -> !state.expedition().ownParty()
                                        && !state.saga().departed().contains(hero.id()))
                                .map(hero -> PlacedCreature.of(hero.id(), gathering, hero.creature(), Ref.none())),
                        state.saga().companions().stream())
                .forEach(hero -> spawn(
                        hero,
                        true,
                        state.heroes().stream()
                                .filter(each -> each.id().equals(hero.id()))
                                .findFirst()
                                .orElse(null)));
    }

    private void spawn(PlacedCreature figure, boolean hero, @Nullable ActorState before) {
        ActorState state = before != null ? before : ActorState.untouched(figure.id());
        if (find(figure.id()).isEmpty()) {
            Actor.of(module, figure, hero, state, whereabouts).ifPresent(actors::add);
        }
    }

    private void call(SummonedCreature each, @Nullable ActorState state) {
        Optional<Actor> master = find(each.master());
        PlacedCreature figure = PlacedCreature.of(each.id(), each.at(), each.creature(), each.faction())
                .withOverrides(new CreatureOverrides(0, Ref.none(), Ref.none(), each.templates(), List.of(), List.of()))
                .withEncounter(master.filter(unused -> each.stays())
                        .map(owner -> owner.placed().encounter())
                        .orElse(Ref.none()));
        spawn(figure, false, state);
        find(each.id())
                .ifPresent(actor ->
                        actor.swear(each, master.filter(Actor::travelsWithParty).isPresent()));
    }

    @Mutator
    void enter(MapState here, List<PlacedCreature> placed) {
        here.actors().forEach(each -> absent.putIfAbsent(each.id(), each));
        placed.forEach(figure -> spawn(figure, false, absent.get(figure.id())));
        summoned = here.summoned();
        summoned.forEach(each -> call(each, absent.remove(each.id())));
    }

    /** Brings in those who have come from another map with their owners. */
    @Mutator
    void bring(Map<SummonedCreature, ActorState> followers) {
        followers.forEach((each, state) -> {
            summoned = Lists.plus(summoned, each);
            call(each, state);
        });
    }

    /** Only the heroes go on. */
    @Mutator
    void leave() {
        actors.removeIf(actor -> !actor.isHero());
        absent.clear();
    }

    @Mutator
    void restage(List<PlacedCreature> before, List<PlacedCreature> after) {
        Lists.minus(before, after).stream()
                .flatMap(gone -> find(gone.id()).stream())
                .filter(gone -> !gone.isHero())
                .toList()
                .forEach(gone -> {
                    absent.put(gone.id(), gone.state());
                    actors.remove(gone);
                });
        Lists.minus(after, before).forEach(figure -> spawn(figure, false, absent.get(figure.id())));
        // In the order that a load would give, so that a save changes no decision.
        List<String> order = after.stream().map(MapObject::id).toList();
        actors.sort(Comparator.comparingInt(
                actor -> actor.isHero() ? -1 : Math.floorMod(order.indexOf(actor.id()), order.size() + 1)));
    }

    /** Puts another version of a creature in its place. One who joins the party goes to the back of it. */
    @Mutator
    public void recast(Actor actor, PlacedCreature figure, boolean hero, ActorState state) {
        Actor next = Actor.of(module, figure, hero, state, whereabouts).orElseThrow();
        next.moveTo(actor.at());
        summoned.stream()
                .filter(each -> each.id().equals(actor.id()))
                .forEach(each -> next.swear(
                        each,
                        find(each.master()).filter(Actor::travelsWithParty).isPresent()));
        int place = hero == actor.isHero()
                ? actors.indexOf(actor)
                : (int) actors.stream().filter(Actor::isHero).count() - (hero ? 0 : 1);
        actors.remove(actor);
        actors.add(place, next);
        forget(actor.id());
    }

    /** An absent creature then comes back as it was placed. */
    @Mutator
    public void forget(String id) {
        absent.remove(id);
    }

    @Mutator
    public Actor summon(SummonedCreature each) {
        summoned = Lists.plus(summoned, each);
        call(each, null);
        return find(each.id()).orElseThrow();
    }

    /** Those left out leave the map. */
    @Mutator
    public void setSummoned(List<SummonedCreature> now) {
        summoned.stream()
                .filter(each -> now.stream().noneMatch(kept -> kept.id().equals(each.id())))
                .forEach(gone -> actors.removeIf(actor -> actor.id().equals(gone.id())));
        summoned = now;
    }

    List<Actor> all() {
        return view;
    }

    Optional<Actor> find(String id) {
        for (Actor actor : actors) {
            if (actor.id().equals(id)) {
                return Optional.of(actor);
            }
        }
        return Optional.empty();
    }

    /** Someone standing, or else someone fallen who may rise. */
    Optional<Actor> at(Square square) {
        Actor found = null;
        for (Actor actor : actors) {
            found = actor.isPresent()
                            && actor.area().contains(square)
                            && (found == null || (found.isDown() && !actor.isDown()))
                    ? actor
                    : found;
        }
        return Optional.ofNullable(found);
    }

    List<SummonedCreature> summoned() {
        return summoned;
    }

    /** The records of those who belong to the map, where anything has happened to them. */
    List<ActorState> residents() {
        return states(absent.values(), false)
                .filter(state -> !state.equals(ActorState.untouched(state.id())))
                .toList();
    }

    List<ActorState> party(List<ActorState> before) {
        return states(before, true).toList();
    }

    /** A creature that is missing for now keeps its record, so that mending or undoing the edit brings it back as it was. */
    private Stream<ActorState> states(Collection<ActorState> before, boolean heroes) {
        return Stream.concat(
                actors.stream().filter(actor -> actor.isHero() == heroes).map(Actor::state),
                before.stream().filter(state -> find(state.id()).isEmpty()));
    }
}
