package delvekit.model.rules.combat;

import delvekit.model.content.Ability;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Moment;
import delvekit.model.content.effect.AnimateEffect;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.BurstEffect;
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
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.EffectRun;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Harm;
import delvekit.model.query.Occasion;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.ZonePlacement;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Carries out effects on one target. */
final class EffectResolver extends EffectRun {
    private static final int MOST_REPEATS = 2000;

    private final Activation activation;
    private final Resolution resolution;
    private final RolledChance dice;
    /** The other party, for effects that turn back on the user. */
    private Actor partner;

    EffectResolver(Activation activation, EffectSource source, Actor target) {
        this(activation, source, target, new RolledChance(activation.resolution, source));
    }

    private EffectResolver(Activation activation, EffectSource source, Actor target, RolledChance dice) {
        super(activation.resolution.world(), source, target, dice);
        this.activation = activation;
        this.dice = dice;
        resolution = activation.resolution;
        partner = user;
    }

    @Override
    protected void antagonise() {
        resolution.antagonise(user, target);
    }

    @Override
    protected void passThrough() {
        resolution.emit(new Incident.DamageIgnored(target.id(), source.name()));
    }

    @Override
    protected Actor partner() {
        return partner;
    }

    @Override
    protected Optional<Area> origin() {
        return activation.origin;
    }

    @Override
    protected boolean mayGoOn() {
        return resolution.count("repeat") <= MOST_REPEATS;
    }

    @Override
    protected boolean claimPrecision() {
        boolean first = !activation.precise;
        activation.precise = true;
        return first;
    }

    @Override
    protected void spendHitDice(int total, Consumer<Boolean> enough) {
        boolean covered = activation.hitDice + hitDice() <= total;
        activation.hitDice += covered ? hitDice() : 0;
        if (!covered) {
            resolution.emit(new Incident.HitDiceExceeded(target.id(), source.name()));
        }
        enough.accept(covered);
    }

    @Override
    protected void applyTo(List<Actor> others, EffectSource by, List<Effect> effects) {
        EffectSource keyed = by.withPurpose(dice.purpose("others"));
        for (Actor other : others) {
            if (mayGoOn()) {
                EffectResolver inner = new EffectResolver(activation, keyed, other);
                inner.partner = other.equals(user) ? target : user;
                inner.apply(effects);
            }
        }
    }

    @Override
    public void burst(BurstEffect burst) {
        Area covered = target.area().grown(burst.radius() / Square.FEET);
        if (burst.visual().preset().isSet()) {
            resolution.emit(new Event.Shown(burst.visual(), covered));
        }
        super.burst(burst);
        new ZoneDamage(resolution, source)
                .strike(
                        Footprint.of(burst.aim().shapes(), target.area(), 0, 1, 0, 1)
                                .squares(world.ground(), world.map().bounds(), target.area()),
                        burst.effects());
    }

    @Override
    protected int wound(Harm harm, boolean drains) {
        int left = Math.max(0, target.hitPoints() + ConditionPools.temporaryHitPoints(target));
        int dealt = new DamageAndHealing(resolution, target).wound(harm);
        if (drains && Math.min(dealt, left) > 0 && user.wounds() > 0) {
            new DamageAndHealing(resolution, user).heal(Sum.of(SumTerm.DRAINED, Math.min(dealt, left)));
        }
        return dealt;
    }

    @Override
    protected void mend(Sum amount) {
        new DamageAndHealing(resolution, target)
                .mend(amount, new Occasion(Moment.BEING_HEALED, target, Optional.of(user), this::met));
    }

    @Override
    protected void give(ActiveCondition gained, Condition condition, int doses) {
        for (int dose = 0; dose < doses; dose++) {
            new ConditionTracker(resolution, target).gain(gained);
        }
    }

    @Override
    protected void weaken(Ability ability, Sum amount, boolean drain) {
        new DamageAndHealing(resolution, target).weaken(ability, amount, drain);
    }

