package delvekit.model.ai;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.content.Stat;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.ContestEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.EffectContext;
import delvekit.model.content.effect.HitDiceLimitEffect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.LifeAndDeathEffect;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.effect.SavingThrowEffect;
import delvekit.model.content.effect.SkillCheckEffect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.effect.TableEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.requirement.RequirementSubject;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.Contests;
import delvekit.model.query.DamageMitigation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.ShoveSquares;
import delvekit.model.rules.combat.Dispelling;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Tally;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What some effects would do to a creature, by averages and chances. It never sees the dice. */
final class EffectEstimate implements EffectContext {
    /** What a point of an ability, and being thrown ten feet, are worth. */
    private static final double A_POINT = 0.04;

    private final DecisionContext context;
    private final World world;
    private final EffectSource source;
    private final Actor user;
    private final Actor target;
    private final Situation met;
    private @Nullable Situation facing;
    /** Of the branch being followed: its chance, and the share of damage that is dealt in it. */
    private double chance = 1;

    private double share = 1;
    /** What Improved Evasion leaves of the damage on a failed save, which spares the target nothing else. */
    private double evaded = 1;

    private boolean touched;
    private int dealt;
    private double damage;
    private double mostDamage;
    private double condition;
    private double mostCondition;
    private double help;

    private EffectEstimate(DecisionContext context, EffectSource source, Actor target) {
        this.context = context;
        this.source = source;
        this.target = target;
        world = context.world;
        user = source.actor();
        met = source.met(world, target);
    }

    static Utility of(
            DecisionContext context, EffectSource source, List<Effect> effects, boolean resistible, Actor target) {
        EffectEstimate estimate = new EffectEstimate(context, source, target);
        if (estimate.met.isImmuneTo(source.deed().keywords())) {
            return Utility.NOTHING;
        }
        int resistance = resistible && !source.actor().sidesWith(target) ? estimate.met.best(Stat.SPELL_RESISTANCE) : 0;
        estimate.weighted(
                resistance == 0
                        ? 1
                        : AttackOdds.ofCheck(
                                source.level()
                                        + source.situation(context.world)
                                                .bonus(Stat.SPELL_PENETRATION)
                                                .total(),
                                resistance),
                effects);
        return estimate.utility();
    }

    /** One blow of a weapon, with whatever its hit sets off. */
    static Utility of(DecisionContext context, AttackOdds odds, Actor attacker, Actor target) {
        double dealt = Utility.likelihood(context.scoring, odds.chance())
                * Utility.wound(context.scoring, Math.max(0.1, odds.damage()), target.hitPoints());
        List<Effect> riders = odds.riders();
        if (riders.isEmpty()) {
            return new Utility(dealt, 0, 0);
        }
        EffectEstimate estimate = new EffectEstimate(
                context,
                EffectSource.inborn(attacker, Text.NONE, "", attacker.sheet().level()),
                target);
        estimate.weighted(odds.chance(), riders);
        return new Utility(
                Math.min(1, dealt + estimate.utility().damage()),
                estimate.utility().condition(),
                0);
    }

    private Utility utility() {
        return new Utility(part(damage, mostDamage), part(condition, mostCondition), help);
    }

    private double part(double expected, double most) {
        return Math.min(Math.min(1, most), expected * 100 / context.scoring.likely());
    }

    private void harm(double amount) {
        damage += chance * amount;
        mostDamage += share == 1 ? amount : 0;
    }

    private void hinder(double amount) {
        condition += chance * amount;
        mostCondition += amount;
    }

    private Situation facing() {
        if (facing == null) {
            facing = source.situation(world).facing(met, user.area().feetTo(target.area()));
        }
        return facing;
    }

    private int average(Formula formula) {
        return (dealt == 0 ? facing() : facing().doing(facing().deed().having(dealt))).value(formula, source.level());
    }

    @Override
    public RequirementSubject target() {
        return source.tested(world, target, dealt);
    }

    @Override
    public void damage(DamageEffect effect) {
        DamageType type = source.energy(effect.damageType());
        int through = AttackOdds.afterDefences(met, (int) (strength(effect.amount()) * share * evaded), type);
        dealt = effect.spares() ? Math.min(through, Math.max(0, target.hitPoints() - 1)) : through;
        harm(Utility.wound(context.scoring, dealt, target.hitPoints())
                * (touched ? 1 : 1 - DamageMitigation.ignoringChance(target.sheet(), type) / 100.0));
    }

