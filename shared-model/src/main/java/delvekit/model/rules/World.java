package delvekit.model.rules;

import delvekit.model.content.GameMap;
import delvekit.model.content.Proviso;
import delvekit.model.content.Stack;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.Phrasebook;
import delvekit.model.script.Expression;
import delvekit.model.script.Host;
import delvekit.model.script.Page;
import delvekit.model.script.Provisos;
import delvekit.model.state.ActorState;
import delvekit.model.state.Battle;
import delvekit.model.state.Conjured;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.state.Summoned;
import delvekit.model.state.Traces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state laid over its module, so that questions can be asked of it. Outside the rules it never changes; a command
 * works on a private one, which is then frozen into the next state.
 */
public final class World {
    private final GameModule module;
    private final GameState origin;
    private final Progress progress;
    private final List<Actor> actors = new ArrayList<>();
    private final Archive archive;
    private Ref<GameMap> mapRef;
    private Site site;
    private Optional<Battle> battle;
    private @Nullable Actor mover;
    private List<Conjured> conjured = List.of();
    private List<Summoned> summoned = List.of();
    private @Nullable List<Zones.Spread> zones;

    public World(GameModule module, GameState state) {
        this.module = module;
        origin = state;
        progress = new Progress(state);
        archive = new Archive(state);
        battle = state.battle();
        mapRef = state.map();
        site = new Site(module, Shifts.fitted(module, state.here()));
        // A hero who is new to the party appears beside the rest.
        Square gathering = state.heroes().stream()
                .flatMap(hero -> hero.at().stream())
                .findFirst()
                .orElse(map().start());
        Stream.concat(
                        module.manifest().usualParty().stream()
                                .filter(hero -> !state.expedition().ownParty()
                                        && !state.saga().departed().contains(hero.id()))
                                .map(hero -> Thing.Figure.of(hero.id(), gathering, hero.creature(), Ref.none())),
                        state.saga().companions().stream())
                .forEach(hero -> spawn(
                        hero,
                        true,
                        state.heroes().stream()
                                .filter(each -> each.id().equals(hero.id()))
                                .findFirst()
                                .orElse(null)));
        populate(archive.open(module, mapRef));
    }

    private void populate(MapState here) {
        site.restage(this::holds, this::isBusy);
        ground().placement()
                .all(Thing.Figure.class)
                .forEach(figure -> spawn(figure, false, archive.recall(figure.id())));
        conjured = here.zones();
        summoned = here.summoned();
        summoned.forEach(each -> call(each, archive.forget(each.id())));
    }

    /** Nobody vanishes in the middle of a fight or a conversation. */
    private boolean isBusy(Thing thing) {
        return thing.id().equals(progress.scene.cue().thing())
                || battle.flatMap(fight -> fight.slot(thing.id())).isPresent();
    }

    /** Catches up with the story, and says whether anything came or went. */
    boolean restage() {
        List<Thing.Figure> before = ground().placement().all(Thing.Figure.class);
        if (!site.restage(this::holds, this::isBusy)) {
            return false;
        }
        List<Thing.Figure> after = ground().placement().all(Thing.Figure.class);
        Lists.minus(before, after).stream()
                .flatMap(gone -> actor(gone.id()).stream())
                .filter(gone -> !gone.isHero())
                .toList()
                .forEach(gone -> {
                    archive.keep(gone);
                    actors.remove(gone);
                });
        Lists.minus(after, before).forEach(figure -> spawn(figure, false, archive.recall(figure.id())));
        // In the order that a load would give, so that a save changes no decision.
        List<String> order = after.stream().map(Thing::id).toList();
        actors.sort(Comparator.comparingInt(
                actor -> actor.isHero() ? -1 : Math.floorMod(order.indexOf(actor.id()), order.size() + 1)));
        zones = null;
        return true;
    }

    /** Variables and the game's functions, as scripts see them now. */
    public Expression.Scope story() {
        return new Talk(Play.aside(this)).scope();
    }

    boolean holds(Proviso proviso) {
        return proviso.isAlways() || Provisos.holds(proviso, story());
    }

    /** Puts another version of a creature in its place. One who joins the party goes to the back of it. */
    void recast(Actor actor, Thing.Figure figure, boolean hero, ActorState state) {
        Actor next = Actor.of(module, figure, hero, state).orElseThrow();
        next.moveTo(actor.at());
        int place = hero == actor.isHero() ? actors.indexOf(actor) : heroes().size() - (hero ? 0 : 1);
        actors.remove(actor);
        actors.add(place, next);
        archive.forget(actor.id());
    }

    Archive archive() {
        return archive;
    }

    public Traces traces() {
        return site.traces;
    }

    public boolean isOverland() {
        return map().overland().isOn();
    }

    Site site() {
        return site;
    }

    public boolean isHidden(Thing thing) {
        return site.isHidden(thing);
    }

    private void call(Summoned each, @Nullable ActorState state) {
        spawn(Thing.Figure.of(each.id(), each.at(), each.creature(), each.faction()), false, state);
        actor(each.id()).ifPresent(actor -> actor.swear(each.loyalty()));
    }

    Actor summon(Summoned each) {
        summoned = Lists.plus(summoned, each);
        call(each, null);
        return actor(each.id()).orElseThrow();
    }

    List<Summoned> summoned() {
        return summoned;
    }

