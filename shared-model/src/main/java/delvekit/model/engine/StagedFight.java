package delvekit.model.engine;

import delvekit.model.content.Moment;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellRules;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Activation;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.Hooks;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.encounter.EncounterPlan;
import delvekit.model.rules.encounter.TurnOrder;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.state.Battle;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.GameState;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A fight that goes only where it is told: any creature may act at any moment, time passes only when asked, and it never ends. */
public final class StagedFight {
    private final GameModule module;
    private GameState state;
    private List<Event> events = List.of();

    /** @param state with a fight under way */
    public StagedFight(GameModule module, GameState state) {
        this.module = module;
        this.state = state;
        run(Dice.seeded(0), resolution -> {});
    }

    public World world() {
        return Engine.world(module, state);
    }

    /** Of the last thing that was done. */
    public List<Event> events() {
        return events;
    }

    /** Gives the creature a whole turn's actions for it. Says why it was refused, if it was. */
    public Optional<Text> take(String actor, Command command, Dice dice) {
        giveTurn(actor);
        Optional<Text> refusal = command.refusal(world());
        if (refusal.isEmpty()) {
            run(dice, command::perform);
        }
        return refusal;
    }

    /** Casts a spell as a spell-like ability, which provokes nothing and is complete at once. */
    public Optional<Text> cast(String actor, Ref<Spell> ref, int level, CastingChoices how, Square at, Dice dice) {
        giveTurn(actor);
        World world = world();
        Spell spell = module.find(Kind.SPELL, ref).orElseThrow();
        Optional<Text> refusal = ActionEconomy.check(
                world,
                actor,
                caster -> SpellRules.silenced(caster)
                        .or(() -> ActionEconomy.refuseIf(
                                !caster.sheet().feats().containsAll(how.metamagic()),
                                Refusal.LACKS_THAT_METAMAGIC_FEAT.with(caster.name())))
                        .or(() -> AimRefusal.of(
                                world, EffectSource.spellLike(world, caster, ref, level, how), spell, at)));
        if (refusal.isEmpty()) {
            run(
                    dice,
                    resolution -> new Activation(
                                    resolution,
                                    EffectSource.spellLike(
                                            resolution.world(), resolution.actor(actor), ref, level, how),
                                    Optional.empty())
                            .land(spell, at));
        }
        return refusal;
    }

    /** Sets off what waits for a moment that a staged fight never comes to by itself. */
    public void announce(Moment moment, Dice dice) {
        run(
                dice,
                resolution -> List.copyOf(resolution.world().actors())
                        .forEach(actor -> Hooks.after(resolution, moment, actor)));
    }

    /** The party sleeps, whoever is watching. */
    public void rest(Dice dice) {
        run(dice, PassingTime::rest);
    }

    /** Every creature's turn begins and ends once, that of the last to act coming last. */
    public void passRound(Dice dice) {
        run(dice, resolution -> {
            World world = resolution.world();
            world.actors().forEach(actor -> new ConditionTracker(resolution, actor).feel());
            Battle.Place last = world.battle().orElseThrow().place();
            do {
                new TurnOrder(resolution).moveOn();
                upkeep(resolution);
            } while (!world.battle().orElseThrow().place().equals(last));
        });
    }

    private static void upkeep(Resolution resolution) {
        Engine.upkeep(resolution);
        new EncounterPlan(resolution).advancePhases();
    }

    private void giveTurn(String actor) {
        events = List.of();
        state = state.withBattle(state.battle().map(fight -> fight.turnOf(new Battle.Place(actor, 0), fight.round())));
    }

    private void run(Dice dice, Consumer<Resolution> change) {
        Resolution resolution = new Resolution(world(), dice);
        World world = resolution.world();
        change.accept(resolution);
        upkeep(resolution);
        // Whoever has been summoned joins the end of the order.
        world.setBattle(world.battle()
                .map(fight -> fight.withOrder(Lists.both(
                        fight.order(),
                        world.actors().stream()
                                .filter(actor -> fight.slot(actor.id()).isEmpty())
                                .map(actor -> new Battle.Slot(actor.id(), 0, 0, false, false))
                                .toList()))));
        events = resolution.events();
        state = world.freeze(1);
    }
}
