package delvekit.model.ai;

import delvekit.model.content.Aim;
import delvekit.model.content.Behaviour;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Item;
import delvekit.model.content.Outline;
import delvekit.model.content.Shape;
import delvekit.model.content.Spell;
import delvekit.model.content.Usable;
import delvekit.model.content.Working;
import delvekit.model.content.Zone;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Source;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.World;
import delvekit.model.rules.ZoneArea;
import delvekit.model.rules.ZoneReach;
import delvekit.model.sheet.Sheet;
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
final class Aims {
    /** Of the squares that look best when walls are ignored, this many are tried by the real rules. */
    private static final int TRIED = 4;

    /** @param approach the walk that brings it within reach, if it needs one */
    record Shot(
            Square at, Score score, Optional<Routes.Route> approach, List<Actor> targets, Map<Square, Double> heat) {}

    private final Mind mind;
    private final World world;
    private final Actor self;
    private final Source source;
    private final Usable what;
    private final Aim aim;
    private final List<Effect> effects;
    private final Optional<Working.Conjure> conjure;
    private final Optional<Zone> zone;
    private final Map<Actor, Parts> known = new HashMap<>();
    private final Map<Square, Double> heat = new LinkedHashMap<>();

    Aims(Mind mind, Source source, Usable what) {
        this.mind = mind;
        this.source = source;
        this.what = what;
        world = mind.world;
        self = mind.self;
        aim = Targeting.aim(world, source, what);
        List<Effect> own = Targeting.effects(world, source, what);
        conjure = own.stream()
                .filter(Working.Conjure.class::isInstance)
                .map(Working.Conjure.class::cast)
                .findFirst()
                .filter(unused -> aim instanceof Aim.Point);
        zone = conjure.flatMap(found -> world.module().find(Kind.ZONE, found.zone()));
        effects = zone.map(Zone::effects).orElse(own);
    }

    private Parts parts(Actor target) {
        return known.computeIfAbsent(
                target,
                unused -> Estimate.of(
                        mind,
                        source,
                        effects,
                        what instanceof Spell spell && !spell.irresistible() && zone.isEmpty(),
                        target));
    }

