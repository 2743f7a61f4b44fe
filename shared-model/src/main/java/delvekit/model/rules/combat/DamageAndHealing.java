package delvekit.model.rules.combat;

import delvekit.model.content.Ability;
import delvekit.model.content.ActionCost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Stat;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.core.Lists;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Harm;
import delvekit.model.query.Interception;
import delvekit.model.query.Occasion;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.LootGenerator;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.TallyCounter;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One creature's wounds, healing, dying and death. */
public final class DamageAndHealing {
    private static final int STABILISING_PERCENT = 10;
    private final Resolution resolution;
    private final Actor actor;

    public DamageAndHealing(Resolution resolution, Actor actor) {
        this.resolution = resolution;
        this.actor = actor;
    }

    /** Gives the damage that got through its defences, with what temporary hit points then took. */
    public int wound(Harm harm) {
        if (actor.isDead()) {
            return 0;
        }
        List<Interception> open =
                Interception.open(harm.befalling(actor, harm.amount().total()));
        List<Runnable> afterwards = new ArrayList<>();
        Sum amount = intercepted(
                harm,
                harm.amount(),
                Lists.without(open, each -> each.response() == InterceptRule.Response.SHARE),
                afterwards);
        int felt = 0;
        if (amount.total() > 0 || harm.amount().total() <= 0) {
            // What is shared is the wound, after this creature's own defences.
            Sum through = new PoolSpending(resolution, actor).defend(amount, harm);
            felt = suffer(
                    harm,
                    intercepted(
                            harm,
                            through,
                            Lists.without(open, each -> each.response() != InterceptRule.Response.SHARE),
                            afterwards));
        }
        afterwards.forEach(resolution::react);
        return felt;
    }

    private Sum intercepted(Harm harm, Sum whole, List<Interception> open, List<Runnable> afterwards) {
        World world = resolution.world();
        Sum left = whole;
        for (Interception each : open) {
            Optional<Actor> other = (each.response() == InterceptRule.Response.SHARE
                            ? each.condition().flatMap(held -> world.actor(held.source()))
                            : harm.by())
                    .filter(found -> !found.equals(actor) && !found.isDead());
            boolean passesOn = each.response() == InterceptRule.Response.SHARE
                    || each.response() == InterceptRule.Response.REFLECT;
            int before = left.total();
            if (before > 0 && (!passesOn || other.isPresent()) && Interceptor.stepsIn(resolution, each)) {
                Sum part = Sum.of(each.grant().source(), each.stopped(before));
                left = left.plus(each.grant().source(), -part.total());
                if (each.response() == InterceptRule.Response.HEAL) {
                    afterwards.add(() -> heal(Sum.of(each.grant().source(), each.amount(before))));
                } else if (passesOn) {
                    Actor next = other.orElseThrow();
                    afterwards.add(() -> new DamageAndHealing(resolution, next)
                            .suffer(Harm.plain(world, next, part, harm.type()), part));
                }
            }
        }
        return left;
    }

    private int suffer(Harm harm, Sum felt) {
        if (actor.isDead()) {
            return 0;
        }
        if (harm.nonlethal()) {
            return bruise(harm, felt);
        }
        DamageType type = harm.type();
        Sum dealt = new PoolSpending(resolution, actor).cushion(felt);
        Health before = actor.health();
        boolean lasting = dealt.total() > 0
                && Lists.all(
                        actor.sheet().rules(RegenerationRule.class),
                        grant -> grant.rule()
                                .failsAgainst(
                                        type,
                                        harm.blow().orElse(Set.of()),
                                        grant.rule().spells().isEmpty()
                                                ? List.of()
                                                : harm.met().get().deed().keywords()));
        actor.setWounds(actor.wounds() + dealt.total());
        resolution.emit(new Event.DamageTaken(actor.id(), dealt, type, actor.hitPoints()));
        if (lasting && actor.regenerates()) {
            actor.tallies().add(Tally.Sort.BURNS, "", dealt.total());
        }
        if (dealt.total() > 0) {
            actor.tallies().clear(Tally.Sort.STABLE);
        }
        if (felt.total() > 0) {
            remember(felt.total(), type);

            Concentration.disturb(resolution, actor, felt.total());
        }
        if (lasting && isPastSaving()) {
            die();
        } else {
            announce(before);
            if (felt.total() > 0) {
                Hooks.after(resolution, harm.befalling(actor, felt.total()));
            }
            new ConditionTracker(resolution, actor).endEmptied();
        }
        return felt.total();
    }

