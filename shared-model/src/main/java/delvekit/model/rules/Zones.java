package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Zone;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Casting;
import delvekit.model.state.Conjured;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What zones do to those in them, and how they move and end. */
public final class Zones {

    /** Zones that conjure zones could otherwise bring a fight to a halt. */
    private static final int MOST = 40;

    private Zones() {}

    static void add(Play play, Conjured zone) {
        if (play.world().conjured().size() >= MOST) {
            play.notice("There can be at most " + MOST + " zones at once.");
            return;
        }
        play.world().zoneLayer().set(Lists.plus(play.world().conjured(), zone));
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
                if (after.age() >= ZoneReach.lifetime(world, after)) {
                    end(play, before);
                } else {
                    world.zoneLayer().set(Lists.<Conjured>changed(world.conjured(), all -> all.set(place, after)));
                    strikeAll(play, after, after.age() == delay ? Zone.Cue.APPEARING : Zone.Cue.EACH_ROUND);
                }
            }
        }
    }

    static void end(Play play, Conjured zone) {
        play.world().zoneLayer().set(Lists.minus(play.world().conjured(), List.of(zone)));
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
                .filter(each -> !ZoneReach.holds(each, actor, from))
                .forEach(each -> strike(play, each, actor, Zone.Cue.ENTERING, play.fresh(actor, "zone")));
    }

    static void startTurn(Play play, Actor actor) {
        play.world().zones().forEach(each -> strike(play, each, actor, Zone.Cue.TURN_START, play.fresh(actor, "zone")));
    }

    private static void strike(Play play, ZoneArea spread, Actor actor, Zone.Cue cue, String purpose) {
        World world = play.world();
        Zone zone = spread.zone();
        Conjured state = spread.state();
        if (zone.strikesOn(cue)
                && !actor.isDead()
                && ZoneReach.holds(spread, actor, actor.at())
                && ZoneReach.affects(world, spread, actor)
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
}