    /** Those left out leave the map. */
    void setSummoned(List<Summoned> now) {
        summoned.stream()
                .filter(each -> now.stream().noneMatch(kept -> kept.id().equals(each.id())))
                .forEach(gone -> actors.removeIf(actor -> actor.id().equals(gone.id())));
        summoned = now;
    }

    List<Conjured> conjured() {
        return conjured;
    }

    void setZones(List<Conjured> now) {
        conjured = now;
        zones = null;
    }

    public List<Zones.Spread> zones() {
        if (zones == null) {
            zones = Zones.spread(this, conjured);
        }
        return zones;
    }

    private void spawn(Thing.Figure figure, boolean hero, @Nullable ActorState before) {
        ActorState state = before != null ? before : ActorState.untouched(figure.id());
        if (actor(figure.id()).isEmpty()) {
            Actor.of(module, figure, hero, state).ifPresent(actors::add);
        }
    }

    /** The state that it was laid out from. */
    public GameState origin() {
        return origin;
    }

    public GameModule module() {
        return module;
    }

    public Ref<GameMap> mapRef() {
        return mapRef;
    }

    /** With only the things that exist now, and its secret doors as walls. */
    public GameMap map() {
        return site.present();
    }

    public MapGround ground() {
        return site.ground();
    }

    public Progress progress() {
        return progress;
    }

    public Optional<Battle> battle() {
        return battle;
    }

    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    public List<Actor> standing() {
        return Lists.without(actors, Actor::isDown);
    }

    public List<Actor> heroes() {
        return Lists.without(actors, actor -> !actor.isHero());
    }

    public Optional<Actor> actor(String id) {
        for (Actor actor : actors) {
            if (actor.id().equals(id)) {
                return Optional.of(actor);
            }
        }
        return Optional.empty();
    }
    /** Whose turn it is, in a fight. */
    public Optional<Actor> current() {
        return battle.flatMap(fight -> actor(fight.current()));
    }

    public boolean isOpened(Thing thing) {
        return site.isOpened(thing);
    }

    public boolean sees(Actor one, Actor other) {
        return Sight.between(ground(), one.area(), other.area());
    }

    /** Those in the fight who are still on their feet. */
    public List<Actor> fighters() {
        return Lists.without(
                actors,
                actor -> battle.isEmpty()
                        || actor.isDown()
                        || battle.get().slot(actor.id()).isEmpty());
    }

    /** What a creature can reach for: the party's pack, or its own loot. */
    public List<Stack> pack(Actor actor) {
        return actor.isHero() ? progress.pack() : actor.loot();
    }

    /** Whoever is provoking by movement at this instant. */
    @Nullable
    Actor mover() {
        return mover;
    }

    void setMover(@Nullable Actor actor) {
        mover = actor;
    }

    /** Who is on a square: someone standing, or else someone fallen who may rise. */
    public Optional<Actor> actorAt(Square square) {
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

    /** Whether a creature could stop on a square. */
    public boolean hasRoom(Actor actor, Square corner) {
        return !isCrowded(actor, corner) && fits(actor, corner);
    }

    /** Whether the ground there would bear it. */
    boolean fits(Actor actor, Square corner) {
        Area area = actor.areaAt(corner);
        return ground().fits(area) || (Situations.flies(actor) && new Gait(this, actor).fits(area));
    }

    /** On an overland map the heroes share a square. In a fight the fallen take no room, or one could block a passage. */
    boolean isCrowded(Actor actor, Square corner) {
        Area area = actor.areaAt(corner);
        boolean together = actor.isHero() && battle.isEmpty() && isOverland();
        for (Actor other : actors) {
            if (!other.equals(actor)
                    && other.isPresent()
                    && other.area().overlaps(area)
                    && !(together && other.isHero())
                    && !(battle.isPresent() && (actor.isDown() || other.isDown()))) {
                return true;
            }
        }
        return false;
    }

    /** Whether two places are side by side with nothing between that would stop a hand or a blade. */
    public boolean touches(Area one, Area other) {
        return one.feetTo(other) <= Square.FEET && Sight.between(ground(), one, other);
    }

    /** What the player sees of the open conversation. */
    public Optional<Page> page() {
        return progress.conversation().map(open -> new Talk(Play.aside(this)).page(open));
    }

    public Phrasebook phrasebook() {
        return Phrasebook.of(module, progress.saga.language());
    }

    /** 0 outside a fight. */
    public int round() {
        return battle.isPresent() ? battle.get().round() : 0;
    }

    /** From 0 up to 1, and the same throughout a turn. It tells nothing of the dice. */
    public double whim(String purpose) {
        return Host.chance(
                seed() + round(),
                battle.map(fight -> fight.current() + fight.extra()).orElse("") + purpose);
    }

    public boolean isSummoned(Actor actor) {
        return !summoned.isEmpty()
                && summoned.stream().anyMatch(each -> each.id().equals(actor.id()));
    }

    public long seed() {
        return origin.seed();
    }

    int clock() {
        return origin.clock();
    }

    void setBattle(Optional<Battle> fight) {
        battle = fight;
    }

    void toggle(Thing thing) {
        zones = null;
        if (!site.worked.remove(thing.id())) {
            site.worked.add(thing.id());
        }
    }

    void enter(Ref<GameMap> next) {
        setZones(List.of());
        setSummoned(List.of());
        archive.close(this);
        actors.removeIf(actor -> !actor.isHero());
        mapRef = next;
        MapState here = archive.open(module, next);
        site = new Site(module, here);
        populate(here);
    }

    GameState freeze(int ticks) {
        return archive.freeze(this, ticks);
    }
}