    /** The average of some damage, as its user's feats and metamagic leave it. */
    private double strength(Formula amount) {
        Situation now = facing();
        int extra = now.bonus(Stat.DAMAGE_DICE_OF_EFFECTS).total();
        int rolled = now.flagged(Flag.MAXIMIZES)
                ? amount.highest(name -> now.variable(name, source.level()))
                : extra == 0
                        ? average(amount)
                        : amount.evaluate(new Formula.Scope() {
                            private int added = extra;

                            @Override
                            public int variable(String name) {
                                return now.variable(name, source.level());
                            }

                            @Override
                            public double dice(int count, int sides) {
                                int all = count + added;
                                added = 0;
                                return all * (sides + 1) / 2.0;
                            }
                        });
        return ((double) rolled + now.bonus(Stat.DAMAGE_OF_EFFECTS).total())
                * (100 + now.bonus(Stat.POTENCY_PERCENT).total())
                / 100;
    }

    /** Getting someone back into the fight is as good as putting an enemy out of it. */
    @Override
    public void heal(Formula amount) {
        if (!target.isDead()
                && !world.isSummoned(target)
                && target.hitPoints() * 100
                        < target.maxHitPoints() * context.behaviour.habits().healBelow()) {
            int healed = Math.min(target.wounds(), average(amount));
            help += chance
                    * (healed / (double) target.maxHitPoints()
                            + (target.isDown() && target.hitPoints() + healed > 0 ? 0.5 : 0));
        }
    }

    @Override
    public void inflict(InflictEffect inflict) {
        Ref<Condition> ref = inflict.condition().narrow();
        Condition found = world.module().find(Kind.CONDITION, ref).orElse(null);
        if (found == null || share < 1 || met.has(ref) || target.isDown() || met.isImmuneTo(found.keywords())) {
            return;
        }
        if (!found.harmful()) {
            help += chance * context.weight(ref, found) * need(found);
        } else if (target.canAct()) {
            hinder(context.weight(ref, found) * (found.stacks() ? average(inflict.doses()) : 1));
        }
    }

    /** A ward against some energy is worth nothing until that has hurt, and more the more that it has. */
    private double need(Condition boon) {
        List<DamageType> guarded = Stream.concat(
                        boon.pool().against(source.deed().casting().energy()).stream(),
                        boon.rules().stream()
                                .flatMap(rule -> rule instanceof ResistanceRule resistance
                                        ? Stream.of(resistance.damageType())
                                        : rule instanceof DamageImmunityRule immunity
                                                ? Stream.of(immunity.damageType())
                                                : Stream.empty()))
                .toList();
        if (guarded.isEmpty()
                || !boon.rules().stream()
                        .allMatch(rule -> rule instanceof ResistanceRule || rule instanceof DamageImmunityRule)) {
            return 1;
        }
        double taken = guarded.stream()
                .mapToInt(type -> target.tallies().get(Tally.Sort.HURT_IN_ALL, type)
                        + target.tallies().get(Tally.Sort.HURT_THIS_ROUND, type))
                .sum();
        return taken == 0 ? 0 : 1 + Math.min(1, taken / target.maxHitPoints());
    }

    @Override
    public void cure(Ref<ForwardDeclared.Condition> condition) {
        lift(1, (held, found) -> held.condition().equals(condition));
    }

    @Override
    public void cureAll(Ref<Keyword> keyword) {
        lift(1, (held, found) -> found.keywords().contains(keyword));
    }

    private void lift(double odds, BiPredicate<ActiveCondition, Condition> which) {
        for (ActiveCondition held : target.conditions()) {
            world.module()
                    .find(Kind.CONDITION, held.condition())
                    .filter(found -> which.test(held, found))
                    .ifPresent(found -> {
                        if (found.harmful()) {
                            help += chance * odds * context.weight(held.condition(), found);
                        } else {
                            hinder(odds * context.weight(held.condition(), found));
                        }
                    });
        }
    }

    @Override
    public void weaken(Ability ability, Formula amount) {
        hinder(
                target.sheet().lacks(ability)
                        ? 0
                        : average(amount) * share * A_POINT * (ability == Ability.CONSTITUTION ? 2 : 1));
    }

    @Override
    public void decide(LifeAndDeathEffect.Outcome outcome) {
        switch (outcome) {
            case DIES -> harm(share == 1 ? 1 : 0);
            case RETURNS_TO_LIFE -> help += target.isDead() ? chance : 0;
            case STOPS_BLEEDING -> help += target.health() == Health.DYING ? chance * A_POINT : 0;
            case REGAINS_ITS_ABILITIES ->
                help += chance
                        * A_POINT
                        * target.tallies().all(Tally.Sort.ABILITY_DAMAGE).size();
            case SHEDS_CURSED_ITEMS -> {}
        }
    }

