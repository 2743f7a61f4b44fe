package delvekit.model.ai;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.area.Shape;
import delvekit.model.content.area.ShapeOutline;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.ChanceEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Targeting;
import delvekit.model.query.ZonePlacement;
import delvekit.model.rules.command.Move;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where one spell, action or item would best be aimed. */
final class AimSearch {
    /** Of the squares that look best when walls are ignored, this many are tried by the real rules. */
    private static final int TRIED = 4;

    /** @param approach the walk that brings it within reach, if it needs one */
    record Shot(
            Square at, Score score, Optional<Routes.Route> approach, List<Actor> targets, Map<Square, Double> heat) {}

    /** A step before a cone or a line must be worth this much more. */
    private static final double WORTH_A_STEP = 1.2;

    private static final double HIDING = 0.1;

    private final DecisionContext context;
    private final World world;
    private final Actor self;
    private final EffectSource source;
    private final Usable what;
    private final Aim aim;
    private final List<Effect> effects;
    private final Optional<ZoneWork> work;
    private final Optional<Zone> zone;
    private final Set<Circumstance> standing;
    private final EffectProfile profile;
    private boolean eager;
    private final Map<Actor, Utility> known = new HashMap<>();
    private final Map<Square, Double> heat = new LinkedHashMap<>();

    AimSearch(DecisionContext context, EffectSource source, Usable what) {
        this.context = context;
        this.source = source;
        this.what = what;
        world = context.world;
        self = context.self;
        aim = Targeting.aim(world, source, what);
        List<Effect> own = Targeting.effects(world, source, what);
        work = aim instanceof Aim.Point || aim instanceof Aim.Self
                ? ZoneWork.of(world.module(), own)
                : Optional.empty();
        zone = work.map(ZoneWork::zone);
        effects = work.map(ZoneWork::effects).orElse(own);
        standing = zone.isPresent() ? Set.of(Circumstance.IN_AN_AREA) : Targeting.standing(source, aim, effects);
        profile = EffectProfile.of(world.module(), effects);
    }

    private Utility utility(Actor target) {
        return known.computeIfAbsent(target, unused -> estimate(source, target));
    }

    private Utility estimate(EffectSource by, Actor target) {
        return EffectEstimate.of(context, by, effects, what.resistible(), target, standing);
    }

    /** For one of those that a cast strikes, in their order. */
    private Utility utility(List<Actor> struck, Actor target) {
        int place = struck.indexOf(target) + 1;
        return place > 1 && (aim instanceof Aim.Several || aim instanceof Aim.Chain)
                ? estimate(source.doing(source.deed().withCount(place)), target)
                : utility(target).times(aim.needsCreature() ? Collections.frequency(struck, target) : 1);
    }

    /** The hit points that it expects one creature to lose at once. */
    double expectedDamage(Square at, Actor target) {
        List<Actor> struck = struck(at);
        return struck.contains(target) && work.filter(ZoneWork::later).isEmpty()
                ? utility(struck, target).points()
                : 0;
    }

    Forecast forecast(Square at, Actor target) {
        EffectEstimate estimate = EffectEstimate.run(context, source, effects, what.resistible(), target, standing);
        return new Forecast(estimate.chances(), expectedDamage(at, target), profile.harms() && estimate.isShrugged());
    }

