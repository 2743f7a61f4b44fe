package delvekit.model.rules;

import delvekit.model.content.GameMap;
import delvekit.model.content.ScriptNode;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Schema;
import delvekit.model.state.Cue;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** The one way that a game moves on. Its functions are pure: the dice come from the state's seed. */
public final class Engine {
    private Engine() {}

    /** A state as the queries read it. */
    public static World world(GameModule module, GameState state) {
        return new World(module, state, StoryView::holds);
    }

    public static Outcome apply(GameModule module, GameState state, Command command) {
        return apply(module, state, command, Dice.seeded(state.seed()));
    }

    public static Outcome apply(GameModule module, GameState state, Command command, Dice dice) {
        World world = world(module, state);
        Optional<Text> refusal = command.refusal(world);
        if (refusal.isPresent()) {
            return new Outcome.Refused(refusal.get());
        }
        Play play = new Play(world, dice);
        if (!(command instanceof Trade
                || command instanceof Engage
                || command instanceof Preference
                || command instanceof Cheat
                || command instanceof Equip
                || command instanceof Reply
                || command instanceof Speak
                || command instanceof Nominate)) {
            world.progress()
                    .setSaga(
                            world.progress().saga().shop().isSet()
                                    ? world.progress().saga().withShop(Ref.none())
                                    : world.progress().saga());
        }
        command.perform(play);
        // What is glimpsed in a fight is not noted, which would slow the lab.
        if (state.battle().isEmpty()) {
            FogOfWar.explore(play);
        }
        settle(play);
        return finish(
                play,
                state.battle().isPresent() || (command instanceof Cheat && !(command instanceof Cheat.Wait)) ? 0 : 1);
    }

    /** A new game. Throws {@link BadInput} when the module has no map or no hero. */
    public static Outcome.Done start(GameModule module, long seed) {
        return start(module, seed, List.of());
    }

    /** @param party with none, the module's own */
    public static Outcome.Done start(GameModule module, long seed, List<Recruit> party) {
        Ref<ScriptNode> opening = module.manifest().opening();
        GameState blank = Schema.defaults(GameState.class).withSeed(seed);
        blank = blank.withHeroes(party.stream().map(Recruit::state).toList());
        blank = blank.withExpedition(blank.expedition().withOwnParty(!party.isEmpty()));
        return fit(
                module,
                blank.withSaga(blank.saga()
                                .withLanguage(module.manifest().language())
                                .withCompanions(
                                        party.stream().map(Recruit::figure).toList()))
                        .withQueued(opening.isSet() ? List.of(Cue.of(opening.id())) : List.of()));
    }

    /** The state with the party set down on a map, as on arriving there. It is yet to be fitted. */
    public static GameState place(GameModule module, GameState state, Ref<GameMap> map, Square at) {
        Play play = new Play(world(module, state.withMap(map)), Dice.seeded(state.seed()));
        MakingRoom.land(play.world(), at);
        Party.arrive(play);
        return play.world().freeze(0);
    }

    /** Runs a node out of turn, ahead of whatever was being said, as an author does to try it. */
    public static Outcome.Done rehearse(GameModule module, GameState state, Cue cue) {
        return fit(module, state.withConversation(Optional.empty()).withQueued(List.of(cue)));
    }

    /** The nearest valid state under a module that may have changed, with an event for each adjustment. */
    public static Outcome.Done fit(GameModule module, GameState state) {
        Play play = Refit.apply(module, state);
        settle(play);
        return finish(play, 0);
    }

    /** @param ticks of the clock that keys the dice */
    private static Outcome.Done finish(Play play, int ticks) {
        return new Outcome.Done(play.world().freeze(ticks), play.events(), play.traces());
    }

    /** Lets everything that a change sets off run its course: scripts, and fights that start, end or move on. */
    private static void settle(Play play) {
        World world = play.world();
        Battles battles = new Battles(play);

        Turns turns = new Turns(play);
        for (int passed = 0; ; passed++) {
            Lists.without(world.actors(), Actor::isDead).forEach(actor -> upkeep(play, actor));
            battles.endIfDecided();
            // A script may have ended the fight, or queued another.
            while (Talk.runQueued(play)) {
                new Restaging(play).restage();
                battles.endIfDecided();
            }
            new Restaging(play).restage();
            if (world.progress().conversation().isPresent() || world.progress().ending() != GameState.Ending.NONE) {
                return;
            }
            boolean fighting = world.battle().isPresent();
            new Muster(play).engage();
            if (world.progress().queued().isEmpty() && (world.battle().isEmpty() || (fighting && !turns.isSpent()))) {
                return;
            }
            // Conditions run out in time, but a rule may hold everyone still for ever.
            if (passed >= Limits.REPEATS) {
                battles.lose();
            } else if (fighting && turns.isSpent()) {
                turns.next();
            }
        }
    }

    private static void upkeep(Play play, Actor actor) {
        Gear gear = new Gear(play, actor);
        if (actor.isHero() || play.world().battle().isPresent()) {
            gear.settle();
        } else {
            play.unseen(gear::settle);
        }
        new Afflictions(play, actor).endIfSeparated();
        if (Occupancy.isOverGap(play.world(), actor.area()) && !Situations.flies(actor)) {
            Hazards.plunge(play, actor, actor.at());
        }
    }
}
