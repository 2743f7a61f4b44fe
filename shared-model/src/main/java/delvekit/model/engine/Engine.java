package delvekit.model.engine;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.DisarmAndSunder;
import delvekit.model.rules.combat.Summoning;
import delvekit.model.rules.combat.Teleporting;
import delvekit.model.rules.combat.TerrainHazards;
import delvekit.model.rules.combat.ZoneEffects;
import delvekit.model.rules.command.BuyService;
import delvekit.model.rules.command.ChooseRoller;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.GuardedAttempts;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.SellJunk;
import delvekit.model.rules.command.SetLanguage;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.encounter.EncounterEnd;
import delvekit.model.rules.encounter.EncounterStart;
import delvekit.model.rules.encounter.Handicaps;
import delvekit.model.rules.encounter.TurnOrder;
import delvekit.model.rules.exploration.FogOfWar;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.rules.story.ScriptRunner;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.state.ScriptCall;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** The one way that a game moves on. Its functions are pure: the dice come from the state's seed. */
public final class Engine {
    private Engine() {}

    /** A state as the queries read it. */
    public static World world(GameModule module, GameState state) {
        return new World(module, state, StoryView::holds, CurrentSituation::of);
    }

    /** The same moment with one creature on another square, for asking what it could do from there. */
    public static World supposing(World world, String actor, Square at) {
        World moved = world(world.module(), world.origin());
        moved.actor(actor).orElseThrow().moveTo(at);
        return moved;
    }

    public static Outcome apply(GameModule module, GameState state, Command command) {
        return apply(module, state, command, Dice.seeded(state.seed()));
    }

    public static Outcome apply(GameModule module, GameState state, Command command, Dice dice) {
        return carryOut(world(module, state), command, dice);
    }

    /** A command's outcome, with the world that it leads to; after a refusal, the same world. */
    public record Sequel(Outcome outcome, World world) {}

    /** The same as {@link #apply}, and quicker for a run of commands. The world that it is given does not change. */
    public static Sequel advance(World before, Command command) {
        World world = before.next(before.origin());
        Outcome outcome = carryOut(world, command, Dice.seeded(world.seed()));
        return new Sequel(outcome, outcome instanceof Outcome.Done done ? world.next(done.state()) : before);
    }

    private static Outcome carryOut(World world, Command command, Dice dice) {
        GameState state = world.origin();
        Optional<Text> refusal = command.refusal(world);
        if (refusal.isPresent()) {
            return new Outcome.Refused(refusal.get());
        }
        Resolution resolution = new Resolution(world, dice);
        if (!(command instanceof Trade
                || command instanceof SellJunk
                || command instanceof BuyService
                || command instanceof PlayerSetting
                || command instanceof TesterCommand
                || command instanceof Equip
                || command instanceof Reply
                || command instanceof SetLanguage
                || command instanceof ChooseRoller)) {
            world.progress()
                    .setSaga(
                            world.progress().saga().shop().isSet()
                                    ? world.progress().saga().withShop(Ref.none())
                                    : world.progress().saga());
        }
        command.perform(resolution);
        resolution
                .departure()
                .ifPresent(
                        map -> Travel.travel(resolution, map, () -> world.map().start()));
        // What is glimpsed in a fight is not noted, which would slow the lab.
        if (state.battle().isEmpty()) {
            FogOfWar.explore(resolution);
        }
        settle(resolution);
        return finish(
                resolution,
                state.battle().isPresent()
                                || (command instanceof TesterCommand && !(command instanceof TesterCommand.Wait))
                        ? 0
                        : 1);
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
                                        party.stream().map(Recruit::placed).toList()))
                        .withQueued(opening.isSet() ? List.of(ScriptCall.of(opening.id())) : List.of()));
    }

    /** The state with the party set down on a map, as on arriving there. It is yet to be fitted. */
    public static GameState place(GameModule module, GameState state, Ref<GameMap> map, Square at) {
        Resolution resolution = new Resolution(world(module, state.withMap(map)), Dice.seeded(state.seed()));
        Displacement.land(resolution.world(), at);
        Travel.arrive(resolution);
        return resolution.world().freeze(0);
    }

    /** Runs a node out of turn, ahead of whatever was being said, as an author does to try it. */
    public static Outcome.Done rehearse(GameModule module, GameState state, ScriptCall call) {
        return fit(module, state.withConversation(Optional.empty()).withQueued(List.of(call)));
    }

    /** The nearest valid state under a module that may have changed, with an event for each adjustment. */
    public static Outcome.Done fit(GameModule module, GameState state) {
        Resolution resolution = SaveReconciler.apply(module, state);
        settle(resolution);
        return finish(resolution, 0);
    }

    /** @param ticks of the clock that keys the dice */
    private static Outcome.Done finish(Resolution resolution, int ticks) {
        return new Outcome.Done(resolution.world().freeze(ticks), resolution.events(), resolution.traces());
    }

    /** Lets everything that a change sets off run its course: scripts, and fights that start, end or move on. */
    private static void settle(Resolution resolution) {
        World world = resolution.world();
        EncounterEnd encounterEnd = new EncounterEnd(resolution);

        TurnOrder turnOrder = new TurnOrder(resolution);
        for (int passed = 0; ; passed++) {
            // A plate's own trigger may take away what weighs it down, and put it back.
            int weighings = 0;
            upkeep(resolution);
            encounterEnd.endIfDecided();
            // A script may have ended the fight, or queued another.
            while (ScriptRunner.runQueued(resolution)
                    || GuardedAttempts.goAhead(resolution)
                    || (++weighings < Limits.REPEATS && new Mechanisms(resolution).weigh())) {
                new Restaging(resolution).restage();
                encounterEnd.endIfDecided();
            }
            new Restaging(resolution).restage();
            if (world.progress().conversation().isPresent() || world.progress().ending() != GameState.Ending.NONE) {
                return;
            }
            boolean fighting = world.battle().isPresent();
            new EncounterStart(resolution).engage();
            Handicaps.settle(resolution);
            if (world.progress().queued().isEmpty()
                    && (world.battle().isEmpty() || (fighting && !turnOrder.isSpent()))) {
                return;
            }
            // Conditions run out in time, but a rule may hold everyone still for ever.
            if (passed >= Limits.REPEATS) {
                encounterEnd.lose();
            } else if (fighting && turnOrder.isSpent()) {
                turnOrder.next();
            }
        }
    }

    /** Catches every living creature up with its gear, its holds and the ground. */
    static void upkeep(Resolution resolution) {
        List<Actor> living = Lists.without(resolution.world().awake(), Actor::isDead);
        living.forEach(actor -> Teleporting.carry(resolution, actor));
        living.forEach(actor -> upkeep(resolution, actor));
        ZoneEffects.settle(resolution);
    }

    private static void upkeep(Resolution resolution, Actor actor) {
        DisarmAndSunder disarmAndSunder = new DisarmAndSunder(resolution, actor);
        if (actor.isHero() || resolution.world().battle().isPresent()) {
            disarmAndSunder.settle();
        } else {
            resolution.unseen(disarmAndSunder::settle);
        }
        Summoning.keepCompanions(resolution, actor);

        new ConditionTracker(resolution, actor).endIfSeparated();
        new ConditionTracker(resolution, actor).endEmptied();
        if (actor.isPresent()
                && Occupancy.isOverGap(resolution.world(), actor.area())
                && !CurrentSituation.flies(actor)) {
            TerrainHazards.plunge(resolution, actor, actor.at());
        }
    }
}
