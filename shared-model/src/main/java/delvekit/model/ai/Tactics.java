package delvekit.model.ai;

import delvekit.model.content.Spell;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.EndTurn;
import delvekit.model.rules.Move;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Ways;
import delvekit.model.rules.Weapons;
import delvekit.model.rules.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the next command for whoever's turn it is: the most harmful thing that it can do, or a move towards one. */
public final class Tactics {
    private static final int FURTHEST_CHASE = 300;
    /** Hurting a friend counts this many times over. */
    private static final double FRIENDLY_FIRE = 2;

    private record Option(Command command, double score) {}

    private final World world;
    private final Actor self;
    private final List<Actor> enemies;

    private Tactics(World world, Actor self) {
        this.world = world;
        this.self = self;
        List<String> fighting = world.battle().orElseThrow().actors();
        this.enemies = world.standing().stream()
                .filter(other -> self.opposes(other) && fighting.contains(other.id()))
                .toList();
    }

    /** Needs a fight under way. The command is always one that the rules accept. */
    public static Command next(World world) {
        Tactics tactics = new Tactics(world, world.current().orElseThrow());
        return tactics.act().or(tactics::approach).orElse(new EndTurn(tactics.self.id()));
    }

    private Optional<Command> act() {
        if (!Turn.hasAction(world, self)) {
            return Optional.empty();
        }
        return Stream.concat(attacks(), spells())
                .filter(option -> option.score() > 0)
                .sorted(Comparator.comparingDouble(Option::score).reversed())
                .map(Option::command)
                .filter(command -> command.refusal(world).isEmpty())
                .findFirst();
    }

    /** Attacks from here, and moves that leave the action for a better one. Each step costs a little, so that it does not dither. */
    private Stream<Option> attacks() {
        return Ways.safe(world, self, Turn.beforeAction(world, self))
                .all()
                .filter(route -> route.halves() == 0 || world.hasRoom(self, route.end()))
                .flatMap(route -> enemies.stream()
                        .map(foe -> new Option(
                                route.halves() == 0
                                        ? new Attack(self.id(), foe.id())
                                        : new Move(self.id(), route.end()),
                                attackScore(route.end(), foe) * (1 - route.halves() / 1000.0))));
    }

    private double attackScore(Square from, Actor foe) {
        return Weapons.choose(world, self, from, foe)
                .map(attack -> {
                    int damage = Math.max(
                            1,
                            Targeting.average(self, attack.weapon().damage())
                                    + self.sheet()
                                            .damageBonus(attack.weapon(), false)
                                            .total());
                    return Weapons.chanceToHit(world, self, from, attack.weapon(), foe)
                            * damage
                            * (damage >= foe.hitPoints() ? 1.25 : 1);
                })
                .orElse(0.0);
    }

    private Stream<Option> spells() {
        return self.creature().spells().stream()
                .filter(ref -> CastSpell.unavailable(world, self.id(), ref).isEmpty())
                .flatMap(ref -> {
                    Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
                    return world.actors().stream()
                            .filter(other -> enemies.contains(other) || other.side() == self.side())
                            .map(other -> new Option(
                                    new CastSpell(self.id(), ref, other.at()),
                                    Targeting.of(world, self, spell, other.at()).targets().stream()
                                            .mapToDouble(target -> spellScore(spell, target))
                                            .sum()));
                });
    }

    private double spellScore(Spell spell, Actor target) {
        double harm = Estimate.of(world, self, spell, target);
        return self.opposes(target) ? harm : -harm * (harm > 0 ? FRIENDLY_FIRE : 1);
    }

    /** With nothing to hit this turn, it walks as far as it can towards the nearest enemy. */
    private Optional<Command> approach() {
        if (!Turn.hasAction(world, self)) {
            return Optional.empty();
        }
        Routes reachable = Ways.safe(world, self, Turn.movement(world, self));
        return Ways.to(
                        world,
                        self,
                        Routes.halves(FURTHEST_CHASE),
                        square -> enemies.stream().anyMatch(foe -> world.touches(self.areaAt(square), foe.area())))
                .flatMap(route -> route.steps().stream()
                        .filter(square -> reachable.to(square).isPresent() && world.hasRoom(self, square))
                        .reduce((near, far) -> far))
                .or(() -> reachable
                        .all()
                        .map(Routes.Route::end)
                        .filter(square -> gap(square) < gap(self.at()) && world.hasRoom(self, square))
                        .min(Comparator.comparingInt(this::gap)))
                .map(square -> new Move(self.id(), square));
    }

    private int gap(Square from) {
        return enemies.stream()
                .mapToInt(foe -> self.areaAt(from).feetTo(foe.area()))
                .min()
                .orElse(0);
    }
}