    /** @param allowed the places where the rules accept it */
    Optional<Shot> best(Predicate<Square> allowed) {
        Nature nature = Nature.of(world.module(), effects);
        if (nature.summons()) {
            return summoning(allowed);
        }
        if (!aim.isAimed()) {
            return at(self.at()).filter(shot -> allowed.test(self.at()));
        }
        if (aim.needsCreature()) {
            return onOne(nature, allowed);
        }
        List<Shape> shapes = zone.map(Zone::shapes).orElse(aim.shapes());
        List<Square> squares = new ArrayList<>();
        if (zone.map(Zone::anchor).orElse(aim.anchor()) != Aim.Anchor.CASTER && !shapes.isEmpty()) {
            squares.addAll(promising(shapes.get(0).outline().extent(), nature));
        }
        if (squares.isEmpty()
                ? zone.map(Zone::anchor).orElse(aim.anchor()) == Aim.Anchor.CASTER
                : shapes.size() > 1 || !(shapes.get(0).outline() instanceof Outline.Circle)) {
            double furthest = shapes.stream()
                                    .mapToDouble(shape -> shape.outline().extent()
                                            + Math.abs(shape.start().forward())
                                            + Math.abs(shape.change().forward()))
                                    .max()
                                    .orElse(0)
                            * 2
                    + Targeting.range(world, source, what);
            List<Square> foes = mind.enemies.stream()
                    .filter(foe -> mind.feetTo(foe) <= furthest)
                    .sorted(Comparator.comparingInt(mind::feetTo))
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
        return squares.stream()
                .distinct()
                .filter(allowed)
                .flatMap(square -> at(square).stream())
                .max(Comparator.comparingDouble(shot -> shot.score().total()));
    }

    private Optional<Shot> onOne(Nature nature, Predicate<Square> allowed) {
        int range = Targeting.range(world, source, what);
        boolean walks = source.close() && nature.walksUp();
        Shot best = null;
        for (Actor target : world.actors()) {
            if (!target.isPresent()
                    || !(self.opposes(target)
                            ? nature.harms()
                                    && aim.affects() != Aim.Affects.ALLIES
                                    && mind.quarry().contains(target)
                            : nature.helps()
                                    && aim.affects() != Aim.Affects.ENEMIES
                                    && self.sidesWith(target)
                                    && nature.couldHelp(target, mind.behaviour))
                    || (!walks && self.area().stepsTo(target.area()) * Square.FEET > range)) {
                continue;
            }
            Square at = target.area().nearestTo(self.at());
            boolean here = self.area().stepsTo(target.area()) * Square.FEET <= range && allowed.test(at);
            Optional<Routes.Route> way = here || !walks || !(what instanceof Spell || what instanceof Item)
                    ? Optional.empty()
                    : mind.around(target.area(), 1).stream()
                            .filter(route ->
                                    route.halves() > 0 && world.touches(self.areaAt(route.end()), target.area()))
                            .min(Comparator.comparingInt(Routes.Route::halves));
            if (here || way.isPresent()) {
                List<Actor> struck = here ? Targeting.struck(world, source, what, at) : List.of(target);
                Score score = sum(struck).times("whom it prefers", self.opposes(target) ? mind.priority(target) : 1);
                way.ifPresent(route -> score.plus("attacks of opportunity on the way", -mind.risk(route)));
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
        if (area && aim.affects() != Aim.Affects.ALLIES) {
            double aimed = struck.stream()
                    .filter(other -> !other.isDown())
                    .mapToDouble(this::aimScore)
                    .sum();
            if (mind.explained) {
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
        return aimed > mind.behaviour.aiming().enough() || mind.enemies.size() == 1;
    }

    private double aimScore(Actor other) {
        Behaviour.Aiming aiming = mind.behaviour.aiming();
        return other.equals(self) ? aiming.itself() : self.opposes(other) ? aiming.enemy() : aiming.ally();
    }

    private boolean canStrike(Actor other) {
        Aim.Affects affects = zone.map(Zone::affects).orElse(aim.affects());
        return !other.isDead()
                && Targeting.suits(affects, self, other)
                && (zone.isEmpty()
                        || world.zones().stream()
                                .noneMatch(each -> each.squares().contains(other.at())));
    }

    private List<Actor> struck(Square square) {
        if (conjure.isEmpty()) {
            return Targeting.struck(world, source, what, square);
        }
        Set<Square> covered = ZoneReach.preview(world, self, conjure.orElseThrow(), square)
                .map(ZoneArea::squares)
                .orElse(Set.of());
        return world.standing().stream()
                .filter(other -> covered.contains(other.at()) && canStrike(other))
                .toList();
    }

    private Score sum(List<Actor> struck) {
        Score score = mind.score();
        for (Actor target : struck.size() > 1 && aim.needsCreature() ? new LinkedHashSet<>(struck) : struck) {
            Parts parts = parts(target).times(aim.needsCreature() ? Collections.frequency(struck, target) : 1);
            score.plus(() -> parts.describe(target), mind.worth(target, parts));
        }
        return score;
    }

    /** Each creature adds itself to every square from which a circle would reach it. */
    private List<Square> promising(double feet, Nature nature) {
        boolean spares = source.situation(world).flagged(Flag.SPARES_ALLIES);
        int range = Targeting.range(world, source, what);
        List<Actor> near = world.actors().stream()
                .filter(other -> canStrike(other)
                        && !other.isDown()
                        && !(spares && self.sidesWith(other))
                        && mind.feetTo(other) <= range + feet)
                .toList();
        boolean helpful = !nature.harms() || aim.affects() == Aim.Affects.ALLIES;
        Optional<Area> bounds = near.stream()
                .filter(other -> helpful ? self.sidesWith(other) : self.opposes(other))
                .map(Actor::area)
                .reduce(Area::joined)
                .map(all -> all.grown((int) (feet / Square.FEET)));
        if (bounds.isEmpty()) {
            return List.of();
        }
        Heat aimed = new Heat(bounds.get());
        near.forEach(other -> aimed.add(other.area(), feet, aimScore(other)));
        Predicate<Square> open = square -> self.area().feetTo(Area.of(square, 1)) <= range
                && world.map().bounds().contains(square);
        if (mind.explained) {
            bounds.get().squares().stream()
                    .filter(square -> open.test(square) && aimed.at(square) != 0)
                    .forEach(square -> heat.put(square, aimed.at(square)));
        }
        if (!helpful && !isGoodEnough(aimed.most())) {
            return List.of();
        }
        Heat worth = new Heat(bounds.get());
        near.forEach(other -> worth.add(other.area(), feet, mind.worth(other, parts(other))));
        return worth.best(
                mind.enemies.size() > 1 ? 2 : 1,
                square -> (helpful || isGoodEnough(aimed.at(square)))
                        && open.test(square)
                        && !world.ground().blocksSight(square)
                        && Sight.between(world.ground(), self.area(), Area.of(square, 1)),
                TRIED);
    }

    /** A summoned creature is worth half of what it would take to kill it, on the scale of the nearest enemy. */
    private Optional<Shot> summoning(Predicate<Square> allowed) {
        return mind.enemies.stream()
                .sorted(Comparator.comparingInt(mind::feetTo))
                .filter(foe -> allowed.test(foe.area().nearestTo(self.at())))
                .findFirst()
                .map(foe -> {
                    Score score = mind.score();
                    effects.stream()
                            .filter(Working.Summon.class::isInstance)
                            .map(Working.Summon.class::cast)
                            .forEach(summon -> world.module()
                                    .find(Kind.CREATURE, summon.creature())
                                    .ifPresent(creature -> score.plus(
                                            creature.name(),
                                            source.situation(world).value(summon.count(), source.level())
                                                    * Math.min(
                                                            1,
                                                            world.module()
                                                                            .derive(
                                                                                    List.of(
                                                                                            Aims.class,
                                                                                            summon.creature()),
                                                                                    Integer.class,
                                                                                    () -> new Sheet(
                                                                                                    world.module(),
                                                                                                    creature)
                                                                                            .hitPoints()
                                                                                            .total())
                                                                    / (double) foe.maxHitPoints())
                                                    / 2)));
                    return new Shot(foe.area().nearestTo(self.at()), score, Optional.empty(), List.of(), Map.of());
                });
    }
}