    /** @param allowed the places where the rules accept it */
    Optional<Shot> best(Predicate<Square> allowed) {
        if (profile.summons()) {
            return aim instanceof Aim.Corpse ? raising(allowed) : summoning(allowed);
        }
        if (aim instanceof Aim.Point && effects.contains(new TeleportEffect(TeleportEffect.Who.THE_USER))) {
            return new TeleportSearch(context, Targeting.range(world, source, what)).best(allowed);
        }
        if (zone.isPresent() && effects.isEmpty()) {
            return hiding(zone.get(), allowed);
        }
        if (!aim.isAimed()) {
            return at(self.at()).filter(shot -> allowed.test(self.at()));
        }
        if (aim.needsCreature()) {
            return onOne(allowed);
        }
        List<Shape> shapes = zone.map(Zone::shapes).orElse(aim.shapes());
        List<Square> squares = new ArrayList<>();
        if (zone.map(Zone::anchor).orElse(aim.anchor()) != Aim.Anchor.CASTER && !shapes.isEmpty()) {
            squares.addAll(promising(
                    zone.filter(found -> found.line().exists()).isPresent()
                            ? Square.FEET
                            : shapes.get(0).outline().extent()));
        }
        if (squares.isEmpty()
                ? zone.map(Zone::anchor).orElse(aim.anchor()) == Aim.Anchor.CASTER
                : shapes.size() > 1 || !(shapes.get(0).outline() instanceof ShapeOutline.Circle)) {
            double furthest = shapes.stream()
                                    .mapToDouble(shape -> shape.outline().extent()
                                            + Math.abs(shape.start().forward())
                                            + Math.abs(shape.change().forward()))
                                    .max()
                                    .orElse(0)
                            * 2
                    + Targeting.range(world, source, what);
            List<Square> foes = context.enemies.stream()
                    .filter(foe -> context.feetTo(foe) <= furthest)
                    .sorted(Comparator.comparingInt(context::feetTo))
                    .limit(2L * TRIED)
                    .map(foe -> foe.area().nearestTo(self.at()))
                    .toList();
            squares.addAll(foes);
            // A cone often catches most between two creatures.
            IntStream.range(1, foes.size())
                    .forEach(i -> squares.add(new Square(
                            (foes.get(i).x() + foes.get(i - 1).x()) / 2,
                            (foes.get(i).y() + foes.get(i - 1).y()) / 2)));
        }
        Optional<Shot> here = squares.stream()
                .distinct()
                .filter(allowed)
                .flatMap(square -> at(square).stream())
                .max(Comparator.comparingDouble(shot -> shot.score().total()));
        return zone.isEmpty()
                        && aim.anchor() == Aim.Anchor.CASTER
                        && !squares.isEmpty()
                        && ActionEconomy.mayStep(world, self)
                ? afterAStep(squares, here.map(shot -> shot.score().total()).orElse(0.0))
                        .or(() -> here)
                : here;
    }

