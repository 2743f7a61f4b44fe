package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Moment;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occasion;
import delvekit.model.query.ZoneReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.ActiveZone;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What zones do to those in them, and how they move and end. */
public final class ZoneEffects {
    /** Zones that conjure zones could otherwise bring a fight to a halt. */
    private static final int MOST = 40;

    private ZoneEffects() {}

    static void add(Resolution resolution, ActiveZone zone) {
        World world = resolution.world();
        if (world.conjured().size() >= MOST) {
            resolution.notice("There can be at most " + MOST + " zones at once.");
            return;
        }
        ZoneArea.of(world.module(), world.site(), zone)
                .filter(spread -> !spread.warning())
                .ifPresent(spread -> world.actor(zone.caster())
                        .ifPresent(caster -> new ZoneDamage(resolution, source(world, spread, caster, "zone"))
                                .strike(spread.squares(), spread.zone().effects())));
        world.zoneLayer().set(Lists.plus(world.conjured(), zone));
        // Its condition comes second, or that would bear on the save against its appearing.
        strikeAll(resolution, zone, Moment.APPEARING);
        settle(resolution);
    }

    /** Moves on the zones whose casters {@code due} picks, by a round. */
    public static void age(Resolution resolution, Predicate<String> due) {
        World world = resolution.world();
        for (ActiveZone before : world.conjured()) {
            int delay = world.module()
                    .find(Kind.ZONE, before.zone())
                    .map(Zone::delay)
                    .orElse(0);
            ActiveZone after = before.older(1);
            if (world.conjured().contains(before) && due.test(before.caster())) {
                if (after.age() >= ZoneReach.lifetime(world, after)) {
                    end(resolution, before);
                } else {
                    replace(resolution, before, List.of(after));
                    strikeAll(resolution, after, after.age() == delay ? Moment.APPEARING : Moment.EACH_ROUND);
                }
            }
        }
    }

    static void end(Resolution resolution, ActiveZone zone) {
        if (resolution.world().conjured().contains(zone)) {
            resolution.emit(new Event.ZoneEnded(resolution.world().module().shownName(Zone.class, zone.zone())));
            replace(resolution, zone, List.of());
        }
    }

    /** Those whom it newly covers count as entering it. */
    static void move(Resolution resolution, ActiveZone before, ActiveZone after) {
        List<Actor> reached = replace(resolution, before, List.of(after));
        String purpose = resolution.fresh("zone", after.zone().id());
        reached.forEach(actor -> area(resolution.world(), after)
                .ifPresent(spread -> strike(resolution, spread, actor, Moment.ENTERING, purpose)));
    }

    /** Gives those who were not in it, and now are. */
    private static List<Actor> replace(Resolution resolution, ActiveZone before, List<ActiveZone> after) {
        World world = resolution.world();
        Optional<ZoneArea> was = area(world, before);
        List<Actor> inside = was.map(spread -> within(world, spread)).orElse(List.of());
        int place = world.conjured().indexOf(before);
        world.zoneLayer().set(Lists.<ActiveZone>changed(world.conjured(), all -> {
            all.remove(place);
            all.addAll(place, after);
        }));
        List<Actor> now = after.stream()
                .flatMap(state -> area(world, state).stream())
                .flatMap(spread -> within(world, spread).stream())
                .toList();
        reached(world).forEach(actor -> lend(resolution, actor));
        was.ifPresent(spread -> Lists.minus(inside, now).stream()
                .filter(actor -> !actor.id().equals(before.bearer()) || after.isEmpty())
                .forEach(actor -> leave(resolution, spread, actor)));
        return Lists.without(Lists.minus(now, inside), actor -> actor.id().equals(before.bearer()));
    }

    private static Optional<ZoneArea> area(World world, ActiveZone state) {
        return Lists.first(world.zones(), each -> each.state().equals(state));
    }

    private static List<Actor> within(World world, ZoneArea spread) {
        return Lists.without(
                around(world, spread), actor -> actor.isDead() || !ZoneReach.holds(spread, actor, actor.at()));
    }

    /** Brings zones up with the creatures that they follow, and creatures up with the conditions that zones lend. */
    public static void settle(Resolution resolution) {
        World world = resolution.world();
        for (ActiveZone zone : world.conjured()) {
            if (!zone.bearer().isEmpty() && world.conjured().contains(zone)) {
                Square origin = world.module()
                                .find(Kind.ZONE, zone.zone())
                                .filter(found -> found.anchor() == Aim.Anchor.CASTER)
                                .isPresent()
                        ? zone.from()
                        : zone.at();
                world.actor(zone.bearer())
                        .filter(bearer -> !bearer.isDead())
                        .ifPresentOrElse(
                                bearer -> {
                                    if (!bearer.at().equals(origin)) {
                                        move(
                                                resolution,
                                                zone,
                                                zone.moved(bearer.at().plus(-origin.x(), -origin.y())));
                                    }
                                },
                                () -> end(resolution, zone));
            }
        }
        reached(world).forEach(actor -> lend(resolution, actor));
    }

    private static void lend(Resolution resolution, Actor actor) {
        World world = resolution.world();
        if (actor.isDead() || (world.conjured().isEmpty() && actor.conditions().isEmpty())) {
            return;
        }
        List<ZoneArea> lending = Lists.without(
                world.zones(),
                each -> !each.zone().condition().isSet()
                        || !ZoneReach.holds(each, actor, actor.at())
                        || !touches(world, each, actor));
        ConditionTracker conditions = new ConditionTracker(resolution, actor);
        if (Lists.any(actor.conditions(), ActiveCondition::zoned)) {
            conditions.end((held, condition) -> held.zoned()
                    && Lists.none(lending, each -> each.zone().condition().equals(held.condition())));
        }
        for (ZoneArea each : lending) {
            Ref<Condition> ref = each.zone().condition();
            if (Lists.none(actor.conditions(), held -> held.condition().equals(ref))
                    && world.module()
                            .find(Kind.CONDITION, ref)
                            .filter(condition -> !actor.sheet().atRest().isImmuneTo(condition.keywords()))
                            .isPresent()) {
                conditions.gain(new ActiveCondition(
                                ref,
                                0,
                                each.state().caster(),
                                each.state().level(),
                                each.state().difficulty(),
                                true)
                        .withEnergy(each.state().energy())
                        .withZoned(true));
            }
        }
    }

