package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Keyword;
import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.effect.AbilityCheckEffect;
import delvekit.model.content.effect.AbilityDamageEffect;
import delvekit.model.content.effect.BurstEffect;
import delvekit.model.content.effect.CastEffect;
import delvekit.model.content.effect.ContestEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.EffectContext;
import delvekit.model.content.effect.HitDiceLimitEffect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.RepeatEffect;
import delvekit.model.content.effect.SavingThrowEffect;
import delvekit.model.content.effect.SkillCheckEffect;
import delvekit.model.content.effect.TableEffect;
import delvekit.model.content.effect.TouchAttackEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.requirement.RequirementSubject;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How effects bear on one target: the saves, touches and tables on the way, and the size of what lands. The rules and the computer
 * share all of that, and differ only in their {@link Chance} and in whether they carry out or weigh what comes of it.
 */
public abstract class EffectRun implements EffectContext {
    /**
     * What has happened on the way to the effects in hand.
     *
     * @param saved only damage, to hit points or abilities, is left, and that is halved
     * @param how the target stands to the damage
     * @param touch the attack roll that delivered them, if one did
     * @param times that damage is rolled
     */
    @RecordBuilder
    record Path(boolean saved, Set<Circumstance> how, Sum difficulty, Optional<AttackOdds> touch, int times, int count)
            implements EffectRunPathBuilder.With {}

    protected final World world;
    protected final EffectSource source;
    protected final Actor user;
    protected final Actor target;
    private final Chance chance;
    private Path path;
    private int dealt;
    /** The one damage to which precision, such as a sneak attack's, is added. */
    private @Nullable DamageEffect precise;

    protected EffectRun(World world, EffectSource source, Actor target, Chance chance) {
        this.world = world;
        this.source = source;
        this.target = target;
        this.chance = chance;
        user = source.actor();
        path = new Path(
                false,
                Set.of(),
                source.difficulty(),
                Optional.empty(),
                1,
                source.deed().count());
        dealt = source.deed().damage();
    }

    /** Gives the damage that got through. */
    protected abstract int wound(Harm harm, boolean drains);

    protected abstract void mend(Sum amount);

    protected abstract void give(ActiveCondition gained, Condition condition, int doses);

    protected abstract void weaken(Ability ability, Sum amount, boolean drain);

    /** The same source's effects on another creature. Those that are given the same purpose share their dice. */
    protected abstract void applyTo(List<Actor> others, EffectSource by, List<Effect> effects);

    /** Whether the Hit Dice that are left, of a total, cover this target. */
    protected abstract void spendHitDice(int total, Consumer<Boolean> enough);

    /** Whether this is the first touch of its spell to add damage for precision. */
    protected abstract boolean claimPrecision();

    /** The target has been set upon, whatever comes of it. */
    protected void antagonise() {}

    protected void passThrough() {}

    /** Whoever holds the target, or is held by it, for a condition that ends when they part. */
    protected Actor partner() {
        return user;
    }

    protected final boolean hasSaved() {
        return path.saved();
    }

    protected final Sum difficulty() {
        return path.difficulty();
    }

    /** The target, facing the user. */
    protected Situation met() {
        return source.met(world, target);
    }

    /** The user, facing the target. */
    protected Situation facing() {
        return source.facing(world, target);
    }

    private Situation.Deed deed() {
        return dealt == source.deed().damage() && path.count() == source.deed().count()
                ? source.deed()
                : source.deed().withDamage(dealt).withCount(path.count());
    }

    private Situation acting() {
        return facing().doing(deed());
    }

    protected final int figure(Formula formula) {
        return chance.figure(acting(), formula, source.level()).total();
    }

    private void along(Path next, List<Effect> effects) {
        Path before = path;
        path = next;
        apply(effects);
        path = before;
    }

    @Override
    public final RequirementSubject target() {
        return source.doing(deed().withLevel(source.level())).met(world, target);
    }

