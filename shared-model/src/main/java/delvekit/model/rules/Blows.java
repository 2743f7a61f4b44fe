package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Rule;
import delvekit.model.content.Save;
import delvekit.model.content.Stat;
import delvekit.model.content.Weapon;
import delvekit.model.sheet.Armament;
import delvekit.model.sheet.Grant;
import delvekit.model.sheet.Offence;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Spent;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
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
final class Blows {
    private static final int COUP_DIFFICULTY = 10;
    private final Play play;
    private final World world;
    private final Actor attacker;

    Blows(Play play, Actor attacker) {
        this.play = play;
        this.attacker = attacker;
        world = play.world();
    }

    /** One attack with whatever reaches. */
    void single(Actor target, Set<Circumstance> how) {
        Odds.choose(world, attacker, attacker.at(), target)
                .ifPresent(with -> swing(Offence.Swing.single(with, how), target));
    }

    /** When the target falls, what is left of the routine goes to the nearest enemy that each attack reaches. */
    void full(Actor first, Set<Circumstance> also) {
        Actor target = first;
        for (Offence.Swing swing : Odds.choose(world, attacker, attacker.at(), first)
                .map(with -> Offence.routine(Situations.of(world, attacker), with))
                .orElse(List.of())) {
            target = target.isDown() ? another(swing.with(), target).orElse(target) : target;
            if (attacker.canAct()
                    && (!target.isDown() || (target.equals(first) && !target.isDead() && !play.felled(target)))
                    && inRange(swing.with(), target)) {
                swing(
                        new Offence.Swing(
                                swing.with(),
                                swing.penalty(),
                                Stream.concat(swing.how().stream(), also.stream())
                                        .collect(Collectors.toSet())),
                        target);
            }
        }
    }

    private boolean inRange(Armament with, Actor target) {
        return Threats.reaches(world, attacker, attacker.at(), with, target.area())
                || Odds.shoots(world, attacker, attacker.at(), with, target);
    }

    private Optional<Actor> another(Armament with, Actor fallen) {
        return world.fighters().stream()
                .filter(other -> attacker.opposes(other) && inRange(with, other))
                .min(Comparator.comparingInt(other -> other.area().feetTo(fallen.area())));
    }

