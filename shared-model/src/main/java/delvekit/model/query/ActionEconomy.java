package delvekit.model.query;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.grid.Square;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.function.Function;

/** What a creature may still do. A turn is a standard and a move action, two move actions or one full-round action; and one swift action. */
public final class ActionEconomy {
    private ActionEconomy() {}

    /** Refuses unless it is the creature's turn, then leaves the answer to {@code rest}. */
    public static Optional<Text> checkTurn(World world, String id, Function<Actor, Optional<Text>> rest) {
        if (world.progress().ending() != GameState.Ending.NONE) {
            return Optional.of(Refusal.GAME_IS_OVER);
        }
        if (world.progress().conversation().isPresent()) {
            return Optional.of(Refusal.FINISH_CONVERSATION_FIRST);
        }
        Actor actor = world.actor(id).orElse(null);
        if (actor == null) {
            return Optional.of(Refusal.CREATURE_IS_NOT_HERE);
        }
        return (world.battle().isPresent() ? world.battle().get().current().equals(id) : actor.isHero())
                ? rest.apply(actor)
                : Optional.of(Refusal.NOT_ITS_TURN.with(actor.name()));
    }

    /** And unless it can act. */
    public static Optional<Text> check(World world, String id, Function<Actor, Optional<Text>> rest) {
        return checkTurn(
                world,
                id,
                actor -> actor.canAct() ? rest.apply(actor) : Optional.of(Refusal.CANNOT_ACT.with(actor.name())));
    }

    /** And in a fight. */
    public static Optional<Text> checkAtPeace(World world, String id, Function<Actor, Optional<Text>> rest) {
        return check(
                world,
                id,
                actor -> refuseIf(world.battle().isPresent(), Refusal.NOT_IN_MIDDLE_OF_FIGHT)
                        .or(() -> rest.apply(actor)));
    }

    public static Optional<Text> refuseIf(boolean wrong, Text reason) {
        return wrong ? Optional.of(reason) : Optional.empty();
    }

    /** Why the turn has no room for something. */
    public static Optional<Text> lacks(World world, Actor actor, ActionCost cost) {
        return actor.pending().isPresent()
                ? Optional.of(Refusal.IN_MIDDLE_OF_SPELL.with(actor.name()))
                : lacksTime(world, actor, cost);
    }

    static Optional<Text> lacksTime(World world, Actor actor, ActionCost cost) {
        if (hasTime(world, actor, cost)) {
            return Optional.empty();
        }
        if (cost.compareTo(ActionCost.MOVE) < 0 && actor.flagged(Flag.MOVE_ONLY)) {
            return Optional.of(Refusal.CAN_MANAGE_ONLY_MOVE_ACTION.with(actor.name()));
        }
        if (cost == ActionCost.FULL_ROUND && world.battle().isPresent() && isLimited(world, actor)) {
            return Optional.of(Refusal.HAS_ONLY_SINGLE_ACTION_THIS_TURN.with(actor.name()));
        }
        return Optional.of(
                switch (cost) {
                    case FULL_ROUND -> Refusal.TAKES_WHOLE_TURN;
                    case STANDARD -> Refusal.HAS_NO_STANDARD_ACTION_LEFT_THIS_TURN.with(actor.name());
                    case MOVE, FREE -> Refusal.HAS_NO_ACTION_LEFT_THIS_TURN.with(actor.name());
                    case SWIFT -> Refusal.HAS_ALREADY_TAKEN_SWIFT_ACTION_THIS_TURN.with(actor.name());
                });
    }

    public static boolean has(World world, Actor actor, ActionCost cost) {
        return actor.pending().isEmpty() && hasTime(world, actor, cost);
    }

    public static boolean hasTime(World world, Actor actor, ActionCost cost) {
        ActionsSpent spent = spent(world);
        return switch (cost) {
            case FULL_ROUND ->
                !spent.standard()
                        && !spent.move()
                        && !actor.flagged(Flag.MOVE_ONLY)
                        && !(world.battle().isPresent() && isLimited(world, actor));
            case STANDARD -> !spent.standard() && !actor.flagged(Flag.MOVE_ONLY) && moves(world, actor) > 0;
            case MOVE -> moves(world, actor) > 0;
            case SWIFT -> !spent.swift();
            case FREE -> true;
        };
    }

    public static ActionsSpent spent(World world) {
        return world.battle().map(Battle::spent).orElse(ActionsSpent.NOTHING);
    }

    private static boolean isLimited(World world, Actor actor) {
        return world.battle().filter(fight -> fight.round() == 0).isPresent()
                || actor.health() == Health.DISABLED
                || (actor.bruises() > 0 && actor.bruises() == actor.hitPoints())
                || actor.flagged(Flag.ONE_ACTION)
                || actor.flagged(Flag.MOVE_ONLY);
    }

    /** How many move actions it could still take. */
    private static int moves(World world, Actor actor) {
        ActionsSpent spent = spent(world);
        return Math.max(0, (isLimited(world, actor) ? 1 : 2) - (spent.standard() ? 1 : 0) - (spent.move() ? 1 : 0));
    }

    /** Half squares that it may move and still take its standard action. */
    public static int beforeAction(World world, Actor actor) {
        return !has(world, actor, ActionCost.STANDARD) ? 0 : budget(world, actor, moves(world, actor) - 1);
    }

    /** Half squares that it may move in all. */
    public static int movement(World world, Actor actor) {
        return budget(world, actor, moves(world, actor));
    }

    /** The odd half square is the first diagonal's, which counts as five feet. */
    private static int budget(World world, Actor actor, int moves) {
        int stride = stride(world, actor);
        if (stride == 0 || actor.pending().isPresent() || spent(world).feet() == ActionsSpent.Feet.STEPPED_AWAY) {
            return 0;
        }
        return world.battle().isEmpty()
                ? Integer.MAX_VALUE
                : Math.max(0, spent(world).left() + moves * stride + 1);
    }

    /** One move action's worth of half squares. */
    public static int stride(World world, Actor actor) {
        return new MovementCosts(world, actor).speed() / Square.FEET * 2;
    }

    /** Whether it may still take a 5-foot step. */
    public static boolean mayStep(World world, Actor actor) {
        return world.battle().isPresent()
                && spent(world).feet() == ActionsSpent.Feet.STILL
                && (actor.pending().isEmpty() || spent(world).standard())
                && stride(world, actor) > 2
                && !actor.flagged(Flag.GROUNDED);
    }

    public static Optional<Text> unlessFighting(World world) {
        return refuseIf(world.battle().isEmpty(), Refusal.NO_FIGHT);
    }

    static Optional<Text> cooling(Actor actor, Object key) {
        int rounds = actor.tallies().get(Tally.Sort.COOLDOWN, key);
        return refuseIf(rounds > 0, Refusal.READY_AGAIN_IN_ROUNDS.with(rounds));
    }
}