    /** Maximize and Empower change only what is rolled. With both, the extra share is of a roll and not of the most. */
    private Sum heightened(Situation now, Formula formula, Sum rolled) {
        Sum potency = now.bonus(Stat.POTENCY_PERCENT);
        boolean most = now.flagged(Flag.MAXIMIZES);
        ToIntFunction<String> variables = name -> now.variable(name, source.level());
        if ((!most && potency.terms().isEmpty()) || formula.highest(variables) == formula.lowest(variables)) {
            return rolled;
        }
        Sum base = most
                ? Sum.of(
                        SumTerm.THE_MOST_FROM.with(formula.withValues(variables)
                                .map(Formula::inWords)
                                .map(Text::verbatim)
                                .orElse(source.name())),
                        formula.highest(variables))
                : rolled;
        return potency.terms().isEmpty()
                ? base
                : base.plus(potency.terms().get(0).label(), (int)
                        ((long) rolled.total() * Math.min(1000, potency.total()) / 100));
    }

    protected final Sum variable(Formula formula) {
        Situation now = acting();
        return heightened(now, formula, chance.figure(now, formula, source.level()));
    }

    protected final int duration(Formula rounds) {
        return (int) ((long) variable(rounds).total()
                * (100 + Math.min(1000, facing().bonus(Stat.DURATION_PERCENT).total()))
                / 100);
    }

    private Sum halvedIfSaved(Sum amount) {
        return path.saved() ? amount.plus(SumTerm.HALVED, amount.total() / 2 - amount.total()) : amount;
    }

    @Override
    public final void damage(DamageEffect damage) {
        DamageType type = source.energy(damage.damageType());
        Situation now = acting();
        int ignoring = path.touch().isPresent() ? 0 : DamageMitigation.ignoringChance(target.sheet(), type);
        antagonise();
        if (ignoring == 0) {
            strike(damage, type, now);
            return;
        }
        dealt = 0;
        chance.percent(target, "ignoring", List.of(ignoring), row -> {
            if (row == 0) {
                passThrough();
            } else {
                strike(damage, type, now);
            }
        });
    }

    private void strike(DamageEffect damage, DamageType type, Situation now) {
        Formula formula = damage.amount();
        Sum bonus = now.bonus(Stat.DAMAGE_OF_EFFECTS);
        Sum further = precision(damage);
        for (int again = 1; again < path.times(); again++) {
            further = further.plus(heightened(now, formula, chance.figure(now, formula, source.level())))
                    .plus(bonus);
        }
        Sum added = bonus.plus(further);
        Set<Circumstance> how = path.how();
        Optional<Set<DamageQuality>> blow = !damage.blow()
                ? Optional.empty()
                : source.isTrap()
                        ? Optional.of(Set.copyOf(Lists.without(
                                List.of(DamageQuality.values()),
                                quality -> !quality.name().equals(type.name()))))
                        : user.sheet().attacks().stream()
                                .findFirst()
                                .map(with -> AttackBonuses.qualities(now.wielding(with), with));
        int standing = target.hitPoints() + ConditionPools.temporaryHitPoints(target);
        dealt = chance.roll(now, formula, now.bonus(Stat.DAMAGE_DICE_OF_EFFECTS).total(), rolled -> {
            Sum amount = halvedIfSaved(heightened(now, formula, rolled).plus(added));
            amount = damage.spares()
                    ? amount.plus(SumTerm.LAST_HIT_POINT, Math.min(0, Math.max(0, standing - 1) - amount.total()))
                    : amount;
            return Math.max(
                    0,
                    Math.min(
                            standing - Actor.DEATH,
                            wound(
                                    new Harm(
                                            amount,
                                            type,
                                            blow,
                                            Optional.of(user),
                                            damage.nonlethal(),
                                            () -> met().plus(how)),
                                    damage.drains())));
        });
    }

    private Sum precision(DamageEffect damage) {
        if (path.touch().isEmpty() || !(precise == null ? claimPrecision() : precise.equals(damage))) {
            return Sum.NOTHING;
        }
        precise = damage;
        Situation attacker = path.touch().get().attacker();
        return AttackBonuses.extraDamage(attacker).stream()
                .filter(extra -> extra.rule().withSpells())
                .map(extra -> AttackBonuses.credited(
                        extra, chance.figure(attacker, extra.rule().amount(), extra.level())))
                .reduce(Sum.NOTHING, Sum::plus);
    }

    @Override
    public final void heal(Formula amount) {
        mend(variable(amount).plus(facing().bonus(Stat.HEALING_GIVEN)));
    }

