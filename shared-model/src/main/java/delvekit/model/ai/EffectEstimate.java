package delvekit.model.ai;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.AnimateEffect;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.CastEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.DismissEffect;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HurlEffect;
import delvekit.model.content.effect.LifeAndDeathEffect;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.effect.RestoreAbilityEffect;
import delvekit.model.content.effect.RuinEffect;
import delvekit.model.content.effect.SlotEffect;
import delvekit.model.content.effect.SpendChargesEffect;
import delvekit.model.content.effect.SteerZoneEffect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.effect.WorldEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.DamageMitigation;
import delvekit.model.query.EffectRun;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Equipment;
import delvekit.model.query.Harm;
import delvekit.model.query.Interception;
import delvekit.model.query.Occasion;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.ShoveSquares;
import delvekit.model.query.SpellRules;
import delvekit.model.rules.combat.Dispelling;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Tally;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What some effects would be worth, were they to fall on one creature. */
final class EffectEstimate extends EffectRun {
    /** What a point of an ability, and being thrown ten feet, are worth. */
    private static final double A_POINT = 0.04;

    /** The Hit Dice of a limited effect may run out before a creature is reached. */
    private static final double WITHIN_THE_LIMIT = 0.8;

    private static final int MOST_STEPS = 200;

    private final DecisionContext context;
    private final WeighedChance chance;
    private final Situation met;
    /** Shared with the estimates for those whom it goes on to. */
    private final int[] steps;

    /** What the user has given itself on the way, which bears on its attacks. Shared likewise. */
    private List<ActiveCondition> supposed = new ArrayList<>();

    private @Nullable Situation facing;
    /** Some part of it has come to nothing against an immunity or a defence. */
    private boolean stopped;

    private double points;
    private double damage;
    private double mostDamage;
    private double condition;
    private double mostCondition;
    private double help;

    private EffectEstimate(DecisionContext context, EffectSource source, Actor target, int[] steps) {
        this(context, source, target, steps, new WeighedChance(source, target));
    }

    private EffectEstimate(
            DecisionContext context, EffectSource source, Actor target, int[] steps, WeighedChance chance) {
        super(context.world, source, target, chance);
        this.context = context;
        this.chance = chance;
        this.steps = steps;
        met = source.met(world, target);
    }

    /** @param standing how the target stands to the aim */
    static Utility of(
            DecisionContext context,
            EffectSource source,
            List<Effect> effects,
            boolean resistible,
            Actor target,
            Set<Circumstance> standing) {
        return run(context, source, effects, resistible, target, standing).utility();
    }

    static EffectEstimate run(
            DecisionContext context,
            EffectSource source,
            List<Effect> effects,
            boolean resistible,
            Actor target,
            Set<Circumstance> standing) {
        EffectEstimate estimate = new EffectEstimate(
                context,
                standing.contains(Circumstance.IN_AN_AREA) ? source.plus(Circumstance.IN_AN_AREA) : source,
                target,
                new int[1]);
        if (estimate.met.isImmuneTo(source.deed().keywords()) || !source.actor().canAffect(target)) {
            estimate.stopped = true;
            return estimate;
        }
        int resistance = resistible && SpellRules.isResisted(context.world, source.actor(), effects, target)
                ? estimate.met.best(Stat.SPELL_RESISTANCE)
                : 0;
        double through = resistance == 0
                ? 1
                : estimate.chance.noted(
                        Forecast.Roll.RESISTANCE,
                        AttackOdds.ofCheck(
                                source.level()
                                        + source.situation(context.world)
                                                .bonus(Stat.SPELL_PENETRATION)
                                                .total(),
                                resistance));
        double lands = through
                * (1
                        - Interception.odds(
                                Occasion.targeted(context.world, source, target, standing),
                                InterceptRule.Response.CANCEL,
                                InterceptRule.Response.REFLECT))
                * (standing.contains(Circumstance.SINGLED_OUT) && source.how().contains(Circumstance.CASTING)
                        ? 1 - ConditionPools.decoyChance(source.actor(), target) / 100.0
                        : 1);
        estimate.chance.weigh(lands, () -> estimate.apply(effects));
        return estimate;
    }

    Map<Forecast.Roll, Double> chances() {
        return chance.noted();
    }

    /** Whether the target's defences leave nothing of it. */
    boolean isShrugged() {
        return stopped && damage + condition == 0;
    }

