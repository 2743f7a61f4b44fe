package delvekit.model.rules.combat;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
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
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.requirement.RequirementSubject;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.Contests;
import delvekit.model.query.Cover;
import delvekit.model.query.DamageMitigation;
import delvekit.model.query.EffectSource;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.ActiveZone;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Effects landing on one target, with real dice. */
final class EffectResolver implements EffectContext {
    private final Activation activation;
    private final Resolution resolution;
    private final World world;
    private final EffectSource source;
    private final Actor user;
    private final Actor target;
    private final Map<String, Integer> counts = new HashMap<>();
    /** What the effects on one target have come to so far, which those nested in them share. */
    private static final class Progress {
        /** An attack roll delivered them. */
        boolean touched;

        /** Added to the next damage. */
        Sum precision = Sum.NOTHING;

        int dealt;
    }

    private Progress progress = new Progress();

    /** The other party, for effects that turn back on the user. */
    private Actor cause;

    private Sum difficulty;
    private boolean halved;
    /** The target saved, so only damage, to hit points or abilities, is left. */
    private boolean saved;

    EffectResolver(Activation activation, EffectSource source, Actor target) {
        this.activation = activation;
        this.source = source;
        this.target = target;
        resolution = activation.resolution;
        world = resolution.world();
        user = source.actor();
        cause = user;
        difficulty = source.difficulty();
    }

    @Override
    public RequirementSubject target() {
        return source.tested(world, target, progress.dealt);
    }

    @Override
    public void damage(DamageEffect damage) {
        Formula amount = damage.amount();
        DamageType type = source.energy(damage.damageType());
        Situation now = source.facing(world, target);
        Sum rolled = potent(
                roll(amount, now.bonus(Stat.DAMAGE_DICE_OF_EFFECTS).total(), now.flagged(Flag.MAXIMIZES))
                        .plus(now.bonus(Stat.DAMAGE_OF_EFFECTS)),
                now);
        resolution.antagonise(user, target);
        progress.dealt = 0;
        int ignoring = progress.touched ? 0 : DamageMitigation.ignoringChance(target.sheet(), type);
        if (ignoring > 0 && resolution.die(target, resolution.fresh(target, "ignoring"), 100) <= ignoring) {
            resolution.emit(new Incident.DamageIgnored(target.id(), source.name()));
            return;
        }
        rolled = rolled.plus(progress.precision);
        progress.precision = Sum.NOTHING;
        rolled = halved ? rolled.plus(SumTerm.HALVED, rolled.total() / 2 - rolled.total()) : rolled;
        int standing = target.hitPoints() + ConditionPools.temporaryHitPoints(target);
        int left = Math.max(0, standing);
        int dealt = new DamageAndHealing(resolution, target)
                .wound(
                        damage.spares()
                                ? rolled.plus(
                                        SumTerm.LAST_HIT_POINT, Math.min(0, Math.max(0, left - 1) - rolled.total()))
                                : rolled,
                        type,
                        Optional.empty());
        progress.dealt = Math.max(0, Math.min(dealt, standing - Actor.DEATH));
        if (damage.drains() && Math.min(dealt, left) > 0 && user.wounds() > 0) {
            new DamageAndHealing(resolution, user).heal(Sum.of(SumTerm.DRAINED, Math.min(dealt, left)));
        }
    }

    @Override
    public void heal(Formula amount) {
        Situation now = source.facing(world, target);
        new DamageAndHealing(resolution, target)
                .heal(potent(roll(amount, 0, now.flagged(Flag.MAXIMIZES)), now).plus(now.bonus(Stat.HEALING_GIVEN)));
    }

    private static Sum potent(Sum rolled, Situation now) {
        Sum percent = now.bonus(Stat.POTENCY_PERCENT);
        return percent.terms().isEmpty()
                ? rolled
                : rolled.plus(percent.terms().get(0).label(), (int)
                        ((long) rolled.total() * Math.min(1000, percent.total()) / 100));
    }

