package delvekit.model.ai;

import delvekit.model.content.Aim;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Listed;
import delvekit.model.content.Spell;
import delvekit.model.core.Dice;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Invoke;
import delvekit.model.rules.ListedSpellRules;
import delvekit.model.rules.Reserves;
import delvekit.model.rules.Source;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Threats;
import delvekit.model.rules.World;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Goes down a creature's authored list, for the first spell that it can cast now. */
final class SpellList {
    private final Mind mind;
    private final World world;
    private final Actor self;
    private final List<Listed> entries;

    SpellList(Mind mind) {
        this.mind = mind;
        world = mind.world;
        self = mind.self;
        entries = ListedSpellRules.entries(world, self);
    }

    Optional<Decision> cast() {
        return self.tallies().get(Tally.Sort.LISTED) > 0
                ? Optional.empty()
                : entries.stream()
                        .filter(entry -> isDue(entry)
                                && ListedSpellRules.unavailable(world, self.id(), entry.key())
                                        .isEmpty()
                                && mind.feelsLike(entry.key(), entry.chance()))
                        .flatMap(entry -> aimed(entry).stream())
                        .findFirst();
    }

    /** It stays where it is for as long as its main ranged spell has a target. */
    boolean holdsItsGround() {
        return !self.flagged(Flag.CANNOT_CAST)
                && entries.stream()
                        .anyMatch(entry -> entry.has(Listed.Mark.MAIN_RANGED_SPELL)
                                && aimed(entry).isPresent());
    }

    private boolean isDue(Listed entry) {
        int again = self.tallies().get(Tally.Sort.DUE, entry.key());
        int began = entry.phases().isEmpty() ? 1 : Math.max(1, self.tallies().get(Tally.Sort.PHASE_BEGAN));
        return Math.max(1, world.round())
                >= (again > 0
                        ? again
                        : began + entry.first().rounds(Dice.chance(world.seed(), self.id() + entry.key())));
    }

    private boolean suits(Listed entry, Actor target) {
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
                Kit.of(target.sheet()).spells().stream()
                        .anyMatch(known -> new Reserves(world, target, known.ref(), Casting.PLAIN).casts() > 0);
            case ONLY_IN_MELEE -> isInMelee(target);
            case ONLY_OUT_OF_MELEE -> !isInMelee(target);
            case INTERRUPTS_ITS_OWN_CAST, MAIN_RANGED_SPELL, FACES_THE_TARGET, MAY_BE_INTERRUPTED -> true;
        });
    }

    /** With that enemy; for a spell on its own side, with any. */
    private boolean isInMelee(Actor target) {
        return (self.opposes(target) ? List.of(target) : mind.enemies)
                .stream().anyMatch(foe -> self.area().stepsTo(foe.area()) * Square.FEET <= Threats.reach(self));
    }

    private Stream<Actor> targets(Listed entry) {
        Stream<Actor> foes = mind.enemies.stream();
        Stream<Actor> friends = world.fighters().stream().filter(self::sidesWith);
        Comparator<Actor> byChance = Comparator.comparingDouble(other -> world.whim(entry.key() + other.id()));
        return (switch (entry.target()) {
                    case BEST_ENEMY, NEAREST_ENEMY -> foes.sorted(Comparator.comparingInt(mind::feetTo));
                    case FURTHEST_ENEMY ->
                        foes.sorted(Comparator.comparingInt(mind::feetTo).reversed());
                    case RANDOM_ENEMY -> foes.sorted(byChance);
                    case WEAKEST_ENEMY -> foes.sorted(Comparator.comparingInt(Actor::hitPoints));
                    case LAST_ATTACKER -> mind.lastAttacker().stream();
                    case ITSELF -> Stream.of(self);
                    case MOST_HURT_ALLY ->
                        friends.filter(friend -> friend.wounds() > 0)
                                .sorted(Comparator.comparingDouble(
                                        friend -> friend.hitPoints() / (double) friend.maxHitPoints()));
                    case RANDOM_ALLY -> friends.sorted(byChance);
                })
                .filter(target -> suits(entry, target));
    }

    private Optional<Decision> aimed(Listed entry) {
        Spell spell = world.module().find(Kind.SPELL, entry.spell()).orElseThrow();
        return Abilities.bestEnergy(mind, spell, how -> aimed(entry, spell, how), Option::total)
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
                        .allMatch(effect -> effect instanceof Effect.Inflict inflict
                                && bearer.sheet().conditions().contains(inflict.condition()));
    }

    private Optional<Option> aimed(Listed entry, Spell spell, Casting how) {
        Source source = ListedSpellRules.source(world, self, entry, how);
        Aims aims = new Aims(mind, source, spell);
        Predicate<Square> allowed =
                square -> Targeting.refusal(world, source, spell, square).isEmpty();
        List<Actor> targets =
                targets(entry).filter(target -> !isAlreadyOn(spell, target)).toList();
        Stream<Aims.Shot> shots = targets.stream()
                .flatMap(target -> Stream.of(
                                spell.aim().isAimed() ? target.area().nearestTo(self.at()) : self.at())
                        .filter(allowed)
                        .map(aims::regardless)
                        .filter(shot -> spell.aim() instanceof Aim.Point
                                || spell.aim() instanceof Aim.Self
                                || shot.targets().contains(target)));
        Optional<Aims.Shot> chosen = entry.target() != Listed.Target.BEST_ENEMY
                ? shots.findFirst()
                : Stream.concat(
                                spell.aim().needsCreature()
                                        ? Stream.empty()
                                        : aims
                                                .best(allowed)
                                                .filter(shot ->
                                                        shot.targets().stream().anyMatch(targets::contains))
                                                .stream(),
                                shots)
                        .filter(shot -> shot.score().total() >= 0)
                        .max(Comparator.comparingDouble(shot -> shot.score().total()));
        return chosen.map(shot -> new Option(
                Option.Sort.SPELL,
                spell.name(),
                new Invoke(self.id(), entry.key(), shot.at(), how),
                spell.castingTime(),
                shot.score(),
                shot.heat()));
    }
}
