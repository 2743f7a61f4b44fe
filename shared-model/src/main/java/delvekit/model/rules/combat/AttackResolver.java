package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Dice;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Harm;
import delvekit.model.query.Occasion;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Makes attacks, with real dice. */
public final class AttackResolver {
    /**
     * What came of an attack roll.
     *
     * @param times that its damage is rolled; 0 for a miss
     * @param reflected it lands on the attacker
     */
    record Blow(int times, boolean critical, boolean reflected) {
        static final Blow MISS = new Blow(0, false, false);
    }

    private static final int COUP_DIFFICULTY = 10;
    private final Resolution resolution;
    private final World world;
    private final Actor attacker;

    public AttackResolver(Resolution resolution, Actor attacker) {
        this.resolution = resolution;
        this.attacker = attacker;
        world = resolution.world();
    }

    /** One attack with whatever reaches. */
    public void single(Actor target, Set<Circumstance> how) {
        AttackOdds.choose(world, attacker, attacker.at(), target).ifPresent(with -> {
            for (AttackBonuses.Swing swing : AttackBonuses.standard(with, how)) {
                if (!target.isDead()) {
                    swing(swing, target);
                }
            }
        });
    }

    /** When the target falls, what is left of the routine goes to the nearest enemy that each attack reaches. */
    void full(Actor first, Set<Circumstance> also) {
        Actor target = first;
        for (AttackBonuses.Swing swing : AttackOdds.choose(world, attacker, attacker.at(), first)
                .map(with -> AttackBonuses.routine(
                        CurrentSituation.of(world, attacker).plus(also), with))
                .orElse(List.of())) {
            target = target.isDown() ? another(swing.with(), target).orElse(target) : target;
            if (attacker.canAct()
                    && (!target.isDown() || (target.equals(first) && !target.isDead() && !resolution.felled(target)))
                    && inRange(swing.with(), target)) {
                swing(swing.plus(also), target);
            }
        }
    }

    private boolean inRange(AttackProfile with, Actor target) {
        return (Threats.reaches(world, attacker, attacker.at(), with, target.area())
                        || AttackOdds.shoots(world, attacker, attacker.at(), with, target))
                && AttackOdds.isAllowed(world, attacker, with, target);
    }

    private Optional<Actor> another(AttackProfile with, Actor fallen) {
        return world.fighters().stream()
                .filter(other -> attacker.opposes(other) && inRange(with, other))
                .min(Comparator.comparingInt(other -> other.area().feetTo(fallen.area())));
    }

    void charge(Actor target) {
        Pathfinding.charge(world, attacker, target).ifPresent(run -> {
            ActionSpending.setFeet(resolution, ActionsSpent.Feet.STEPPED_AWAY, 0);
            new Walking(resolution, attacker).along(run, true);
            if (attacker.canAct() && attacker.at().equals(run.get(run.size() - 1))) {
                if (attacker.flagged(Flag.POUNCES)) {
                    full(target, Set.of(Circumstance.CHARGING));
                } else {
                    single(target, Set.of(Circumstance.CHARGING));
                }
            }
        });
    }

    /** A certain critical hit, and then a save against death. */
    void coupDeGrace(Actor target, EffectSource source) {
        AttackOdds.choose(world, attacker, attacker.at(), target).ifPresent(with -> {
            AttackOdds odds =
                    AttackOdds.of(world, attacker, attacker.at(), AttackBonuses.Swing.single(with, Set.of()), target);
            boolean vital = !target.flagged(Flag.NO_WEAK_SPOTS);
            int before = target.wounds();
            resolution.emit(new Event.Attacked(
                    attacker.id(),
                    target.id(),
                    with.name(),
                    Event.Attacked.Reach.MELEE,
                    vital ? Event.Attacked.Result.CRITICAL : Event.Attacked.Result.HIT,
                    Sum.NOTHING,
                    Sum.NOTHING,
                    false));
            land(odds, target, vital ? with.weapon().multiplier() : 1, vital);
            if (vital
                    && !target.isDead()
                    && target.wounds() > before
                    && !target.regenerates()
                    && !D20Checks.save(
                            resolution,
                            target,
                            CurrentSituation.against(world, target, attacker, source.situation(world)),
                            Save.FORTITUDE,
                            Sum.NOTHING,
                            Sum.of(SumTerm.BASE, COUP_DIFFICULTY).plus(SumTerm.DAMAGE, target.wounds() - before),
                            source.purpose())) {
                new DamageAndHealing(resolution, target).die();
            }
        });
    }