    /** One blow of a weapon, with whatever its hit sets off. */
    static Utility of(DecisionContext context, AttackOdds odds, Actor attacker, Actor target) {
        double hit = odds.damage();
        double dealt = Utility.likelihood(context.scoring, odds.chance())
                * Utility.wound(context.scoring, Math.max(0.1, hit), target.hitPoints());
        List<Effect> riders = odds.riders();
        if (riders.isEmpty()) {
            return new Utility(dealt, 0, 0, odds.chance() * hit);
        }
        EffectEstimate estimate = new EffectEstimate(
                context,
                EffectSource.inborn(attacker, Text.NONE, "", attacker.sheet().level()),
                target,
                new int[1]);
        estimate.chance.weigh(odds.chance(), () -> estimate.apply(riders));
        Utility more = estimate.utility();
        return new Utility(
                Math.min(1, dealt + more.damage()), more.condition(), 0, odds.chance() * hit + more.points());
    }

    private Utility utility() {
        return new Utility(part(damage, mostDamage), part(condition, mostCondition), help, points);
    }

    private double part(double expected, double most) {
        return Math.min(Math.min(1, most), expected * 100 / context.scoring.likely());
    }

    private void harm(double amount) {
        damage += chance.odds() * amount;
        mostDamage += hasSaved() ? 0 : chance.share() * amount;
    }

    private void hinder(double amount) {
        condition += chance.odds() * amount;
        mostCondition += amount;
    }

    private void aid(double amount) {
        help += chance.odds() * amount;
    }

    @Override
    protected Situation met() {
        return met;
    }

    @Override
    protected Situation facing() {
        if (facing == null) {
            facing = source.situation(world).facing(met, user.area().feetTo(target.area()));
        }
        return facing;
    }

    @Override
    protected boolean claimPrecision() {
        return true;
    }

    @Override
    protected boolean mayGoOn() {
        return ++steps[0] <= MOST_STEPS;
    }

    @Override
    protected void spendHitDice(int total, Consumer<Boolean> enough) {
        chance.weigh(hitDice() <= total ? WITHIN_THE_LIMIT : 0, () -> enough.accept(true));
    }

    /** What it does to others is counted with what it does to the target. */
    @Override
    protected void applyTo(List<Actor> others, EffectSource by, List<Effect> effects) {
        for (Actor other : others) {
            if (other.equals(target) && mayGoOn()) {
                apply(effects);
            } else if (mayGoOn()) {
                EffectEstimate inner = new EffectEstimate(context, by, other, steps);
                inner.supposed = supposed;
                inner.apply(effects);
                Utility theirs = inner.utility();
                double gain = other.equals(user)
                        ? theirs.help() - theirs.harm(context.scoring)
                        : context.worth(other, theirs);
                aid(user.sidesWith(target) ? gain : -gain);
            }
        }
    }

    @Override
    protected int wound(Harm harm, boolean drains) {
        double left = harm.nonlethal() && target.sheet().lacks(Ability.CONSTITUTION)
                ? 0
                : harm.amount().total();
        for (Interception each : Interception.open(harm.befalling(target, (int) left))) {
            left -= each.odds() * each.stopped((int) left);
        }
        int through = DamageMitigation.reduced(met, Sum.of(Text.NONE, (int) Math.round(left)), harm.type(), harm.blow())
                .total();
        stopped |= through == 0 && harm.amount().total() > 0;
        points += chance.odds() * through;
        harm(Utility.wound(context.scoring, through, target.hitPoints()));
        return through;
    }

    /** Getting someone back into the fight is as good as putting an enemy out of it. */
    @Override
    protected void mend(Sum amount) {
        if (!target.isDead()
                && !world.isSummoned(target)
                && target.hitPoints() * 100
                        < target.maxHitPoints() * context.behaviour.habits().healBelow()) {
            int healed = Math.min(target.wounds(), amount.total());
            aid(healed / (double) target.maxHitPoints()
                    + Math.max(urgency(), target.isDown() && target.hitPoints() + healed > 0 ? 0.5 : 0));
        }
    }

    @Override
    protected void give(ActiveCondition gained, Condition found, int doses) {
        if (target.equals(user)) {
            supposed.add(gained);
        }
        stopped |= met.isImmuneTo(found.keywords());
        if (met.has(gained.condition()) || target.isDown() || met.isImmuneTo(found.keywords())) {
            return;
        }
        double weight = context.weight(gained.condition(), found);
        if (!found.harmful()) {
            aid(weight
                    * need(found)
                    * (weight == 0 ? 0 : BoonValue.share(target, met, gained, found))
                    * world.module()
                            .find(Kind.CREATURE, gained.form())
                            .map(this::gainFromForm)
                            .orElse(1.0));
        } else {
            hinder(target.canAct() ? weight * (found.stacks() ? doses : 1) : 0);
            chance.weigh(0.5, () -> apply(gained.afterwards()));
        }
    }

