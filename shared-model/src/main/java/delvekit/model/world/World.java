package delvekit.model.world;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActiveZone;
import delvekit.model.state.ActorState;
import delvekit.model.state.Battle;
import delvekit.model.state.EncounterCourse;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.state.MapTraces;
import delvekit.model.state.SummonedCreature;
import delvekit.model.translation.Phrasebook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A state laid over its module, so that questions can be asked of it. Outside the rules it never changes; a command
 * works on a private one, which is then frozen into the next state.
 */
public final class World {
    private final GameModule module;
    private final GameState origin;
    private final BiPredicate<World, StoryCondition> story;
    private final GameProgress progress;
    private final MapArchive archive;
    private final Population population;
    private final ZoneLayer zones;
    private final BiFunction<World, Actor, Situation> situations;
    private MapSite site;
    private boolean still;
    private @Nullable List<Actor> fighters;
    private Optional<Battle> battle;
    private @Nullable Actor mover;

    /**
     * @param story says whether a condition on the story holds, which takes a script's interpreter
     * @param situations says where a creature is and how it fares
     */
    public World(
            GameModule module,
            GameState state,
            BiPredicate<World, StoryCondition> story,
            BiFunction<World, Actor, Situation> situations) {
        this(module, state, story, situations, null);
    }

    /** A state that follows from this one's, or is the same. Creatures that are as they were keep their sheets. */
    public World next(GameState state) {
        return new World(module, state, story, situations, population);
    }

    private World(
            GameModule module,
            GameState state,
            BiPredicate<World, StoryCondition> story,
            BiFunction<World, Actor, Situation> situations,
            @Nullable Population before) {
        this.module = module;
        this.situations = situations;
        this.story = story;
        origin = state;
        progress = new GameProgress(state);
        archive = new MapArchive(state.maps());
        battle = state.battle();
        MapState here = archive.open(module, state.map());
        site = new MapSite(module, here);
        zones = new ZoneLayer(module);
        population = new Population(
                module,
                state,
                map().start(),
                new Whereabouts() {
                    @Override
                    public Situation situation(Actor actor) {
                        return situations.apply(World.this, actor);
                    }

                    @Override
                    public boolean isNarrow(Area place) {
                        return ground().isNarrow(place, map().bounds());
                    }

                    @Override
                    public boolean isStill() {
                        return still;
                    }
                },
                before);
        populate(here);
    }

    private void populate(MapState here) {
        site.restage(this::holds, this::isBusy);
        population.enter(
                here, Residents.of(module, map()), battle.map(Battle::actors).orElse(List.of()));
        zones.set(here.zones());
    }

    /** Nobody vanishes in the middle of a fight or a conversation. */
    private boolean isBusy(MapObject thing) {
        return thing.id().equals(progress.scene().cue().thing())
                || battle.flatMap(fight -> fight.slot(thing.id())).isPresent();
    }

    /** Catches up with the story, and says whether anything came or went. */
    @Mutator
    public boolean restage() {

        if (!site.restage(this::holds, this::isBusy)) {
            return false;
        }
        population.restage(Residents.of(module, map()));
        zones.forgetAreas();
        return true;
    }

    @Mutator
    public void enter(Ref<GameMap> next) {
        Map<SummonedCreature, ActorState> followers = new LinkedHashMap<>();
        summoned()
                .forEach(each -> actor(each.id())
                        .filter(actor -> actor.travelsWithParty() && !actor.isDead())
                        .ifPresent(actor -> followers.put(each, actor.state())));
        zones.keepLingering();
        population.setSummoned(Lists.without(
                summoned(),
                each -> !each.stays()
                        || actor(each.id()).filter(Actor::travelsWithParty).isPresent()));
        archive.close(record());
        population.leave();
        MapState here = archive.open(module, next);
        site = new MapSite(module, here);
        populate(here);
        population.bring(followers);
    }

    @Mutator
    public void toggle(MapObject thing) {
        zones.forgetAreas();
        if (!site.unmarkWorked(thing.id())) {
            site.markWorked(thing.id());
        }
    }

    @Mutator
    public void setBattle(Optional<Battle> fight) {
        battle = fight;
    }

    @Mutator
    public void changeCourse(UnaryOperator<EncounterCourse> change) {
        battle = battle.map(fight -> fight.withCourse(change.apply(fight.course())));
    }

    @Mutator
    public void setMover(@Nullable Actor actor) {
        mover = actor;
    }

    private MapState record() {
        return site.record(population.residents(), zones.active(), population.summoned());
    }

    /** @param ticks of the clock that keys the dice */
    public GameState freeze(int ticks) {
        List<ActorState> known = Lists.without(
                origin.heroes(), hero -> progress.saga().departed().contains(hero.id()));
        return progress.writtenInto(origin)
                .withClock(origin.clock() + ticks)
                .withMap(mapRef())
                .withHeroes(population.party(known))
                .withMaps(archive.with(record()))
                .withBattle(battle);
    }

    /** The state that it was laid out from. */
    public GameState origin() {
        return origin;
    }

    public GameModule module() {
        return module;
    }

    public GameProgress progress() {
        return progress;
    }

    public MapSite site() {
        return site;
    }

    public MapArchive archive() {
        return archive;
    }

    public Population population() {
        return population;
    }

    public ZoneLayer zoneLayer() {
        return zones;
    }

    public boolean holds(StoryCondition storyCondition) {
        return storyCondition.isAlways() || story.test(this, storyCondition);
    }

    public Phrasebook phrasebook() {
        return Phrasebook.of(module, progress.saga().language());
    }

    public Ref<GameMap> mapRef() {
        return site.map();
    }

    /** With only the things that exist now, and its secret doors as walls. */
    public GameMap map() {
        return site.present();
    }