    @Override
    public final void weaken(AbilityDamageEffect weaken) {
        antagonise();
        if (!target.flagged(
                weaken.ability().compareTo(Ability.CONSTITUTION) <= 0 ? Flag.KEEPS_ITS_BODY : Flag.KEEPS_ITS_MIND)) {
            weaken(weaken.ability(), halvedIfSaved(variable(weaken.amount())), weaken.drain());
        }
    }

    @Override
    public final void inflict(InflictEffect inflict) {
        Ref<Condition> ref = inflict.condition().narrow();
        Condition condition = world.module().find(Kind.CONDITION, ref).orElse(null);
        int rounds = inflict.lasting() ? 0 : duration(inflict.rounds());
        if (path.saved() || condition == null || (!inflict.lasting() && rounds <= 0)) {
            return;
        }
        if (condition.harmful()) {
            antagonise();
        }
        Optional<String> weapon = condition.anchor() == Condition.Anchor.THE_CREATURE
                ? Optional.of("")
                : target.sheet().attacks().stream()
                        .filter(with -> with.item().isSet() == (condition.anchor() == Condition.Anchor.ITS_WEAPON))
                        .map(AttackProfile::scope)
                        .findFirst();
        Optional<Integer> pool = Optional.of(condition.pool())
                .filter(ConditionPool::exists)
                .map(each -> Math.max(0, variable(each.size()).total()));
        if (weapon.isPresent() && (pool.orElse(1) > 0 || condition.pool().outlasts())) {
            give(
                    new ActiveCondition(
                            ref,
                            rounds,
                            (condition.endsOn().contains(Moment.SEPARATION) ? partner() : user).id(),
                            Math.max(0, variable(inflict.level()).total()),
                            inflict.difficulty().isZero() ? path.difficulty().total() : figure(inflict.difficulty()),
                            source.how().contains(Circumstance.CASTING),
                            pool,
                            source.deed().casting().energy(),
                            false,
                            inflict.form().narrow(),
                            weapon.get(),
                            inflict.afterwards(),
                            false),
                    condition,
                    Math.min(InflictEffect.MOST_DOSES, variable(inflict.doses()).total()));
        }
    }

    @Override
    public final void unlessSaved(SavingThrowEffect save) {
        Situation met = met();
        if (target.isDead()
                || met.isImmuneTo(List.of(save.against()))
                || (source.how().contains(Circumstance.TURNED_ASIDE)
                        && world.module()
                                .find(Kind.KEYWORD, save.against())
                                .filter(Keyword::needsWound)
                                .isPresent())) {
            return;
        }
        boolean reflex = save.save() == Save.REFLEX;
        boolean dodges = reflex && save.half() && !target.isHelpless();
        Sum needed = save.difficulty().isZero()
                ? source.difficulty()
                : Sum.of(source.name(), acting().value(save.difficulty(), source.level()))
                        .plus(
                                source.how().contains(Circumstance.ACTING)
                                        ? facing().bonus(Stat.SAVE_DIFFICULTY)
                                        : Sum.NOTHING);
        Path before = path;
        chance.save(
                target,
                met.doing(met.deed().plus(save.against())),
                save.save(),
                (reflex ? Cover.fromBurst(world, source, origin(), target) : Sum.NOTHING)
                        .plus(source.name(), figure(save.bonus())),
                needed,
                passed -> {
                    antagonise();
                    if (!passed || save.half()) {
                        along(
                                before.withSaved(before.saved() || passed)
                                        .withDifficulty(needed)
                                        .withHow(
                                                !dodges
                                                        ? before.how()
                                                        : Set.of(
                                                                passed
                                                                        ? Circumstance.DODGING
                                                                        : Circumstance.FAILING_TO_DODGE)),
                                save.effects());
                    }
                    if (passed) {
                        apply(save.otherwise());
                    }
                });
    }

    /** Where a burst spreads from, for cover. */
    protected Optional<Area> origin() {
        return Optional.empty();
    }

    @Override
    public final void onTouch(TouchAttackEffect attack) {
        List<Effect> effects = attack.effects();
        if (target.isDead()) {
            return;
        }
        if (source.close() && user.sidesWith(target) && attack.bonus().isZero()) {
            apply(effects);
            return;
        }
        AttackOdds odds = source.touch(world, target)
                .as(
                        Optional.of(attack.bonus())
                                .filter(bonus -> !bonus.isZero())
                                .map(bonus -> Sum.of(
                                        source.name(), source.situation(world).value(bonus, source.level()))),
                        attack.armored());
        boolean wounds = Effect.all(effects).anyMatch(DamageEffect.class::isInstance);
        chance.attack(
                wounds ? odds : odds.withoutCriticals(),
                target,
                times -> along(path.withTouch(Optional.of(odds)).withTimes(times), times > 0 ? effects : List.of()));
    }