    /** Only the living feel it. */
    private int bruise(Harm harm, Sum felt) {
        Sum taken = actor.sheet().lacks(Ability.CONSTITUTION) ? felt.plus(SumTerm.IMMUNE, -felt.total()) : felt;
        Health before = actor.health();
        actor.setBruises(actor.bruises() + taken.total());
        resolution.emit(new Incident.Bruised(actor.id(), taken));
        announce(before);
        if (taken.total() > 0) {
            remember(taken.total(), harm.type());
            Concentration.disturb(resolution, actor, taken.total());
            Hooks.after(resolution, harm.befalling(actor, taken.total()));
        }
        return taken.total();
    }

    private void remember(int damage, DamageType type) {
        if (resolution.world().battle().isPresent() || resolution.isAlerted(actor)) {
            TallyCounter tallies = actor.tallies();
            tallies.add(Tally.Sort.HURT_THIS_ROUND, type, damage);
            tallies.add(Tally.Sort.HURT_IN_ALL, type, damage);
            resolution.striker().filter(actor::opposes).ifPresent(by -> {
                tallies.clear(Tally.Sort.HURT_BY);
                tallies.set(Tally.Sort.HURT_BY, by.id(), resolution.world().round() + 1);
            });
        }
    }

    /** Healing by an effect, which rules may step in on or answer. */
    void mend(Sum amount, Occasion occasion) {
        Sum left = amount;
        for (Interception each : Interception.open(occasion)) {
            left = left.total() > 0 && Interceptor.stepsIn(resolution, each)
                    ? left.plus(each.grant().source(), -each.stopped(left.total()))
                    : left;
        }
        heal(left);
        int healed = left.total();
        if (healed > 0) {
            Hooks.after(resolution, occasion.about(deed -> deed.withDamage(healed)));
        }
    }

    public void heal(Sum amount) {
        if (actor.isDead()) {
            return;
        }
        Health before = actor.health();
        Sum healed =
                amount.atLeast(0).plus(SumTerm.NOT_NEEDED, Math.min(0, actor.wounds() - Math.max(0, amount.total())));
        actor.setWounds(actor.wounds() - healed.total());
        actor.setBruises(actor.bruises() - Math.max(0, amount.total()));
        actor.tallies()
                .set(
                        Tally.Sort.BURNS,
                        "",
                        Math.min(actor.wounds(), actor.tallies().get(Tally.Sort.BURNS)));
        actor.tallies().set(Tally.Sort.STABLE, "", actor.hitPoints() < 0 ? 1 : 0);
        resolution.emit(new Event.Healed(actor.id(), healed, actor.hitPoints()));
        announce(before);
    }

    void stabilise() {
        if (actor.health() == Health.DYING) {
            actor.tallies().set(Tally.Sort.STABLE, "", 1);
            announce(Health.DYING);
        }
    }

    /** It dies, if it has not, and nothing is left to raise. */
    void destroy() {
        boolean had = !CurrentSituation.leftNoBody(actor);
        die();
        if (actor.isDead()) {
            actor.setGone();
            if (had && !actor.isHero()) {
                resolution.emit(new Event.Overkill(actor.id()));
            }
        }
    }

    /** A rule that stops its death leaves it with 1 hit point. */
    public void die() {
        if (actor.isDead()) {
            return;
        }
        Situation last = CurrentSituation.of(resolution.world(), actor);
        Occasion death = new Occasion(Moment.DEATH, actor, Optional.empty(), () -> last);
        if (Interceptor.stops(resolution, death)) {
            heal(Sum.of(SumTerm.LAST_HIT_POINT, Math.max(0, 1 - actor.hitPoints())));
            return;
        }
        Health before = actor.health();
        List<ActiveCondition> lost = actor.conditions();
        actor.setDead(true);
        actor.setConditions(List.of());
        announce(before);
        if (CurrentSituation.leftNoBody(actor)) {
            resolution.emit(new Event.Overkill(actor.id()));
        }
        LootGenerator.of(resolution, actor);
        Hooks.after(resolution, death);
        new ConditionTracker(resolution, actor).lostInDeath(lost);
    }

    public void raise() {
        if (actor.isDead()) {
            actor.setDead(false);
            restoreAbilities();
            actor.setBruises(0);
            actor.setWounds(actor.maxHitPoints());
            heal(Sum.of(SumTerm.RAISED, actor.sheet().level()));
        }
    }

