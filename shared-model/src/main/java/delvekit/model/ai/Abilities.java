package delvekit.model.ai;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Cost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Item;
import delvekit.model.content.Rule;
import delvekit.model.content.Spell;
import delvekit.model.content.Stack;
import delvekit.model.content.Test;
import delvekit.model.content.Usable;
import delvekit.model.core.Lazy;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Act;
import delvekit.model.rules.ActionRules;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Move;
import delvekit.model.rules.Reserves;
import delvekit.model.rules.ShoveSquares;
import delvekit.model.rules.Situations;
import delvekit.model.rules.Source;
import delvekit.model.rules.SpellRules;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Casting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** A creature's options among its actions, spells and items: for each, its best use. */
final class Abilities {
    private static final Effect CHARGE = new Effect.Attack(Effect.Attack.Style.CHARGE);

    private final Mind mind;
    private final World world;
    private final Actor self;
    private final Kit kit;
    /** The slowest thing that the turn still has room for. */
    private final Cost room;

    Abilities(Mind mind) {
        this.mind = mind;
        world = mind.world;
        self = mind.self;
        kit = Kit.of(self.sheet());
        room = Turn.has(world, self, Cost.STANDARD)
                ? Cost.FULL_ROUND
                : Turn.has(world, self, Cost.MOVE) ? Cost.MOVE : Cost.SWIFT;
    }

    private boolean fits(Cost quickest) {
        return quickest.compareTo(room) >= 0;
    }

    Optional<Ref<Action>> fullAttack() {
        return kit.full()
                .filter(ref -> ActionRules.unavailable(world, self.id(), ref).isEmpty());
    }

    private Optional<Option> option(Option.Sort sort, Usable what, Aims.Shot shot, Command command, Cost cost) {
        String name = !mind.explained
                ? ""
                : what.name()
                        + (command instanceof CastSpell cast && what instanceof Spell spell && spell.choosesEnergy()
                                ? " (" + Words.plain(cast.how().energy()) + ")"
                                : "")
                        + (!what.aim().isAimed()
                                ? ""
                                : what.aim().needsCreature()
                                        ? " on " + shot.targets().get(0).name()
                                        : " at " + shot.at());
        return Optional.of(new Option(
                        sort,
                        name,
                        shot.approach()
                                .<Command>map(route -> new Move(self.id(), route.end()))
                                .orElse(command),
                        cost,
                        shot.score(),
                        shot.heat()))
                .filter(option -> option.total() > 0);
    }

    private boolean isHostile(Aims.Shot shot) {
        return shot.targets().isEmpty() || shot.targets().stream().anyMatch(self::opposes);
    }

    /** @param trained whether this is a turn on which it tries the manoeuvres that it is trained in */
    void addActions(List<Option> options, boolean trained) {
        Situation now = Situations.of(world, self);
        int nearest = mind.quarry().stream()
                .mapToInt(foe -> self.area().stepsTo(foe.area()) * Square.FEET)
                .min()
                .orElse(0);
        boolean engaged = nearest <= Threats.reach(self);
        Lazy<Boolean> nearPeril = new Lazy<>(this::isNearPeril);
        for (Kit.Tool tool : kit.tools()) {
            Action action = tool.action();
            boolean idle = !tool.nature().helps()
                    && action.range().isZero()
                    && action.aim().needsCreature()
                    && !engaged
                    && self.sheet().rules(Rule.Extends.class).isEmpty();
            // With an enemy beside it, it does not look for another to charge.
            idle |= action.effects().contains(CHARGE) && (engaged || !Turn.mayStep(world, self));
            boolean untrained = action.manoeuvre()
                    && !(tool.trained() && trained)
                    && mind.behaviour.manoeuvres() <= 1
                    && !(tool.nature().shoves() && engaged && fits(tool.quickest()) && nearPeril.get());
            if (fits(tool.quickest())
                    && !idle
                    && action.requires().holds(now)
                    && !untrained
                    && isWorthAnything(tool)
                    && hasTarget(tool)
                    && ActionRules.unavailable(world, self.id(), tool.ref()).isEmpty()) {
                new Aims(mind, ActionRules.source(world, self, tool.ref()), action)
                        .best(square -> ActionRules.misaimed(world, self, tool.ref(), square, Optional.empty())
                                .isEmpty())
                        .filter(shot -> shot.score().total() > 0)
                        .flatMap(shot -> weigh(tool, shot))
                        .ifPresent(options::add);
            }
        }
    }