    void charge(Actor target) {
        Ways.charge(world, attacker, target).ifPresent(run -> {
            ActionSpending.setFeet(play, Spent.Feet.STEPPED_AWAY, 0);
            new Walk(play, attacker).along(run, true);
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
    void coupDeGrace(Actor target, Source source) {
        Odds.choose(world, attacker, attacker.at(), target).ifPresent(with -> {
            Odds odds = Odds.of(world, attacker, attacker.at(), Offence.Swing.single(with, Set.of()), target);
            boolean vital = !target.flagged(Flag.NO_WEAK_SPOTS);
            int before = target.wounds();
            play.emit(new Event.Attacked(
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
                    && !Checks.save(
                            play,
                            target,
                            Situations.against(world, target, attacker, source.situation(world)),
                            Save.FORTITUDE,
                            Sum.NOTHING,
                            Sum.of(SumTerm.BASE, COUP_DIFFICULTY).plus(SumTerm.DAMAGE, target.wounds() - before),
                            source.purpose())) {
                new Vitals(play, target).die();
            }
        });
    }

    private void swing(Offence.Swing swing, Actor target) {
        Armament with = swing.with();
        boolean opportunity = swing.how().contains(Circumstance.OPPORTUNITY);
        if (!opportunity && (with.ranged() || !Threats.isArmed(attacker, with))) {
            new Opportunities(play)
                    .provoke(
                            attacker,
                            swing.in(Situations.of(world, attacker)),
                            foe -> with.ranged() || foe.equals(target));
        }
        if (!attacker.canAct()) {
            return;
        }
        boolean wasUp = !target.isDown();
        Odds odds = Odds.of(world, attacker, attacker.at(), swing, target);
        Event.Attacked.Result result =
                roll(odds, target, with.ranged() ? Event.Attacked.Reach.RANGED : Event.Attacked.Reach.MELEE);
        if (result.lands()) {
            land(odds, target, result == Event.Attacked.Result.CRITICAL);
        }
        conclude(target);
        new Gear(play, attacker).fire(with);
        if (wasUp && target.isDown()) {
            Triggers.fire(play, attacker, odds.attacker(), Moment.KILL, target);
            if (!with.ranged()
                    && attacker.canAct()
                    && attacker.tallies().get(Tally.Sort.CLEAVES)
                            < odds.attacker().bonus(Stat.CLEAVES).total()) {
                another(with, target).ifPresent(next -> {
                    attacker.tallies().add(Tally.Sort.CLEAVES, "", 1);
                    play.emit(new Incident.Cleaved(attacker.id()));
                    swing(swing, next);
                });
            }
        }
    }

    /** Rolls to hit, and tells of it. */
    Event.Attacked.Result roll(Odds odds, Actor target, Event.Attacked.Reach reach) {
        Sum roll = play.d20(attacker, "attack", odds.bonus());
        Event.Attacked.Result result = Event.Attacked.Result.MISS;
        if (Odds.succeeds(roll, odds.armorClass())) {
            boolean fooled = IntStream.range(0, odds.attacker().flagged(Flag.BLIND_FIGHTS) ? 2 : 1)
                    .allMatch(attempt -> odds.concealment() > 0
                            && play.die(attacker, play.fresh(attacker, "concealment"), 100) <= odds.concealment());
            boolean critical = !fooled
                    && odds.with().use() != Armament.Use.TOUCH
                    && Odds.natural(roll) >= Offence.threat(odds.attacker(), odds.with())
                    && !target.flagged(Flag.NO_WEAK_SPOTS)
                    && Odds.succeeds(
                            play.d20(
                                    attacker,
                                    "confirm",
                                    odds.bonus().plus(odds.attacker().bonus(Stat.CONFIRMING_CRITICALS))),
                            odds.armorClass());
            result = fooled
                    ? Event.Attacked.Result.CONCEALED
                    : critical ? Event.Attacked.Result.CRITICAL : Event.Attacked.Result.HIT;
        }
        play.emit(new Event.Attacked(
                attacker.id(),
                target.id(),
                odds.with().name(),
                reach,
                result,
                roll,
                odds.armorClass(),
                odds.attacker().in(Circumstance.OPPORTUNITY)));
        play.antagonise(attacker, target);
        return result;
    }

    /** Ends the conditions that last for one attack. */
    void conclude(Actor target) {
        attacker.face(target);
        new Afflictions(play, attacker).endOn(Condition.End.ATTACKING);
        new Afflictions(play, target).endOn(Condition.End.BEING_ATTACKED);
    }

    /** The weapon's own damage, rolled some number of times. */
    Sum damage(Odds odds, int times) {
        Sum damage = Sum.NOTHING;
        for (int i = 0; i < times; i++) {
            damage = damage.plus(play.roll(
                            attacker,
                            odds.attacker(),
                            play.fresh(attacker, "damage"),
                            odds.with().weapon().damage(),
                            attacker.sheet().level(),
                            0))
                    .plus(Offence.damage(odds.attacker(), odds.with()));
        }
        return damage;
    }

    private void land(Odds odds, Actor target, boolean critical) {
        Weapon weapon = odds.with().weapon();
        Vitals vitals = new Vitals(play, target);
        Sum own = damage(odds, critical ? weapon.multiplier() : 1);
        Map<DamageType, Sum> energy = new EnumMap<>(DamageType.class);
        for (Grant<Rule.ExtraDamage> extra : Offence.extraDamage(odds.attacker())) {
            Sum rolled = play.roll(
                    attacker,
                    odds.attacker(),
                    play.fresh(attacker, "extra " + extra.source()),
                    extra.rule().amount(),
                    extra.level(),
                    0);
            energy.merge(
                    extra.rule().damageType(),
                    Sum.of(
                            Text.concat(
                                    extra.source(), " ", rolled.terms().get(0).label()),
                            rolled.total()),
                    Sum::plus);
        }
        own = own.plus(Objects.requireNonNullElse(energy.remove(DamageType.WEAPON), Sum.NOTHING));
        if (!weapon.damage().isZero() || own.total() > 0) {
            vitals.wound(
                    own.atLeast(1), weapon.damageType(), Optional.of(Offence.qualities(odds.attacker(), odds.with())));
        }
        energy.forEach((type, amount) -> vitals.wound(amount, type, Optional.empty()));
        if (critical) {
            attacker.tallies()
                    .set(
                            Tally.Sort.CRITICAL,
                            "",
                            world.current().filter(attacker::equals).isPresent() ? 2 : 1);
            Triggers.fire(play, attacker, odds.attacker(), Moment.CRITICAL, target);
        }
        Triggers.fire(play, attacker, odds.attacker(), Moment.HIT, target);
        if (!weapon.ranged()) {
            Triggers.fire(play, target, odds.defender(), Moment.STRUCK, attacker);
        }
    }
}
