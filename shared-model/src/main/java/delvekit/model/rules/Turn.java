package delvekit.model.rules;

import delvekit.model.grid.Routes;
import delvekit.model.state.GameState;
import java.util.Optional;
import java.util.function.Function;

/** What a creature may still do. A turn is a move and a standard action in either order, or two moves. */
public final class Turn {
    private Turn() {}

    /** Refuses unless the creature may do something now, then leaves the answer to {@code rest}. */
    static Optional<String> check(World world, String id, Function<Actor, Optional<String>> rest) {
        if (world.progress().ending() != GameState.Ending.NONE) {
            return Optional.of("The game is over.");
        }
        if (world.progress().conversation().isPresent()) {
            return Optional.of("Finish the conversation first.");
        }
        Actor actor = world.actor(id).orElse(null);
        if (actor == null) {
            return Optional.of("That creature is not here.");
        }
        return refuseIf(
                        world.battle().map(fight -> !fight.current().equals(id)).orElse(!actor.isHero()),
                        "It is not " + actor.name() + "'s turn.")
                .or(() -> refuseIf(!actor.canAct(), actor.name() + " cannot act."))
                .or(() -> rest.apply(actor));
    }

    static Optional<String> checkAction(World world, String id, Function<Actor, Optional<String>> rest) {
        return check(
                world,
                id,
                actor -> refuseIf(!hasAction(world, actor), actor.name() + " has no action left this turn.")
                        .or(() -> rest.apply(actor)));
    }

    static Optional<String> refuseIf(boolean wrong, String reason) {
        return wrong ? Optional.of(reason) : Optional.empty();
    }

    public static boolean hasAction(World world, Actor actor) {
        return world.battle()
                .map(fight -> !fight.acted() && fight.moved() <= oneMove(actor))
                .orElse(true);
    }

    /** Half squares that it may move and still take its standard action. */
    public static int beforeAction(World world, Actor actor) {
        return world.battle()
                .map(fight -> fight.acted() ? 0 : Math.max(0, oneMove(actor) - fight.moved()))
                .orElse(Integer.MAX_VALUE);
    }

    /** Half squares that it may move in all. */
    public static int movement(World world, Actor actor) {
        return world.battle()
                .map(fight -> Math.max(0, Routes.halves(speed(actor) * (fight.acted() ? 1 : 2)) - fight.moved()))
                .orElse(Integer.MAX_VALUE);
    }

    /** A move that was begun before the action is over once the action is taken. */
    static void spendAction(Play play, Actor actor) {
        play.spend(play.world().battle().filter(fight -> fight.moved() > 0).isPresent() ? oneMove(actor) : 0, true);
    }

    private static int oneMove(Actor actor) {
        return Routes.halves(speed(actor));
    }

    private static int speed(Actor actor) {
        return Math.max(0, actor.sheet().speed().total());
    }
}
