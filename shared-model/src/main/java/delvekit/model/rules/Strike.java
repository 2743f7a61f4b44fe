package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Forward;
import delvekit.model.content.Gate;
import delvekit.model.content.Impact;
import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.Subject;
import delvekit.model.content.Working;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActorState;
import delvekit.model.state.Conjured;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Effects landing on one target, with real dice. */
final class Strike implements Impact {
    private final Delivery delivery;
    private final Play play;
    private final World world;
    private final Source source;
    private final Actor user;
    private final Actor target;
    private final Map<String, Integer> counts = new HashMap<>();
    /** The other party, for effects that turn back on the user. */
    private Actor cause;

    private Sum difficulty;
    private boolean halved;
    /** The target saved, so only damage is left. */
    private boolean saved;

    Strike(Delivery delivery, Source source, Actor target) {
        this.delivery = delivery;
        this.source = source;
        this.target = target;
        play = delivery.play;
        world = play.world();
        user = source.actor();
        cause = user;
        difficulty = source.difficulty();
    }

    @Override
    public Subject target() {
        return source.met(world, target);
    }

    @Override
    public void damage(Formula amount, DamageType type, boolean drains) {
        Situation now = source.facing(world, target);
        Sum rolled = potent(
                roll(amount, now.bonus(Stat.DAMAGE_DICE_OF_EFFECTS).total(), now.flagged(Flag.MAXIMIZES))
                        .plus(now.bonus(Stat.DAMAGE_OF_EFFECTS)),
                now);
        play.antagonise(user, target);
        int left = Math.max(0, target.hitPoints());
        int dealt = new Vitals(play, target)
                .wound(
                        halved ? rolled.plus(SumTerm.HALVED, rolled.total() / 2 - rolled.total()) : rolled,
                        source.energy(type),
                        Optional.empty());
        if (drains && Math.min(dealt, left) > 0 && user.wounds() > 0) {
            new Vitals(play, user).heal(Sum.of(SumTerm.DRAINED, Math.min(dealt, left)));
        }
    }

    @Override
    public void heal(Formula amount) {
        Situation now = source.facing(world, target);
        new Vitals(play, target)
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
        return delivery.place.orElse(target.at());
    }

    @Override
    public void conjure(Working.Conjure conjure) {
        int rounds = duration(conjure.rounds());
        if (rounds > 0) {
            Zones.add(
                    play,
                    new Conjured(
                            conjure.zone().narrow(),
                            user.id(),
                            user.at(),
                            place(),
                            source.level(),
                            difficulty.total(),
                            source.deed().casting().energy(),
                            0,
                            rounds));
        }
    }

    @Override
    public void summon(Working.Summon summon) {
        Summoning.summon(
                play,
                source,
                summon.creature().narrow(),
                roll(summon.count()).total(),
                duration(summon.rounds()),
                place());
    }

    @Override
    public void teleport() {
        Teleporting.teleport(play, user, place());
    }

    @Override
    public void dispel(Formula bonus) {
        Workings.dispel(play, user, target, roll(bonus).total());
    }

    @Override
    public void hurl(Formula feet) {
        if (!saved && !target.isDead()) {
            play.antagonise(user, target);
            new Shove(play, user, target)
                    .hurl(delivery.origin.orElse(user.area()), roll(feet).total() / Square.FEET);
        }
    }

    @Override
    public void inflict(Ref<Forward.Condition> named, Formula rounds, boolean lasting) {
        Ref<Condition> ref = named.narrow();
        int duration = lasting ? 0 : duration(rounds);
        if (!saved && (lasting || duration > 0)) {
            world.module().find(Kind.CONDITION, ref).ifPresent(condition -> {
                if (condition.harmful()) {
                    play.antagonise(user, target);
                }
                new Afflictions(play, target)
                        .gain(new ActorState.Affliction(
                                ref,
                                duration,
                                (condition.endsOn().contains(Condition.End.SEPARATION) ? cause : user).id(),
                                source.level(),
                                difficulty.total(),
                                source.how().contains(Circumstance.CASTING)));
            });
        }
    }

    @Override
    public void cure(Ref<Forward.Condition> condition) {
        new Afflictions(play, target).end((held, found) -> held.condition().equals(condition));
    }

    @Override
    public void cureAll(Ref<Keyword> keyword) {
        new Afflictions(play, target).end((held, found) -> found.keywords().contains(keyword));
    }

    @Override
    public void weaken(Ability ability, Formula amount) {
        if (!saved) {
            play.antagonise(user, target);
            new Vitals(play, target).weaken(ability, roll(amount));
        }
    }

    @Override
    public void decide(Effect.Fate.Outcome outcome) {
        Vitals vitals = new Vitals(play, target);
        switch (outcome) {
            case DIES -> {
                if (!saved) {
                    play.antagonise(user, target);
                    vitals.die();
                }
            }
            case RETURNS_TO_LIFE -> vitals.raise();
            case STOPS_BLEEDING -> vitals.stabilise();
            case SHEDS_CURSED_ITEMS -> new Gear(play, target).liftCurses();
            case REGAINS_ITS_ABILITIES -> {
                new Vitals(play, target).restoreAbilities();
                play.emit(new Incident.AbilitiesRestored(target.id()));
            }
        }
    }

