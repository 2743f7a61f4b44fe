package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Save;
import delvekit.model.content.Stat;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.RuleTrigger;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Dice;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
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
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes attacks, with real dice. */
public final class AttackResolver {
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
        AttackOdds.choose(world, attacker, attacker.at(), target)
                .ifPresent(with -> swing(AttackBonuses.Swing.single(with, how), target));
    }

    /** When the target falls, what is left of the routine goes to the nearest enemy that each attack reaches. */
    void full(Actor first, Set<Circumstance> also) {
        Actor target = first;
        for (AttackBonuses.Swing swing : AttackOdds.choose(world, attacker, attacker.at(), first)
                .map(with -> AttackBonuses.routine(CurrentSituation.of(world, attacker), with))
                .orElse(List.of())) {
            target = target.isDown() ? another(swing.with(), target).orElse(target) : target;
            if (attacker.canAct()
                    && (!target.isDown() || (target.equals(first) && !target.isDead() && !resolution.felled(target)))
                    && inRange(swing.with(), target)) {
                swing(
                        new AttackBonuses.Swing(
                                swing.with(),
                                swing.penalty(),
                                Stream.concat(swing.how().stream(), also.stream())
                                        .collect(Collectors.toSet())),
                        target);
            }
        }
    }

    private boolean inRange(AttackProfile with, Actor target) {
        return Threats.reaches(world, attacker, attacker.at(), with, target.area())
                || AttackOdds.shoots(world, attacker, attacker.at(), with, target);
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
            land(odds, target, vital);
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
        Event.Attacked.Result result =
                roll(odds, target, with.ranged() ? Event.Attacked.Reach.RANGED : Event.Attacked.Reach.MELEE);
        if (result.lands()) {
            land(odds, target, result == Event.Attacked.Result.CRITICAL);
        }
        conclude(target);
        new DisarmAndSunder(resolution, attacker).fire(with);
        if (wasUp && target.isDown()) {
            RuleDispatcher.fire(resolution, attacker, odds.attacker(), RuleTrigger.KILL, target);
            if (!with.ranged()
                    && attacker.canAct()
                    && attacker.tallies().get(Tally.Sort.CLEAVES)
                            < odds.attacker().bonus(Stat.CLEAVES).total()) {
                another(with, target).ifPresent(next -> {
                    attacker.tallies().add(Tally.Sort.CLEAVES, "", 1);
                    resolution.emit(new Incident.Cleaved(attacker.id()));
                    swing(swing, next);
                });
            }
        }
    }

    /** Rolls to hit, and tells of it. */
    Event.Attacked.Result roll(AttackOdds odds, Actor target, Event.Attacked.Reach reach) {
        Sum roll = resolution.d20(Dice.Purpose.ATTACK, attacker, "attack", odds.bonus());
        PoolSpending pools = new PoolSpending(resolution, target);
        boolean decoy = pools.fools(attacker);
        Sum armorClass = decoy ? DerivedStats.decoyArmorClass(odds.defender()) : odds.armorClass();
        Event.Attacked.Result result = Event.Attacked.Result.MISS;
        if (AttackOdds.succeeds(roll, armorClass)) {
            boolean fooled = decoy
                    || IntStream.range(0, odds.attacker().flagged(Flag.BLIND_FIGHTS) ? 2 : 1)
                            .allMatch(attempt -> odds.concealment() > 0
                                    && resolution.die(attacker, resolution.fresh(attacker, "concealment"), 100)
                                            <= odds.concealment());
            boolean critical = !fooled
                    && odds.with().use() != AttackProfile.Use.TOUCH
                    && AttackOdds.natural(roll) >= AttackBonuses.threat(odds.attacker(), odds.with())
                    && !target.flagged(Flag.NO_WEAK_SPOTS)
                    && AttackOdds.succeeds(
                            resolution.d20(
                                    Dice.Purpose.CONFIRM,
                                    attacker,
                                    "confirm",
                                    odds.bonus().plus(odds.attacker().bonus(Stat.CONFIRMING_CRITICALS))),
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
        resolution.antagonise(attacker, target);
        return result;
    }

    /** Ends the conditions that last for one attack. */
    void conclude(Actor target) {
        attacker.face(target);
        new ConditionTracker(resolution, attacker).endOn(Condition.End.ATTACKING);
        new ConditionTracker(resolution, target).endOn(Condition.End.BEING_ATTACKED);
    }

    /** The weapon's own damage, rolled some number of times. */
    Sum damage(AttackOdds odds, int times) {
        Sum damage = Sum.NOTHING;
        for (int i = 0; i < times; i++) {
            damage = damage.plus(resolution.roll(
                            attacker,
                            odds.attacker(),
                            resolution.fresh(attacker, "damage"),
                            odds.with().weapon().damage(),
                            attacker.sheet().level(),
                            0))
                    .plus(AttackBonuses.damage(odds.attacker(), odds.with()));
        }
        return damage;
    }

    Sum extra(AttackOdds odds, GrantedRule<ExtraDamageRule> extra) {
        Sum rolled = resolution.roll(
                attacker,
                odds.attacker(),
                resolution.fresh(attacker, "extra " + extra.source()),
                extra.rule().amount(),
                extra.level(),
                0);
        return Sum.of(Text.concat(extra.source(), " ", rolled.terms().get(0).label()), rolled.total());
    }

    private void land(AttackOdds odds, Actor target, boolean critical) {
        Weapon weapon = odds.with().weapon();
        DamageAndHealing damageAndHealing = new DamageAndHealing(resolution, target);
        Sum own = damage(odds, critical ? weapon.multiplier() : 1);
        Map<DamageType, Sum> energy = new EnumMap<>(DamageType.class);
        for (GrantedRule<ExtraDamageRule> extra : AttackBonuses.extraDamage(odds.attacker())) {
            energy.merge(extra.rule().damageType(), extra(odds, extra), Sum::plus);
        }
        own = own.plus(Objects.requireNonNullElse(energy.remove(DamageType.WEAPON), Sum.NOTHING));
        boolean turnedAside = (!weapon.damage().isZero() || own.total() > 0)
                && damageAndHealing.wound(
                                own.atLeast(1),
                                weapon.damageType(),
                                Optional.of(AttackBonuses.qualities(odds.attacker(), odds.with())))
                        == 0;
        Situation striking = odds.attacker().plus(Circumstance.TURNED_ASIDE, turnedAside);
        energy.forEach((type, amount) -> damageAndHealing.wound(amount, type, Optional.empty()));
        if (critical) {
            attacker.tallies()
                    .set(
                            Tally.Sort.CRITICAL,
                            "",
                            world.current().filter(attacker::equals).isPresent() ? 2 : 1);
            RuleDispatcher.fire(resolution, attacker, striking, RuleTrigger.CRITICAL, target);
        }
        RuleDispatcher.fire(resolution, attacker, striking, RuleTrigger.HIT, target);
        if (!weapon.ranged()) {
            RuleDispatcher.fire(resolution, target, odds.defender(), RuleTrigger.STRUCK, attacker);
        }
    }
}
