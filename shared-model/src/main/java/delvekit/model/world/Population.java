package delvekit.model.world;

import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.state.ActorState;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.state.SummonedCreature;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The creatures of the party's map, heroes first, and the records of those whom the story keeps off it just now. One of its
 * {@link Residents} to whom nothing has happened is asleep, and is woken by whatever asks for it. Waking changes no answer.
 */
public final class Population {
    private final GameModule module;
    private final Whereabouts whereabouts;
    /** It is replaced and never changed, since a question asked in a loop over it may wake another. */
    private volatile List<Actor> actors = List.of();

    private final Map<String, Actor> byId = new ConcurrentHashMap<>();
    private @Nullable Residents residents;
    /** How many of the residents have no actor yet. */
    private volatile int asleep;
    /** While it is being laid out, the actors of a world whose sheets it may take over. */
    private Map<String, Actor> forerunners;

    private final Map<String, ActorState> absent = new LinkedHashMap<>();
    private List<SummonedCreature> summoned = List.of();

    /** An order of initiative, by the creatures' ids. */
    private record Slots(List<Battle.Slot> order, Map<String, Optional<Battle.Slot>> byId) {}

    private Slots slots;

    /** Who covers each square, by rank among some who cannot move just now. */
    private record Places(List<Actor> of, Map<Square, BitSet> ranks) {}

    /** With fewer than this, looking at each is quicker than an index. */
    private static final int CROWD = 24;

    private @Nullable Places places;

    /** It begins with the heroes. One who is new to the party appears beside the rest, or else at the start. */
    Population(GameModule module, GameState state, Square start, Whereabouts whereabouts, @Nullable Population before) {
        forerunners = before == null ? Map.of() : before.byId;
        slots = before == null ? new Slots(List.of(), Map.of()) : before.slots;
        this.whereabouts = whereabouts;
        this.module = module;
        Square gathering = Lists.first(state.heroes(), hero -> hero.at().isPresent())
                .flatMap(ActorState::at)
                .orElse(start);
        List<PlacedCreature> own = Lists.map(
                Lists.where(
                        module.manifest().usualParty(),
                        hero -> !state.expedition().ownParty()
                                && !state.saga().departed().contains(hero.id())),
                hero -> PlacedCreature.of(hero.id(), gathering, hero.creature(), Ref.none()));
        Map<String, ActorState> records = new HashMap<>();
        state.heroes().forEach(each -> records.putIfAbsent(each.id(), each));
        for (PlacedCreature hero : Lists.both(own, state.saga().companions())) {
            spawn(hero, true, records.get(hero.id()));
        }
    }

    private Optional<Actor> made(PlacedCreature figure, boolean hero, @Nullable ActorState before) {
        Optional<Actor> made = byId.containsKey(figure.id())
                ? Optional.empty()
                : Actor.of(
                        module, figure, hero, before != null ? before : ActorState.untouched(figure.id()), whereabouts);
        if (made.isPresent()) {
            made.get().takeOver(forerunners.get(figure.id()));
            byId.put(figure.id(), made.get());
        }
        return made;
    }

    private void spawn(PlacedCreature figure, boolean hero, @Nullable ActorState before) {
        made(figure, hero, before).ifPresent(actor -> actors = Lists.plus(actors, actor));
    }

    /** They take their places in the order of the map, so that it makes no difference when they wake. */
    private synchronized void wake(List<Residents.Resident> some) {
        List<Actor> woken = new ArrayList<>();
        for (Residents.Resident one : some) {
            if (!byId.containsKey(one.placed().id())) {
                made(one.placed(), false, absent.get(one.placed().id())).ifPresent(woken::add);
            }
        }
        if (!woken.isEmpty()) {
            actors = inOrder(Lists.both(actors, woken));
            asleep -= woken.size();
        }
    }

    private List<Actor> inOrder(List<Actor> some) {
        return Lists.<Actor>changed(
                some,
                all -> all.sort(Comparator.comparingInt(actor -> {
                    Residents.Resident placed = resident(actor.id());
                    return actor.isHero() ? -1 : placed == null ? Integer.MAX_VALUE : placed.rank();
                })));
    }

    private Residents.@Nullable Resident resident(String id) {
        return residents == null ? null : residents.named(id);
    }

    /** Wakes those who have a record, those who are named, and the restless. */
    private void house(Residents now, List<String> named) {
        residents = now;
        asleep = now.all.size()
                - Lists.where(actors, actor -> now.named(actor.id()) != null).size();
        List<Residents.Resident> stirring = new ArrayList<>(now.restless);
        for (String id : Lists.both(named, List.copyOf(absent.keySet()))) {
            Residents.Resident one = now.named(id);
            if (one != null) {
                stirring.add(one);
            }
        }
        wake(stirring);
    }

