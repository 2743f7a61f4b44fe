package delvekit.model.ai;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Move;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a creature knows and cares about while it makes one decision. */
final class DecisionContext {
    private static final int MOST_QUARRY = 8;
    private static final Behaviour USUAL = Schema.defaults(Behaviour.class);

    final World world;
    final Actor self;
    final Behaviour behaviour;
    final Behaviour.Scoring scoring;
    final boolean explained;
    /** All who are standing against it. */
    final List<Actor> enemies;

    /** Everyone in the fight, the fallen too; outside one, itself alone. */
    final List<Actor> combatants;

    private final Map<Actor, Double> dangers = new HashMap<>();
    private final Map<Actor, Double> priorities = new HashMap<>();
    private List<Actor> quarry = List.of();
    private final Map<Square, List<Actor>> threats = new HashMap<>();
    private final Lazy<Double> usualDamage;
    private int walk = -1;
    private @Nullable Routes routes;

    DecisionContext(World world, Actor self, boolean explained) {
        this.world = world;
        this.self = self;
        this.explained = explained;
        behaviour = world.module().find(Kind.BEHAVIOUR, self.behaviour()).orElse(USUAL);
        scoring = behaviour.scoring();
        enemies = Lists.without(world.fighters(), other -> !self.opposes(other) || !self.canAffect(other));
        setQuarry(enemies);
        combatants = world.battle().isPresent() ? world.combatants() : List.of(self);
        usualDamage = new Lazy<>(() -> enemies.stream()
                .filter(other -> other.sheet().spells().isEmpty())
                .mapToDouble(other -> FullAttack.of(other).damage())
                .average()
                .orElse(1));
    }

    /** Those whom it would attack. */
    List<Actor> quarry() {
        return quarry;
    }

    /** In a crowd, only the nearest few. */
    void setQuarry(List<Actor> some) {
        quarry = some.size() <= MOST_QUARRY
                ? some
                : some.stream()
                        .sorted(Comparator.comparingInt(this::feetTo))
                        .limit(MOST_QUARRY)
                        .toList();
    }

    Score score() {
        return new Score(explained);
    }

    /** The same all turn, so that it does not change its mind between a move and what the move was for. */
    boolean feelsLike(String purpose, int percent) {
        return percent >= 100 || world.whim(purpose) * 100 < percent;
    }

    /** Whether this is a turn on which a monster tries a special ability that it has yet to use in this fight. */
    boolean wouldShow(ActionIndex.Tool tool) {
        return tool.special()
                && self.creature().role() == Creature.Role.MONSTER
                && !self.tallies().has(Tally.Sort.USED_AT, tool.ref())
                && feelsLike("show", behaviour.habits().showChance());
    }

    Optional<Actor> lastAttacker() {
        return Lists.first(
                enemies,
                foe -> self.tallies().has(Tally.Sort.HURT_BY, foe.id())
                        && world.round() - self.tallies().get(Tally.Sort.HURT_BY, foe.id()) <= 0);
    }

    int feetTo(Actor other) {
        return self.area().feetTo(other.area());
    }

    double weight(Ref<Condition> ref, Condition condition) {
        for (Behaviour.Weight own : behaviour.weights()) {
            if (own.condition().equals(ref)) {
                return own.weight();
            }
        }
        return condition.weight();
    }

    static boolean isPureCaster(Actor actor) {
        return !actor.creature().spells().isEmpty()
                && Lists.all(
                        actor.sheet().classes(),
                        classLevels -> !classLevels.in().casting().slots().isEmpty()
                                && !classLevels.in().casting().halfLevel());
    }

    boolean isDim() {
        return self.sheet().score(Ability.INTELLIGENCE).total()
                <= behaviour.habits().dim();
    }

    boolean isPatient() {
        return world.round() <= behaviour.habits().patience() && !isDim();
    }

    /** One that fights from afar, and loses by being reached. */
    boolean keepsAway() {
        List<AttackProfile> attacks = self.sheet().attacks();
        return attacks.get(0).ranged()
                || (behaviour.ranged() > behaviour.melee() && Lists.any(attacks, AttackProfile::ranged));
    }

    /** Whether a hero is down to a quarter of its hit points, or the party to half of all. Only then does a thrifty hero spend what it was saving. */
    boolean isPressed() {
        List<Actor> party = Lists.without(world.heroes(), Actor::isDead);
        return Lists.any(party, hero -> hero.hitPoints() * 4 <= hero.maxHitPoints())
                || Lists.sum(party, hero -> 2 * hero.hitPoints() - hero.maxHitPoints()) < 0;
    }

    /** Those who could strike it on a square with a full attack, after a 5-foot step at most. */
    List<Actor> closeTo(Square square) {
        return Lists.without(
                enemies,
                foe -> !foe.canAct() || foe.area().stepsTo(self.areaAt(square)) > Threats.reach(foe) / Square.FEET + 1);
    }

    /** How much more it wants one enemy than another. */
    double priority(Actor foe) {
        return priorities.computeIfAbsent(foe, unused -> {
            Behaviour.Habits habits = behaviour.habits();
            boolean beset = Lists.any(
                    world.fighters(),
                    friend -> !friend.equals(self)
                            && friend.tallies().has(Tally.Sort.LAST_TARGET, foe.id())
                            && friend.sidesWith(self));
            return (1 + (beset ? habits.gangUp() : 0) + (isPureCaster(foe) ? habits.casters() : 0))
                    * (world.isSummoned(foe) ? habits.summons() : 1)
                    * (isDim() ? 1 : menace(foe));
        });
    }

