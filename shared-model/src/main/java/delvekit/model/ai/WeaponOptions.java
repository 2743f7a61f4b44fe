package delvekit.model.ai;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A creature's options with its weapons: whom to strike, and from where. */
final class WeaponOptions {
    /** What each half square of walking takes off a score, so that it does not dither. */
    private static final double A_PACE = 0.004;

    private final DecisionContext context;
    private final World world;
    private final Actor self;
    /** The action that makes a full attack, if there is time for it. */
    private final Optional<Ref<Action>> full;

    WeaponOptions(DecisionContext context, Optional<Ref<Action>> full) {
        this.context = context;
        this.full = full;
        world = context.world;
        self = context.self;
    }

    void addTo(List<ScoredOption> options) {
        Routes.Route here = new Routes.Route(self.at(), 0, null);
        int reach = Threats.reach(self) / Square.FEET;
        int before = options.size();
        for (Actor foe : context.quarry()) {
            weigh(here, foe).ifPresent(options::add);
            // Of the squares that it could strike from, only the most promising step and the most promising walk are
            // worked out in full.
            Map<Boolean, Routes.Route> best = new HashMap<>();
            Map<Boolean, Double> promise = new HashMap<>();
            for (Routes.Route route : context.around(foe.area(), reach)) {
                boolean step = context.isStep(route);
                double hope = route.halves() == 0
                                || Threats.melee(world, self, route.end(), foe.area())
                                        .isEmpty()
                        ? Double.NEGATIVE_INFINITY
                        : (Threats.flanks(world, self, route.end(), foe)
                                        ? context.behaviour.habits().flank()
                                        : 0)
                                - A_PACE * route.halves();
                if (hope > promise.getOrDefault(step, Double.NEGATIVE_INFINITY)
                        && hope - context.risk(route) > promise.getOrDefault(step, Double.NEGATIVE_INFINITY)) {
                    promise.put(step, hope - context.risk(route));
                    best.put(step, route);
                }
            }
            boolean inReach = Threats.melee(world, self, self.at(), foe.area()).isPresent();
            for (boolean step : List.of(true, false)) {
                if (!inReach || promise.getOrDefault(step, 0.0) > 0 || Pathfinding.isHazardous(world, self)) {
                    Optional.ofNullable(best.get(step))
                            .flatMap(route -> weigh(route, foe))
                            .ifPresent(options::add);
                }
            }
        }
        if (Lists.any(self.sheet().attacks(), AttackProfile::ranged)) {
            reposition(options, options.size() == before);
        }
    }

    /** An archer steps out of reach to shoot; with no shot at all, it walks to the nearest square that has one. */
    private void reposition(List<ScoredOption> options, boolean idle) {
        if (idle) {
            context.routes()
                    .all()
                    .filter(route -> route.halves() > 0 && Occupancy.hasRoom(world, self, route.end()))
                    .flatMap(route -> context.quarry().stream().flatMap(foe -> weigh(route, foe).stream()))
                    .findFirst()
                    .ifPresent(options::add);
        } else {
            stepClear(context)
                    .ifPresent(route -> context.quarry()
                            .forEach(foe -> weigh(route, foe)
                                    .filter(option -> option.sort() == ScoredOption.Sort.RANGED)
                                    .ifPresent(options::add)));
        }
    }

    /** A 5-foot step to where nobody threatens it, if somebody does. */
    static Optional<Routes.Route> stepClear(DecisionContext context) {
        return !ActionEconomy.mayStep(context.world, context.self)
                        || context.threatsAt(context.self.at()).isEmpty()
                ? Optional.empty()
                : Square.STEPS.stream()
                        .flatMap(step -> context.routes().to(context.self.at().plus(step)).stream())
                        .filter(route -> context.isStep(route)
                                && Occupancy.hasRoom(context.world, context.self, route.end())
                                && context.threatsAt(route.end()).isEmpty())
                        .findFirst();
    }

    private Optional<ScoredOption> weigh(Routes.Route route, Actor foe) {
        Square from = route.end();
        AttackProfile with = AttackOdds.choose(world, self, from, foe).orElse(null);
        if (with == null
                || (!with.ranged()
                        && context.keepsAway()
                        && route.halves() > 0
                        && context.threatsAt(self.at()).isEmpty()
                        && context.closeTo(from).size() > 1)) {
            return Optional.empty();
        }
        List<AttackBonuses.Swing> routine = full.isPresent() && (route.halves() == 0 || context.isStep(route))
                ? AttackBonuses.routine(self.sheet(), with)
                : List.of();
        boolean all = routine.size() > 1;
        Score score = sum(from, foe, all ? routine : AttackBonuses.standard(with, Set.of()));
        double gain = score.times("whom it prefers", context.priority(foe))
                .times(
                        "flanking",
                        !with.ranged() && Threats.flanks(world, self, from, foe)
                                ? 1 + context.behaviour.habits().flank()
                                : 1)
                .times(
                        with.ranged() ? "its taste for shooting" : "its taste for melee",
                        with.ranged() ? context.behaviour.ranged() : context.behaviour.melee())
                .total();
        double risk = context.risk(route)
                + (with.ranged() && !self.sheet().atRest().wielding(with).flagged(Flag.NEVER_PROVOKES)
                        ? context.risk(context.threatsAt(from))
                        : 0)
                + (route.halves() == 0 && Pathfinding.isHazardous(world, self)
                        ? gain / 2 * context.behaviour.caution()
                        : 0);
        // A poor attack is still better than standing idle.
        score.plus("attacks of opportunity and harmful ground", -Math.min(risk, 0.9 * gain));
        score.plus("coming within reach", -context.exposure(from, score.total()))
                .times("the walk", 1 - Math.min(0.5, A_PACE * route.halves()));
        Command command = route.halves() > 0
                ? new Move(self.id(), from)
                : all
                        ? new TakeAction(
                                self.id(), full.orElseThrow(), foe.area().nearestTo(from))
                        : new Attack(self.id(), foe.id());
        return Optional.of(new ScoredOption(
                with.ranged() ? ScoredOption.Sort.RANGED : ScoredOption.Sort.MELEE,
                !context.explained
                        ? ""
                        : (all ? "Full attack" : with.name()) + " on " + foe.name()
                                + (route.halves() > 0 ? ", from " + from : ""),
                command,
                all ? ActionCost.FULL_ROUND : ActionCost.STANDARD,
                score,
                Map.of()));
    }

    /** Attacks add up on one target until it would fall, and then go to the nearest other in reach. */
    private Score sum(Square from, Actor first, List<AttackBonuses.Swing> swings) {
        Score score = context.score();
        List<Actor> felled = new ArrayList<>();
        Actor target = first;
        double onTarget = 0;
        for (AttackBonuses.Swing swing : swings) {
            if (onTarget >= context.scoring.moveOn()) {
                felled.add(target);
                Optional<Actor> next = context.enemies.stream()
                        .filter(foe -> !felled.contains(foe)
                                && AttackOdds.choose(world, self, from, foe)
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
            Utility utility = EffectEstimate.of(context, AttackOdds.of(world, self, from, swing, struck), self, struck);
            double added = Math.min(context.scoring.cap() - onTarget, utility.harm(context.scoring));
            score.plus(() -> swing.with().name() + " on " + utility.describe(struck), added);
            onTarget += added;
        }
        return score;
    }
}