    private int duration(Formula rounds) {
        return (int) ((long) roll(rounds).total()
                * (100
                        + Math.min(
                                1000,
                                source.situation(world)
                                        .bonus(Stat.DURATION_PERCENT)
                                        .total()))
                / 100);
    }

    private Square place() {
        return activation.place.orElse(target.at());
    }

    @Override
    public void conjure(ConjureZoneEffect conjure) {
        int rounds = duration(conjure.rounds());
        if (rounds > 0) {
            ZoneEffects.add(
                    resolution,
                    new ActiveZone(
                            conjure.zone().narrow(),
                            user.id(),
                            user.at(),
                            place(),
                            source.level(),
                            difficulty.total(),
                            source.deed().casting().energy(),
                            0,
                            rounds,
                            source.deed().spell()));
        }
    }

    @Override
    public void summon(SummonEffect summon) {
        Summoning.summon(
                resolution,
                source,
                summon.creature().narrow(),
                roll(summon.count()).total(),
                duration(summon.rounds()),
                place());
    }

    @Override
    public void teleport() {
        Teleporting.teleport(resolution, user, place());
    }

    @Override
    public void dispel(Formula bonus) {
        Dispelling.dispel(resolution, user, target, roll(bonus).total());
    }

    @Override
    public void hurl(Formula feet) {
        if (!saved && !target.isDead()) {
            resolution.antagonise(user, target);
            new ForcedMovement(resolution, user, target)
                    .hurl(activation.middle(), roll(feet).total() / Square.FEET);
        }
    }

    @Override
    public void inflict(InflictEffect inflict) {
        Ref<Condition> ref = inflict.condition().narrow();
        int duration = inflict.lasting() ? 0 : duration(inflict.rounds());
        Condition condition = world.module().find(Kind.CONDITION, ref).orElse(null);
        if (saved || condition == null || (!inflict.lasting() && duration <= 0)) {
            return;
        }
        if (condition.harmful()) {
            resolution.antagonise(user, target);
        }
        Optional<Integer> pool = Optional.of(condition.pool())
                .filter(ConditionPool::exists)
                .map(each -> Math.max(0, variable(each.size())));
        ActiveCondition gained = new ActiveCondition(
                ref,
                duration,
                (condition.endsOn().contains(Condition.End.SEPARATION) ? cause : user).id(),
                source.level(),
                difficulty.total(),
                source.how().contains(Circumstance.CASTING),
                pool,
                source.deed().casting().energy(),
                false);
        int doses = pool.orElse(1) == 0 && !condition.pool().outlasts()
                ? 0
                : Math.min(InflictEffect.MOST_DOSES, variable(inflict.doses()));
        for (int dose = 0; dose < doses; dose++) {
            new ConditionTracker(resolution, target).gain(gained);
        }
    }

    /** A number that Maximize and Empower change only if it is rolled. */
    private int variable(Formula formula) {
        Situation now = facing();
        return formula.highest(name -> now.variable(name, source.level())) == now.value(formula, source.level())
                ? now.value(formula, source.level())
                : potent(roll(formula, 0, now.flagged(Flag.MAXIMIZES)), now).total();
    }

    private Situation facing() {
        Situation now = source.facing(world, target);
        return progress.dealt == 0 ? now : now.doing(now.deed().having(progress.dealt));
    }

    @Override
    public void cure(Ref<ForwardDeclared.Condition> condition) {
        new ConditionTracker(resolution, target)
                .end((held, found) -> held.condition().equals(condition));
    }

    @Override
    public void cureAll(Ref<Keyword> keyword) {
        new ConditionTracker(resolution, target)
                .end((held, found) -> found.keywords().contains(keyword));
    }

    @Override
    public void weaken(Ability ability, Formula amount) {
        resolution.antagonise(user, target);
        Sum rolled = roll(amount);
        new DamageAndHealing(resolution, target)
                .weaken(ability, halved ? rolled.plus(SumTerm.HALVED, rolled.total() / 2 - rolled.total()) : rolled);
    }

