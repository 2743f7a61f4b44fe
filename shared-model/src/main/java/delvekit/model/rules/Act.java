package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Cost;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Spent;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Takes one of a creature's actions: a manoeuvre, a breath weapon, a class's power.
 *
 * @param destination where a slide ends; with none, the rules choose
 */
public record Act(
        String actor, Ref<Action> action, @Default("0,0") Square aim, Optional<Square> destination) implements Command {
    public Act(String actor, Ref<Action> action, Square aim) {
        this(actor, action, aim, Optional.empty());
    }

    public static Source source(World world, Actor user, Ref<Action> ref) {
        return Source.of(
                world,
                user,
                ref,
                world.module().find(Kind.ACTION, ref).orElseThrow(),
                user.sheet().actions().getOrDefault(ref, 1));
    }

    public static Cost cost(World world, Actor user, Ref<Action> ref) {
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
        Source source = source(world, user, ref);
        Situation now = source.situation(world);
        return OptionalInt.of(Math.max(
                0,
                now.value(found.uses(), source.level())
                        + now.bonus(Stat.USES_A_DAY).total()
                        - user.tallies().get(Tally.Sort.USES, ref)));
    }

    /** Why the creature cannot use it at all just now, whoever's turn it is. */
    static Optional<Text> locked(World world, Actor user, Ref<Action> ref) {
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
        if (!found.requires().holds(Situations.of(world, user))) {
            return Optional.of(Refusal.ONLY_WHEN.with(found.requires().describe(world.module())));
        }
        return Turn.refuseIf(usesLeft(world, user, ref).orElse(1) == 0, Refusal.NO_USES_LEFT_TODAY)
                .or(() -> Turn.cooling(user, ref));
    }

    /** Why it cannot be taken now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, Ref<Action> ref) {
        return Turn.checkTurn(
                world,
                actor,
                user -> locked(world, user, ref).or(() -> Turn.lacks(world, user, cost(world, user, ref))));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return unavailable(world, actor, action)
                .or(() -> misaimed(
                        world,
                        world.actor(actor).orElseThrow(),
                        world.module().find(Kind.ACTION, action).orElseThrow()));
    }

    public Optional<Text> misaimed(World world, Actor user, Action found) {
        Source source = source(world, user, action);
        return Targeting.refusal(world, source, found, aim)
                .or(() -> world.actorAt(aim)
                        .filter(unused -> Targeting.aim(world, source, found).needsCreature())
                        .flatMap(target -> Turn.refuseIf(
                                        !found.eligible().holds(source.met(world, target)),
                                        Refusal.ONLY_ON_TARGET_THAT_IS.with(
                                                found.eligible().describe(world.module())))
                                .or(() -> Effect.all(found.effects())
                                        .flatMap(effect -> obstacle(world, user, target, effect).stream())
                                        .findFirst())));
    }

    /** What would make an effect come to nothing, so that no turn is wasted on it. */
    private Optional<Text> obstacle(World world, Actor user, Actor target, Effect effect) {
        if (effect instanceof Effect.Attack attack) {
            if (attack.style() != Effect.Attack.Style.CHARGE) {
                return Attack.outOfReach(world, user, target);
            }
            return Turn.unlessFighting(world)
                    .or(() -> Turn.refuseIf(
                            Turn.spent(world).feet() != Spent.Feet.STILL || user.flagged(Flag.GROUNDED),
                            Refusal.CANNOT_CHARGE_NOW.with(user.name())))
                    .or(() -> Turn.refuseIf(
                            Ways.charge(world, user, target).isEmpty(), Refusal.CHARGE_NEEDS_STRAIGHT_RUN));
        }
        if (!(effect instanceof Effect.Manoeuvre manoeuvre)) {
            return Optional.empty();
        }
        if (manoeuvre.move().shoves()) {
            List<Square> open = Shove.destinations(world, user, target, manoeuvre.move());
            return Turn.refuseIf(open.isEmpty(), Refusal.NO_ROOM_TO_MOVE_THAT_WAY.with(target.name()))
                    .or(() -> Turn.refuseIf(
                            destination.filter(square -> !open.contains(square)).isPresent(),
                            Refusal.CANNOT_BE_MOVED_THERE.with(target.name())));
        }
        return Turn.refuseIf(
                        manoeuvre.move() == Effect.Manoeuvre.Move.DISARM
                                && Gear.wielded(target).isEmpty(),
                        Refusal.HOLDS_NO_WEAPON.with(target.name()))
                .or(() -> Turn.refuseIf(
                        manoeuvre.move() == Effect.Manoeuvre.Move.SUNDER
                                && Gear.breakable(world, target).isEmpty(),
                        Refusal.HOLDS_NO_WEAPON_OR_SHIELD.with(target.name())));
    }

    /** The enemies who would get an attack of opportunity. */
    public List<Actor> provoked(World world) {
        Actor user = world.actor(actor).orElseThrow();
        Action found = world.module().find(Kind.ACTION, action).orElseThrow();
        return found.provokes() == Action.Provokes.NOBODY
                        || source(world, user, action).situation(world).flagged(Flag.NEVER_PROVOKES)
                ? List.of()
                : Threats.at(world, user, user.at()).stream()
                        .filter(foe -> found.provokes() == Action.Provokes.EVERYONE
                                || foe.area().contains(aim))
                        .toList();
    }

    /** Counts a use, and starts the cooldown. */
    static void wear(Play play, Source source, Ref<Action> ref, Action found) {
        Actor user = source.actor();
        user.noteUse(ref);
        user.tallies().add(Tally.Sort.USES, ref, found.uses().isZero() ? 0 : 1);
        user.tallies()
                .set(
                        Tally.Sort.COOLDOWN,
                        ref,
                        play.roll(
                                        user,
                                        source.situation(play.world()),
                                        "cooldown " + ref,
                                        found.cooldown(),
                                        source.level(),
                                        0)
                                .total());
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor user = play.actor(actor);
        Action found = world.module().find(Kind.ACTION, action).orElseThrow();
        Source source = source(world, user, action);
        Cost cost = cost(world, user, action);
        List<Actor> provoked = provoked(world);
        int wounds = user.wounds();
        Square stood = user.at();
        Turn.spend(play, user, cost);
        new Opportunities(play).provoke(user, source.situation(world), provoked::contains);
        if (user.isDown()
                || (!user.canAct() && !found.whileHelpless())
                || !user.at().equals(stood)) {
            return;
        }
        if (found.provokes() == Action.Provokes.THE_TARGET && user.wounds() > wounds) {
            play.emit(new Incident.DrivenOff(user.id(), found));
            return;
        }
        wear(play, source, action, found);
        new Delivery(play, source, destination).land(found, aim);
        new Vitals(play, user).strain(cost);
    }
}
