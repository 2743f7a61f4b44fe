package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.area.Aim;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.EffectSource;
import delvekit.model.query.ZoneReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveZone;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What zones do to those in them, and how they move and end. */
public final class ZoneEffects {

    /** Zones that conjure zones could otherwise bring a fight to a halt. */
    private static final int MOST = 40;

    private ZoneEffects() {}

    static void add(Resolution resolution, ActiveZone zone) {
        if (resolution.world().conjured().size() >= MOST) {
            resolution.notice("There can be at most " + MOST + " zones at once.");
            return;
        }
        resolution.world().zoneLayer().set(Lists.plus(resolution.world().conjured(), zone));
        strikeAll(resolution, zone, Zone.Cue.APPEARING);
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
            int place = world.conjured().indexOf(before);
            if (place >= 0 && due.test(before.caster())) {
                if (after.age() >= ZoneReach.lifetime(world, after)) {
                    end(resolution, before);
                } else {
                    world.zoneLayer().set(Lists.<ActiveZone>changed(world.conjured(), all -> all.set(place, after)));
                    strikeAll(resolution, after, after.age() == delay ? Zone.Cue.APPEARING : Zone.Cue.EACH_ROUND);
                }
            }
        }
    }

    static void end(Resolution resolution, ActiveZone zone) {
        resolution.world().zoneLayer().set(Lists.minus(resolution.world().conjured(), List.of(zone)));
        resolution.emit(new Event.ZoneEnded(resolution.world().module().shownName(Zone.class, zone.zone())));
    }

    private static void strikeAll(Resolution resolution, ActiveZone state, Zone.Cue cue) {
        String purpose = resolution.fresh("zone", state.zone().id());
        resolution.world().zones().stream()
                .filter(each -> each.state().equals(state))
                .findFirst()
                .ifPresent(spread -> List.copyOf(resolution.world().actors())
                        .forEach(actor -> strike(resolution, spread, actor, cue, purpose)));
    }

    /** @param from where it stood before, since moving within a zone is not entering it */
    static void enter(Resolution resolution, Actor actor, Square from) {
        resolution.world().zones().stream()
                .filter(each ->
                        !ZoneReach.holds(each, actor, from) || each.zone().strikesOn(Zone.Cue.EACH_STEP_WITHIN))
                .forEach(each -> strike(
                        resolution,
                        each,
                        actor,
                        ZoneReach.holds(each, actor, from) ? Zone.Cue.EACH_STEP_WITHIN : Zone.Cue.ENTERING,
                        resolution.fresh(actor, "zone")));
    }

    public static void startTurn(Resolution resolution, Actor actor) {
        resolution
                .world()
                .zones()
                .forEach(each -> strike(resolution, each, actor, Zone.Cue.TURN_START, resolution.fresh(actor, "zone")));
    }

    private static void strike(Resolution resolution, ZoneArea spread, Actor actor, Zone.Cue cue, String purpose) {
        World world = resolution.world();
        Zone zone = spread.zone();
        ActiveZone state = spread.state();
        if (zone.strikesOn(cue)
                && !actor.isDead()
                && ZoneReach.holds(spread, actor, actor.at())
                && ZoneReach.affects(world, spread, actor)
                && !actor.sheet().atRest().isImmuneTo(zone.keywords())) {
            Situation.Deed deed = new Situation.Deed(
                    zone.name(),
                    Ref.none(),
                    Ref.none(),
                    zone.keywords(),
                    CastingChoices.PLAIN.withEnergy(state.energy()));
            EffectSource source = new EffectSource(
                    world.actor(state.caster()).orElse(actor),
                    zone.shownName(),
                    purpose,
                    state.level(),
                    Sum.of(zone.shownName(), state.difficulty()),
                    deed,
                    Set.of(Circumstance.CASTING),
                    false);
            if (!resists(resolution, source, state, actor)) {
                resolution.react(() -> Activation.fromZone(
                        resolution,
                        source,
                        zone.anchor() == Aim.Anchor.CASTER ? state.from() : state.at(),
                        actor,
                        zone.effects()));
            }
        }
    }

    /** A creature's spell resistance is tried once against each zone. */
    private static boolean resists(Resolution resolution, EffectSource source, ActiveZone state, Actor actor) {
        if (resolution
                .world()
                .module()
                .find(Kind.SPELL, state.spell())
                .filter(spell -> SpellResistance.applies(resolution, source, spell, actor))
                .isEmpty()) {
            return false;
        }
        String key = state.zone() + " " + state.caster() + " " + state.from() + " " + state.at();
        if (!actor.tallies().has(Tally.Sort.RESISTED, key)) {
            actor.tallies().set(Tally.Sort.RESISTED, key, SpellResistance.stops(resolution, source, actor) ? 2 : 1);
        }
        return actor.tallies().get(Tally.Sort.RESISTED, key) == 2;
    }
}