    @Override
    public void decide(LifeAndDeathEffect.Outcome outcome) {
        DamageAndHealing damageAndHealing = new DamageAndHealing(resolution, target);
        switch (outcome) {
            case DIES -> {
                if (!saved) {
                    resolution.antagonise(user, target);
                    damageAndHealing.die();
                }
            }
            case RETURNS_TO_LIFE -> damageAndHealing.raise();
            case STOPS_BLEEDING -> damageAndHealing.stabilise();
            case SHEDS_CURSED_ITEMS -> new DisarmAndSunder(resolution, target).liftCurses();
            case REGAINS_ITS_ABILITIES -> {
                new DamageAndHealing(resolution, target).restoreAbilities();
                resolution.emit(new Incident.AbilitiesRestored(target.id()));
            }
        }
    }

    @Override
    public void attack(AttackEffect.Style style) {
        if (target.equals(user) || target.isDead() || !user.canAct()) {
            return;
        }
        AttackResolver attackResolver = new AttackResolver(resolution, user);
        switch (style) {
            case SINGLE_ATTACK -> attackResolver.single(target, source.how());
            case FULL_ATTACK -> attackResolver.full(target, Set.of());
            case CHARGE -> attackResolver.charge(target);
            case COUP_DE_GRACE -> attackResolver.coupDeGrace(target, source);
        }
    }

    @Override
    public void manoeuvre(ManoeuvreEffect.Move move) {
        if (saved || target.isDead()) {
            return;
        }
        switch (move) {
            case PUSH, PULL, SLIDE ->
                new ForcedMovement(resolution, user, target).perform(move, activation.destination);
            case DISARM -> new DisarmAndSunder(resolution, target).disarm();
            case SUNDER -> new DisarmAndSunder(resolution, target).sunder(user);
            case BREAK_FREE -> new ConditionTracker(resolution, target).breakFree();
            case PICK_UP -> new DisarmAndSunder(resolution, target).pickUp();
        }
    }

    @Override
    public void unlessSaved(SavingThrowEffect save) {
        if (target.isDead()) {
            return;
        }
        Situation met = source.met(world, target);
        if (met.isImmuneTo(List.of(save.against()))
                || (source.how().contains(Circumstance.TURNED_ASIDE)
                        && world.module()
                                .find(Kind.KEYWORD, save.against())
                                .filter(Keyword::needsWound)
                                .isPresent())) {
            return;
        }
        met = met.doing(met.deed().plus(save.against()));
        boolean reflex = save.save() == Save.REFLEX;
        Sum needed = save.difficulty().isZero()
                ? source.difficulty()
                : Sum.of(source.name(), source.situation(world).value(save.difficulty(), source.level()));
        Sum shelter = reflex ? Cover.fromBurst(world, source, activation.origin, target) : Sum.NOTHING;
        boolean passed = D20Checks.save(resolution, target, met, save.save(), shelter, needed, source.purpose());
        resolution.antagonise(user, target);
        boolean nimble = reflex && save.half() && !target.isHelpless();
        boolean improved = nimble && met.flagged(Flag.IMPROVED_EVASION);
        if (!passed || (save.half() && !improved && !(nimble && met.flagged(Flag.EVASION)))) {
            EffectResolver inner = within(target);
            inner.halved |= passed || improved;
            inner.saved |= passed;
            inner.difficulty = needed;
            inner.apply(save.effects());
        }
        if (passed) {
            apply(save.otherwise());
        }
    }

