package delvekit.model.rules;

import delvekit.model.content.ScriptNode;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import java.util.List;
import java.util.Optional;

/** The one way that a game moves on. Its functions are pure: the dice come from the state's seed. */
public final class Engine {
    private Engine() {}

    public static Outcome apply(GameModule module, GameState state, Command command) {
        return apply(module, state, command, Dice.seeded(state.seed()));
    }

    public static Outcome apply(GameModule module, GameState state, Command command, Dice dice) {
        World world = new World(module, state);
        Optional<String> refusal = command.refusal(world);
        if (refusal.isPresent()) {
            return new Outcome.Refused(refusal.get());
        }
        Play play = new Play(world, dice);
        command.perform(play);
        settle(play);
        return new Outcome.Done(world.freeze(1), play.events());
    }

    /** A new game. Throws {@link BadInput} when the module has no map or no hero. */
    public static Outcome.Done start(GameModule module, long seed) {
        Ref<ScriptNode> opening = module.manifest().opening();
        GameState blank = Schema.with(Schema.defaults(GameState.class), "seed", seed);
        return fit(module, Schema.with(blank, "queued", opening.isSet() ? List.of(opening.id()) : List.of()));
    }

    /** The nearest valid state under a module that may have changed, with an event for each adjustment. */
    public static Outcome.Done fit(GameModule module, GameState state) {
        Play play = Refit.apply(module, state);
        settle(play);
        return new Outcome.Done(play.world().freeze(0), play.events());
    }

    /** Lets everything that a change sets off run its course: scripts, and fights that start, end or move on. */
    private static void settle(Play play) {
        Battles battles = new Battles(play);
        Talk talk = new Talk(play);
        battles.endIfDecided();
        talk.runQueued();
        if (play.world().progress().conversation().isEmpty()
                && play.world().progress().ending() == GameState.Ending.NONE) {
            battles.engage();
            battles.passSpentTurn();
            talk.runQueued();
        }
    }
}
