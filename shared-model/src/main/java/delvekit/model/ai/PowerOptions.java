package delvekit.model.ai;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.ReplacesRangeRule;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.ShoveSquares;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.sheet.MagicItems;
import delvekit.model.sheet.Situation;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.HeroSettings;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A creature's options among its actions, spells and items: for each, its best use. */
final class PowerOptions {

    /** What is taken off a spell's score for each level of slot, or two power points, spent beyond the usual. */
    private static final double DEARER = 0.06;

    /** In gold for each of its levels: the price that doubles what it minds using an item up. */
    private static final int CHEAP = 25;

    private final DecisionContext context;
    private final World world;
    private final Actor self;
    private final ActionIndex actionIndex;
    /** The slowest thing that the turn still has room for. */
    private final ActionCost room;

    PowerOptions(DecisionContext context) {
        this.context = context;
        world = context.world;
        self = context.self;
        actionIndex = ActionIndex.of(self.sheet());
        room = ActionEconomy.has(world, self, ActionCost.STANDARD)
                ? ActionCost.FULL_ROUND
                : ActionEconomy.has(world, self, ActionCost.MOVE) ? ActionCost.MOVE : ActionCost.SWIFT;
    }

    private boolean fits(ActionCost quickest) {
        return quickest.compareTo(room) >= 0;
    }

    Optional<Ref<Action>> fullAttack() {
        return actionIndex
                .full()
                .filter(ref -> ActionRules.unavailable(world, self.id(), ref).isEmpty());
    }