    private static boolean touches(World world, ZoneArea spread, Actor actor) {
        return ZoneReach.affects(world, spread, actor)
                && !actor.sheet().atRest().isImmuneTo(spread.zone().keywords());
    }

    private static void strikeAll(Resolution resolution, ActiveZone state, Moment cue) {
        String purpose = resolution.fresh("zone", state.zone().id());
        area(resolution.world(), state)
                .ifPresent(spread -> around(resolution.world(), spread)
                        .forEach(actor -> strike(resolution, spread, actor, cue, purpose)));
    }

    /** @param from where it stood before, since moving within a zone is not entering it */
    static void enter(Resolution resolution, Actor actor, Square from) {
        World world = resolution.world();
        if (world.conjured().isEmpty()) {
            return;
        }
        settle(resolution);
        for (ZoneArea each :
                Lists.without(world.zones(), zone -> zone.state().bearer().equals(actor.id()))) {
            boolean was = ZoneReach.holds(each, actor, from);
            if (was && !ZoneReach.holds(each, actor, actor.at())) {
                leave(resolution, each, actor);
            } else {
                strike(
                        resolution,
                        each,
                        actor,
                        was ? Moment.EACH_STEP_WITHIN : Moment.ENTERING,
                        resolution.fresh(actor, "zone"));
            }
        }
    }

    private static void leave(Resolution resolution, ZoneArea spread, Actor actor) {
        if (touches(resolution.world(), spread, actor)) {
            befall(resolution, spread, actor, spread.zone().leaving(), resolution.fresh(actor, "zone"));
        }
    }

    public static void strike(Resolution resolution, Actor actor, Moment cue) {
        resolution
                .world()
                .zones()
                .forEach(each -> strike(resolution, each, actor, cue, resolution.fresh(actor, "zone")));
    }

    private static void strike(Resolution resolution, ZoneArea spread, Actor actor, Moment cue, String purpose) {
        World world = resolution.world();
        Zone zone = spread.zone();
        if (!zone.strikesOn(cue)
                || actor.isDead()
                || !ZoneReach.holds(spread, actor, actor.at())
                || !touches(world, spread, actor)
                || (zone.once() && !world.conjured().contains(spread.state()))) {
            return;
        }
        if (zone.once()) {
            end(resolution, spread.state());
        }
        EffectSource source = source(world, spread, actor, purpose);
        if (!Interceptor.stops(resolution, Occasion.targeted(world, source, actor, Set.of()))
                && !resists(resolution, source, spread, actor)) {
            befall(resolution, spread, actor, zone.effects(), purpose);
        }
    }

    static void befall(Resolution resolution, ZoneArea spread, Actor actor, List<Effect> effects, String purpose) {
        if (!effects.isEmpty()) {
            Square middle = spread.zone().anchor() == Aim.Anchor.CASTER
                    ? spread.state().from()
                    : spread.state().at();
            resolution.react(() -> Activation.fromZone(
                    resolution, source(resolution.world(), spread, actor, purpose), middle, actor, effects));
        }
    }

    /** @param standIn acts for a caster who has left the map */
    private static EffectSource source(World world, ZoneArea spread, Actor standIn, String purpose) {
        Zone zone = spread.zone();
        ActiveZone state = spread.state();
        Situation.Deed deed = new Situation.Deed(
                        zone.name(),
                        Ref.none(),
                        state.spell(),
                        zone.keywords(),
                        CastingChoices.PLAIN.withEnergy(state.energy()))
                .withSpellLevel(world.module()
                        .find(Kind.SPELL, state.spell())
                        .map(Spell::level)
                        .orElse(0));
        return new EffectSource(
                world.actor(state.caster()).orElse(standIn),
                zone.shownName(),
                purpose,
                state.level(),
                Sum.of(zone.shownName(), state.difficulty()),
                deed,
                Set.of(Circumstance.CASTING, Circumstance.IN_AN_AREA),
                false);
    }

    /** A creature's spell resistance is tried once against each casting. */
    private static boolean resists(Resolution resolution, EffectSource source, ZoneArea spread, Actor actor) {
        ActiveZone state = spread.state();
        if (resolution
                .world()
                .module()
                .find(Kind.SPELL, state.spell())
                .filter(spell -> SpellResistance.applies(
                        resolution, source, spell, spread.zone().effects(), actor))
                .isEmpty()) {
            return false;
        }
        String key = state.spell() + " " + state.caster() + (state.bearer().isEmpty() ? " " + state.at() : "");
        if (!actor.tallies().has(Tally.Sort.RESISTED, key)) {
            actor.tallies().set(Tally.Sort.RESISTED, key, SpellResistance.stops(resolution, source, actor) ? 2 : 1);
        }
        return actor.tallies().get(Tally.Sort.RESISTED, key) == 2;
    }

    static List<Actor> around(World world, ZoneArea zone) {
        return zone.bounds().map(world::awakeAround).orElse(world.awake());
    }

    /** Among them is anyone who is in a zone, or has been. */
    private static List<Actor> reached(World world) {
        world.zones().forEach(zone -> around(world, zone));
        return world.awake();
    }
}
