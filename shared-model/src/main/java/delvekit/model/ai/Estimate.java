package delvekit.model.ai;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Gate;
import delvekit.model.content.Impact;
import delvekit.model.content.Subject;
import delvekit.model.content.Working;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Contests;
import delvekit.model.rules.Health;
import delvekit.model.rules.Odds;
import delvekit.model.rules.Shove;
import delvekit.model.rules.Source;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Offence;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActorState;
import delvekit.model.state.Tally;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/** How much some effects would hurt a creature, in hit points; help counts below zero. It never sees the dice. */
final class Estimate implements Impact {
    /** Putting an enemy down is worth this much more than the damage that does it. */
    private static final double KILL = 1.25;

    private final World world;
    private final Source source;
    private final Actor user;
    private final Actor target;
    private double weight = 1;
    private double harm;

    private Estimate(World world, Source source, Actor target) {
        this.world = world;
        this.source = source;
        this.target = target;
        user = source.actor();
    }

    static double of(World world, Source source, List<Effect> effects, Actor target) {
        if (source.met(world, target).isImmuneTo(source.deed().keywords())) {
            return 0;
        }
        Estimate estimate = new Estimate(world, source, target);
        estimate.apply(effects);
        return Math.min(estimate.harm, KILL * estimate.life());
    }

    /** What one attack is worth. One that would barely scratch is still better than standing idle. */
    static double of(Odds odds, Actor target) {
        int damage = odds.damage();
        return odds.chance()
                * (damage >= target.hitPoints()
                        ? KILL * Math.max(1, target.hitPoints()) + damage / 10.0
                        : Math.max(0.1, damage));
    }

    private double life() {
        return Math.max(1, target.hitPoints());
    }

    private int average(Formula formula) {
        return source.facing(world, target).value(formula, source.level());
    }

    @Override
    public Subject target() {
        return source.met(world, target);
    }

    @Override
    public void damage(Formula amount, DamageType type, boolean drains) {
        int dealt = Odds.afterDefences(source.met(world, target), average(amount), source.energy(type));
        harm += weight * (dealt + (drains ? Math.min(dealt, user.wounds()) / 2.0 : 0));
    }

    /** Healing is held back until a creature is badly hurt. */
    @Override
    public void heal(Formula amount) {
        harm -= !target.isDead() && target.hitPoints() * 2 < target.maxHitPoints()
                ? weight * Math.min(target.wounds(), average(amount)) * (target.isDown() ? 2 : 1)
                : 0;
    }

    @Override
    public void inflict(Ref<Condition> ref, Formula rounds, boolean lasting) {
        world.module()
                .find(Kind.CONDITION, ref)
                .filter(condition -> !target().has(ref)
                        && !target.isHelpless()
                        && !target.sheet().atRest().isImmuneTo(condition.keywords()))
                .ifPresent(condition -> harm += worth(condition));
    }

    @Override
    public void cure(BiPredicate<Ref<Condition>, Condition> which) {
        target.conditions()
                .forEach(held -> world.module()
                        .find(Kind.CONDITION, held.condition())
                        .filter(condition -> which.test(held.condition(), condition))
                        .ifPresent(condition -> harm -= worth(condition)));
    }

    /** A condition's weight is a share of what a few rounds of the creature are worth, which grows more slowly than its hit points. */
    private double worth(Condition condition) {
        return weight
                * condition.weight()
                * Math.min(life(), 10 + 3.0 * target.sheet().level())
                * (condition.harmful() ? 1 : -1);
    }

    @Override
    public void weaken(Ability ability, Formula amount) {
        harm += target.sheet().lacks(ability)
                ? 0
                : weight
                        * average(amount)
                        * (ability == Ability.CONSTITUTION ? 1 + target.sheet().level() / 2.0 : 1);
    }

    @Override
    public void decide(Effect.Fate.Outcome outcome) {
        harm += weight
                * switch (outcome) {
                    case DIES -> KILL * life();
                    case RETURNS_TO_LIFE -> target.isDead() ? -target.maxHitPoints() : 0;
                    case STOPS_BLEEDING -> target.health() == Health.DYING ? -3 : 0;
                    case REGAINS_ITS_ABILITIES ->
                        -2 * target.tallies().all(Tally.Sort.ABILITY_DAMAGE).size();
                    case SHEDS_CURSED_ITEMS -> 0;
                };
    }

