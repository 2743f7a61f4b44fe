package delvekit.model.ai;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reload;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Picks the next command for whoever's turn it is: by its rules first, then its spell list, and then by score. */
public final class Tactics {
    /** Free actions that undo each other would otherwise make a turn endless. */
    private static final int MOST_DEEDS = 8;

    /** A spell that scores this much comes before a walk to a dying friend. */
    private static final double URGENT = 0.5;

    private final DecisionContext context;
    private final World world;
    private final Actor self;
    private final List<ScoredOption> options = new ArrayList<>();

    private Tactics(World world, boolean explained) {
        this.world = world;
        self = world.current().orElseThrow();
        context = new DecisionContext(world, self, explained);
    }

    /** Needs a fight under way. The command is always one that the rules accept. */
    public static Command next(World world) {
        return world.whileStill(() -> new Tactics(world, false).decide()).command();
    }

    /** The same decision, with the terms of every score. */
    public static Decision explain(World world) {
        return world.whileStill(() -> new Tactics(world, true).decide());
    }

    /** The hit points that the computer expects a creature to lose to a spell or action that is aimed at a square. */
    public static double expectedDamage(World world, EffectSource source, Usable what, Square at, Actor target) {
        return new AimSearch(new DecisionContext(world, source.actor(), false), source, what)
                .expectedDamage(at, target);
    }

    /** A move is along a route that the rules have just found, so it is not searched for again. */
    private Decision decide() {
        return (world.battle().orElseThrow().spent().deeds() >= MOST_DEEDS || context.enemies.isEmpty()
                        ? Optional.<Decision>empty()
                        : choose())
                .filter(decision -> decision.command() instanceof Move
                        || decision.command().refusal(world).isEmpty())
                .orElseGet(() -> new Decision(
                        new EndTurn(self.id()), "It has nothing more that is worth doing.", options, Optional.empty()));
    }

    private Optional<Decision> by(String rule, Optional<Command> command) {
        return command.map(found -> new Decision(found, rule, options, Optional.empty()));
    }

    private Optional<Decision> pick(String reason, Predicate<ScoredOption> which) {
        return Lists.first(options, which).map(option -> {
            // A caster steps out of reach before it casts.
            Optional<Routes.Route> step = option.command() instanceof CastSpell
                            && option.cost().compareTo(ActionCost.SWIFT) < 0
                            && !isTouch(option)
                    ? WeaponOptions.stepClear(context)
                    : Optional.empty();
            return new Decision(
                    step.<Command>map(route -> new Move(self.id(), route.end())).orElse(option.command()),
                    reason + (step.isPresent() ? " It steps out of reach first." : ""),
                    options,
                    Optional.of(option));
        });
    }

    private boolean isTouch(ScoredOption option) {
        return option.command() instanceof CastSpell cast
                && world.module()
                        .find(Kind.SPELL, cast.spell())
                        .filter(spell -> spell.range().isZero() && spell.aim().needsCreature())
                        .isPresent();
    }

    private Optional<Decision> choose() {
        Positioning positioning = new Positioning(context);
        Behaviour.Habits habits = context.behaviour.habits();
        if (self.pending().isPresent()) {
            return new ListedSpellOptions(context).cast();
        }
        if (self.flagged(Flag.FLEES) && self.canAct()) {
            return by("Something has frightened it off.", positioning.flee());
        }
        ListedSpellOptions list = new ListedSpellOptions(context);
        boolean acts = self.canAct() && ActionEconomy.has(world, self, ActionCost.STANDARD);
        // One that is held cannot walk, though it may have a way to get free.
        if (!self.canAct()) {
            return list.cast().or(() -> byScore(acts, true));
        }
        return by(
                        "It is below the health at which it flees.",
                        self.hitPoints() * 100 < self.maxHitPoints() * habits.fleeBelow()
                                ? positioning.flee()
                                : Optional.empty())
                .or(() -> by("Its objective is to escape.", escape(positioning)))
                .or(list::cast)
                .or(() -> byScore(acts, list.holdsItsGround()))
                .or(() -> by("It gets off harmful ground.", positioning.offHarmfulGround()))
                .or(() ->
                        by("It keeps out of reach.", list.holdsItsGround() ? Optional.empty() : positioning.keepAway()))
                .or(() -> by(
                        "Nothing is in range, so it closes in.",
                        acts && !list.holdsItsGround() && !self.flagged(Flag.PEACEFUL)
                                ? positioning.approach()
                                : Optional.empty()));
    }

    private Optional<Command> escape(Positioning positioning) {
        return !self.isHero()
                ? Optional.empty()
                : new ScriptTargets(world)
                        .goal()
                        .filter(goal -> !goal.contains(self.at()) && ActionEconomy.movement(world, self) > 1)
                        .flatMap(goal -> positioning.towards(
                                square -> goal.contains(square) && Occupancy.hasRoom(world, self, square)));
    }