    /** The 5-foot step from which a cone or a line would do most, if that is much more than it does from here. */
    private Optional<Shot> afterAStep(List<Square> aims, double fromHere) {
        double scale = Targeting.scale(source.situation(world));
        double furthest = aim.shapes().stream()
                                .mapToDouble(shape -> shape.outline().extent())
                                .max()
                                .orElse(0)
                        * scale
                + 2 * Square.FEET;
        List<Actor> near = Lists.without(
                world.actorsIn(self.area().grown((int) furthest / Square.FEET + 1)),
                other -> other.equals(self)
                        || !other.isStanding()
                        || !canStrike(other)
                        || context.feetTo(other) > furthest);
        if (near.stream()
                        .mapToDouble(other -> Math.max(0, context.worth(other, utility(other))))
                        .sum()
                <= fromHere * WORTH_A_STEP) {
            return Optional.empty();
        }
        Shot best = null;
        for (Square step : Square.STEPS) {
            Square from = self.at().plus(step);
            Area origin = self.areaAt(from);
            if (!new Move(self.id(), from).isStep(world)
                    || !Occupancy.hasRoom(world, self, from)
                    || Pathfinding.isHazardous(world, self, from)) {
                continue;
            }
            for (Square at : Lists.without(aims, origin::contains)) {
                Footprint footprint = Footprint.of(aim.shapes(), origin, Footprint.heading(origin, at), scale, 0, 1);
                List<Actor> struck = Lists.without(
                        near,
                        other -> !footprint.touches(other.area())
                                || !Sight.between(world.ground(), origin, other.area()));
                Score score = sum(struck).plus("coming within reach", -context.exposure(from));
                if (isGoodEnough(struck.stream().mapToDouble(this::aimScore).sum())
                        && score.total()
                                > (best == null
                                        ? fromHere * WORTH_A_STEP
                                        : best.score().total())) {
                    best = new Shot(at, score, Optional.of(new Routes.Route(from, 2, null)), struck, Map.of());
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<Shot> onOne(Predicate<Square> allowed) {
        int range = Targeting.range(world, source, what);
        boolean walks = source.close() && profile.walksUp();
        Shot best = null;
        for (Actor target : context.combatants) {
            if (!target.isPresent()
                    || !(self.opposes(target)
                            ? profile.harms()
                                    && aim.affects() != Aim.Affects.ALLIES
                                    && context.quarry().contains(target)
                            : profile.helps()
                                    && aim.affects() != Aim.Affects.ENEMIES
                                    && self.sidesWith(target)
                                    && profile.couldHelp(target, context.behaviour))
                    || (!walks && self.area().stepsTo(target.area()) * Square.FEET > range)) {
                continue;
            }
            Square at = target.area().nearestTo(self.at());
            boolean here = self.area().stepsTo(target.area()) * Square.FEET <= range && allowed.test(at);
            Optional<Routes.Route> way = here || !walks || (what instanceof Action && self.opposes(target))
                    ? Optional.empty()
                    : context.around(target.area(), 1).stream()
                            .filter(route ->
                                    route.halves() > 0 && world.touches(self.areaAt(route.end()), target.area()))
                            .min(Comparator.comparingInt(Routes.Route::halves));
            if (here || way.isPresent()) {
                List<Actor> struck = here ? Targeting.struck(world, source, what, at) : List.of(target);
                Score score = sum(struck).times("whom it prefers", self.opposes(target) ? context.priority(target) : 1);
                way.ifPresent(route -> score.plus("attacks of opportunity on the way", -context.risk(route)));
                best = best == null || score.total() > best.score().total()
                        ? new Shot(at, score, way, struck, Map.of())
                        : best;
            }
        }
        return Optional.ofNullable(best);
    }

    /** What it does at one square; empty for an area that is not good enough. */
    Optional<Shot> at(Square square) {
        List<Actor> struck = struck(square);
        boolean area = zone.isPresent() || !aim.shapes().isEmpty();
        if (area && aim.affects() != Aim.Affects.ALLIES && (zone.isEmpty() || profile.harms())) {
            double aimed = struck.stream()
                    .filter(other -> !other.isDown())
                    .mapToDouble(this::aimScore)
                    .sum();
            if (context.explained) {
                heat.put(square, aimed);
            }
            if (!isGoodEnough(aimed)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Shot(square, sum(struck), Optional.empty(), struck, heat));
    }

    /** The same, for an author who has chosen the target. */
    Shot regardless(Square square) {
        List<Actor> struck = struck(square);
        return new Shot(square, sum(struck), Optional.empty(), struck, Map.of());
    }

    private boolean isGoodEnough(double aimed) {
        return aimed > context.behaviour.aiming().enough() || context.enemies.size() == 1 || (aimed > 0 && eager);
    }

    /** It is content with an area that catches a single enemy. */
    AimSearch eager(boolean now) {
        eager = now;
        return this;
    }

    private double aimScore(Actor other) {
        Behaviour.Aiming aiming = context.behaviour.aiming();
        return other.equals(self) ? aiming.itself() : self.opposes(other) ? aiming.enemy() : aiming.ally();
    }

    private boolean canStrike(Actor other) {
        Aim.Affects affects = zone.map(Zone::affects).orElse(aim.affects());
        return !other.isDead()
                && Targeting.suits(affects, self, other)
                && (zone.isEmpty()
                        || Lists.none(world.zones(), each -> each.squares().contains(other.at())));
    }

    private List<Actor> struck(Square square) {
        if (zone.isEmpty()) {
            return Targeting.struck(world, source, what, square);
        }
        Set<Square> covered =
                ZonePlacement.preview(world, source, List.of(work.orElseThrow().placing()), square).stream()
                        .findFirst()
                        .map(ZoneArea::squares)
                        .orElse(Set.of());
        return Lists.where(
                covered.stream()
                        .map(each -> Area.of(each, 1))
                        .reduce(Area::joined)
                        .map(world::actorsIn)
                        .orElse(List.of()),
                other ->
                        other.isStanding() && Lists.any(other.area().squares(), covered::contains) && canStrike(other));
    }

    private Score sum(List<Actor> struck) {
        Score score = context.score();
        for (Actor target : struck.size() > 1 && aim.needsCreature() ? new LinkedHashSet<>(struck) : struck) {
            Utility utility = utility(struck, target);
            score.plus(() -> utility.describe(target), context.worth(target, utility));
        }
        return score;
    }

    /** Each creature adds itself to every square from which a circle would reach it. */
    private List<Square> promising(double feet) {
        boolean spares = source.situation(world).flagged(Flag.SPARES_ALLIES);
        int range = Targeting.range(world, source, what);
        Predicate<Actor> exposed = other -> context.feetTo(other) <= range + feet
                && canStrike(other)
                && !other.isDown()
                && !(spares && self.sidesWith(other));
        boolean helpful = !profile.harms() || aim.affects() == Aim.Affects.ALLIES;
        Optional<Area> bounds = context.combatants.stream()
                .filter(exposed)
                .filter(other -> helpful ? self.sidesWith(other) : self.opposes(other))
                .map(Actor::area)
                .reduce(Area::joined)
                .map(all -> all.grown((int) (feet / Square.FEET)));
        if (bounds.isEmpty()) {
            return List.of();
        }
        List<Actor> near = Lists.where(world.actorsIn(bounds.get().grown((int) (feet / Square.FEET) + 2)), exposed);
        ScoreGrid aimed = new ScoreGrid(bounds.get());
        near.forEach(other -> aimed.add(other.area(), feet, aimScore(other)));
        Predicate<Square> open = square -> self.area().feetTo(Area.of(square, 1)) <= range
                && world.map().bounds().contains(square);
        if (context.explained) {
            bounds.get().squares().stream()
                    .filter(square -> open.test(square) && aimed.at(square) != 0)
                    .forEach(square -> heat.put(square, aimed.at(square)));
        }
        if (!helpful && !isGoodEnough(aimed.most())) {
            return List.of();
        }
        ScoreGrid worth = new ScoreGrid(bounds.get());
        near.forEach(other -> worth.add(other.area(), feet, context.worth(other, utility(other))));
        return worth.best(
                context.enemies.size() > 1 ? 2 : 1,
                square -> (helpful || isGoodEnough(aimed.at(square)))
                        && open.test(square)
                        && !world.ground().blocksSight(square)
                        && Sight.between(world.ground(), self.area(), Area.of(square, 1)),
                TRIED);
    }

    /** A body is worth as much as one summoned in its place would be. */
    private Optional<Shot> raising(Predicate<Square> allowed) {
        int measure =
                context.enemies.stream().mapToInt(Actor::maxHitPoints).min().orElse(1);
        return world.awake().stream()
                .filter(body -> body.isDead() && allowed.test(body.area().nearestTo(self.at())))
                .max(Comparator.comparingInt(Actor::maxHitPoints))
                .map(body -> new Shot(
                        body.area().nearestTo(self.at()),
                        context.score().plus(body.name(), Math.min(1, body.maxHitPoints() / (double) measure) / 2),
                        Optional.empty(),
                        List.of(),
                        Map.of()));
    }

    /** A summoned creature is worth half of what it would take to kill it, on the scale of the nearest enemy. */
    private Optional<Shot> summoning(Predicate<Square> allowed) {
        return context.enemies.stream()
                .sorted(Comparator.comparingInt(context::feetTo))
                .filter(foe -> allowed.test(foe.area().nearestTo(self.at())))
                .findFirst()
                .map(foe -> {
                    Score score = context.score();
                    weighSummons(score, effects, 1, foe);
                    return new Shot(foe.area().nearestTo(self.at()), score, Optional.empty(), List.of(), Map.of());
                });
    }

    private void weighSummons(Score score, List<Effect> some, double odds, Actor foe) {
        for (Effect effect : some) {
            if (effect instanceof ChanceEffect chance) {
                weighSummons(score, chance.effects(), odds * chance.chance() / 100, foe);
            } else if (effect instanceof SummonEffect summon) {
                Ref<Creature> kind = summon.creature().isSet()
                        ? summon.creature().narrow()
                        : self.placed().creature();
                world.module()
                        .find(Kind.CREATURE, kind)
                        .ifPresent(creature -> score.plus(
                                creature.name(),
                                odds
                                        * source.situation(world).value(summon.count(), source.level())
                                        * Math.min(
                                                1,
                                                world.module()
                                                                .derive(
                                                                        List.of(AimSearch.class, kind),
                                                                        Integer.class,
                                                                        () -> new CreatureSheet(
                                                                                        world.module(), creature)
                                                                                .hitPoints()
                                                                                .total())
                                                        / (double) foe.maxHitPoints())
                                        / 2));
            }
        }
    }

    /** A cloud that only hides is for one that is losing, and stands in none. */
    private Optional<Shot> hiding(Zone cloud, Predicate<Square> allowed) {
        boolean wanted = (cloud.concealment() > 0 || cloud.stops(Zone.Barrier.SIGHT))
                && CurrentSituation.of(world, self).in(Circumstance.BADLY_HURT)
                && context.isBeset(self)
                && Lists.none(world.zones(), each -> each.squares().contains(self.at()));
        return Optional.of(self.at())
                .filter(here -> wanted && allowed.test(here))
                .map(here ->
                        new Shot(here, context.score().plus("hiding", HIDING), Optional.empty(), List.of(), Map.of()));
    }
}