    /** What it is worth to stop the target's bleeding, which is more the nearer it is to death. */
    private double urgency() {
        return target.health() == Health.DYING ? 0.3 + 0.7 * target.hitPoints() / Actor.DEATH : 0;
    }

    /** A form is worth more the more dangerous it is, beside the creature that takes it. */
    private double gainFromForm(Creature form) {
        return Math.min(
                1.5, 2 * Math.max(0.25, form.challenge()) / target.sheet().challenge());
    }

    /** A ward against some energy is worth nothing until that has hurt, and more the more that it has. */
    private double need(Condition boon) {
        DamageType chosen = source.deed().casting().energy();
        List<DamageType> guarded = Stream.concat(
                        boon.pool().against(chosen).stream(),
                        boon.rules().stream()
                                .flatMap(rule -> rule instanceof ResistanceRule resistance
                                        ? Stream.of(resistance.damageType())
                                        : rule instanceof DamageImmunityRule immunity
                                                ? Stream.of(immunity.damageType())
                                                : Stream.empty()))
                .map(source::energy)
                .toList();
        if (guarded.isEmpty()
                || !Lists.all(
                        boon.rules(), rule -> rule instanceof ResistanceRule || rule instanceof DamageImmunityRule)) {
            return 1;
        }
        double taken = Lists.sum(
                guarded,
                type -> target.tallies().get(Tally.Sort.HURT_IN_ALL, type)
                        + target.tallies().get(Tally.Sort.HURT_THIS_ROUND, type));
        return taken == 0 ? 0 : 1 + Math.min(1, taken / target.maxHitPoints());
    }

    @Override
    public void cure(Ref<ForwardDeclared.Condition> cured) {
        supposed.removeIf(held -> target.equals(user) && held.condition().equals(cured));
        lift(1, (held, found) -> held.condition().equals(cured));
    }

    @Override
    public void cureAll(Ref<Keyword> keyword) {
        lift(1, (held, found) -> found.keywords().contains(keyword));
    }

    private void lift(double odds, BiPredicate<ActiveCondition, Condition> which) {
        for (ActiveCondition held : target.conditions()) {
            world.module()
                    .find(Kind.CONDITION, held.condition())
                    .filter(found -> !held.zoned() && which.test(held, found))
                    .ifPresent(found -> {
                        if (found.harmful()) {
                            aid(odds * context.weight(held.condition(), found));
                        } else {
                            hinder(odds * context.weight(held.condition(), found));
                        }
                    });
        }
    }

    @Override
    protected void weaken(Ability ability, Sum amount, boolean drain) {
        hinder(
                target.sheet().lacks(ability)
                        ? 0
                        : amount.total() * A_POINT * (ability == Ability.CONSTITUTION ? 2 : 1));
    }

    @Override
    public void restore(RestoreAbilityEffect restore) {
        aid(target.tallies().any(Tally.Sort.ABILITY_DAMAGE) ? A_POINT : 0);
    }

    @Override
    public void decide(LifeAndDeathEffect.Outcome outcome) {
        switch (outcome) {
            case DIES, DIES_AND_LEAVES_NO_BODY -> harm(hasSaved() ? 0 : 1);
            case IS_BANISHED -> harm(hasSaved() || target.isHero() ? 0 : 1);
            case RETURNS_TO_LIFE -> aid(target.isDead() && !target.isGone() ? 1 : 0);
            case STOPS_BLEEDING -> aid(urgency());
            case REGAINS_ITS_ABILITIES ->
                aid(A_POINT
                        * (target.tallies().all(Tally.Sort.ABILITY_DAMAGE).size()
                                + target.tallies().all(Tally.Sort.ABILITY_DRAIN).size()));
            case SHEDS_CURSED_ITEMS -> {}
        }
    }

    @Override
    public void attack(AttackEffect.Style style) {
        boolean charge = style == AttackEffect.Style.CHARGE;
        Set<Circumstance> how = charge ? Set.of(Circumstance.CHARGING) : Set.of();
        Square from = charge
                ? Pathfinding.charge(world, user, target)
                        .map(run -> run.get(run.size() - 1))
                        .orElse(user.at())
                : user.at();
        Situation ready = CurrentSituation.at(world, user, from).as(user.sheetWith(supposed));
        AttackOdds.choose(
                        world,
                        user,
                        from,
                        target,
                        with -> AttackOdds.isAllowed(world, user, ready.wielding(with), target))
                .filter(unused -> mayGoOn())
                .ifPresent(with -> {
                    boolean all = style == AttackEffect.Style.FULL_ATTACK || (charge && user.flagged(Flag.POUNCES));
                    for (AttackBonuses.Swing swing : all
                            ? AttackBonuses.routine(
                                    user.sheetWith(supposed).atRest().plus(how), with)
                            : AttackBonuses.standard(with, how)) {
                        AttackOdds odds = AttackOdds.of(world, user, from, swing.plus(how), target, ready);
                        chance.noted(Forecast.Roll.HIT, style == AttackEffect.Style.COUP_DE_GRACE ? 1 : odds.chance());
                        Utility blow = style == AttackEffect.Style.COUP_DE_GRACE
                                ? new Utility(1, 0, 0, odds.damage(target.flagged(Flag.NO_WEAK_SPOTS) ? 0 : 1))
                                : of(context, odds, user, target);
                        harm(blow.damage());
                        hinder(blow.condition());
                        points += chance.odds() * blow.points();
                    }
                });
    }