    private boolean hasTarget(Kit.Tool tool) {
        Action action = tool.action();
        if (!action.aim().needsCreature() || action.eligible() instanceof Test.Always) {
            return true;
        }
        Situation now = Situations.of(world, self);
        return world.actors().stream()
                .anyMatch(other -> other.isPresent()
                        && (!action.range().isZero()
                                || self.area().stepsTo(other.area()) * Square.FEET <= Threats.reach(self))
                        && action.eligible().holds(Situations.against(world, other, self, now)));
    }

    /** Stances whose conditions have no weight are for players. */
    private boolean isWorthAnything(Kit.Tool tool) {
        return tool.nature().summons()
                || !tool.action().effects().stream()
                        .allMatch(effect -> effect instanceof Effect.Inflict inflict
                                && world.module()
                                        .find(Kind.CONDITION, inflict.condition())
                                        .filter(condition ->
                                                mind.weight(inflict.condition().narrow(), condition) > 0)
                                        .isEmpty());
    }

    private boolean isNearPeril() {
        return mind.quarry().stream()
                .anyMatch(foe -> self.area().stepsTo(foe.area()) <= 1
                        && Square.STEPS.stream()
                                .map(foe.at()::plus)
                                .anyMatch(square -> world.map().bounds().contains(square)
                                        && ShoveSquares.peril(world, foe, square) > 0));
    }

    private Optional<Option> weigh(Kit.Tool tool, Aims.Shot shot) {
        Action action = tool.action();
        Act act = new Act(self.id(), tool.ref(), shot.at());
        Cost cost = ActionRules.cost(world, self, tool.ref());
        boolean recovery = tool.nature().frees()
                || (action.aim() instanceof Aim.Self
                        && tool.nature().mendsOnly()
                        && !tool.nature().heals());
        Option.Sort sort = recovery
                ? Option.Sort.RECOVERY
                : action.manoeuvre()
                        ? Option.Sort.MANOEUVRE
                        : tool.nature().weapons() ? Option.Sort.MELEE : Option.Sort.POWER;
        double gain = shot.score()
                .times(
                        "its taste for that",
                        sort == Option.Sort.MANOEUVRE
                                ? mind.behaviour.manoeuvres()
                                : sort == Option.Sort.MELEE
                                        ? mind.behaviour.melee()
                                        : isHostile(shot) ? mind.behaviour.magic() : 1)
                .times(
                        "whom it prefers",
                        sort == Option.Sort.MELEE && shot.targets().size() == 1
                                ? mind.priority(shot.targets().get(0))
                                : 1)
                .times(
                        "just used",
                        sort == Option.Sort.POWER && action.cooldown().isZero() ? mind.freshness(tool.ref()) : 1)
                .total();
        List<Square> run = action.effects().contains(CHARGE)
                ? Ways.charge(world, self, shot.targets().get(0)).orElse(List.of())
                : List.of();
        double risk = mind.risk(act.provoked(world)) + (run.isEmpty() ? 0 : mind.risk(Threats.along(world, self, run)));
        shot.score().plus("attacks of opportunity", -(recovery ? Math.min(gain / 2, risk) : risk));
        shot.score()
                .plus(
                        "coming within reach",
                        run.isEmpty()
                                ? 0
                                : -Math.min(
                                        mind.exposure(run.get(run.size() - 1)),
                                        0.8 * Math.max(0, shot.score().total())));
        return option(sort, action, shot, act, cost);
    }

    boolean isTrainedIn(Option option) {
        return option.command() instanceof Act act
                && kit.tools().stream()
                        .anyMatch(tool -> tool.trained() && tool.ref().equals(act.action()));
    }