    @Override
    public void onTouch(List<Effect> effects) {
        if (target.isDead()) {
            return;
        }
        boolean hit = source.close() && user.sidesWith(target);
        if (!hit) {
            AttackResolver attackResolver = new AttackResolver(resolution, user);
            AttackOdds odds = source.touch(world, target);
            hit = attackResolver
                    .roll(odds, target, source.close() ? Event.Attacked.Reach.MELEE : Event.Attacked.Reach.SPELL)
                    .lands();
            attackResolver.conclude(target);
            progress.touched = hit;
            if (hit && !activation.precise && Effect.all(effects).anyMatch(DamageEffect.class::isInstance)) {
                activation.precise = true;
                progress.precision = AttackBonuses.extraDamage(odds.attacker()).stream()
                        .filter(extra -> extra.rule().withSpells())
                        .map(extra -> attackResolver.extra(odds, extra))
                        .reduce(Sum.NOTHING, Sum::plus);
            }
        }
        if (hit) {
            apply(effects);
        }
    }

    @Override
    public void byChance(int percent, List<Effect> effects) {
        if (resolution.die(user, resolution.fresh(user, "chance"), 100) <= percent) {
            apply(effects);
        }
    }

    @Override
    public void byTable(TableEffect table) {
        apply(table.on(resolution.die(user, resolution.fresh(user, "table"), 100)));
    }

    @Override
    public void onSelf(List<Effect> effects) {
        EffectResolver back = within(user);
        back.cause = target;
        back.apply(effects);
    }

    @Override
    public void contest(ContestEffect contest) {
        if (target.isDead()) {
            return;
        }
        boolean willing = user.sidesWith(target);
        if (!willing) {
            resolution.antagonise(user, target);
        }
        apply(
                willing
                                || target.isHelpless()
                                || D20Checks.opposed(
                                        resolution,
                                        user,
                                        source.name(),
                                        Contests.bonus(source.facing(world, target), contest.trial(), false),
                                        target,
                                        Contests.bonus(source.met(world, target), contest.trial(), true))
                        ? contest.effects()
                        : contest.otherwise());
    }

    @Override
    public void check(SkillCheckEffect check) {
        Situation met = source.met(world, target);
        Sum bonus = DerivedStats.skill(source.facing(world, target), check.skill());
        Text name = world.module().shownName(Skill.class, check.skill());
        Sum needed = Sum.NOTHING.plus(
                check.opposedBy().isSet() ? Text.of(check.difficulty().inWords()) : SumTerm.DIFFICULTY,
                met.value(check.difficulty(), target.sheet().level()));
        if (check.opposedBy().isSet()
                ? D20Checks.opposed(
                        resolution,
                        user,
                        name,
                        bonus,
                        target,
                        DerivedStats.skill(met, check.opposedBy()).plus(needed))
                : D20Checks.check(resolution, user, name, bonus, needed)) {
            apply(check.effects());
        }
    }

    @Override
    public void withinHitDice(HitDiceLimitEffect limit) {
        int dice = target.sheet().level();
        if (dice <= roll(limit.each()).total()
                && activation.hitDice + dice <= roll(limit.total()).total()) {
            activation.hitDice += dice;
            apply(limit.effects());
        } else {
            resolution.emit(new Incident.HitDiceExceeded(target.id(), source.name()));
        }
    }

    /** A strike for nested effects, whose dice follow on from this one's. */
    private EffectResolver within(Actor on) {
        EffectResolver inner = new EffectResolver(activation, source.keyed(purpose("within")), on);
        inner.cause = cause;
        inner.progress = progress;
        inner.difficulty = difficulty;
        inner.halved = halved && on.equals(target);
        inner.saved = saved && on.equals(target);
        return inner;
    }

    private Sum roll(Formula formula) {
        return roll(formula, 0, false);
    }

    private Sum roll(Formula formula, int extraDice, boolean highest) {
        Situation now = facing();
        return highest
                ? Sum.of(
                        SumTerm.THE_MOST_FROM.with(formula.inWords()),
                        formula.highest(name -> now.variable(name, source.level())))
                : resolution.roll(user, now, purpose(formula.toString()), formula, source.level(), extraDice);
    }

    private String purpose(String what) {
        return source.purpose() + "/" + what + "/" + counts.merge(what, 1, Integer::sum);
    }
}