    /** How much harm it does beside the other enemies, as a factor near 1. One that casts counts as usual. */
    private double menace(Actor foe) {
        return foe.sheet().spells().isEmpty() ? FullAttack.of(foe).damage() / usualDamage.get() : 1;
    }

    /** @param damage the mean, were every blow to land */
    private record FullAttack(int blows, double damage) {
        static FullAttack of(Actor actor) {
            CreatureSheet sheet = actor.sheet();
            return sheet.derive(FullAttack.class, () -> {
                List<AttackBonuses.Swing> routine =
                        AttackBonuses.routine(sheet.atRest(), sheet.attacks().get(0));
                return new FullAttack(
                        routine.size(),
                        Math.max(
                                1,
                                routine.stream()
                                        .mapToDouble(swing -> swing.with()
                                                        .weapon()
                                                        .damage()
                                                        .mean(name ->
                                                                sheet.atRest().variable(name, sheet.level()))
                                                + AttackBonuses.damage(swing.in(sheet.atRest()), swing.with())
                                                        .total())
                                        .sum()));
            });
        }
    }

    /** What doing this to a creature is worth to this one. */
    double worth(Actor target, Utility utility) {
        double harm = utility.harm(scoring);
        if (self.opposes(target)) {
            return target.isDown() ? 0 : harm - utility.help();
        }
        // Past a moderate wound a hero's friend is in danger, and felling one costs three times as much.
        double peril = self.isHero() ? 1 + 4 * Math.max(0, utility.damage() - 0.5) : 1;
        return self.sidesWith(target)
                ? utility.help() * behaviour.support() - harm * peril * scoring.friendlyFire()
                : -harm * scoring.friendlyFire();
    }

    /** Those who could make an attack of opportunity on it, were it on a square. */
    List<Actor> threatsAt(Square square) {
        return threats.computeIfAbsent(square, unused -> Threats.at(world, self, square));
    }

    /** Whether an enemy has a creature within its reach. */
    boolean isBeset(Actor friend) {
        return Lists.any(enemies, foe -> Threats.threatens(world, foe, friend.area()));
    }

    /** What some attacks of opportunity would cost it. */
    double risk(List<Actor> provoked) {
        double risk = 0;
        for (Actor foe : provoked) {
            risk += dangers.computeIfAbsent(
                    foe,
                    unused -> AttackOdds.choose(world, foe, foe.at(), self)
                            .or(() -> foe.sheet().attacks().stream().findFirst())
                            .map(with -> EffectEstimate.of(
                                            this,
                                            AttackOdds.of(
                                                    world,
                                                    foe,
                                                    foe.at(),
                                                    AttackBonuses.Swing.single(with, Set.of()),
                                                    self),
                                            foe,
                                            self)
                                    .harm(scoring))
                            .orElse(0.0));
        }
        return behaviour.caution() * risk;
    }

    /** What it costs to come within reach of those who cannot reach it now. */
    double exposure(Square square) {
        double exposure = 0;
        for (Actor foe :
                square.equals(self.at()) ? List.<Actor>of() : Lists.minus(closeTo(square), closeTo(self.at()))) {
            exposure += risk(List.of(foe)) * FullAttack.of(foe).blows();
        }
        return behaviour.habits().exposure() * exposure;
    }

    /** What that takes off the score of an attack. Once its patience is over, a poor attack is better than none. */
    double exposure(Square square, double score) {
        return isPatient() || keepsAway() ? exposure(square) : Math.min(exposure(square), 0.8 * Math.max(0, score));
    }

    double risk(Routes.Route route) {
        return route.halves() == 0
                        || isStep(route)
                        || CurrentSituation.of(world, self)
                                .plus(Circumstance.MOVING, true)
                                .flagged(Flag.NEVER_PROVOKES)
                ? 0
                : risk(passed(route));
    }

    List<Actor> passed(Routes.Route route) {
        List<Actor> all = new ArrayList<>();
        for (Routes.Route left = route.before(); left != null; left = left.before()) {
            for (Actor foe : threatsAt(left.end())) {
                if (!all.contains(foe)) {
                    all.add(foe);
                }
            }
        }
        return all;
    }

    boolean isStep(Routes.Route route) {
        return route.halves() <= 3 && new Move(self.id(), route.end()).isStep(world);
    }

    /** The ways that leave it its standard action, and keep off harmful ground. */
    Routes routes() {
        if (routes == null) {
            routes = Pathfinding.safe(world, self, walk());
        }
        return routes;
    }

    private int walk() {
        walk = walk >= 0
                ? walk
                : Math.max(ActionEconomy.beforeAction(world, self), ActionEconomy.mayStep(world, self) ? 3 : 0);
        return walk;
    }

    /** The places within some squares of another from which it could act this turn. */
    List<Routes.Route> around(Area other, int squares) {
        int side = self.area().width();
        List<Routes.Route> found = new ArrayList<>();
        if (self.area().stepsTo(other) - squares > walk() / 2) {
            return found;
        }
        for (Square square : new Area(
                        other.corner().plus(1 - squares - side, 1 - squares - side),
                        other.width() + 2 * squares + side - 1,
                        other.height() + 2 * squares + side - 1)
                .squares()) {
            routes().to(square)
                    .filter(route -> route.halves() == 0 || Occupancy.hasRoom(world, self, square))
                    .ifPresent(found::add);
        }
        return found;
    }

    /** An ability with no cooldown weighs less for a while after it is used. */
    double freshness(Object ability) {
        int used = self.tallies().get(Tally.Sort.USED_AT, ability);
        double recovered = used == 0
                ? 1
                : Math.min(1, (self.tallies().get(Tally.Sort.ACTIONS) + 1 - used) / (double) scoring.recovery());
        return recovered + (1 - recovered) * scoring.justUsed() / 100;
    }
}