    private Optional<Decision> byScore(boolean acts, boolean standing) {
        PowerOptions abilityOptions = new PowerOptions(context);
        boolean manoeuvring =
                context.feelsLike("manoeuvre", context.behaviour.habits().manoeuvreChance());
        if (context.isDim()) {
            context.setQuarry(List.of(context.lastAttacker()
                    .orElseGet(() -> Collections.min(context.enemies, Comparator.comparingInt(context::feetTo)))));
        }
        gather(abilityOptions, acts, manoeuvring, standing);
        // It does not walk past an enemy that it could strike, to reach one that it cannot.
        if (acts && context.isDim() && context.enemies.size() > 1 && options.isEmpty()) {
            context.setQuarry(context.enemies);
            gather(abilityOptions, true, manoeuvring, standing);
        }
        Optional<ScoredOption> drawn = draw(
                Lists.without(
                        options,
                        option -> option.sort() != ScoredOption.Sort.SPELL
                                || option.cost().compareTo(ActionCost.STANDARD) > 0),
                context.scoring.drawn(),
                ScoredOption::total,
                world.whim("spell"));
        Reload reload = new Reload(self.id());
        return pick(
                        "It takes no action that it needs for anything else.",
                        option -> option.cost().compareTo(ActionCost.SWIFT) >= 0 && !isPremature(option))
                .or(() -> pick(
                        "It gets itself back in order first.",
                        option -> option.sort() == ScoredOption.Sort.RECOVERY && option.cost() == ActionCost.MOVE))
                .or(() -> by(
                        "A friend is dying, so it goes to help.",
                        acts
                                        && !standing
                                        && Lists.none(
                                                options,
                                                option -> option.sort() == ScoredOption.Sort.SPELL
                                                        && option.total() >= URGENT)
                                ? new Positioning(context).toTheDying()
                                : Optional.empty()))
                .or(() -> by(
                        "It reloads while nobody is in reach.",
                        Optional.<Command>of(reload)
                                .filter(unused -> Reload.unloaded(self).isPresent()
                                        && context.threatsAt(self.at()).isEmpty()
                                        && Lists.none(
                                                options,
                                                option -> option.sort() == ScoredOption.Sort.SPELL
                                                        || option.sort() == ScoredOption.Sort.MELEE)
                                        && reload.refusal(world).isEmpty())))
                .or(() -> by(
                        "Its shots are hopeless from here, so it closes in.",
                        acts && !standing && hasOnlyLongShots()
                                ? new Positioning(context).approach()
                                : Optional.empty()))
                .or(() -> pick(
                        "It is trained in this manoeuvre, and this is a turn on which it tries one.",
                        option -> manoeuvring && abilityOptions.isTrainedIn(option)))
                .or(() -> pick(
                        "It has yet to show this ability, and this is a turn on which it tries a new one.",
                        ScoredOption::novel))
                .or(() -> pick(
                        (context.isDim()
                                        ? "It is dim, and goes for whoever hurt it last round, or else the nearest. "
                                        : "")
                                + (drawn.isEmpty()
                                        ? "This scores highest."
                                        : "Its best spells go into a draw, weighted by their scores, and "
                                                + drawn.get().name()
                                                + " came out. It then takes whichever scores highest of that spell and its other options."),
                        option -> option.cost().compareTo(ActionCost.STANDARD) <= 0
                                && (option.sort() != ScoredOption.Sort.SPELL || drawn.equals(Optional.of(option)))))
                .or(() -> pick("It has a move action to spare.", option -> option.cost() == ActionCost.MOVE));
    }

    /** A rage or a smite is kept for a turn on which it can strike. */
    private boolean isPremature(ScoredOption option) {
        return option.sort() == ScoredOption.Sort.POWER
                && option.command() instanceof TakeAction act
                && world.module()
                        .find(Kind.ACTION, act.action())
                        .filter(action -> action.aim() instanceof Aim.Self
                                && !EffectProfile.of(world.module(), action.effects())
                                        .heals())
                        .isPresent()
                && Lists.none(options, other -> other.sort() == ScoredOption.Sort.MELEE);
    }

    private void gather(PowerOptions abilityOptions, boolean acts, boolean manoeuvring, boolean standing) {
        if (acts) {
            new WeaponOptions(context, abilityOptions.fullAttack()).addTo(options);
        }
        abilityOptions.addActions(options, manoeuvring);
        if (self.canAct()
                && self.tallies().get(Tally.Sort.LISTED) == 0
                && context.feelsLike("cast", context.behaviour.habits().castChance())) {
            abilityOptions.addSpells(options);
        }
        abilityOptions.addItems(options);
        options.removeIf(option -> option.total() <= 0
                || (standing
                        && (option.command() instanceof Move
                                || (option.sort() == ScoredOption.Sort.MELEE
                                        && context.threatsAt(self.at()).isEmpty()))));
        options.sort(Comparator.comparingDouble(ScoredOption::total).reversed());
    }

    /** One of the first few, in proportion to their scores.
     * @param chance from 0 up to 1 */
    public static <T> Optional<T> draw(List<T> ranked, int few, ToDoubleFunction<T> score, double chance) {
        List<T> best = ranked.subList(0, Math.min(few, ranked.size()));
        double left = chance * best.stream().mapToDouble(score).sum();
        for (T each : best) {
            left -= score.applyAsDouble(each);
            if (left < 0) {
                return Optional.of(each);
            }
        }
        return best.stream().findFirst();
    }

    private boolean hasOnlyLongShots() {
        double least = context.behaviour.habits().longShot();
        return !options.isEmpty()
                && context.threatsAt(self.at()).isEmpty()
                && Lists.all(options, option -> option.sort() == ScoredOption.Sort.RANGED && option.total() < least);
    }
}