    private void swing(AttackBonuses.Swing swing, Actor target) {
        AttackProfile with = swing.with();
        boolean opportunity = swing.how().contains(Circumstance.OPPORTUNITY);
        if (!opportunity && (with.ranged() || !Threats.isArmed(attacker, with))) {
            new AttacksOfOpportunity(resolution)
                    .provoke(
                            attacker,
                            swing.in(CurrentSituation.of(world, attacker)),
                            foe -> with.ranged() || foe.equals(target));
        }
        if (!attacker.canAct()) {
            return;
        }
        boolean wasUp = !target.isDown();
        AttackOdds odds = AttackOdds.of(world, attacker, attacker.at(), swing, target);
        Blow blow = roll(odds, target, with.ranged() ? Event.Attacked.Reach.RANGED : Event.Attacked.Reach.MELEE);
        if (blow.reflected()) {
            new DamageAndHealing(resolution, attacker)
                    .wound(Harm.plain(
                            world,
                            attacker,
                            damage(odds.attacker(), with, blow.times()),
                            with.weapon().damageType()));
        } else if (blow.times() > 0) {
            land(odds, target, blow.times(), blow.critical());
        }
        conclude(odds, target);
        new DisarmAndSunder(resolution, attacker).fire(with);
        if (wasUp && target.isDown()) {
            Hooks.after(
                    resolution,
                    new Occasion(
                            Moment.KILL,
                            attacker,
                            Optional.of(target),
                            () -> odds.attacker()
                                    .plus(
                                            Circumstance.BESIDE_ANOTHER_ENEMY,
                                            !with.ranged()
                                                    && another(with, target).isPresent()),
                            Optional.of(swing)));
        }
    }

    /** Once for each that falls, however many rules ask for it. */
    void carryOn(AttackBonuses.Swing swing, Actor fallen) {
        another(swing.with(), fallen)
                .filter(next -> resolution.count("carried on from " + fallen.id()) == 1)
                .ifPresent(next -> {
                    resolution.emit(new Incident.Cleaved(attacker.id()));
                    swing(swing, next);
                });
    }

    /** Rolls to hit, and tells of it. Rules may stop the attack before the roll or after it, or have it rolled again. */
    Blow roll(AttackOdds odds, Actor target, Event.Attacked.Reach reach) {
        resolution.antagonise(attacker, target);
        if (Interceptor.stops(resolution, Occasion.with(Moment.BEING_ATTACKED, target, attacker, odds.defender()))) {
            return Blow.MISS;
        }
        Event.Attacked.Result result = attempt(odds, target, reach);
        if (result == Event.Attacked.Result.MISS
                && Interceptor.stops(resolution, Occasion.with(Moment.MISS, attacker, target, odds.attacker()))) {
            result = attempt(odds, target, reach);
        }
        if (result.lands()
                && Interceptor.stops(resolution, Occasion.with(Moment.HIT, attacker, target, odds.attacker()))) {
            result = Event.Attacked.Result.MISS;
        }
        InterceptRule.Response answer = result.lands()
                ? Interceptor.first(resolution, Occasion.with(Moment.BEING_HIT, target, attacker, odds.defender()))
                        .orElse(null)
                : null;
        result = answer == InterceptRule.Response.REROLL
                ? attempt(odds, target, reach)
                : answer == InterceptRule.Response.CANCEL ? Event.Attacked.Result.MISS : result;
        if (!result.lands()) {
            Hooks.after(resolution, Occasion.with(Moment.MISS, attacker, target, odds.attacker()));
            return Blow.MISS;
        }
        boolean critical = result == Event.Attacked.Result.CRITICAL;
        return new Blow(
                critical ? odds.with().weapon().multiplier() : 1, critical, answer == InterceptRule.Response.REFLECT);
    }

    private Event.Attacked.Result attempt(AttackOdds odds, Actor target, Event.Attacked.Reach reach) {
        Sum roll = resolution.d20(Dice.Purpose.ATTACK, attacker, "attack", odds.bonus());
        PoolSpending pools = new PoolSpending(resolution, target);
        boolean decoy = pools.fools(attacker);
        Sum armorClass = decoy ? DerivedStats.decoyArmorClass(odds.defender()) : odds.armorClass();
        Event.Attacked.Result result = Event.Attacked.Result.MISS;
        if (AttackOdds.succeeds(roll, armorClass)) {
            boolean fooled = decoy
                    || (isConcealed(odds)
                            && (!Interceptor.stops(
                                            resolution,
                                            Occasion.with(
                                                    Moment.MISS,
                                                    attacker,
                                                    target,
                                                    odds.attacker().plus(Circumstance.FOILED_BY_CONCEALMENT, true)))
                                    || isConcealed(odds)));
            boolean critical = !fooled
                    && AttackOdds.natural(roll) >= odds.threat()
                    && AttackOdds.succeeds(
                            resolution.d20(Dice.Purpose.CONFIRM, attacker, "confirm", odds.confirming()),
                            odds.armorClass());
            result = fooled
                    ? Event.Attacked.Result.CONCEALED
                    : critical ? Event.Attacked.Result.CRITICAL : Event.Attacked.Result.HIT;
        }
        resolution.emit(new Event.Attacked(
                attacker.id(),
                target.id(),
                odds.with().name(),
                reach,
                result,
                roll,
                armorClass,
                odds.attacker().in(Circumstance.OPPORTUNITY)));
        if (decoy && result == Event.Attacked.Result.CONCEALED) {
            pools.loseDecoy();
        }
        return result;
    }

