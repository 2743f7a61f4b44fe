package delvekit.model.query;

import delvekit.model.content.BonusType;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Stat;
import delvekit.model.content.effect.ChanceEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The numbers of one attack, which the rules, the AI and the tooltips share.
 *
 * @param concealment the percent chance that a hit misses after all
 * @param decoy the percent chance that it goes for a decoy
 * @param rerolled the chance that a miss for concealment is rolled again
 * @param stopped the chance that a rule of either party stops what would have been a hit
 * @param threat the lowest d20 that threatens a critical hit
 */
public record AttackOdds(
        AttackProfile with,
        Situation attacker,
        Situation defender,
        Sum bonus,
        Sum armorClass,
        int concealment,
        int decoy,
        double rerolled,
        double stopped,
        int threat) {
    private static final int NO_THREAT = 21;
    static final int TOTAL_CONCEALMENT = 50;
    private static final int THROWN_INCREMENTS = 5;
    private static final int SHOT_INCREMENTS = 10;

    /** What a creature would attack with from a square: a melee weapon if the target is within reach, else a loaded ranged one, else its fists. */
    public static Optional<AttackProfile> choose(World world, Actor actor, Square from, Actor target) {
        return choose(world, actor, from, target, with -> isAllowed(world, actor, with, target));
    }

    /** The same, among some of its attacks. */
    public static Optional<AttackProfile> choose(
            World world, Actor actor, Square from, Actor target, Predicate<AttackProfile> allowed) {
        if (actor.flagged(Flag.PEACEFUL) || !actor.canAffect(target)) {
            return Optional.empty();
        }
        Optional<AttackProfile> melee = Threats.melee(world, actor, from, target.area(), allowed);
        return melee.filter(with -> Threats.isArmed(actor, with))
                .or(() -> Lists.first(
                        actor.sheet().attacks(),
                        with -> !actor.tallies().has(Tally.Sort.UNLOADED, with.name())
                                && shoots(world, actor, from, with, target)
                                && allowed.test(with)))
                .or(() -> melee);
    }

    /** Whether none of its rules forbids one attack on one target. */
    public static boolean isAllowed(World world, Actor actor, AttackProfile with, Actor target) {
        if (!actor.cachedStats().conditional().contains(Flag.CANNOT_ATTACK)) {
            return !actor.flagged(Flag.CANNOT_ATTACK);
        }
        return isAllowed(world, actor, CurrentSituation.of(world, actor).wielding(with), target);
    }

    /** @param striking the attacker, with the weapon taken up */
    public static boolean isAllowed(World world, Actor actor, Situation striking, Actor target) {
        return !striking.facing(
                        CurrentSituation.against(world, target, actor, striking),
                        actor.area().feetTo(target.area()))
                .flagged(Flag.CANNOT_ATTACK);
    }

    public static boolean shoots(World world, Actor actor, Square from, AttackProfile with, Actor target) {
        Area area = actor.areaAt(from);
        return with.ranged()
                && area.feetTo(target.area())
                        <= with.weapon().rangeIncrement()
                                * (with.weapon().isThrown() ? THROWN_INCREMENTS : SHOT_INCREMENTS)
                && ZoneReach.hasLineOfEffect(world, area, target.area(), Zone.Barrier.MISSILES);
    }

    public static AttackOdds of(World world, Actor actor, Square from, AttackBonuses.Swing swing, Actor target) {
        return of(world, actor, from, swing, target, CurrentSituation.at(world, actor, from));
    }

    /** @param base the attacker, before it takes up the weapon or faces the target */
    public static AttackOdds of(
            World world, Actor actor, Square from, AttackBonuses.Swing swing, Actor target, Situation base) {
        AttackProfile with = swing.with();
        Area area = actor.areaAt(from);
        int feet = area.feetTo(target.area());
        boolean unseen = CurrentSituation.isUnseen(target, actor);
        Situation striking = swing.in(base)
                .plus(Circumstance.FLANKING, !with.ranged() && Threats.flanks(world, actor, from, target));
        Situation defender = CurrentSituation.against(world, target, actor, striking)
                .plus(Circumstance.OFF_GUARD, unseen && !target.flagged(Flag.UNCANNY_DODGE))
                .plus(Circumstance.MOVING, target.equals(world.mover()));
        int concealment = concealment(world, actor, area, striking.facing(defender, feet), target, defender);
        defender = defender.plus(Circumstance.CONCEALED, concealment > 0);
        Situation attacker = striking.facing(defender, feet);
        int increment = Math.max(1, (int) ((long) with.weapon().rangeIncrement()
                * (100 + attacker.bonus(Stat.RANGE_PERCENT).total())
                / 100));
        boolean crowded = with.ranged()
                && !attacker.flagged(Flag.SHOOTS_INTO_MELEE)
                && !target.isHelpless()
                && isInMeleeWithAFriend(world, actor, target);
        Sum bonus = AttackBonuses.attack(attacker, swing)
                .plus(SumTerm.RANGE, with.ranged() ? -2 * (Math.max(0, feet - 1) / increment) : 0)
                .plus(SumTerm.SHOOTING_INTO_MELEE, crowded ? -4 : 0)
                .plus(SumTerm.UNSEEN, unseen && !target.flagged(Flag.BLIND) ? 2 : 0)
                .plus(
                        SumTerm.HIGHER_GROUND,
                        !with.ranged()
                                        && world.ground().elevation(from)
                                                > world.ground().elevation(target.at())
                                ? 1
                                : 0);
        boolean covered = !attacker.flagged(Flag.IGNORES_COVER)
                && (Cover.between(world, area, target.area(), true, actor)
                        || ZoneReach.givesCover(world, area, target.area()));
        Sum armorClass = DerivedStats.armorClass(defender, with.weapon().touch(), defender.in(Circumstance.OFF_GUARD))
                .plus(SumTerm.COVER, covered ? Cover.armorClass(world, area, target.area()) : 0)
                .plus(
                        SumTerm.ARMOR,
                        !with.weapon().touch() && attacker.flagged(Flag.IGNORES_ARMOR)
                                ? -DerivedStats.wornArmor(defender)
                                : 0)
                .plus(SumTerm.HELPLESS_IN_MELEE, target.isHelpless() && !with.ranged() ? -4 : 0);
        double stands = 1;
        for (Occasion occasion : List.of(
                Occasion.with(Moment.BEING_ATTACKED, target, actor, defender),
                Occasion.with(Moment.HIT, actor, target, attacker),
                Occasion.with(Moment.BEING_HIT, target, actor, defender))) {
            stands *= occasion.isAwaited()
                    ? 1 - Interception.odds(occasion, InterceptRule.Response.CANCEL, InterceptRule.Response.REFLECT)
                    : 1;
        }
        return new AttackOdds(
                with,
                attacker,
                defender,
                bonus,
                armorClass,
                concealment,
                ConditionPools.decoyChance(actor, target),
                concealment == 0
                        ? 0
                        : Interception.odds(
                                Occasion.with(
                                        Moment.MISS,
                                        actor,
                                        target,
                                        attacker.plus(Circumstance.FOILED_BY_CONCEALMENT, true)),
                                InterceptRule.Response.REROLL),
                1 - stands,
                target.flagged(Flag.NO_WEAK_SPOTS) ? NO_THREAT : AttackBonuses.threat(attacker, with));
    }

    /** A touch, made with a bonus that is not the attacker's, or against armor too. */
    AttackOdds as(Optional<Sum> own, boolean armored) {
        boolean offGuard = defender.in(Circumstance.OFF_GUARD);
        int armor = armored
                ? DerivedStats.armorClass(defender, false, offGuard).total()
                        - DerivedStats.armorClass(defender, true, offGuard).total()
                : 0;
        return new AttackOdds(
                with,
                attacker,
                defender,
                own.orElse(bonus),
                armorClass.plus(Text.label(BonusType.ARMOR), armor),
                concealment,
                decoy,
                rerolled,
                stopped,
                threat);
    }

    AttackOdds withoutCriticals() {
        return new AttackOdds(
                with, attacker, defender, bonus, armorClass, concealment, decoy, rerolled, stopped, NO_THREAT);
    }

    public Sum confirming() {
        return bonus.plus(attacker.bonus(Stat.CONFIRMING_CRITICALS));
    }

    /** The share of its hits that are critical. */
    public double criticalShare() {
        return Math.min(1, Math.max(0, NO_THREAT - threat) / 20.0 / chance(bonus.total(), armorClass.total()))
                * chance(confirming().total(), armorClass.total());
    }

    private static int concealment(
            World world, Actor actor, Area area, Situation attacker, Actor target, Situation defender) {
        int concealment = Math.max(
                Math.max(
                        defender.best(Stat.CONCEALMENT_PERCENT),
                        Math.max(
                                world.ground().terrain(target.at()).concealment(),
                                ZoneReach.concealment(world, area, target.area()))),
                CurrentSituation.isUnseen(actor, target) || Vision.darkHides(world, actor, area, target)
                        ? TOTAL_CONCEALMENT
                        : 0);
        return concealment == 0
                        || attacker.flagged(Flag.IGNORES_CONCEALMENT)
                        || (concealment < TOTAL_CONCEALMENT && attacker.flagged(Flag.IGNORES_LIGHT_CONCEALMENT))
                ? 0
                : Math.min(100, concealment);
    }

    /** The chance that a d20 with a bonus reaches a number. */
    public static double chance(int bonus, int needed) {
        return Math.max(1, Math.min(19, 21 + bonus - needed)) / 20.0;
    }

    public double chance() {
        return chance(bonus.total(), armorClass.total())
                * (1 - decoy / 100.0)
                * (1 - concealment / 100.0 * (1 - rerolled * (1 - concealment / 100.0)))
                * (1 - stopped);
    }

    /** What a hit would deal on average, with its share of critical hits, after the defender's reductions. */
    public double damage() {
        return damage(criticalShare());
    }

    /** @param critical the share of hits that are critical */
    public double damage(double critical) {
        Optional<Set<DamageQuality>> blow = Optional.of(AttackBonuses.qualities(attacker, with));
        double once = with.weapon()
                        .damage()
                        .mean(name -> attacker.variable(name, attacker.sheet().level()))
                + AttackBonuses.damage(attacker, with).total();
        double extras = 0;
        double energy = 0;
        for (GrantedRule<ExtraDamageRule> extra : AttackBonuses.extraDamage(attacker)) {
            double amount = extra.rule().amount().mean(name -> attacker.variable(name, extra.level()));
            if (extra.rule().damageType() == DamageType.WEAPON) {
                extras += amount;
            } else {
                energy += through(amount, extra.rule().damageType(), Optional.empty());
            }
        }

        DamageType type = with.weapon().damageType();
        return energy
                + (1 - critical) * through(Math.max(1, once + extras), type, blow)
                + (critical == 0
                        ? 0
                        : critical * through(Math.max(1, once * with.weapon().multiplier() + extras), type, blow));
    }

    private double through(double amount, DamageType type, Optional<Set<DamageQuality>> blow) {
        int whole = DamageMitigation.reduced(defender, Sum.of(Text.NONE, (int) amount), type, blow)
                .total();
        return whole == 0 ? 0 : whole + amount % 1;
    }

    /** What a hit would set off. */
    public List<Effect> riders() {
        List<GrantedRule<TriggeredEffectsRule>> all = attacker.holding(TriggeredEffectsRule.class);
        return all.isEmpty()
                ? List.of()
                : all.stream()
                        .map(GrantedRule::rule)
                        .filter(trigger -> trigger.on() == Moment.HIT)
                        .<Effect>map(trigger -> new ChanceEffect(trigger.chance(), trigger.effects()))
                        .toList();
    }

    /** A natural 20 always succeeds and a natural 1 always fails. */
    public static boolean succeeds(Sum roll, Sum needed) {
        return natural(roll) == 20 || (natural(roll) > 1 && roll.total() >= needed.total());
    }

    public static int natural(Sum roll) {
        return roll.terms().get(0).amount();
    }

    /** Of a check, in which a 1 or a 20 is a number like any other. */
    public static double ofCheck(int bonus, int needed) {
        return Math.max(0, Math.min(20, 21 + bonus - needed)) / 20.0;
    }

    private static boolean isInMeleeWithAFriend(World world, Actor actor, Actor target) {
        return Lists.any(
                world.awakeWatching(target.area()),
                friend -> !friend.equals(actor)
                        && friend.isPresent()
                        && friend.area().stepsTo(target.area()) * Square.FEET
                                <= Math.max(Threats.reach(friend), Threats.reach(target))
                        && friend.sidesWith(actor)
                        && friend.opposes(target)
                        && !friend.isHelpless()
                        && (world.touches(friend.area(), target.area())
                                || Threats.threatens(world, friend, target.area())
                                || Threats.threatens(world, target, friend.area())));
    }
}
