package delvekit.model.query;

import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.BurstEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.effect.TouchAttackEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.rule.ReplacesAimRule;
import delvekit.model.content.rule.ReplacesEffectsRule;
import delvekit.model.content.rule.ReplacesRangeRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Formula;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What something aimed at a square would cover and strike. The highlight and the deed both use it, so they agree.
 *
 * @param at where it lands, which for a projectile may be short of where it was aimed
 * @param misses each creature in the bounding box that is not struck, with the reason
 */
public record Targeting(
        Aim aim, Square at, Footprint footprint, List<Square> squares, List<Actor> targets, Map<Actor, Miss> misses) {
    public enum Miss {
        DEAD,
        OUT_OF_REACH,
        THE_CASTER,
        ON_THE_WRONG_SIDE,
        SPARED,
        NOT_ELIGIBLE,
        TOO_HIGH_OR_LOW,
        OUTSIDE_THE_SHAPE,
        BEHIND_A_WALL
    }
    /** In feet above or below its origin. */
    private static final int HEIGHT = 40;

    private static final Footprint NOTHING = new Footprint(List.of());

    /** In feet. */
    public static int range(World world, EffectSource source, Usable what) {
        Situation now = source.situation(world);
        Formula range = last(
                now.holding(ReplacesRangeRule.class),
                ReplacesRangeRule::range,
                copied(world, source, what)
                        .flatMap(ref -> world.module().find(Kind.SPELL, ref))
                        .map(Spell::range)
                        .orElse(what.range()));
        return range.isZero()
                ? reach(world, source.actor(), what)
                : Math.max(
                        0,
                        now.value(range, source.level())
                                * (100 + now.bonus(Stat.RANGE_PERCENT).total())
                                / 100);
    }

    /** A long weapon lengthens what is done with it, and no touch. */
    private static int reach(World world, Actor user, Usable what) {
        int longest = Threats.reach(user);
        int own = Math.max(Square.FEET, user.cachedStats().reach());
        return longest == own
                        || (what instanceof Action
                                && Intents.of(world.module(), what.effects()).withWeapon())
                ? longest
                : own;
    }

    /** Its aim, once the user's rules have reshaped it. */
    public static Aim aim(World world, EffectSource source, Usable what) {
        if (source.how().contains(Circumstance.ON_ITSELF)) {
            return new Aim.Self();
        }
        Aim usual = options(world, source, what)
                .flatMap(CastingOptions::chosen)
                .flatMap(CastingOption::aim)
                .orElse(what.aim());
        return source.actor().sheet().rules(ReplacesAimRule.class).isEmpty()
                ? usual
                : last(source.situation(world).holding(ReplacesAimRule.class), ReplacesAimRule::aim, usual);
    }

    private static <R extends Rule, T> T last(List<GrantedRule<R>> rules, Function<R, T> replacement, T usual) {
        return rules.isEmpty()
                ? usual
                : replacement.apply(rules.get(rules.size() - 1).rule());
    }

    /** Its effects, once the user's rules have rewritten them and the user has made its choice. */
    public static List<Effect> effects(World world, EffectSource source, Usable what) {
        List<Effect> written = rewritten(world, source, what);
        return CastingOptions.of(world, source, written)
                .map(options ->
                        options.chosen().map(option -> option.effects().get()).orElse(List.of()))
                .orElse(written);
    }

    private static List<Effect> rewritten(World world, EffectSource source, Usable what) {
        return source.actor().sheet().rules(ReplacesEffectsRule.class).isEmpty()
                ? what.effects()
                : last(
                        source.situation(world).holding(ReplacesEffectsRule.class),
                        ReplacesEffectsRule::effects,
                        what.effects());
    }

    /** The spell that its user has chosen to cast in its place, if it lets one be chosen. */
    public static Optional<Ref<Spell>> copied(World world, EffectSource source, Usable what) {
        return Intents.of(world.module(), what.effects()).copies()
                ? options(world, source, what)
                        .flatMap(CastingOptions::chosen)
                        .map(CastingOption::copies)
                        .filter(Ref::isSet)
                : Optional.empty();
    }

    /** Empty where it asks for no choice. */
    public static Optional<CastingOptions> options(World world, EffectSource source, Usable what) {
        return CastingOptions.of(world, source, rewritten(world, source, what));
    }

    /** The energy that its user has chosen for it, by name or by an option. Empty where there was no such choice. */
    public static Optional<DamageType> energy(World world, EffectSource source, Usable what) {
        return what instanceof Spell spell && spell.choosesEnergy()
                ? Optional.of(source.energy(DamageType.CHOSEN_ENERGY))
                : options(world, source, what).flatMap(CastingOptions::energy);
    }

    /** Whether they take a second square, to which the target goes. */
    public static boolean sendsAnother(List<Effect> effects) {
        return Effect.all(effects).anyMatch(new TeleportEffect(TeleportEffect.Who.THE_TARGET)::equals);
    }

    /** How many missiles fly, or how many creatures a chain can reach. */
    public static int count(World world, EffectSource source, Aim aim) {
        Formula count = aim instanceof Aim.Missiles missiles
                ? missiles.count()
                : aim instanceof Aim.Chain chain
                        ? chain.targets()
                        : aim instanceof Aim.Several several ? several.targets() : Formula.of(1);
        return Math.max(1, Math.min(Aim.Missiles.MOST, source.situation(world).value(count, source.level())));
    }

    /** Whether one creature cannot see another well enough to pick it out. */
    static boolean isHidden(World world, Actor user, Actor target) {
        return CurrentSituation.isUnseen(user, target)
                || Vision.darkHides(world, user, user.area(), target)
                || (user.area().feetTo(target.area()) > Square.FEET
                        && !user.flagged(Flag.IGNORES_CONCEALMENT)
                        && ZoneReach.concealment(world, user.area(), target.area()) >= AttackOdds.TOTAL_CONCEALMENT);
    }

    static Optional<Actor> corpseAt(World world, Square at) {
        return Lists.first(
                world.awake(),
                actor -> actor.isDead()
                        && !actor.isHero()
                        && actor.persists()
                        && !CurrentSituation.leftNoBody(actor)
                        && actor.area().contains(at));
    }

    /** Those whom a burst around a creature catches, the nearest first. */
    public static List<Actor> around(World world, Actor user, BurstEffect burst, Area middle) {
        Footprint footprint = Footprint.of(burst.aim().shapes(), middle, 0, 1, 0, 1);
        return world.awakeAround(footprint.bounds().orElse(middle).grown(1)).stream()
                .filter(other -> !other.isDead()
                        && other.isPresent()
                        && suits(burst.affects(), user, other)
                        && footprint.touches(other.area())
                        && ZoneReach.hasLineOfEffect(world, middle, other.area(), Zone.Barrier.SPELLS))
                .sorted(Comparator.comparingInt(other -> middle.feetTo(other.area())))
                .toList();
    }

    /** How a target of an aim stands to it, for the rules that step in. */
    public static Set<Circumstance> standing(EffectSource source, Aim aim, List<Effect> effects) {
        return !aim.shapes().isEmpty()
                ? Set.of(Circumstance.IN_AN_AREA)
                : aim.needsCreature()
                                && !source.close()
                                && Effect.all(effects).noneMatch(TouchAttackEffect.class::isInstance)
                        ? Set.of(Circumstance.SINGLED_OUT)
                        : Set.of();
    }

    public static Targeting of(World world, EffectSource source, Usable what, Square aimed) {
        return of(world, source, what, aimed, true);
    }

    /** Only its targets, which is much less work. */
    public static List<Actor> struck(World world, EffectSource source, Usable what, Square aimed) {
        return of(world, source, what, aimed, false).targets();
    }

    private static Targeting of(World world, EffectSource source, Usable what, Square aimed, boolean withSquares) {
        Actor user = source.actor();
        Aim aim = aim(world, source, what);
        Square at = Projectile.landing(world, source, what.flight(), aimed);
        if (aim instanceof Aim.Self) {
            return listed(aim, at, List.of(user));
        }
        if (aim instanceof Aim.Point) {
            List<ZoneArea> zones = ZonePlacement.preview(world, source, effects(world, source, what), at);
            return zones.isEmpty()
                    ? listed(aim, at, List.of())
                    : new Targeting(
                            aim,
                            at,
                            zones.get(0).footprint(),
                            zones.stream()
                                    .flatMap(zone -> zone.squares().stream())
                                    .distinct()
                                    .toList(),
                            List.of(),
                            Map.of());
        }
        if (aim instanceof Aim.EnemiesInReach) {
            return listed(
                    aim,
                    at,
                    Lists.where(
                            world.actorsIn(user.area().grown(Threats.reach(user) / Square.FEET)),
                            other -> other.isStanding()
                                    && user.opposes(other)
                                    && Threats.melee(world, user, user.at(), other.area())
                                            .isPresent()));
        }
        if (aim instanceof Aim.Corpse) {
            return listed(aim, at, corpseAt(world, at).stream().toList());
        }
        if (aim instanceof Aim.Several several) {
            return listed(aim, at, several(world, source, what, several, at));
        }
        if (aim instanceof Aim.Chain chain) {
            return listed(aim, at, chain(world, user, chain, count(world, source, aim), at));
        }
        if (!aim.needsCreature()) {
            Targeting hit = area(world, source, what, aim, at);
            return withSquares ? hit.withSquares(world, source) : hit;
        }
        // Missiles are dealt out in turn among the creatures chosen.
        List<Square> ends = Lists.both(
                List.of(at),
                Lists.map(
                        source.deed().casting().others(),
                        other -> Projectile.landing(world, source, what.flight(), other)));
        List<Actor> hit = new ArrayList<>();
        for (int missile = 0, count = count(world, source, aim); missile < count; missile++) {
            world.actorAt(ends.get(missile % ends.size()))
                    .filter(found -> !found.equals(user) || at.equals(aimed))
                    .ifPresent(hit::add);
        }
        return withSquares
                ? listed(aim, at, List.copyOf(hit))
                : new Targeting(aim, at, NOTHING, List.of(), hit, Map.of());
    }

    private static Targeting listed(Aim aim, Square at, List<Actor> targets) {
        return new Targeting(
                aim,
                at,
                NOTHING,
                targets.isEmpty()
                        ? List.of(at)
                        : targets.stream()
                                .flatMap(target -> target.area().squares().stream())
                                .distinct()
                                .toList(),
                targets,
                Map.of());
    }

    /** Where the user has picked no others, they are the nearest that stand to it as the first does. */
    private static List<Actor> several(World world, EffectSource source, Usable what, Aim.Several aim, Square at) {
        Actor user = source.actor();
        List<Square> picked = source.deed().casting().others();
        int range = range(world, source, what);
        return world.actorAt(at).stream()
                .flatMap(first -> Stream.concat(
                        Stream.of(first),
                        !picked.isEmpty()
                                ? picked.stream().flatMap(square -> world.actorAt(square).stream())
                                : world.actorsIn(first.area().grown(aim.within() / Square.FEET)).stream()
                                        .filter(other -> !other.isDead()
                                                && other.isPresent()
                                                && user.canAffect(other)
                                                && user.sidesWith(other) == user.sidesWith(first)
                                                && user.opposes(other) == user.opposes(first)
                                                && first.area().feetTo(other.area()) <= aim.within()
                                                && source.origin(world).feetTo(other.area()) <= range
                                                && ZoneReach.hasLineOfEffect(
                                                        world, source.origin(world), other.area(), Zone.Barrier.SPELLS)
                                                && (user.sidesWith(other) || !isHidden(world, user, other)))
                                        .sorted(Comparator.comparingInt(
                                                other -> first.area().feetTo(other.area())))))
                .distinct()
                .limit(count(world, source, aim))
                .toList();
    }

    private static List<Actor> chain(World world, Actor user, Aim.Chain chain, int most, Square at) {
        List<Actor> struck = new ArrayList<>();
        for (Optional<Actor> next = world.actorAt(at); next.isPresent() && struck.size() < most; ) {
            Actor last = next.get();
            struck.add(last);
            next = world.actorsIn(last.area().grown(chain.jump() / Square.FEET)).stream()
                    .filter(other -> other.isStanding()
                            && !struck.contains(other)
                            && suits(chain.affects(), user, other)
                            && last.area().feetTo(other.area()) <= chain.jump()
                            && ZoneReach.hasLineOfEffect(world, last.area(), other.area(), Zone.Barrier.SPELLS))
                    .min(Comparator.comparingInt(other -> last.area().feetTo(other.area())));
        }
        return struck;
    }

    /** How many times their usual size its user's areas are. */
    public static double scale(Situation now) {
        return Math.max(10, Math.min(400, 100 + now.bonus(Stat.AREA_PERCENT).total())) / 100.0;
    }

    /** Candidates by bounding box, then eligibility, then the exact test. */
    private static Targeting area(World world, EffectSource source, Usable what, Aim aim, Square at) {
        Actor user = source.actor();
        Situation now = source.situation(world);
        boolean own = aim.anchor() == Aim.Anchor.CASTER;
        Area origin = own ? source.origin(world) : Area.of(at, 1);
        Footprint footprint =
                Footprint.of(aim.shapes(), origin, Footprint.heading(source.origin(world), at), scale(now), 0, 1);
        boolean spares = now.flagged(Flag.SPARES_ALLIES);
        boolean sparesUser = own && aim.affects() != Aim.Affects.ALLIES;
        Lazy<Set<Square>> beyond = new Lazy<>(() -> roundCorners(world, now, aim, at));
        List<Actor> targets = new ArrayList<>();
        Map<Actor, Miss> misses = new LinkedHashMap<>();
        for (Actor other :
                footprint.bounds().map(box -> world.actorsIn(box.grown(1))).orElse(List.of())) {
            Miss miss;
            if (other.isDead()) {
                miss = Miss.DEAD;
            } else if (!user.canAffect(other)) {
                miss = Miss.OUT_OF_REACH;
            } else if (sparesUser
                    && (other.equals(user)
                            ? other.area().overlaps(origin)
                            : other.area().equals(origin) && other.owner().isPresent())) {
                miss = Miss.THE_CASTER;
            } else if (!suits(aim.affects(), user, other)) {
                miss = Miss.ON_THE_WRONG_SIDE;
            } else if (spares && user.sidesWith(other)) {
                miss = Miss.SPARED;
            } else if (what instanceof Action action && !action.eligible().holds(source.met(world, other))) {
                miss = Miss.NOT_ELIGIBLE;
            } else if (Math.abs(world.ground().elevation(other.at())
                                    - world.ground().elevation(origin.corner()))
                            * Square.FEET
                    > HEIGHT) {
                miss = Miss.TOO_HIGH_OR_LOW;
            } else if (!footprint.touches(other.area())) {
                miss = Miss.OUTSIDE_THE_SHAPE;
            } else {
                miss = ZoneReach.hasLineOfEffect(world, origin, other.area(), Zone.Barrier.SPELLS)
                                || Lists.any(other.area().squares(), beyond.get()::contains)
                        ? null
                        : Miss.BEHIND_A_WALL;
            }
            if (miss == null) {
                targets.add(other);
            } else {
                misses.put(other, miss);
            }
        }
        targets.sort(Comparator.comparingInt(other -> origin.feetTo(other.area())));
        return new Targeting(aim, at, footprint, List.of(), List.copyOf(targets), misses);
    }

    private static Set<Square> roundCorners(World world, Situation now, Aim aim, Square at) {
        return aim instanceof Aim.Burst burst && burst.spreads()
                ? Spread.from(world, at, (int) (burst.radius() * scale(now)))
                : Set.of();
    }

    /** A large creature is hit or missed whole, so its squares are shown as it fares. */
    private Targeting withSquares(World world, EffectSource source) {
        boolean own = aim.anchor() == Aim.Anchor.CASTER;
        Area origin = own ? source.origin(world) : Area.of(at, 1);
        Stream<Square> open = footprint.squares(world.ground(), world.map().bounds(), origin).stream()
                .filter(square -> !(own && aim.affects() != Aim.Affects.ALLIES && origin.contains(square))
                        && !world.isWalledOff(origin, Area.of(square, 1), Zone.Barrier.SPELLS)
                        && misses.entrySet().stream()
                                .noneMatch(miss -> miss.getValue() == Miss.OUTSIDE_THE_SHAPE
                                        && miss.getKey().area().contains(square)));
        return new Targeting(
                aim,
                at,
                footprint,
                Stream.concat(
                                Stream.concat(
                                        open,
                                        roundCorners(world, source.situation(world), aim, at).stream()
                                                .filter(square -> footprint.touches(Area.of(square, 1)))
                                                .sorted(Comparator.comparingInt(Square::y)
                                                        .thenComparingInt(Square::x))),
                                targets.stream().flatMap(target -> target.area().squares().stream()))
                        .distinct()
                        .toList(),
                targets,
                misses);
    }

    public static boolean suits(Aim.Affects affects, Actor user, Actor other) {
        return switch (affects) {
            case EVERYONE -> true;
            case ENEMIES -> user.opposes(other);
            case ALLIES -> user.sidesWith(other);
        };
    }
}