    private void remove(Predicate<Actor> gone) {
        Lists.where(actors, gone).forEach(actor -> byId.remove(actor.id()));
        actors = Lists.without(actors, gone);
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

    /** @param fighting the ids of those in the fight */
    @Mutator
    void enter(MapState here, Residents placed, List<String> fighting) {
        here.actors().forEach(each -> absent.putIfAbsent(each.id(), each));
        house(placed, fighting);
        summoned = here.summoned();
        summoned.forEach(each -> call(each, absent.remove(each.id())));
        forerunners = Map.of();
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
        remove(actor -> !actor.isHero());
        absent.clear();
    }

    @Mutator
    void restage(Residents now) {
        Predicate<Actor> gone = actor -> {
            Residents.Resident was = resident(actor.id());
            Residents.Resident is = now.named(actor.id());
            return !actor.isHero() && was != null && (is == null || !is.placed().equals(was.placed()));
        };
        Lists.where(actors, gone).forEach(actor -> absent.put(actor.id(), actor.state()));
        remove(gone);
        house(now, List.of());
        // In the order that a load would give, so that a save changes no decision.
        actors = inOrder(actors);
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
        actors = Lists.<Actor>changed(actors, all -> {
            all.remove(actor);
            all.add(place, next);
        });
        byId.remove(actor.id());
        byId.put(next.id(), next);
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
        Set<String> kept = new HashSet<>(Lists.map(now, SummonedCreature::id));
        Lists.without(summoned, each -> kept.contains(each.id()))
                .forEach(gone -> remove(actor -> actor.id().equals(gone.id())));
        summoned = now;
    }

    List<Actor> all() {
        if (asleep > 0 && residents != null) {
            wake(residents.all);
        }
        return actors;
    }

    List<Actor> awake() {
        return actors;
    }

    /** Everyone who is awake, once those who were placed in an area are. */
    List<Actor> wakeIn(Area area) {
        if (asleep > 0 && residents != null) {
            wake(residents.in(area));
        }
        return actors;
    }

    /** Some of them, in their order, among whom is anyone who covers part of the area. */
    @SuppressWarnings("ReferenceEquality")
    List<Actor> candidatesIn(Area area) {
        List<Actor> awake = wakeIn(area);
        if (awake.size() < CROWD || area.width() * area.height() > CROWD || !whereabouts.isStill()) {
            return awake;
        }
        Places known = places;
        if (known == null || known.of != awake) {
            known = new Places(awake, new HashMap<>());
            for (int rank = 0; rank < awake.size(); rank++) {
                for (Square square : awake.get(rank).area().squares()) {
                    known.ranks.computeIfAbsent(square, unused -> new BitSet()).set(rank);
                }
            }
            places = known;
        }
        BitSet there = new BitSet();
        for (Square square : area.squares()) {
            there.or(known.ranks.getOrDefault(square, there));
        }
        return there.isEmpty() ? List.of() : there.stream().mapToObj(awake::get).toList();
    }

    void forgetPlaces() {
        places = null;
    }

    /** The same as {@link #wakeIn} for those who could notice a place, and might fight. */
    List<Actor> wakeWatchers(Area place) {
        if (asleep > 0 && residents != null) {
            wake(Lists.where(residents.in(place.grown(residents.watch)), Residents.Resident::wary));
        }
        return actors;
    }

    List<Actor> wakeBand(Ref<Encounter> encounter) {
        if (asleep > 0 && residents != null) {
            wake(residents.band(encounter));
        }
        return actors;
    }

    Optional<Actor> find(String id) {
        Actor found = byId.get(id);
        Residents.Resident sleeper = found == null ? resident(id) : null;
        if (sleeper != null) {
            wake(List.of(sleeper));
            return Optional.ofNullable(byId.get(id));
        }
        return Optional.ofNullable(found);
    }

    /** Someone standing, or else someone fallen who may rise. */
    Optional<Actor> at(Square square) {
        Actor found = null;
        for (Actor actor : candidatesIn(Area.of(square, 1))) {
            found = actor.area().contains(square)
                            && actor.isPresent()
                            && (found == null || (found.isDown() && !actor.isDown()))
                    ? actor
                    : found;
        }
        return Optional.ofNullable(found);
    }

    @SuppressWarnings("ReferenceEquality")
    Optional<Battle.Slot> slot(Battle fight, Actor actor) {
        Slots known = slots;
        if (known.order != fight.order()) {
            known = new Slots(fight.order(), new HashMap<>());
            for (Battle.Slot slot : fight.order()) {
                known.byId.putIfAbsent(slot.actor(), Optional.of(slot));
            }
            slots = known;
        }
        return known.byId.getOrDefault(actor.id(), Optional.empty());
    }

    List<SummonedCreature> summoned() {
        return summoned;
    }

    /** The records of those who belong to the map, where anything has happened to them. */
    List<ActorState> residents() {
        return Lists.without(states(List.copyOf(absent.values()), false), ActorState::isUntouched);
    }

    List<ActorState> party(List<ActorState> before) {
        return states(before, true);
    }

    /** A creature that is missing for now keeps its record, so that mending or undoing the edit brings it back as it was. */
    private List<ActorState> states(List<ActorState> before, boolean heroes) {
        return Lists.both(
                Lists.map(Lists.where(actors, actor -> actor.isHero() == heroes), Actor::state),
                Lists.without(before, state -> byId.containsKey(state.id())));
    }
}