    @Override
    public void restore(RestoreAbilityEffect restore) {
        new DamageAndHealing(resolution, target)
                .restore(variable(restore.amount()).total(), restore.all());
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
    public void spend(SpendChargesEffect spend) {
        new PoolSpending(resolution, target).spend(spend.condition(), figure(spend.amount()));
    }

    @Override
    public void decide(LifeAndDeathEffect.Outcome outcome) {
        if (outcome.removes() && hasSaved()) {
            return;
        }
        if (outcome.removes()) {
            antagonise();
        }
        DamageAndHealing life = new DamageAndHealing(resolution, target);
        switch (outcome) {
            case DIES -> life.die();
            case DIES_AND_LEAVES_NO_BODY -> life.destroy();
            case IS_BANISHED -> Summoning.banish(resolution, target);
            case RETURNS_TO_LIFE -> {
                if (!target.isGone()) {
                    life.raise();
                }
            }
            case STOPS_BLEEDING -> life.stabilise();
            case SHEDS_CURSED_ITEMS -> new DisarmAndSunder(resolution, target).liftCurses();
            case REGAINS_ITS_ABILITIES -> {
                life.restoreAbilities();
                resolution.emit(new Incident.AbilitiesRestored(target.id()));
            }
        }
    }

    @Override
    public void attack(AttackEffect.Style style) {
        if (target.equals(user) || (target.isDead() && style != AttackEffect.Style.CARRY_ON) || !user.canAct()) {
            return;
        }
        AttackResolver attack = new AttackResolver(resolution, user);
        switch (style) {
            case SINGLE_ATTACK -> attack.single(target, source.how());
            case FULL_ATTACK -> attack.full(target, Set.of());
            case CHARGE -> attack.charge(target);
            case COUP_DE_GRACE -> attack.coupDeGrace(target, source);
            case CARRY_ON -> activation.swing.ifPresent(swing -> attack.carryOn(swing, target));
        }
    }

    @Override
    public void manoeuvre(ManoeuvreEffect.Move move) {
        if (hasSaved() || target.isDead()) {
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
    public void hurl(HurlEffect hurl) {
        if (!hasSaved() && !target.isDead()) {
            antagonise();
            if (new ForcedMovement(resolution, user, target)
                    .hurl(activation.middle(), figure(hurl.distance()) / Square.FEET)) {
                apply(hurl.effects());
            }
        }
    }

    @Override
    public void teleport(TeleportEffect.Who who) {
        if (hasSaved()) {
            return;
        }
        switch (who) {
            case THE_USER -> Teleporting.goTo(resolution, user, place());
            case THE_TARGET ->
                Teleporting.send(
                        resolution,
                        user,
                        target,
                        source.deed().casting().others().stream().findFirst());
            case BOTH_CHANGE_PLACES -> Teleporting.swap(resolution, user, target);
        }
    }

    @Override
    public void dispel(DispelEffect dispel) {
        Dispelling.dispel(resolution, user, target, dispel.which(), figure(dispel.bonus()));
    }

    private Square place() {
        return activation.place.orElse(target.at());
    }

    @Override
    public void conjure(ConjureZoneEffect conjure) {
        int rounds = conjure.lasting() ? 0 : duration(conjure.rounds());
        if (conjure.lasting() || rounds > 0) {
            ZonePlacement.laid(world, source, conjure.zone().narrow(), place())
                    .ifPresent(zone -> ZoneEffects.add(
                            resolution,
                            zone.withRounds(rounds).withDifficulty(difficulty().total())));
        }
    }

    @Override
    public void steer(SteerZoneEffect steer) {
        ZonePlacement.steerable(world, user, steer)
                .ifPresent(zone ->
                        ZoneEffects.move(resolution, zone, ZonePlacement.steered(world, source, steer, zone, place())));
    }

    @Override
    public void smash() {
        new ZoneDamage(resolution, source).smash(place());
    }

    @Override
    public void summon(SummonEffect summon) {
        Summoning.summon(
                resolution,
                source,
                summon,
                variable(summon.count()).total(),
                summon.stays() ? 1 : duration(summon.rounds()),
                place());
    }

    @Override
    public void animate(AnimateEffect animate) {
        Summoning.animate(resolution, source, target, animate, figure(animate.most()));
    }

    @Override
    public void split() {
        Summoning.split(resolution, target);
    }

    @Override
    public void cast(CastEffect cast) {
        world.module()
                .find(Kind.SPELL, cast.spell())
                .filter(unused -> !hasSaved())
                .ifPresent(spell ->
                        resolution.react(() -> new Activation(resolution, casting(cast, spell), Optional.empty())
                                .loose(spell, target.equals(user) ? place() : target.at())));
    }

    @Override
    public void changeSlot(SlotEffect slot) {
        if (world.module().find(Kind.SPELL, slot.spell()).isEmpty()) {
            return;
        }
        SpellSlots slots = new SpellSlots(world, user, slot.spell().narrow(), CastingChoices.PLAIN);
        if (slot.regained()) {
            slots.spentSlot().ifPresent(key -> user.tallies().add(Tally.Sort.SLOTS, key, -1));
        } else {
            slots.next().ifPresent(purse -> ActionSpending.pay(world, user, purse));
        }
    }

    @Override
    public void release(Ref<ForwardDeclared.Condition> condition) {
        ConditionEffects.release(resolution, user, condition, target);
    }

    @Override
    public void dismiss(DismissEffect dismiss) {
        Dispelling.dismiss(resolution, user, dismiss.keyword(), figure(dismiss.rounds()));
    }

    @Override
    public void ruin(RuinEffect ruin) {
        if (!hasSaved()) {
            antagonise();
            new DisarmAndSunder(resolution, target).ruin(ruin);
        }
    }

    @Override
    public void alter(WorldEffect effect) {
        new WorldChanges(resolution, user)
                .make(effect.change(), place(), figure(effect.radius()), figure(effect.count()));
    }

    @Override
    public void travel(Ref<ForwardDeclared.GameMap> map) {
        if (user.isHero()
                && world.battle().isEmpty()
                && world.module().find(Kind.MAP, map).isPresent()) {
            resolution.depart(map.narrow());
        }
    }
}