    private boolean isConcealed(AttackOdds odds) {
        return odds.concealment() > 0
                && resolution.die(attacker, resolution.fresh(attacker, "concealment"), 100) <= odds.concealment();
    }

    /** Once an attack is over, hit or miss. */
    void conclude(AttackOdds odds, Actor target) {
        attacker.face(target);
        Hooks.after(resolution, Occasion.with(Moment.ATTACKING, attacker, target, odds.attacker()));
        Hooks.after(resolution, Occasion.with(Moment.BEING_ATTACKED, target, attacker, odds.defender()));
    }

    /** The weapon's own damage, rolled some number of times. */
    Sum damage(Situation now, AttackProfile with, int times) {
        Sum damage = Sum.NOTHING;
        for (int i = 0; i < times; i++) {
            damage = damage.plus(resolution.roll(
                            attacker,
                            now,
                            resolution.fresh(attacker, "damage"),
                            with.weapon().damage(),
                            attacker.sheet().level(),
                            0))
                    .plus(AttackBonuses.damage(now, with));
        }
        return damage;
    }

    private void land(AttackOdds odds, Actor target, int times, boolean critical) {
        Weapon weapon = odds.with().weapon();
        DamageAndHealing victim = new DamageAndHealing(resolution, target);
        Sum own = damage(odds.attacker(), odds.with(), times);
        Map<DamageType, Sum> energy = new EnumMap<>(DamageType.class);
        for (GrantedRule<ExtraDamageRule> extra : AttackBonuses.extraDamage(odds.attacker())) {
            energy.merge(
                    extra.rule().damageType(),
                    AttackBonuses.credited(
                            extra,
                            resolution.roll(
                                    attacker,
                                    odds.attacker(),
                                    resolution.fresh(attacker, "extra " + extra.source()),
                                    extra.rule().amount(),
                                    extra.level(),
                                    0)),
                    Sum::plus);
        }
        own = own.plus(Objects.requireNonNullElse(energy.remove(DamageType.WEAPON), Sum.NOTHING));
        boolean wounds = !weapon.damage().isZero() || own.total() > 0;
        int dealt = wounds
                ? victim.wound(new Harm(
                        own.atLeast(1),
                        weapon.damageType(),
                        Optional.of(AttackBonuses.qualities(odds.attacker(), odds.with())),
                        Optional.of(attacker),
                        odds.attacker().flagged(Flag.SUBDUES),
                        odds::defender))
                : 0;
        energy.forEach((type, amount) ->
                victim.wound(new Harm(amount, type, Optional.empty(), Optional.of(attacker), false, odds::defender)));
        int hits = resolution.count(
                attacker.id() + " hit " + target.id() + " with " + odds.with().name());
        Situation striking = odds.attacker().plus(Circumstance.TURNED_ASIDE, wounds && dealt == 0);
        if (critical) {
            attacker.tallies()
                    .set(
                            Tally.Sort.CRITICAL,
                            "",
                            world.current().filter(attacker::equals).isPresent() ? 2 : 1);
            Hooks.after(
                    resolution,
                    Occasion.with(Moment.CRITICAL, attacker, target, striking).about(deed -> deed.withDamage(dealt)));
        }
        Hooks.after(
                resolution,
                Occasion.with(Moment.HIT, attacker, target, striking)
                        .about(deed -> deed.withDamage(dealt).withCount(hits)));
        afterHit(odds, target, dealt);
    }

    /** The target's own rules answer a weapon and a touch alike. */
    void afterHit(AttackOdds odds, Actor target, int dealt) {
        for (Moment moment :
                odds.with().ranged() ? List.of(Moment.BEING_HIT) : List.of(Moment.BEING_HIT, Moment.STRUCK)) {
            Hooks.after(
                    resolution,
                    Occasion.with(moment, target, attacker, odds.defender()).about(deed -> deed.withDamage(dealt)));
        }
    }
}
