package delvekit.model.ai;

import delvekit.model.content.Action;
import delvekit.model.content.Cost;
import delvekit.model.content.Flag;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.rules.Act;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.Command;
import delvekit.model.rules.Move;
import delvekit.model.rules.Occupancy;
import delvekit.model.rules.Odds;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.sheet.Armament;
import delvekit.model.sheet.Offence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A creature's options with its weapons: whom to strike, and from where. */
final class Attacks {
    /** What each half square of walking takes off a score, so that it does not dither. */
    private static final double A_PACE = 0.004;

    private final Mind mind;
    private final World world;
    private final Actor self;
    /** The action that makes a full attack, if there is time for it. */
    private final Optional<Ref<Action>> full;

    Attacks(Mind mind, Optional<Ref<Action>> full) {
        this.mind = mind;
        this.full = full;
        world = mind.world;
        self = mind.self;
    }

    void addTo(List<Option> options) {
        Routes.Route here = new Routes.Route(self.at(), 0, null);
        int reach = Threats.reach(self) / Square.FEET;
        int before = options.size();
        for (Actor foe : mind.quarry()) {
            weigh(here, foe).ifPresent(options::add);
            // Of the squares that it could strike from, only the most promising step and the most promising walk are
            // worked out in full.
            Map<Boolean, Routes.Route> best = new HashMap<>();
            Map<Boolean, Double> promise = new HashMap<>();
            for (Routes.Route route : mind.around(foe.area(), reach)) {
                boolean step = mind.isStep(route);
                double hope = route.halves() == 0
                                || Threats.melee(world, self, route.end(), foe.area())
                                        .isEmpty()
                        ? Double.NEGATIVE_INFINITY
                        : (Threats.flanks(world, self, route.end(), foe)
                                        ? mind.behaviour.habits().flank()
                                        : 0)
                                - A_PACE * route.halves();
                if (hope > promise.getOrDefault(step, Double.NEGATIVE_INFINITY)
                        && hope - mind.risk(route) > promise.getOrDefault(step, Double.NEGATIVE_INFINITY)) {
                    promise.put(step, hope - mind.risk(route));
                    best.put(step, route);
                }
            }
            boolean inReach = Threats.melee(world, self, self.at(), foe.area()).isPresent();
            for (boolean step : List.of(true, false)) {
                if (!inReach || promise.getOrDefault(step, 0.0) > 0 || Ways.isHazardous(world, self)) {
                    Optional.ofNullable(best.get(step))
                            .flatMap(route -> weigh(route, foe))
                            .ifPresent(options::add);
                }
            }
        }
        if (self.sheet().attacks().stream().anyMatch(Armament::ranged)) {
            reposition(options, options.size() == before);
        }
    }

    /** An archer steps out of reach to shoot; with no shot at all, it walks to the nearest square that has one. */
    private void reposition(List<Option> options, boolean idle) {
        if (idle) {
            mind.routes()
                    .all()
                    .filter(route -> route.halves() > 0 && Occupancy.hasRoom(world, self, route.end()))
                    .flatMap(route -> mind.quarry().stream().flatMap(foe -> weigh(route, foe).stream()))
                    .findFirst()
                    .ifPresent(options::add);
        } else {
            stepClear(mind)
                    .ifPresent(route -> mind.quarry()
                            .forEach(foe -> weigh(route, foe)
                                    .filter(option -> option.sort() == Option.Sort.RANGED)
                                    .ifPresent(options::add)));
        }
    }

    /** A 5-foot step to where nobody threatens it, if somebody does. */
    static Optional<Routes.Route> stepClear(Mind mind) {
        return !Turn.mayStep(mind.world, mind.self)
                        || mind.threatsAt(mind.self.at()).isEmpty()
                ? Optional.empty()
                : Square.STEPS.stream()
                        .flatMap(step -> mind.routes().to(mind.self.at().plus(step)).stream())
                        .filter(route -> mind.isStep(route)
                                && Occupancy.hasRoom(mind.world, mind.self, route.end())
                                && mind.threatsAt(route.end()).isEmpty())
                        .findFirst();
    }

    private Optional<Option> weigh(Routes.Route route, Actor foe) {
        Square from = route.end();
        Armament with = Odds.choose(world, self, from, foe).orElse(null);
        if (with == null) {
            return Optional.empty();
        }
        List<Offence.Swing> routine = full.isPresent() && (route.halves() == 0 || mind.isStep(route))
                ? Offence.routine(self.sheet().atRest(), with)
                : List.of();
        boolean all = routine.size() > 1;
        Score score = sum(from, foe, all ? routine : List.of(Offence.Swing.single(with, Set.of())));
        double gain = score.times("whom it prefers", mind.priority(foe))
                .times(
                        "flanking",
                        !with.ranged() && Threats.flanks(world, self, from, foe)
                                ? 1 + mind.behaviour.habits().flank()
                                : 1)
                .times(
                        with.ranged() ? "its taste for shooting" : "its taste for melee",
                        with.ranged() ? mind.behaviour.ranged() : mind.behaviour.melee())
                .total();
        double risk = mind.risk(route)
                + (with.ranged() && !self.sheet().atRest().wielding(with).flagged(Flag.NEVER_PROVOKES)
                        ? mind.risk(mind.threatsAt(from))
                        : 0)
                + (route.halves() == 0 && Ways.isHazardous(world, self) ? gain / 2 * mind.behaviour.caution() : 0);
        // A poor attack is still better than standing idle.
        score.plus("attacks of opportunity and harmful ground", -Math.min(risk, 0.9 * gain));
        score.plus("coming within reach", -Math.min(mind.exposure(from), 0.8 * score.total()))
                .times("the walk", 1 - Math.min(0.5, A_PACE * route.halves()));
        Command command = route.halves() > 0
                ? new Move(self.id(), from)
                : all
                        ? new Act(self.id(), full.orElseThrow(), foe.area().nearestTo(from))
                        : new Attack(self.id(), foe.id());
        return Optional.of(new Option(
                with.ranged() ? Option.Sort.RANGED : Option.Sort.MELEE,
                !mind.explained
                        ? ""
                        : (all ? "Full attack" : with.name()) + " on " + foe.name()
                                + (route.halves() > 0 ? ", from " + from : ""),
                command,
                all ? Cost.FULL_ROUND : Cost.STANDARD,
                score,
                Map.of()));
    }

    /** Attacks add up on one target until it would fall, and then go to the nearest other in reach. */
    private Score sum(Square from, Actor first, List<Offence.Swing> swings) {
        Score score = mind.score();
        List<Actor> felled = new ArrayList<>();
        Actor target = first;
        double onTarget = 0;
        for (Offence.Swing swing : swings) {
            if (onTarget >= mind.scoring.moveOn()) {
                felled.add(target);
                Optional<Actor> next = mind.enemies.stream()
                        .filter(foe -> !felled.contains(foe)
                                && Odds.choose(world, self, from, foe)
                                        .filter(with ->
                                                with.ranged() == swing.with().ranged())
                                        .isPresent())
                        .min(Comparator.comparingInt(foe -> self.areaAt(from).feetTo(foe.area())));
                if (next.isEmpty()) {
                    break;
                }
                target = next.get();
                onTarget = 0;
            }
            Actor struck = target;
            Parts parts = Estimate.of(mind, Odds.of(world, self, from, swing, struck), self, struck);
            double added = Math.min(mind.scoring.cap() - onTarget, parts.harm(mind.scoring));
            score.plus(() -> swing.with().name() + " on " + parts.describe(struck), added);
            onTarget += added;
        }
        return score;
    }
}