    @Override
    public final void byTable(List<TableEffect.Row> rows) {
        chance.percent(
                user,
                "table",
                Lists.map(rows, TableEffect.Row::upTo),
                row -> apply(row < rows.size() ? rows.get(row).effects() : List.of()));
    }

    private EffectSource passedOn() {
        return source.doing(deed()).withDifficulty(path.difficulty());
    }

    @Override
    public final void onSelf(List<Effect> effects) {
        if (user.equals(target)) {
            apply(effects);
        } else {
            applyTo(List.of(user), passedOn(), effects);
        }
    }

    @Override
    public void burst(BurstEffect burst) {
        applyTo(
                Lists.without(
                        Targeting.around(world, user, burst, target.area()),
                        other -> burst.others() && other.equals(target)),
                passedOn().plus(Circumstance.IN_AN_AREA),
                burst.effects());
    }

    @Override
    public final void repeat(RepeatEffect repeat) {
        int times = Math.min(RepeatEffect.MOST, figure(repeat.times()));
        for (int time = 1; time <= times && mayGoOn(); time++) {
            along(path.withCount(time), repeat.effects());
        }
    }

    /** The target's, as these effects count them. */
    protected final int hitDice() {
        return target.sheet().level()
                + met().bonus(Stat.HIT_DICE_AGAINST_EFFECTS).total();
    }

    /** As whom a spell that these effects hold is cast. */
    protected final EffectSource casting(CastEffect cast, Spell spell) {
        return source.casting(cast.spell().narrow(), spell)
                .withLevel(Math.max(1, figure(cast.level())))
                .withDifficulty(
                        cast.difficulty().isZero()
                                ? path.difficulty()
                                : Sum.of(spell.shownName(), figure(cast.difficulty())));
    }

    /** Repetitions within repetitions could otherwise run for hours. */
    protected abstract boolean mayGoOn();

    @Override
    public final void contest(ContestEffect contest) {
        if (target.isDead()) {
            return;
        }
        boolean willing = user.sidesWith(target) && contest.bonus().isZero();
        if (!willing) {
            antagonise();
        }
        if (willing || target.isHelpless()) {
            apply(contest.effects());
        } else {
            chance.opposed(
                    source.name(),
                    contest.bonus().isZero()
                            ? Contests.bonus(facing(), contest.trial(), false)
                            : Sum.of(source.name(), figure(contest.bonus())),
                    target,
                    Contests.bonus(met(), contest.trial(), true),
                    won -> apply(won ? contest.effects() : contest.otherwise()));
        }
    }

    @Override
    public final void check(SkillCheckEffect check) {
        Situation met = met();
        Sum bonus = DerivedStats.skill(facing(), check.skill());
        Text name = world.module().shownName(Skill.class, check.skill());
        Sum needed = Sum.NOTHING.plus(
                SumTerm.DIFFICULTY, met.value(check.difficulty(), target.sheet().level()));
        Consumer<Boolean> outcome = passed -> apply(passed ? check.effects() : check.otherwise());
        if (check.opposedBy().isSet()) {
            chance.opposed(
                    name,
                    bonus,
                    target,
                    DerivedStats.skill(met, check.opposedBy()).plus(needed),
                    outcome);
        } else {
            chance.check(user, name, bonus, needed, outcome);
        }
    }

    @Override
    public final void check(AbilityCheckEffect check) {
        if (!target.isDead()) {
            chance.check(
                    target,
                    Text.label(check.ability()),
                    DerivedStats.abilityCheck(met(), check.ability()),
                    Sum.of(source.name(), figure(check.difficulty())),
                    passed -> apply(passed ? check.otherwise() : check.effects()));
        }
    }

    @Override
    public final void withinHitDice(HitDiceLimitEffect limit) {
        spendHitDice(
                hitDice() <= variable(limit.each()).total()
                        ? variable(limit.total()).total()
                        : 0,
                enough -> apply(enough ? limit.effects() : List.of()));
    }
}
