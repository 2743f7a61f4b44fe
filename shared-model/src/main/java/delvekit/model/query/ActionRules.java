package delvekit.model.query;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Figures;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.TallyCounter;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Whether a creature can take an action, what it costs, and where it can be aimed. */
public final class ActionRules {
    private ActionRules() {}

    public static EffectSource source(World world, Actor user, Ref<Action> ref) {
        return EffectSource.of(
                world,
                user,
                ref,
                world.module().find(Kind.ACTION, ref).orElseThrow(),
                user.sheet().actions().getOrDefault(ref, 1));
    }

    public static ActionCost cost(World world, Actor user, Ref<Action> ref) {
        return source(world, user, ref)
                .situation(world)
                .cost(world.module().find(Kind.ACTION, ref).orElseThrow().cost());
    }

    /** Empty for an action with no limit. */
    public static OptionalInt usesLeft(World world, Actor user, Ref<Action> ref) {
        Action found = world.module().find(Kind.ACTION, ref).orElseThrow();
        if (found.uses().isZero()) {
            return OptionalInt.empty();
        }
        EffectSource source = source(world, user, ref);
        Situation now = source.situation(world);
        return OptionalInt.of(Math.max(
                0,
                now.value(found.uses(), source.level())
                        + now.bonus(Stat.USES_A_DAY).total()
                        - ledger(world, user, found).get(sort(found), key(found, ref))));
    }

    /** Where its uses are counted, and under what. Charges go with the party, as its items do. */
    public static TallyCounter ledger(World world, Actor user, Action action) {
        return SpellSlots.payer(world, user, sort(action)).tallies();
    }

    public static Tally.Sort sort(Action action) {
        return action.charged() ? Tally.Sort.CHARGES : Tally.Sort.USES;
    }

    public static String key(Action action, Ref<Action> ref) {
        return (action.charged() ? "action " : "") + action.countedAs(ref);
    }

    /** Why the creature cannot use it at all just now, whoever's turn it is. */
    public static Optional<Text> locked(World world, Actor user, Ref<Action> ref) {
        Action found = world.module()
                .find(Kind.ACTION, ref)
                .filter(unused -> user.sheet().actions().containsKey(ref))
                .orElse(null);
        if (found == null) {
            return Optional.of(Refusal.HAS_NO_SUCH_ACTION.with(user.name()));
        }

        if (user.isDown() || (!user.canAct() && !found.whileHelpless())) {
            return Optional.of(Refusal.CANNOT_ACT.with(user.name()));
        }
        if (!found.requires().holds(CurrentSituation.of(world, user))) {
            return Optional.of(Figures.words(world.module(), found.requires())
                    .map(Refusal.ONLY_WHEN::with)
                    .orElse(Refusal.NOT_JUST_NOW));
        }

        return ActionEconomy.refuseIf(
                        usesLeft(world, user, ref).orElse(1) == 0,
                        found.charged() ? Refusal.HAS_NO_CHARGES_LEFT : Refusal.NO_USES_LEFT_TODAY)
                .or(() -> ActionEconomy.cooling(user, found.countedAs(ref)));
    }

    /** Why it cannot be taken now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, Ref<Action> ref) {
        return ActionEconomy.checkTurn(
                world,
                actor,
                user -> locked(world, user, ref).or(() -> ActionEconomy.lacks(world, user, cost(world, user, ref))));
    }

    public static Optional<Text> outOfReach(World world, Actor attacker, Actor foe) {
        if (attacker.flagged(Flag.PEACEFUL) || !attacker.canAffect(foe)) {
            return Optional.of(
                    attacker.canAffect(foe)
                            ? Refusal.WILL_NOT_FIGHT.with(attacker.name())
                            : Refusal.CANNOT_BE_REACHED.with(foe.name()));
        }
        return ActionEconomy.refuseIf(!world.sees(attacker, foe), Refusal.OUT_OF_SIGHT.with(foe.name()))
                .or(() -> ActionEconomy.refuseIf(
                        Lists.none(
                                attacker.sheet().attacks(), with -> AttackOdds.isAllowed(world, attacker, with, foe)),
                        Refusal.CANNOT_ATTACK_THAT_NOW.with(attacker.name(), foe.name())))
                .or(() -> ActionEconomy.refuseIf(
                        AttackOdds.choose(world, attacker, attacker.at(), foe).isEmpty(),
                        LogLine.OUT_OF_REACH.with(
                                foe.name(),
                                attacker.tallies().all(Tally.Sort.UNLOADED).stream()
                                        .findFirst()
                                        .map(name -> Refusal.AND_NEEDS_RELOADING.with(name))
                                        .orElse(Text.of(".")))));
    }

    /** @param destination where a slide is to end, if that has been chosen */
    public static Optional<Text> misaimed(
            World world, Actor user, Ref<Action> action, Square aim, Optional<Square> destination, CastingChoices how) {
        Action found = world.module().find(Kind.ACTION, action).orElseThrow();
        EffectSource source = source(world, user, action).choosing(how);
        return AimRefusal.of(world, source, found, aim).or(() -> wrongTarget(world, source, found, aim, destination));
    }