    @Override
    public void manoeuvre(ManoeuvreEffect.Move move) {
        if (hasSaved()) {
            return;
        }
        switch (move) {
            case PUSH, PULL, SLIDE ->
                harm(Utility.wound(
                        context.scoring,
                        ShoveSquares.destinations(world, user, target, move).stream()
                                .mapToInt(to -> ShoveSquares.peril(world, target, to))
                                .max()
                                .orElse(0),
                        target.hitPoints()));
            case DISARM -> hinder(0.3);
            case SUNDER -> hinder(0.1);
            case BREAK_FREE -> aid(user.canAct() ? context.behaviour.habits().breakFree() : 1);
            case PICK_UP -> aid(1);
        }
    }

    @Override
    public void dispel(DispelEffect dispel) {
        Dispelling.candidates(world, user, target, dispel.which()).stream()
                .limit(dispel.which() == DispelEffect.Which.THE_STRONGEST ? 1 : Long.MAX_VALUE)
                .forEach(one -> lift(
                        AttackOdds.ofCheck(figure(dispel.bonus()), Dispelling.DISPELLING + one.casterLevel()),
                        (held, found) -> held.equals(one)));
    }

    @Override
    public void hurl(HurlEffect hurl) {
        if (!hasSaved()) {
            int feet = figure(hurl.distance());
            hinder(A_POINT * Math.abs(feet) / 10);
            if (!hurl.effects().isEmpty()
                    && ShoveSquares.thrown(world, target, user.area(), feet / Square.FEET)
                            .blocked()) {
                apply(hurl.effects());
            }
        }
    }

    /** A friend who is badly hurt is worth getting out of an enemy's reach. */
    @Override
    public void teleport(TeleportEffect.Who who) {
        boolean rescues = who != TeleportEffect.Who.THE_USER
                && !target.equals(user)
                && user.sidesWith(target)
                && met.in(Circumstance.BADLY_HURT)
                && context.isBeset(target)
                && !context.isBeset(user)
                && (who == TeleportEffect.Who.THE_TARGET || user.hitPoints() > 2 * target.hitPoints());
        aid(rescues ? 0.3 : 0);
    }

    @Override
    public void cast(CastEffect cast) {
        world.module()
                .find(Kind.SPELL, cast.spell())
                .filter(spell -> !hasSaved() && !met.isImmuneTo(spell.keywords()) && mayGoOn())
                .ifPresent(spell -> {
                    EffectEstimate inner = new EffectEstimate(context, casting(cast, spell), target, steps);
                    inner.apply(spell.effects());
                    inner.chances().forEach(chance::noted);
                    Utility its = inner.utility();
                    harm(its.damage());
                    hinder(its.condition());
                    aid(its.help());
                    points += chance.odds() * its.points();
                });
    }

    @Override
    public void ruin(RuinEffect ruin) {
        hinder(!hasSaved() && Equipment.ruined(world, target, ruin).isPresent() ? 0.4 : 0);
    }

    @Override
    public void changeSlot(SlotEffect slot) {}

    @Override
    public void release(Ref<ForwardDeclared.Condition> held) {}

    @Override
    public void dismiss(DismissEffect dismiss) {}

    /** These are worth nothing to one target. {@link AimSearch} weighs zones and new creatures by their place. */
    @Override
    public void conjure(ConjureZoneEffect conjure) {}

    @Override
    public void steer(SteerZoneEffect steer) {}

    @Override
    public void summon(SummonEffect summon) {}

    @Override
    public void animate(AnimateEffect animate) {}

    @Override
    public void smash() {}

    @Override
    public void split() {}

    @Override
    public void spend(SpendChargesEffect spend) {}

    @Override
    public void alter(WorldEffect effect) {}

    @Override
    public void travel(Ref<ForwardDeclared.GameMap> map) {}
}
