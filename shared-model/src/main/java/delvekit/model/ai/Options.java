package delvekit.model.ai;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Behaviour;
import delvekit.model.content.Cost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Effect;
import delvekit.model.content.Flag;
import delvekit.model.content.Item;
import delvekit.model.content.Spell;
import delvekit.model.content.Stack;
import delvekit.model.content.Usable;
import delvekit.model.content.Working;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Act;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Move;
import delvekit.model.rules.Odds;
import delvekit.model.rules.Source;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.rules.Zones;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Armament;
import delvekit.model.sheet.Offence;
import delvekit.model.sheet.Sheet;
import delvekit.model.state.Casting;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Everything that a creature could do now, each with what it is worth in hit points. */
final class Options {
    /** Hurting a friend counts this many times over. */
    private static final double FRIENDLY_FIRE = 2;
    /** What is used up must be worth this much more than what is not. */
    private static final double THRIFT = 1;
    /** What is left of a spell's worth for each round that it takes. */
    private static final double PATIENCE = 0.7;

    /** @param brief it leaves the standard action for something else */
    record Option(Command command, double score, boolean brief) {}

    private final World world;
    private final Actor self;
    private final List<Actor> enemies;
    private final Behaviour behaviour;
    private final Map<Actor, Double> dangers = new HashMap<>();

    Options(World world, Actor self, List<Actor> enemies) {
        this.world = world;
        this.self = self;
        this.enemies = enemies;
        behaviour = world.module()
                .find(Kind.BEHAVIOUR, self.creature().behaviour())
                .orElseGet(() -> Schema.defaults(Behaviour.class));
    }

    List<Option> all() {
        return Stream.of(attacks(), actions(), spells(), items())
                .flatMap(options -> options)
                .filter(option -> option.score() > 0)
                .sorted(Comparator.comparingDouble(Option::score).reversed())
                .toList();
    }

    /** What some attacks of opportunity would cost it. */
    double risk(List<Actor> provoked) {
        return behaviour.caution()
                * provoked.stream()
                        .mapToDouble(foe -> dangers.computeIfAbsent(
                                foe,
                                unused -> Odds.choose(world, foe, foe.at(), self)
                                        .or(() -> foe.sheet().attacks().stream().findFirst())
                                        .map(with -> Estimate.of(
                                                        Odds.of(
                                                                world,
                                                                foe,
                                                                foe.at(),
                                                                Offence.Swing.single(with, Set.of()),
                                                                self),
                                                        self)
                                                / 2)
                                        .orElse(0.0)))
                        .sum();
    }

    /** Attacks from here, and moves that leave the action for a better one. Each step costs a little, so that it does not dither. */
    private Stream<Option> attacks() {
        if (!self.canAct() || !Turn.has(world, self, Cost.STANDARD)) {
            return Stream.empty();
        }
        List<Routes.Route> routes = Ways.safe(
                        world, self, Math.max(Turn.beforeAction(world, self), Turn.mayStep(world, self) ? 3 : 0))
                .all()
                .filter(route -> route.halves() == 0 || world.hasRoom(self, route.end()))
                .toList();
        return enemies.stream().flatMap(foe -> {
            int reach = Threats.reach(self) / Square.FEET;
            // A shot is weighed only from here, from a step away, and from the nearest square that has one.
            Stream<Routes.Route> near = routes.stream()
                    .filter(route ->
                            route.halves() <= 3 || self.areaAt(route.end()).stepsTo(foe.area()) <= reach);
            Stream<Routes.Route> firstShot = routes.stream()
                    .filter(route -> Odds.choose(world, self, route.end(), foe).isPresent())
                    .limit(1);
            return Stream.concat(near, firstShot)
                    .flatMap(route ->
                            Odds.choose(world, self, route.end(), foe).map(with -> attack(route, with, foe)).stream());
        });
    }

