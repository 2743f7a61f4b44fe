package delvekit.model.rules;

import delvekit.model.content.Aim;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Working;
import delvekit.model.content.Zone;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Casting;
import delvekit.model.state.Conjured;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The zones in play: what they cover, what they do, and how they move and end. */
public final class Zones {
    /** @param warning it is only shown, and does nothing yet */
    public record Spread(Conjured state, Zone zone, Footprint footprint, Set<Square> squares, boolean warning) {
        boolean holds(Actor actor, Square at) {
            Area body = actor.areaAt(at);
            return !warning
                    && (zone.tall() || !Situations.flies(actor))
                    && body.squares().stream().anyMatch(squares::contains);
        }
    }

    /** Zones that conjure zones could otherwise bring a fight to a halt. */
    private static final int MOST = 40;

    private Zones() {}

    static List<Spread> spread(World world, List<Conjured> all) {
        return all.stream()
                .flatMap(state ->
                        world.module().find(Kind.ZONE, state.zone()).map(zone -> spread(world, state, zone)).stream())
                .toList();
    }

    private static Spread spread(World world, Conjured state, Zone zone) {
        Area origin = Area.of(zone.anchor() == Aim.Anchor.CASTER ? state.from() : state.at(), 1);
        double time = Math.max(0, state.age() - zone.delay()) / (double) Math.max(1, state.rounds() - 1);
        Footprint footprint = Footprint.of(
                zone.shapes(), origin, Footprint.heading(Area.of(state.from(), 1), state.at()), 1, time, time);
        return new Spread(
                state,
                zone,
                footprint,
                new LinkedHashSet<>(footprint.squares(world, origin)),
                state.age() < zone.delay());
    }

    /** A zone as it would first lie. */
    public static Optional<Spread> preview(World world, Actor user, Working.Conjure conjure, Square at) {
        return spread(
                        world,
                        List.of(new Conjured(conjure.zone(), user.id(), user.at(), at, 1, 0, DamageType.FIRE, 0, 1)))
                .stream()
                .findFirst();
    }

    /** The worst concealment of any zone on the line between two places. */
    static int concealment(World world, Area from, Area to) {
        Square start = from.nearestTo(to.corner());
        return world.zones().stream()
                .filter(each -> !each.warning()
                        && each.zone().concealment() > 0
                        && start.lineTo(to.nearestTo(start)).stream().skip(1).anyMatch(each.squares()::contains))
                .mapToInt(each -> each.zone().concealment())
                .max()
                .orElse(0);
    }

    static void add(Play play, Conjured zone) {
        if (play.world().conjured().size() >= MOST) {
            play.notice("There can be at most " + MOST + " zones at once.");
            return;
        }
        play.world().setZones(Lists.plus(play.world().conjured(), zone));
        strikeAll(play, zone, Zone.Cue.APPEARING);
    }

    /** Moves on the zones whose casters {@code due} picks, by a round. */
    static void age(Play play, Predicate<String> due) {
        World world = play.world();
        for (Conjured before : world.conjured()) {
            int delay = world.module()
                    .find(Kind.ZONE, before.zone())
                    .map(Zone::delay)
                    .orElse(0);
            Conjured after = before.older(1);
            int place = world.conjured().indexOf(before);
            if (place >= 0 && due.test(before.caster())) {
                if (after.age() >= lifetime(world, after)) {
                    end(play, before);
                } else {
                    world.setZones(Lists.<Conjured>changed(world.conjured(), all -> all.set(place, after)));
                    strikeAll(play, after, after.age() == delay ? Zone.Cue.APPEARING : Zone.Cue.EACH_ROUND);
                }
            }
        }
    }

    static void end(Play play, Conjured zone) {
        play.world().setZones(Lists.minus(play.world().conjured(), List.of(zone)));
        play.emit(new Event.ZoneEnded(play.world().module().shownName(Zone.class, zone.zone())));
    }

    private static void strikeAll(Play play, Conjured state, Zone.Cue cue) {
        String purpose = play.fresh("zone", state.zone().id());
        play.world().zones().stream()
                .filter(each -> each.state().equals(state))
                .findFirst()
                .ifPresent(spread ->
                        List.copyOf(play.world().actors()).forEach(actor -> strike(play, spread, actor, cue, purpose)));
    }

    /** @param from where it stood before, since moving within a zone is not entering it */
    static void enter(Play play, Actor actor, Square from) {
        play.world().zones().stream()
                .filter(each -> !each.holds(actor, from))
                .forEach(each -> strike(play, each, actor, Zone.Cue.ENTERING, play.fresh(actor, "zone")));
    }

    static void startTurn(Play play, Actor actor) {
        play.world().zones().forEach(each -> strike(play, each, actor, Zone.Cue.TURN_START, play.fresh(actor, "zone")));
    }

    static boolean affects(World world, Spread spread, Actor actor) {
        return world.actor(spread.state().caster())
                .map(caster -> Targeting.suits(spread.zone().affects(), caster, actor))
                .orElse(true);
    }

    private static void strike(Play play, Spread spread, Actor actor, Zone.Cue cue, String purpose) {
        World world = play.world();
        Zone zone = spread.zone();
        Conjured state = spread.state();
        if (zone.strikesOn(cue)
                && !actor.isDead()
                && spread.holds(actor, actor.at())
                && affects(world, spread, actor)
                && !actor.sheet().atRest().isImmuneTo(zone.keywords())) {
            Situation.Deed deed = new Situation.Deed(
                    zone.name(), Ref.none(), Ref.none(), zone.keywords(), Casting.PLAIN.withEnergy(state.energy()));
            play.react(() -> Delivery.direct(
                    play,
                    new Source(
                            world.actor(state.caster()).orElse(actor),
                            zone.shownName(),
                            purpose,
                            state.level(),
                            Sum.of(zone.shownName(), state.difficulty()),
                            deed,
                            Set.of(Circumstance.CASTING),
                            false),
                    actor,
                    zone.effects()));
        }
    }

    /** In rounds, from when it was cast. */
    static int lifetime(World world, Conjured zone) {
        return zone.rounds()
                + world.module().find(Kind.ZONE, zone.zone()).map(Zone::delay).orElse(0);
    }
}