    @Override
    public void attack(Effect.Attack.Style style) {
        if (target.equals(user) || target.isDead() || !user.canAct()) {
            return;
        }
        Blows blows = new Blows(play, user);
        switch (style) {
            case SINGLE_ATTACK -> blows.single(target, source.how());
            case FULL_ATTACK -> blows.full(target, Set.of());
            case CHARGE -> blows.charge(target);
            case COUP_DE_GRACE -> blows.coupDeGrace(target, source);
        }
    }

    @Override
    public void manoeuvre(Effect.Manoeuvre.Move move) {
        if (saved || target.isDead()) {
            return;
        }
        switch (move) {
            case PUSH, PULL, SLIDE -> new Shove(play, user, target).perform(move, delivery.destination);
            case DISARM -> new Gear(play, target).disarm();
            case SUNDER -> new Gear(play, target).sunder(user);
            case BREAK_FREE -> new Afflictions(play, target).breakFree();
            case PICK_UP -> new Gear(play, target).pickUp();
        }
    }

    @Override
    public void unlessSaved(Gate.SavingThrow save) {
        if (target.isDead()) {
            return;
        }
        Situation met = source.met(world, target);
        if (met.isImmuneTo(List.of(save.against()))) {
            return;
        }
        met = met.doing(met.deed().plus(save.against()));
        boolean reflex = save.save() == Save.REFLEX;
        Sum needed = save.difficulty().isZero()
                ? source.difficulty()
                : Sum.of(source.name(), source.situation(world).value(save.difficulty(), source.level()));
        Sum shelter = reflex ? Cover.fromBurst(world, source, delivery.origin, target) : Sum.NOTHING;
        boolean passed = Checks.save(play, target, met, save.save(), shelter, needed, source.purpose());
        play.antagonise(user, target);
        boolean nimble = reflex && save.half() && !target.isHelpless();
        boolean improved = nimble && met.flagged(Flag.IMPROVED_EVASION);
        if (!passed || (save.half() && !improved && !(nimble && met.flagged(Flag.EVASION)))) {
            Strike inner = within(target);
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
            Blows blows = new Blows(play, user);
            hit = blows.roll(
                            source.touch(world, target),
                            target,
                            source.close() ? Event.Attacked.Reach.MELEE : Event.Attacked.Reach.SPELL)
                    .lands();
            blows.conclude(target);
        }
        if (hit) {
            apply(effects);
        }
    }

    @Override
    public void byChance(int percent, List<Effect> effects) {
        if (play.die(user, play.fresh(user, "chance"), 100) <= percent) {
            apply(effects);
        }
    }

    @Override
    public void onSelf(List<Effect> effects) {
        Strike back = within(user);
        back.cause = target;
        back.apply(effects);
    }

    @Override
    public void contest(Gate.Contest contest) {
        if (target.isDead()) {
            return;
        }
        boolean willing = user.sidesWith(target);
        if (!willing) {
            play.antagonise(user, target);
        }
        apply(
                willing
                                || target.isHelpless()
                                || Checks.opposed(
                                        play,
                                        user,
                                        source.name(),
                                        Contests.bonus(source.facing(world, target), contest.trial(), false),
                                        target,
                                        Contests.bonus(source.met(world, target), contest.trial(), true))
                        ? contest.effects()
                        : contest.otherwise());
    }

    @Override
    public void check(Gate.SkillCheck check) {
        Situation met = source.met(world, target);
        Sum bonus = Numbers.skill(source.facing(world, target), check.skill());
        Text name = world.module().shownName(Skill.class, check.skill());
        Sum needed = Sum.NOTHING.plus(
                check.opposedBy().isSet() ? Text.of(check.difficulty().inWords()) : SumTerm.DIFFICULTY,
                met.value(check.difficulty(), target.sheet().level()));
        if (check.opposedBy().isSet()
                ? Checks.opposed(
                        play,
                        user,
                        name,
                        bonus,
                        target,
                        Numbers.skill(met, check.opposedBy()).plus(needed))
                : Checks.check(play, user, name, bonus, needed)) {
            apply(check.effects());
        }
    }

    @Override
    public void withinHitDice(Gate.UpToHitDice limit) {
        int dice = target.sheet().level();
        if (dice <= roll(limit.each()).total()
                && delivery.hitDice + dice <= roll(limit.total()).total()) {
            delivery.hitDice += dice;
            apply(limit.effects());
        } else {
            play.emit(new Incident.HitDiceExceeded(target.id(), source.name()));
        }
    }

    /** A strike for nested effects, whose dice follow on from this one's. */
    private Strike within(Actor on) {
        Strike inner = new Strike(delivery, source.keyed(purpose("within")), on);
        inner.cause = cause;
        inner.difficulty = difficulty;
        inner.halved = halved && on.equals(target);
        inner.saved = saved && on.equals(target);
        return inner;
    }

    private Sum roll(Formula formula) {
        return roll(formula, 0, false);
    }

    private Sum roll(Formula formula, int extraDice, boolean highest) {
        Situation now = source.facing(world, target);
        return highest
                ? Sum.of(
                        SumTerm.THE_MOST_FROM.with(formula.inWords()),
                        formula.highest(name -> now.variable(name, source.level())))
                : play.roll(user, now, purpose(formula.toString()), formula, source.level(), extraDice);
    }

    private String purpose(String what) {
        return source.purpose() + "/" + what + "/" + counts.merge(what, 1, Integer::sum);
    }
}