    void weaken(Ability ability, Sum amount, boolean drain) {
        if (actor.isDead() || actor.sheet().lacks(ability) || amount.total() <= 0) {
            return;
        }
        Health before = actor.health();
        actor.tallies().add(drain ? Tally.Sort.ABILITY_DRAIN : Tally.Sort.ABILITY_DAMAGE, ability, amount.total());
        actor.rederive();
        resolution.emit(new Event.Weakened(actor.id(), ability, amount));
        if (actor.sheet().isDrained(Ability.CONSTITUTION)
                || (isPastSaving() && (actor.isHero() || !actor.regenerates()))) {
            die();
        } else {
            announce(before);
        }
    }

    /** Only heroes linger at death's door; the rest would just be finished off one by one. */
    private boolean isPastSaving() {
        boolean lingers = (actor.isHero() && !actor.sheet().lacks(Ability.CONSTITUTION))
                || actor.flagged(Flag.FIGHTS_WHILE_DYING);
        return actor.hitPoints() <= (lingers ? Actor.DEATH : 0);
    }

    /** Heals ability damage, but no drain. */
    public void restore(int points, boolean all) {
        TallyCounter tallies = actor.tallies();
        tallies.all(Tally.Sort.ABILITY_DAMAGE).stream()
                .sorted(Comparator.comparingInt(ability -> -tallies.get(Tally.Sort.ABILITY_DAMAGE, ability)))
                .limit(all ? Long.MAX_VALUE : 1)
                .forEach(ability -> tallies.add(Tally.Sort.ABILITY_DAMAGE, ability, -Math.max(0, points)));
        actor.rederive();
    }

    public void restoreAbilities() {
        actor.tallies().clear(Tally.Sort.ABILITY_DAMAGE);
        actor.tallies().clear(Tally.Sort.ABILITY_DRAIN);
        actor.rederive();
    }

    /** A disabled creature that exerts itself starts to die. */
    public void strain(ActionCost cost) {
        if (cost.compareTo(ActionCost.STANDARD) <= 0 && actor.health() == Health.DISABLED) {
            bleed(LogLine.EXERTION);
        }
    }

    /** Gives it just so many hit points, whatever protects it, and even if it was dead. */
    public void set(int hitPoints, Text why) {
        if (hitPoints > 0) {
            raise();
        }
        int gain = hitPoints - actor.hitPoints();
        if (gain > 0) {
            heal(Sum.of(why, gain));
        } else if (gain < 0 && !actor.isDead()) {
            Health before = actor.health();
            actor.setWounds(actor.wounds() - gain);
            if (isPastSaving()) {
                die();
            } else {
                announce(before);
            }
        }
    }

    private void bleed(Text why) {
        Health before = actor.health();
        actor.setWounds(actor.wounds() + 1);
        resolution.emit(new Event.Bled(actor.id(), why, actor.hitPoints()));
        if (actor.hitPoints() <= Actor.DEATH) {
            die();
        } else {
            announce(before);
        }
    }

    /** At the start of its turn: bleeding, regeneration and fast healing. */
    public void tick() {
        Situation now = actor.sheet().atRest();
        if (actor.health() == Health.DYING) {
            if (resolution.die(actor, "stabilise", 100) <= STABILISING_PERCENT) {
                stabilise();
            } else {
                bleed(LogLine.BLEEDING);
            }
        }
        int regenerated = actor.sheet().rules(RegenerationRule.class).stream()
                .mapToInt(grant -> now.value(grant.rule().amount(), grant.level()))
                .reduce(0, Math::max);
        Sum mended = Sum.NOTHING
                .plus(
                        SumTerm.REGENERATION,
                        Math.max(
                                0,
                                Math.min(
                                        regenerated,
                                        actor.wounds() - actor.tallies().get(Tally.Sort.BURNS))))
                .plus(SumTerm.FAST_HEALING, now.best(Stat.FAST_HEALING));
        if (mended.total() > 0 && actor.wounds() + actor.bruises() > 0) {
            heal(mended);
        }
    }

    private void announce(Health before) {
        if (actor.health() != before) {
            resolution.emit(new Event.HealthChanged(actor.id(), actor.health()));
            if (actor.isDown()) {
                resolution.noteFelled(actor);
            } else if (Occupancy.isCrowded(resolution.world(), actor, actor.at())) {
                Displacement.stepAside(resolution.world(), actor, actor.at());
                resolution.step(actor, actor.at());
            }
        }
    }
}