    private Option attack(Routes.Route route, Armament with, Actor foe) {
        Move move = new Move(self.id(), route.end());
        boolean step = route.halves() <= 3 && move.isStep(world);
        // After a step there is still time for a full attack. From here, the action that makes one is weighed by
        // itself.
        List<Offence.Swing> swings = step && Turn.has(world, self, Cost.FULL_ROUND)
                ? Offence.routine(self.sheet().atRest(), with)
                : List.of(Offence.Swing.single(with, Set.of()));
        double gain = Math.min(
                        swings.stream()
                                .mapToDouble(swing -> Estimate.of(Odds.of(world, self, route.end(), swing, foe), foe))
                                .sum(),
                        1.25 * foe.hitPoints() + 2)
                * (with.ranged() ? behaviour.ranged() : behaviour.melee());
        double risk = (step ? 0 : risk(Threats.along(world, self, route.steps())))
                + (with.ranged() && !self.sheet().atRest().wielding(with).flagged(Flag.NEVER_PROVOKES)
                        ? risk(Threats.at(world, self, route.end()))
                        : 0);
        return new Option(
                route.halves() == 0 ? new Attack(self.id(), foe.id()) : move,
                Math.max(gain / 10, gain - risk) * (1 - route.halves() / 100.0),
                false);
    }

    private Stream<Option> actions() {
        return self.sheet().actions().keySet().stream()
                .filter(ref -> Act.unavailable(world, self.id(), ref).isEmpty())
                .flatMap(ref -> {
                    Action action = world.module().find(Kind.ACTION, ref).orElseThrow();
                    Source source = Act.source(world, self, ref);
                    boolean brief = Act.cost(world, self, ref).compareTo(Cost.MOVE) >= 0;
                    boolean weapons = Effect.all(action.effects()).anyMatch(Effect.Attack.class::isInstance);
                    return aims(source, action)
                            .map(at -> new Act(self.id(), ref, at))
                            .filter(act -> act.refusal(world).isEmpty())
                            .map(act -> {
                                boolean shot = weapons
                                        && world.actorAt(act.aim())
                                                .filter(
                                                        foe -> action.aim().needsCreature()
                                                                && Effect.all(action.effects())
                                                                        .noneMatch(new Effect.Attack(
                                                                                Effect.Attack.Style.CHARGE)::equals))
                                                .flatMap(foe -> Odds.choose(world, self, self.at(), foe))
                                                .filter(Armament::ranged)
                                                .isPresent();
                                double gain = worth(
                                        source,
                                        action,
                                        act.aim(),
                                        shot
                                                ? behaviour.ranged()
                                                : weapons
                                                        ? behaviour.melee()
                                                        : action.manoeuvre()
                                                                ? behaviour.manoeuvres()
                                                                : behaviour.magic());
                                return new Option(
                                        act,
                                        gain
                                                - (brief && gain > 0
                                                        ? Math.min(gain / 2, risk(act.provoked(world)))
                                                        : risk(
                                                                shot
                                                                        ? Threats.at(world, self, self.at())
                                                                        : act.provoked(world))),
                                        brief);
                            });
                });
    }

    private Stream<Option> spells() {
        return self.creature().spells().stream()
                .filter(ref -> CastSpell.unavailable(world, self.id(), ref, Casting.PLAIN)
                        .isEmpty())
                .flatMap(ref -> {
                    Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
                    return (spell.choosesEnergy() ? DamageType.ENERGIES : List.of(DamageType.FIRE))
                            .stream()
                                    .map(energy -> Casting.PLAIN.with("energy", energy))
                                    .flatMap(how -> {
                                        Source source = CastSpell.source(world, self, ref, how);
                                        double kept = Math.max(
                                                        0.5,
                                                        CastSpell.defensiveChance(world, source, spell)
                                                                .orElse(1))
                                                * Math.pow(PATIENCE, spell.rounds());
                                        return aims(source, spell)
                                                .map(at -> new CastSpell(self.id(), ref, at, how))
                                                .filter(cast ->
                                                        cast.refusal(world).isEmpty())
                                                .map(cast -> new Option(
                                                        cast,
                                                        kept * worth(source, spell, cast.aim(), behaviour.magic()),
                                                        source.situation(world)
                                                                        .cost(spell.cost())
                                                                        .compareTo(Cost.SWIFT)
                                                                >= 0));
                                    });
                });
    }