    /** The same question, for many squares. */
    public static Predicate<Square> aims(World world, EffectSource source, Action action) {
        return AimRefusal.allows(world, source, action)
                .and(square -> wrongTarget(world, source, action, square, Optional.empty())
                        .isEmpty());
    }

    private static Optional<Text> wrongTarget(
            World world, EffectSource source, Action action, Square aim, Optional<Square> destination) {
        Actor target = Targeting.aim(world, source, action).needsCreature()
                ? world.actorAt(aim).orElse(null)
                : null;
        if (target == null) {
            return Optional.empty();
        }
        Optional<Text> refusal = ineligible(world, source, action, target);
        for (Effect effect : Effect.flattened(Targeting.effects(world, source, action))) {
            refusal = refusal.or(() -> obstacle(world, source.actor(), target, effect, destination));
        }
        return refusal;
    }

    private static Optional<Text> ineligible(World world, EffectSource source, Action action, Actor target) {
        return action.eligible().holds(source.met(world, target))
                ? Optional.empty()
                : Optional.of(Figures.words(world.module(), action.eligible())
                        .map(Refusal.ONLY_ON_TARGET_THAT_IS::with)
                        .orElse(Refusal.NOT_ON_THAT_TARGET.with(target.name())));
    }

    /** What would make an effect come to nothing, so that no turn is wasted on it. */
    private static Optional<Text> obstacle(
            World world, Actor user, Actor target, Effect effect, Optional<Square> destination) {
        if (effect instanceof AttackEffect attack) {
            if (attack.style() != AttackEffect.Style.CHARGE) {
                return outOfReach(world, user, target);
            }
            return ActionEconomy.unlessFighting(world)
                    .or(() -> ActionEconomy.refuseIf(
                            ActionEconomy.spent(world).feet() != ActionsSpent.Feet.STILL
                                    || user.flagged(Flag.GROUNDED)
                                    || user.flagged(Flag.CANNOT_CHARGE),
                            Refusal.CANNOT_CHARGE_NOW.with(user.name())))
                    .or(() -> ActionEconomy.refuseIf(
                            Pathfinding.charge(world, user, target).isEmpty(), Refusal.CHARGE_NEEDS_STRAIGHT_RUN));
        }
        if (!(effect instanceof ManoeuvreEffect manoeuvre)) {
            return Optional.empty();
        }
        if (manoeuvre.move().shoves()) {
            List<Square> open = ShoveSquares.destinations(world, user, target, manoeuvre.move());
            return ActionEconomy.refuseIf(open.isEmpty(), Refusal.NO_ROOM_TO_MOVE_THAT_WAY.with(target.name()))
                    .or(() -> ActionEconomy.refuseIf(
                            destination.filter(square -> !open.contains(square)).isPresent(),
                            Refusal.CANNOT_BE_MOVED_THERE.with(target.name())));
        }
        return ActionEconomy.refuseIf(
                        manoeuvre.move() == ManoeuvreEffect.Move.DISARM
                                && Equipment.wielded(target).isEmpty(),
                        Refusal.HOLDS_NO_WEAPON.with(target.name()))
                .or(() -> ActionEconomy.refuseIf(
                        manoeuvre.move() == ManoeuvreEffect.Move.SUNDER
                                && Equipment.breakable(world, target).isEmpty(),
                        Refusal.HOLDS_NO_WEAPON_OR_SHIELD.with(target.name())));
    }
}
