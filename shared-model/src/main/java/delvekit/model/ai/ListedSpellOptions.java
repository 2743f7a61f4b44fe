package delvekit.model.ai;

import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Dice;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.EffectSource;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.CastListedSpell;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Goes down a creature's authored list, for the first spell that it can cast now. */
final class ListedSpellOptions {
    private final DecisionContext context;
    private final World world;
    private final Actor self;
    private final List<ListedSpell> entries;

    ListedSpellOptions(DecisionContext context) {
        this.context = context;
        world = context.world;
        self = context.self;
        entries = ListedSpellRules.entries(world, self);
    }

    Optional<Decision> cast() {
        return self.tallies().get(Tally.Sort.LISTED) > 0
                ? Optional.empty()
                : entries.stream()
                        .filter(entry -> isDue(entry)
                                && ListedSpellRules.unavailable(world, self.id(), entry.key())
                                        .isEmpty()
                                && context.feelsLike(entry.key(), entry.chance()))
                        .flatMap(entry -> aimed(entry).stream())
                        .findFirst();
    }

    /** It stays where it is for as long as its main ranged spell has a target. */
    boolean holdsItsGround() {
        return !self.flagged(Flag.CANNOT_CAST)
                && entries.stream()
                        .anyMatch(entry -> entry.has(ListedSpell.Mark.MAIN_RANGED_SPELL)
                                && aimed(entry).isPresent());
    }

    private boolean isDue(ListedSpell entry) {
        int again = self.tallies().get(Tally.Sort.DUE, entry.key());
        int began = entry.phases().isEmpty() ? 1 : Math.max(1, self.phaseBegan());
        return Math.max(1, world.round())
                >= (again > 0
                        ? again
                        : began + entry.first().rounds(Dice.chance(world.seed(), self.id() + entry.key())));
    }

    private boolean suits(ListedSpell entry, Actor target) {
        return entry.flags().stream().allMatch(flag -> switch (flag) {
            case IGNORES_SUMMONS -> !world.isSummoned(target);
            case HEROES_ONLY -> target.isHero();
            case CASTERS_IN_MID_CAST_ONLY -> target.pending().isPresent();
            case NOT_ON_THE_DISABLED ->
                target.canAct()
                        && !target.flagged(Flag.CANNOT_MOVE)
                        && !target.flagged(Flag.FLEES)
                        && !target.flagged(Flag.CHANGES_SIDE);
            case ONLY_ON_THOSE_WITH_SPELLS_LEFT ->
                ActionIndex.of(target.sheet()).spells().stream()
                        .anyMatch(
                                known -> new SpellSlots(world, target, known.ref(), CastingChoices.PLAIN).casts() > 0);
            case ONLY_IN_MELEE -> isInMelee(target);
            case ONLY_OUT_OF_MELEE -> !isInMelee(target);
            case INTERRUPTS_ITS_OWN_CAST, MAIN_RANGED_SPELL, FACES_THE_TARGET, MAY_BE_INTERRUPTED -> true;
        });
    }

    /** With that enemy; for a spell on its own side, with any. */
    private boolean isInMelee(Actor target) {
        return (self.opposes(target) ? List.of(target) : context.enemies)
                .stream().anyMatch(foe -> self.area().stepsTo(foe.area()) * Square.FEET <= Threats.reach(self));
    }

    private Stream<Actor> targets(ListedSpell entry) {
        Stream<Actor> foes = context.enemies.stream();
        Stream<Actor> friends = world.fighters().stream().filter(self::sidesWith);
        Comparator<Actor> byChance = Comparator.comparingDouble(other -> world.whim(entry.key() + other.id()));
        return (switch (entry.target()) {
                    case BEST_ENEMY, NEAREST_ENEMY -> foes.sorted(Comparator.comparingInt(context::feetTo));
                    case FURTHEST_ENEMY ->
                        foes.sorted(Comparator.comparingInt(context::feetTo).reversed());
                    case RANDOM_ENEMY -> foes.sorted(byChance);
                    case WEAKEST_ENEMY -> foes.sorted(Comparator.comparingInt(Actor::hitPoints));
                    case LAST_ATTACKER -> context.lastAttacker().stream();
                    case ITSELF -> Stream.of(self);
                    case MOST_HURT_ALLY ->
                        friends.filter(friend -> friend.wounds() > 0)
                                .sorted(Comparator.comparingDouble(
                                        friend -> friend.hitPoints() / (double) friend.maxHitPoints()));
                    case RANDOM_ALLY -> friends.sorted(byChance);
                })
                .filter(target -> suits(entry, target));
    }

    private Optional<Decision> aimed(ListedSpell entry) {
        Spell spell = world.module().find(Kind.SPELL, entry.spell()).orElseThrow();
        return CastingVariants.of(context, ListedSpellRules.source(world, self, entry, CastingChoices.PLAIN), spell)
                .stream()
                .flatMap(how -> aimed(entry, spell, how).stream())
                .max(Comparator.comparingDouble(ScoredOption::total))
                .map(option -> new Decision(
                        option.command(),
                        "It is the first spell of its list that is due, passes its chance and has a target.",
                        List.of(option),
                        Optional.of(option)));
    }

    /** A spell for one creature that only gives conditions, all of which it has. */
    private boolean isAlreadyOn(Spell spell, Actor target) {
        Actor bearer = spell.aim() instanceof Aim.Self ? self : target;
        return (spell.aim() instanceof Aim.Self || spell.aim() instanceof Aim.OneCreature)
                && !spell.effects().isEmpty()
                && spell.effects().stream()
                        .allMatch(effect -> effect instanceof InflictEffect inflict
                                && bearer.sheet().conditions().contains(inflict.condition()));
    }

    private Optional<ScoredOption> aimed(ListedSpell entry, Spell spell, CastingChoices how) {
        EffectSource source = ListedSpellRules.source(world, self, entry, how);
        AimSearch aimSearch = new AimSearch(context, source, spell);
        Predicate<Square> allowed =
                square -> AimRefusal.of(world, source, spell, square).isEmpty();
        List<Actor> targets =
                targets(entry).filter(target -> !isAlreadyOn(spell, target)).toList();
        Stream<AimSearch.Shot> shots = targets.stream()
                .flatMap(target -> Stream.of(
                                spell.aim().isAimed() ? target.area().nearestTo(self.at()) : self.at())
                        .filter(allowed)
                        .map(aimSearch::regardless)
                        .filter(shot -> spell.aim() instanceof Aim.Point
                                || spell.aim() instanceof Aim.Self
                                || shot.targets().contains(target)));
        Optional<AimSearch.Shot> chosen = entry.target() != ListedSpell.Target.BEST_ENEMY
                ? shots.findFirst()
                : Stream.concat(
                                spell.aim().needsCreature()
                                        ? Stream.empty()
                                        : aimSearch
                                                .best(allowed)
                                                .filter(shot ->
                                                        shot.targets().stream().anyMatch(targets::contains))
                                                .stream(),
                                shots)
                        .filter(shot -> shot.score().total() >= 0)
                        .max(Comparator.comparingDouble(shot -> shot.score().total()));
        return chosen.map(shot -> new ScoredOption(
                ScoredOption.Sort.SPELL,
                spell.name(),
                new CastListedSpell(self.id(), entry.key(), shot.at(), how),
                spell.castingTime(),
                shot.score(),
                shot.heat()));
    }
}