    public MapGround ground() {
        return site.ground();
    }

    public MapTraces traces() {
        return site.traces();
    }

    public boolean isOverland() {
        return map().overland().isOn();
    }

    public boolean isHidden(MapObject thing) {
        return site.isHidden(thing);
    }

    public boolean isOpened(MapObject thing) {
        return site.isOpened(thing);
    }

    public List<ActiveZone> conjured() {
        return zones.active();
    }

    public List<ZoneArea> zones() {
        return zones.areas(site);
    }

    /** Everyone on the map. That may be thousands, so what runs at every command asks one of the next five. */
    public List<Actor> actors() {
        return population.all();
    }

    /** The party, everyone in the fight, and whoever else may have anything happening to it. Others may be among them. */
    public List<Actor> awake() {
        return population.awake();
    }

    /** Those who cover some square of an area. */
    public List<Actor> actorsIn(Area area) {
        List<Actor> awake = population.candidatesIn(area);
        List<Actor> found = List.of();
        for (int i = 0; i < awake.size(); i++) {
            if (awake.get(i).overlaps(area)) {
                found = found.isEmpty() ? new ArrayList<>(4) : found;
                found.add(awake.get(i));
            }
        }
        return found;
    }

    /** Those who are awake, among whom is anyone who covers some square of an area. */
    public List<Actor> awakeAround(Area area) {
        return population.wakeIn(area);
    }

    /** Those who are awake, among whom is anyone who could notice a place and has an enemy. */
    public List<Actor> awakeWatching(Area place) {
        return population.wakeWatchers(place);
    }

    public List<Actor> band(Ref<Encounter> encounter) {
        return Lists.where(
                population.wakeBand(encounter),
                actor -> actor.placed().encounter().equals(encounter));
    }

    /** Asks something that changes nothing, during which what has been worked out about each creature is kept. */
    public <T> T whileStill(Supplier<T> question) {
        boolean was = still;
        still = true;
        try {
            return question.get();
        } finally {
            still = was;
            fighters = null;
            population.forgetPlaces();
            awake().forEach(Actor::forgetPlace);
        }
    }

    public Optional<Battle.Slot> slot(Actor actor) {
        return battle.isEmpty() ? Optional.empty() : population.slot(battle.get(), actor);
    }

    /** Everyone in the fight, the fallen too. */
    public List<Actor> combatants() {
        return Lists.where(awake(), actor -> slot(actor).isPresent());
    }

    public Optional<Actor> actor(String id) {
        return population.find(id);
    }

    public Optional<Actor> actorAt(Square square) {
        return population.at(square);
    }

    public List<Actor> heroes() {
        return Lists.where(awake(), Actor::isHero);
    }

    /** The heroes, and the living creatures that stay with them. */
    public List<Actor> party() {
        return Lists.without(awake(), actor -> !actor.travelsWithParty() || (!actor.isHero() && actor.isDead()));
    }

    public List<Actor> standing() {
        return Lists.where(actors(), Actor::isStanding);
    }

    public List<SummonedCreature> summoned() {
        return population.summoned();
    }

    public boolean isSummoned(Actor actor) {
        return !actor.persists();
    }

    /** What a creature can reach for: the party's pack, or its own loot. */
    public List<ItemStack> pack(Actor actor) {
        return actor.isHero() ? progress.pack() : actor.loot();
    }

    public boolean sees(Actor one, Actor other) {
        return Sight.between(ground(), one.area(), other.area());
    }

    /** Whether two places are side by side with nothing between that would stop a hand or a blade. */
    public boolean touches(Area one, Area other) {
        return one.feetTo(other) <= Square.FEET
                && Sight.between(ground(), one, other)
                && !isWalledOff(one, other, Zone.Barrier.BLOWS);
    }

    /** Whether a zone that stops something lies between two places. */
    public boolean isWalledOff(Area from, Area to, Zone.Barrier what) {
        if (conjured().isEmpty()) {
            return false;
        }
        Square start = from.nearestTo(to.corner());
        return Lists.any(
                start.lineTo(to.nearestTo(start)),
                square -> !from.contains(square) && !to.contains(square) && isBarred(square, what));
    }

    public boolean isBarred(Square square, Zone.Barrier what) {
        return !conjured().isEmpty()
                && Lists.any(
                        zones(),
                        each -> each.zone().stops(what)
                                && !each.warning()
                                && each.squares().contains(square));
    }

    public Optional<Battle> battle() {
        return battle;
    }

    /** What the author has planned for the fight under way. */
    public Optional<Encounter> encounter() {
        return battle.flatMap(fight -> module.find(Kind.ENCOUNTER, fight.encounter()));
    }

    /** Whose turn it is, in a fight. */
    public Optional<Actor> current() {
        return battle.flatMap(fight -> actor(fight.current()));
    }

    /** Those in the fight who are still on their feet. */
    public List<Actor> fighters() {
        List<Actor> known = fighters;
        if (known == null) {
            known = Lists.where(awake(), actor -> slot(actor).isPresent() && !actor.isDown());
            fighters = still ? known : null;
        }
        return known;
    }

    /** 0 outside a fight. */
    public int round() {
        return battle.isPresent() ? battle.get().round() : 0;
    }

    /** Whoever is provoking by movement at this instant. */
    public @Nullable Actor mover() {
        return mover;
    }

    /** From 0 up to 1, and the same throughout a turn. It tells nothing of the dice. */
    public double whim(String purpose) {
        return Dice.chance(
                seed() + round(),
                battle.map(fight -> fight.current() + fight.extra()).orElse("") + purpose);
    }

    public long seed() {
        return origin.seed();
    }

    public int clock() {
        return origin.clock();
    }
}