    private Stream<Option> items() {
        return world.pack(self).stream()
                .map(Stack::item)
                .filter(ref -> UseItem.unavailable(world, self.id(), ref).isEmpty())
                .flatMap(ref -> {
                    Item held = world.module().find(Kind.ITEM, ref).orElseThrow();
                    Source source = UseItem.source(world, self, held);
                    Usable item = UseItem.power(world.module(), held).orElseThrow();
                    return aims(source, item)
                            .map(at -> new UseItem(self.id(), ref, at))
                            .filter(use -> use.refusal(world).isEmpty())
                            .map(use -> new Option(
                                    use,
                                    worth(source, item, use.aim(), behaviour.magic())
                                            - THRIFT
                                            - risk(Threats.at(world, self, self.at())),
                                    false));
                });
    }

    private Stream<Square> aims(Source source, Usable what) {
        Aim aim = Targeting.aim(world, source, what);
        int range = aim.needsCreature() ? Targeting.range(world, source, what) : Integer.MAX_VALUE;
        return !aim.isAimed()
                ? Stream.of(self.at())
                : world.actors().stream()
                        .filter(other -> other.isPresent()
                                && self.area().stepsTo(other.area()) * Square.FEET <= range
                                && (enemies.contains(other) || self.sidesWith(other)))
                        .map(other -> other.area().nearestTo(self.at()));
    }

    private double worth(Source source, Usable what, Square at, double taste) {
        List<Effect> effects = Targeting.effects(world, source, what);
        Targeting hit = Targeting.of(world, source, what, at);
        return worth(source, effects, hit.targets(), taste)
                + effects.stream()
                        .mapToDouble(effect -> placed(source, effect, hit.at(), taste))
                        .sum();
    }

    /** A summoned creature is worth some of its hit points; a zone, what it does to those who are there and in no zone yet. */
    private double placed(Source source, Effect effect, Square at, double taste) {
        if (effect instanceof Working.Summon summon) {
            return enemies.stream().noneMatch(foe -> foe.area().contains(at))
                    ? 0
                    : taste
                            * source.situation(world).value(summon.count(), source.level())
                            * world.module()
                                    .find(Kind.CREATURE, summon.creature())
                                    .map(creature -> new Sheet(world.module(), creature)
                                                    .hitPoints()
                                                    .total()
                                            / 2.0)
                                    .orElse(0.0);
        }
        if (!(effect instanceof Working.Conjure conjure)) {
            return 0;
        }
        Set<Square> squares = Zones.preview(world, self, conjure, at)
                .map(Zones.Spread::squares)
                .orElse(Set.of());
        return world.module()
                .find(Kind.ZONE, conjure.zone())
                .map(zone -> worth(
                        source,
                        zone.effects(),
                        world.standing().stream()
                                .filter(other -> squares.contains(other.at())
                                        && (zone.affects() == Aim.Affects.EVERYONE
                                                || self.opposes(other) == (zone.affects() == Aim.Affects.ENEMIES))
                                        && world.zones().stream()
                                                .noneMatch(
                                                        each -> each.squares().contains(other.at())))
                                .toList(),
                        taste))
                .orElse(0.0);
    }

    private double worth(Source source, List<Effect> effects, List<Actor> targets, double taste) {
        return targets.stream()
                .mapToDouble(target -> {
                    double harm = Estimate.of(world, source, effects, target);
                    return self.opposes(target)
                            ? target.isDown() ? 0 : harm * taste
                            : harm > 0
                                    ? -harm * FRIENDLY_FIRE
                                    : self.sidesWith(target) ? -harm * behaviour.support() : 0;
                })
                .sum();
    }
}