    @Override
    public void attack(AttackEffect.Style style) {
        boolean charge = style == AttackEffect.Style.CHARGE;
        Square from = charge
                ? Pathfinding.charge(world, user, target)
                        .map(run -> run.get(run.size() - 1))
                        .orElse(user.at())
                : user.at();
        AttackOdds.choose(world, user, from, target).ifPresent(with -> {
            boolean all = style == AttackEffect.Style.FULL_ATTACK || (charge && user.flagged(Flag.POUNCES));
            for (AttackBonuses.Swing swing : all
                    ? AttackBonuses.routine(user.sheet().atRest(), with)
                    : List.of(AttackBonuses.Swing.single(with, charge ? Set.of(Circumstance.CHARGING) : Set.of()))) {
                Utility blow = style == AttackEffect.Style.COUP_DE_GRACE
                        ? new Utility(1, 0, 0)
                        : of(context, AttackOdds.of(world, user, from, swing, target), user, target);
                harm(blow.damage());
                hinder(blow.condition());
            }
        });
    }

    @Override
    public void manoeuvre(ManoeuvreEffect.Move move) {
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
            case BREAK_FREE ->
                help += user.canAct() ? context.behaviour.habits().breakFree() : 1;
            case PICK_UP -> help += 1;
        }
    }

    @Override
    public void unlessSaved(SavingThrowEffect save) {
        if (met.isImmuneTo(List.of(save.against()))) {
            return;
        }
        double saves = AttackOdds.chance(
                DerivedStats.save(met, save.save()).total(),
                save.difficulty().isZero() ? source.difficulty().total() : average(save.difficulty()));
        boolean nimble = save.save() == Save.REFLEX && save.half() && !target.isHelpless();
        boolean improved = nimble && met.flagged(Flag.IMPROVED_EVASION);
        double before = evaded;
        evaded = improved ? evaded / 2 : evaded;
        weighted(1 - saves, save.effects());
        evaded = before;
        weighted(saves, save.otherwise());
        if (save.half() && !improved && !(nimble && met.flagged(Flag.EVASION))) {
            share /= 2;
            weighted(saves, save.effects());
            share *= 2;
        }
    }

    @Override
    public void onTouch(List<Effect> effects) {
        touched = true;
        weighted(user.sidesWith(target) ? 1 : source.touch(world, target).chance(), effects);
    }

    @Override
    public void byChance(int percent, List<Effect> effects) {
        weighted(percent / 100.0, effects);
    }

    @Override
    public void byTable(TableEffect table) {
        int reached = 0;
        for (TableEffect.Row row : table.rows()) {
            weighted(Math.max(0, row.upTo() - reached) / 100.0, row.effects());
            reached = Math.max(reached, row.upTo());
        }
    }

    /** What it costs the user is taken off what it does to the target. */
    @Override
    public void onSelf(List<Effect> effects) {
        EffectEstimate back = new EffectEstimate(context, source, user);
        back.dealt = dealt;
        back.weighted(1, effects);
        Utility own = back.utility();
        double gain = chance * (own.help() - own.harm(context.scoring));
        help += user.sidesWith(target) ? gain : -gain;
    }

    @Override
    public void contest(ContestEffect contest) {
        weighted(
                user.sidesWith(target) || target.isHelpless()
                        ? 1
                        : Contests.chance(
                                Contests.bonus(facing(), contest.trial(), false).total(),
                                Contests.bonus(met, contest.trial(), true).total()),
                contest.effects());
    }

    @Override
    public void check(SkillCheckEffect check) {
        int bonus = DerivedStats.skill(facing(), check.skill()).total();
        int needed = met.value(check.difficulty(), target.sheet().level());
        weighted(
                check.opposedBy().isSet()
                        ? Contests.chance(
                                bonus,
                                needed
                                        + DerivedStats.skill(met, check.opposedBy())
                                                .total())
                        : AttackOdds.ofCheck(bonus, needed),
                check.effects());
    }

    /** The Hit Dice may run out before it is reached. */
    @Override
    public void withinHitDice(HitDiceLimitEffect limit) {
        weighted(
                target.sheet().level() <= Math.min(average(limit.each()), average(limit.total())) ? 0.8 : 0,
                limit.effects());
    }

    /** These three belong to a place and not to a target. {@link AimSearch} weighs zones and summons; a teleport is never scored. */
    @Override
    public void conjure(ConjureZoneEffect conjure) {}

    @Override
    public void summon(SummonEffect summon) {}

    @Override
    public void teleport() {}

    @Override
    public void dispel(Formula bonus) {
        target.conditions().stream()
                .filter(ActiveCondition::magical)
                .forEach(one -> lift(
                        AttackOdds.ofCheck(average(bonus), Dispelling.DISPELLING + one.casterLevel()),
                        (held, found) -> held.equals(one) && found.harmful() == user.sidesWith(target)));
    }

    @Override
    public void hurl(Formula feet) {
        hinder(share * A_POINT * Math.abs(average(feet)) / 10);
    }

    private void weighted(double odds, List<Effect> effects) {
        if (odds > 0 && !effects.isEmpty()) {
            double before = chance;
            chance *= odds;
            apply(effects);
            chance = before;
        }
    }
}