    private Optional<ScoredOption> option(
            ScoredOption.Sort sort, Usable what, AimSearch.Shot shot, Command command, ActionCost cost) {
        String name = !context.explained
                ? ""
                : what.name()
                        + manner(what, command)
                        + (!what.aim().isAimed()
                                ? ""
                                : what.aim().needsCreature() && !shot.targets().isEmpty()
                                        ? " on " + shot.targets().get(0).name()
                                        : " at " + shot.at());
        return Optional.of(new ScoredOption(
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

    private String manner(Usable what, Command command) {
        CastingChoices how = command instanceof CastSpell cast
                ? cast.how()
                : command instanceof TakeAction act ? act.how() : CastingChoices.PLAIN;
        String words = Stream.concat(
                        Stream.of(
                                what instanceof Spell spell && spell.choosesEnergy() ? Words.plain(how.energy()) : "",
                                how.option(),
                                how.augment() > 0 ? how.augment() + " more points" : ""),
                        how.metamagic().stream().map(feat -> world.module().of(Feat.class, feat)))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "" : " (" + words + ")";
    }

    private boolean isHostile(AimSearch.Shot shot) {
        return shot.targets().isEmpty() || Lists.any(shot.targets(), self::opposes);
    }

    /** @param trained whether this is a turn on which it tries the manoeuvres that it is trained in */
    void addActions(List<ScoredOption> options, boolean trained) {
        Situation now = CurrentSituation.of(world, self);
        int nearest = context.quarry().isEmpty()
                ? 0
                : -Lists.highest(
                        context.quarry(), Integer.MIN_VALUE, foe -> -self.area().stepsTo(foe.area()) * Square.FEET);
        boolean engaged = nearest <= Threats.reach(self);
        Lazy<Boolean> nearPeril = new Lazy<>(this::isNearPeril);
        for (ActionIndex.Tool tool : actionIndex.tools()) {
            Action action = tool.action();
            if (!fits(tool.quickest())) {
                continue;
            }
            boolean idle = !tool.profile().helps()
                    && action.range().isZero()
                    && action.aim().needsCreature()
                    && !engaged
                    && self.sheet().rules(ReplacesRangeRule.class).isEmpty();
            // With an enemy beside it, it does not look for another to charge.
            idle |= tool.charges() && (engaged || !ActionEconomy.mayStep(world, self) || context.keepsAway());
            // A beast knows nothing of first aid.
            idle |= tool.profile().heals() && !tool.special() && self.creature().role() == Creature.Role.MONSTER;
            boolean untrained = action.manoeuvre()
                    && !(tool.trained() && trained)
                    && context.behaviour.manoeuvres() <= 1
                    && !(tool.profile().shoves() && engaged && nearPeril.get());
            if (!idle
                    && !untrained
                    && isWorthAnything(tool)
                    && action.requires().holds(now)
                    && hasTarget(tool)
                    && ActionRules.unavailable(world, self.id(), tool.ref()).isEmpty()) {
                EffectSource source = ActionRules.source(world, self, tool.ref());
                best(
                                CastingVariants.of(context, source, action),
                                how -> new AimSearch(context, source.choosing(how), action)
                                        .eager(context.wouldShow(tool))
                                        .best(ActionRules.aims(world, source.choosing(how), action))
                                        .filter(shot -> shot.score().total() > 0)
                                        .flatMap(shot -> weigh(tool, shot, how)))
                        .ifPresent(options::add);
            }
        }
    }

    /** The first of those that score highest. */
    private static <T> Optional<ScoredOption> best(List<T> ways, Function<T, Optional<ScoredOption>> weigh) {
        ScoredOption best = null;
        for (T how : ways) {
            ScoredOption option = weigh.apply(how).orElse(null);
            best = option != null && (best == null || option.total() > best.total()) ? option : best;
        }
        return Optional.ofNullable(best);
    }

    private boolean hasTarget(ActionIndex.Tool tool) {
        Action action = tool.action();
        if (!action.aim().needsCreature() || action.eligible() instanceof Always) {
            return true;
        }
        Situation now = CurrentSituation.of(world, self);
        return Lists.any(
                context.combatants,
                other -> other.isPresent()
                        && (!action.range().isZero()
                                || tool.profile().heals()
                                || self.area().stepsTo(other.area()) * Square.FEET <= Threats.reach(self))
                        && action.eligible().holds(CurrentSituation.against(world, other, self, now)));
    }

    /** Stances whose conditions have no weight are for players. */
    private boolean isWorthAnything(ActionIndex.Tool tool) {
        return tool.stances()
                .map(stances -> Lists.any(
                        stances,
                        ref -> world.module()
                                .find(Kind.CONDITION, ref)
                                .filter(condition -> context.weight(ref, condition) > 0)
                                .isPresent()))
                .orElse(true);
    }

    private boolean isNearPeril() {
        return Lists.any(
                context.quarry(),
                foe -> self.area().stepsTo(foe.area()) <= 1
                        && Square.STEPS.stream()
                                .map(foe.at()::plus)
                                .anyMatch(square -> world.map().bounds().contains(square)
                                        && ShoveSquares.peril(world, foe, square) > 0));
    }

    private Optional<ScoredOption> weigh(ActionIndex.Tool tool, AimSearch.Shot shot, CastingChoices how) {
        Action action = tool.action();
        TakeAction act = new TakeAction(self.id(), tool.ref(), shot.at(), Optional.empty(), how);
        ActionCost cost = ActionRules.cost(world, self, tool.ref());
        boolean recovery = tool.profile().frees()
                || (action.aim() instanceof Aim.Self
                        && tool.profile().mendsOnly()
                        && !tool.profile().heals());
        ScoredOption.Sort sort = recovery
                ? ScoredOption.Sort.RECOVERY
                : action.manoeuvre()
                        ? ScoredOption.Sort.MANOEUVRE
                        : tool.profile().weapons() ? ScoredOption.Sort.MELEE : ScoredOption.Sort.POWER;
        double gain = shot.score()
                .times(
                        "its taste for that",
                        sort == ScoredOption.Sort.MANOEUVRE
                                ? context.behaviour.manoeuvres()
                                : sort == ScoredOption.Sort.MELEE
                                        ? context.behaviour.melee()
                                        : isHostile(shot) ? context.behaviour.magic() : 1)
                .times(
                        "whom it prefers",
                        sort == ScoredOption.Sort.MELEE && shot.targets().size() == 1
                                ? context.priority(shot.targets().get(0))
                                : 1)
                .times(
                        "just used",
                        sort == ScoredOption.Sort.POWER && action.cooldown().isZero()
                                ? context.freshness(tool.ref())
                                : 1)
                .total();
        List<Square> run = tool.charges()
                ? Pathfinding.charge(world, self, shot.targets().get(0)).orElse(List.of())
                : List.of();
        double risk =
                context.risk(act.provoked(world)) + (run.isEmpty() ? 0 : context.risk(Threats.along(world, self, run)));
        shot.score().plus("attacks of opportunity", -(recovery ? Math.min(gain / 2, risk) : risk));
        shot.score()
                .plus(
                        "coming within reach",
                        run.isEmpty()
                                ? 0
                                : -context.exposure(
                                        run.get(run.size() - 1), shot.score().total()));
        return option(sort, action, shot, act, cost)
                .map(found -> new ScoredOption(
                        found.sort(),
                        found.name(),
                        found.command(),
                        found.cost(),
                        found.score(),
                        found.heat(),
                        context.wouldShow(tool)));
    }

    boolean isTrainedIn(ScoredOption option) {
        return option.command() instanceof TakeAction act
                && Lists.any(
                        actionIndex.tools(),
                        tool -> tool.trained() && tool.ref().equals(act.action()));
    }

    /** A spell that affects nobody is dropped. Of its forms only the best is kept, and the best that leaves the turn's actions free. */
    void addSpells(List<ScoredOption> options) {
        for (ActionIndex.Known known : actionIndex.spells()) {
            if (fits(known.quickest())
                    && !isSaving(known)
                    && isWanted(known.profile())
                    && new SpellSlots(world, self, known.ref(), CastingChoices.PLAIN).canPay()) {
                boolean plain = isCastable(known, CastingChoices.PLAIN);
                Optional<ScoredOption> best = !plain
                        ? Optional.empty()
                        : best(
                                CastingVariants.of(
                                        context,
                                        SpellRules.source(world, self, known.ref(), CastingChoices.PLAIN),
                                        known.spell()),
                                how -> cast(known.ref(), known.spell(), how));
                if (plain && best.isEmpty()) {
                    continue;
                }
                CastingChoices chosen = best.map(ScoredOption::command)
                        .filter(CastSpell.class::isInstance)
                        .map(cast -> ((CastSpell) cast).how())
                        .orElse(CastingChoices.PLAIN);
                List<ScoredOption> forms = new ArrayList<>();
                best.ifPresent(forms::add);
                for (CastingChoices how : CastingVariants.heightened(context, known.ref(), known.spell(), chosen)) {
                    if (isCastable(known, how)) {
                        cast(known.ref(), known.spell(), how).ifPresent(forms::add);
                    }
                }
                for (boolean quick : List.of(false, true)) {
                    best(
                                    forms,
                                    form -> Optional.of(form)
                                            .filter(unused -> (form.cost().compareTo(ActionCost.SWIFT) >= 0) == quick))
                            .ifPresent(options::add);
                }
            }
        }
    }

    private boolean isSaving(ActionIndex.Known known) {
        return self.settings().thrift() == HeroSettings.Thrift.SAVES_ITEMS_AND_SPELLS
                && known.spell().level() > 0
                && !context.isPressed();
    }

    /** Dearer things are kept for greater need, and a scroll or a wand for when its own spells will not serve. */
    private Score priced(Score score, Item item, ActionCost cost, List<ScoredOption> others) {
        if (self.settings().thrift() == HeroSettings.Thrift.SPENDS_FREELY) {
            return score;
        }
        double dearness = Math.min(
                4,
                MagicItems.price(world.module(), item)
                        / (double) item.casts().charges()
                        / (CHEAP * Math.max(1, self.sheet().level())));
        double ownSpell = item.casts().form() == Item.Form.POTION
                ? 0
                : others.stream()
                        .filter(option -> option.sort() == ScoredOption.Sort.SPELL)
                        .mapToDouble(ScoredOption::total)
                        .max()
                        .orElse(0);
        return score.plus("it is used up", cost == ActionCost.STANDARD ? -context.scoring.thrift() * (1 + dearness) : 0)
                .plus("it has spells of its own", -ownSpell)
                .times(
                        "the party is in no danger",
                        self.isHero() && !context.isPressed() ? Math.max(0, 0.5 - dearness / 2) : 1);
    }

    private boolean isCastable(ActionIndex.Known known, CastingChoices how) {
        return SpellRules.unavailable(world, self.id(), known.ref(), how).isEmpty();
    }

    private boolean isWanted(EffectProfile profile) {
        return !profile.helps()
                || profile.harms()
                || Lists.any(
                        context.combatants,
                        friend -> profile.couldHelp(friend, context.behaviour) && self.sidesWith(friend));
    }

    private Optional<ScoredOption> cast(Ref<Spell> ref, Spell spell, CastingChoices how) {
        EffectSource source = SpellRules.source(world, self, ref, how);
        return new AimSearch(context, source, spell)
                .best(AimRefusal.allows(world, source, spell))
                .filter(shot -> shot.score().total() > 0)
                .flatMap(shot -> {
                    boolean exposed = shot.approach().isEmpty()
                            && !context.threatsAt(self.at()).isEmpty()
                            && (source.close()
                                    || WeaponOptions.stepClear(context).isEmpty());
                    shot.score()
                            .times("its taste for magic", isHostile(shot) ? context.behaviour.magic() : 1)
                            .times("just used", context.freshness(ref))
                            .times(
                                    "what it costs beyond the usual",
                                    Math.pow(
                                            1 - DEARER,
                                            how.augment() / 2.0
                                                    + Lists.sum(
                                                            world.module().findAll(Kind.FEAT, how.metamagic()),
                                                            Feat::metamagic)))
                            .times(
                                    "spell failure",
                                    1
                                            - SpellRules.failure(
                                                            world,
                                                            source,
                                                            new SpellSlots(world, self, ref, how)
                                                                    .next()
                                                                    .orElseThrow()
                                                                    .with()
                                                                    .arcane())
                                                    / 100.0)
                            .times("rounds of casting", Math.pow(context.scoring.patience(), spell.rounds()))
                            .times(
                                    "casting within reach of an enemy",
                                    exposed
                                            ? Math.max(
                                                    0.5,
                                                    SpellRules.defensiveChance(world, source, spell)
                                                            .orElse(1))
                                            : 1);
                    return option(
                            ScoredOption.Sort.SPELL,
                            spell,
                            shot,
                            new CastSpell(self.id(), ref, shot.at(), how),
                            SpellRules.cost(world, source, spell));
                });
    }

    void addItems(List<ScoredOption> options) {
        for (ItemStack stack : fits(actionIndex.cheapest()) ? world.pack(self) : List.<ItemStack>of()) {
            if (UseItem.unavailable(world, self.id(), stack.item()).isEmpty()) {
                Item held = world.module().find(Kind.ITEM, stack.item()).orElseThrow();
                EffectSource source = UseItem.source(world, self, held);
                Usable power = UseItem.power(world.module(), held).orElseThrow();
                ActionCost cost = UseItem.cost(world, self, held);
                new AimSearch(context, source, power)
                        .best(AimRefusal.allows(world, source, power))
                        .flatMap(shot -> {
                            priced(shot.score(), held, cost, options)
                                    .plus(
                                            "attacks of opportunity",
                                            !UseItem.provokes(held)
                                                            || source.situation(world)
                                                                    .flagged(Flag.NEVER_PROVOKES)
                                                    ? 0
                                                    : -context.risk(context.threatsAt(self.at())));
                            return shot.score().total() > 0
                                    ? option(
                                            ScoredOption.Sort.ITEM,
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