    @Override
    public void attack(Effect.Attack.Style style) {
        boolean charge = style == Effect.Attack.Style.CHARGE;
        Square from = charge
                ? Ways.charge(world, user, target)
                        .map(run -> run.get(run.size() - 1))
                        .orElse(user.at())
                : user.at();
        Odds.choose(world, user, from, target).ifPresent(with -> {
            List<Offence.Swing> swings =
                    style == Effect.Attack.Style.FULL_ATTACK || (charge && user.flagged(Flag.POUNCES))
                            ? Offence.routine(user.sheet().atRest(), with)
                            : List.of(Offence.Swing.single(with, charge ? Set.of(Circumstance.CHARGING) : Set.of()));
            harm += weight
                    * (style == Effect.Attack.Style.COUP_DE_GRACE
                            ? KILL * life()
                            : swings.stream()
                                    .mapToDouble(swing -> of(Odds.of(world, user, from, swing, target), target))
                                    .sum());
        });
    }

    @Override
    public void manoeuvre(Effect.Manoeuvre.Move move) {
        harm += weight
                * switch (move) {
                    case PUSH, PULL, SLIDE ->
                        Shove.destinations(world, user, target, move).stream()
                                .mapToInt(to -> Shove.peril(world, target, to))
                                .max()
                                .orElse(0);
                    case DISARM -> 2 + target.sheet().level() / 2.0;
                    case SUNDER -> 1;
                    case BREAK_FREE -> user.canAct() ? -2 : -life();
                    case PICK_UP -> -life();
                };
    }

    @Override
    public void unlessSaved(Gate.SavingThrow save) {
        Situation met = source.met(world, target);
        double saves = Odds.chance(
                Numbers.save(met, save.save()).total(),
                save.difficulty().isZero() ? source.difficulty().total() : average(save.difficulty()));
        weighted(met.isImmuneTo(List.of(save.against())) ? 0 : 1 - saves * (save.half() ? 0.5 : 1), save.effects());
        weighted(saves, save.otherwise());
    }

    @Override
    public void onTouch(List<Effect> effects) {
        weighted(user.sidesWith(target) ? 1 : source.touch(world, target).chance(), effects);
    }

    @Override
    public void byChance(int percent, List<Effect> effects) {
        weighted(percent / 100.0, effects);
    }

    /** What hurts the user counts against an attack on an enemy. */
    @Override
    public void onSelf(List<Effect> effects) {
        Estimate own = new Estimate(world, source, user);
        own.apply(effects);
        harm += weight * own.harm * (user.sidesWith(target) ? 1 : -1);
    }

    @Override
    public void contest(Gate.Contest contest) {
        weighted(
                user.sidesWith(target) || target.isHelpless()
                        ? 1
                        : Contests.chance(
                                Contests.bonus(source.facing(world, target), contest.trial(), false)
                                        .total(),
                                Contests.bonus(source.met(world, target), contest.trial(), true)
                                        .total()),
                contest.effects());
    }

    @Override
    public void check(Gate.SkillCheck check) {
        Situation met = source.met(world, target);
        int bonus = Numbers.skill(source.situation(world), check.skill()).total();
        int needed = met.value(check.difficulty(), target.sheet().level());
        weighted(
                check.opposedBy().isSet()
                        ? Contests.chance(
                                bonus,
                                needed + Numbers.skill(met, check.opposedBy()).total())
                        : Odds.chance(bonus, needed),
                check.effects());
    }

    @Override
    public void withinHitDice(Gate.UpToHitDice limit) {
        weighted(
                target.sheet().level() <= Math.min(average(limit.each()), average(limit.total())) ? 0.8 : 0,
                limit.effects());
    }

    /** These three belong to a place and not to a target, so {@link Options} weighs them. */
    @Override
    public void conjure(Working.Conjure conjure) {}

    @Override
    public void summon(Working.Summon summon) {}

    @Override
    public void teleport() {}

    @Override
    public void dispel(Formula bonus) {
        target.conditions().stream()
                .filter(ActorState.Affliction::magical)
                .forEach(held -> world.module()
                        .find(Kind.CONDITION, held.condition())
                        .filter(condition -> condition.harmful() == user.sidesWith(target))
                        .ifPresent(condition ->
                                harm -= worth(condition) * Odds.chance(average(bonus), 11 + held.casterLevel())));
    }

    @Override
    public void hurl(Formula feet) {
        harm += weight * Math.abs(average(feet)) / 10.0;
    }

    private void weighted(double chance, List<Effect> effects) {
        double before = weight;
        weight *= chance;
        apply(effects);
        weight = before;
    }
}