    /** A spell that affects nobody is dropped, and of one with a choice of energy only the best form is kept. */
    void addSpells(List<Option> options) {
        for (Kit.Known known : kit.spells()) {
            if (fits(known.quickest())
                    && isWanted(known.nature())
                    && new Reserves(world, self, known.ref(), Casting.PLAIN).canPay()
                    && SpellRules.unavailable(world, self.id(), known.ref(), Casting.PLAIN)
                            .isEmpty()) {
                bestEnergy(mind, known.spell(), how -> cast(known.ref(), known.spell(), how), Option::total)
                        .ifPresent(options::add);
            }
        }
    }

    private boolean isWanted(Nature nature) {
        return !nature.helps()
                || nature.harms()
                || world.actors().stream()
                        .anyMatch(friend -> nature.couldHelp(friend, mind.behaviour) && self.sidesWith(friend));
    }

    /** Ties fall at random. */
    static <T> Optional<T> bestEnergy(
            Mind mind, Spell spell, Function<Casting, Optional<T>> use, ToDoubleFunction<T> score) {
        return !spell.choosesEnergy()
                ? use.apply(Casting.PLAIN)
                : DamageType.ENERGIES.stream()
                        .sorted(Comparator.comparingDouble(energy -> mind.world.whim("energy " + energy)))
                        .flatMap(energy -> use.apply(new Casting(List.of(), energy, List.of(), 0)).stream())
                        .max(Comparator.comparingDouble(score));
    }

    private Optional<Option> cast(Ref<Spell> ref, Spell spell, Casting how) {
        Source source = SpellRules.source(world, self, ref, how);
        return new Aims(mind, source, spell)
                .best(square -> Targeting.refusal(world, source, spell, square).isEmpty())
                .filter(shot -> shot.score().total() > 0)
                .flatMap(shot -> {
                    boolean exposed = shot.approach().isEmpty()
                            && !mind.threatsAt(self.at()).isEmpty()
                            && (source.close() || Attacks.stepClear(mind).isEmpty());
                    shot.score()
                            .times("its taste for magic", isHostile(shot) ? mind.behaviour.magic() : 1)
                            .times("just used", mind.freshness(ref))
                            .times("rounds of casting", Math.pow(mind.scoring.patience(), spell.rounds()))
                            .times(
                                    "casting within reach of an enemy",
                                    exposed
                                            ? Math.max(
                                                    0.5,
                                                    SpellRules.defensiveChance(world, source, spell)
                                                            .orElse(1))
                                            : 1);
                    return option(
                            Option.Sort.SPELL,
                            spell,
                            shot,
                            new CastSpell(self.id(), ref, shot.at(), how),
                            SpellRules.cost(world, source, spell));
                });
    }

    void addItems(List<Option> options) {
        for (Stack stack : fits(kit.cheapest()) ? world.pack(self) : List.<Stack>of()) {
            if (UseItem.unavailable(world, self.id(), stack.item()).isEmpty()) {
                Item held = world.module().find(Kind.ITEM, stack.item()).orElseThrow();
                Source source = UseItem.source(world, self, held);
                Usable power = UseItem.power(world.module(), held).orElseThrow();
                Cost cost = UseItem.cost(world, self, held);
                new Aims(mind, source, power)
                        .best(square ->
                                Targeting.refusal(world, source, power, square).isEmpty())
                        .flatMap(shot -> {
                            shot.score()
                                    .plus("it is used up", cost == Cost.STANDARD ? -mind.scoring.thrift() : 0)
                                    .plus(
                                            "attacks of opportunity",
                                            !UseItem.provokes(held)
                                                            || source.situation(world)
                                                                    .flagged(Flag.NEVER_PROVOKES)
                                                    ? 0
                                                    : -mind.risk(mind.threatsAt(self.at())));
                            return shot.score().total() > 0
                                    ? option(
                                            Option.Sort.ITEM,
                                            power,
                                            shot,
                                            new UseItem(self.id(), stack.item(), shot.at()),
                                            cost)
                                    : Optional.empty();
                        })
                        .ifPresent(options::add);
            }
        }
    }
}
