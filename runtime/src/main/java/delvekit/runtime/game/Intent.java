package delvekit.runtime.game;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Creature;
import delvekit.model.content.GameMap;
import delvekit.model.content.Spell;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Interact;
import delvekit.model.rules.Move;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Ways;
import delvekit.model.rules.Weapons;
import delvekit.model.rules.World;
import delvekit.runtime.hud.Roster;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a click on a square would do. The same value draws the preview and is then carried out.
 *
 * @param commands none, when there is nothing to do or it is refused
 * @param path the squares that would be walked
 * @param area the squares that a spell would cover
 */
record Intent(
        List<Command> commands,
        Optional<String> refusal,
        String tip,
        List<Square> path,
        List<Square> area,
        List<Actor> targets) {
    static final Intent NOTHING = new Intent(List.of(), Optional.empty(), "", List.of(), List.of(), List.of());
    /** How near to a door's edge, in squares, the pointer counts as being on the door. */
    private static final double DOOR_GRIP = 0.28;

    private static Intent refused(String reason) {
        return new Intent(List.of(), Optional.of(reason), reason, List.of(), List.of(), List.of());
    }

    private Intent withTip(String text) {
        return new Intent(commands, refusal, text, path, area, targets);
    }

    static Intent cast(World world, Actor caster, Ref<Spell> ref, Square aim) {
        CastSpell cast = new CastSpell(caster.id(), ref, aim);
        return cast.refusal(world).map(Intent::refused).orElseGet(() -> {
            Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
            Targeting hit = Targeting.of(world, caster, spell, aim);
            List<Actor> targets = hit.targets().stream().distinct().toList();
            long enemies = targets.stream().filter(caster::opposes).count();
            String names = targets.isEmpty()
                    ? "Nobody is in the area."
                    : Stream.concat(
                                    enemies > 1 ? Stream.of(enemies + " enemies") : Stream.empty(),
                                    targets.stream()
                                            .filter(target -> enemies == 1 || !caster.opposes(target))
                                            .map(Actor::name))
                            .collect(joining(", "));
            return new Intent(
                    List.of(cast), Optional.empty(), spell.name() + "\n" + names, List.of(), hit.squares(), targets);
        });
    }

    /** The natural thing to do at a point: work a door, fight an enemy, talk, loot, or else walk there. */
    static Intent at(World world, Actor hero, double x, double y) {
        Edge edge = Edge.nearest(x, y);
        return world.ground()
                .door(edge)
                .filter(door -> Math.abs(edge.isLevel() ? y - edge.middleY() : x - edge.middleX()) < DOOR_GRIP)
                .map(door -> use(world, hero, door))
                .orElseGet(() -> on(world, hero, Square.containing(x, y)));
    }

    /** One step by key. Walking into a shut door opens it, and walking into a friend outside a fight changes places. */
    static Intent step(World world, Actor hero, Square direction) {
        Square next = hero.at().plus(direction);
        Optional<Thing.Door> door = direction.x() != 0 && direction.y() != 0
                ? Optional.empty()
                : world.ground().door(Edge.between(hero.at(), next)).filter(found -> !world.isOpened(found));
        if (door.isPresent()) {
            return use(world, hero, door.get());
        }
        Intent intent = world.battle().isEmpty()
                        && world.actorAt(next).filter(Actor::isHero).isPresent()
                ? walk(world, hero, next)
                : on(world, hero, next);
        // A step round a corner is welcome; a long way round a wall is not what the key meant.
        return intent.path().size() > 2 || !Sight.between(world.ground(), hero.at(), next)
                ? refused("The way is blocked.")
                : intent;
    }

    static Intent on(World world, Actor hero, Square square) {
        if (!world.map().bounds().contains(square)) {
            return NOTHING;
        }
        Actor other = world.actorAt(square).orElse(null);
        if (other == null) {
            Optional<Thing> thing = world.map().things().stream()
                    .filter(each ->
                            each.at().equals(square) && (each instanceof Thing.Chest || each instanceof Thing.Exit))
                    .findFirst();
            return thing.map(found -> found instanceof Thing.Exit exit
                            ? walk(world, hero, square)
                                    .withTip("To " + world.module().of(GameMap.class, exit.to()))
                            : use(world, hero, found))
                    .orElseGet(() -> walk(world, hero, square));
        }
        if (hero.opposes(other)) {
            return attack(world, hero, other);
        }
        return other.isHero() ? NOTHING.withTip(Roster.describe(world, other)) : use(world, hero, other.figure());
    }

    private static Intent walk(World world, Actor hero, Square square) {
        Move move = new Move(hero.id(), square);
        return move.refusal(world).map(reason -> refused(reason).withTip("")).orElseGet(() -> {
            Routes.Route route = move.route(world).orElseThrow();
            String tip = world.battle().isEmpty()
                    ? ""
                    : Routes.feet(route.halves()) + " ft"
                            + (Turn.hasAction(world, hero) && route.halves() > Turn.beforeAction(world, hero)
                                    ? "\nThis also uses the action."
                                    : "");
            return new Intent(List.of(move), Optional.empty(), tip, route.steps(), List.of(), List.of());
        });
    }

    static Intent attack(World world, Actor hero, Actor foe) {
        Attack attack = new Attack(hero.id(), foe.id());
        String about = Roster.describe(world, foe) + "\n";
        Optional<Routes.Route> route = Turn.hasAction(world, hero) && hero.opposes(foe)
                ? Ways.to(
                        world,
                        hero,
                        Turn.beforeAction(world, hero),
                        square -> Weapons.choose(world, hero, square, foe).isPresent())
                : Optional.empty();
        return route.map(way -> {
                    Creature.NaturalAttack with =
                            Weapons.choose(world, hero, way.end(), foe).orElseThrow();
                    return after(
                            hero,
                            way,
                            attack,
                            about + with.name() + ": "
                                    + Math.round(100 * Weapons.chanceToHit(world, hero, way.end(), with.weapon(), foe))
                                    + "% to hit",
                            List.of(foe));
                })
                .orElseGet(() -> {
                    String reason = attack.refusal(world).orElse("There is no way there.");
                    return refused(reason).withTip(about + reason);
                });
    }

    static Intent use(World world, Actor hero, Thing thing) {
        Interact interact = new Interact(hero.id(), thing.id());
        String tip = thing instanceof Thing.Door
                ? world.isOpened(thing) ? "Shut the door" : "Open the door"
                : world.actor(thing.id())
                        .map(other -> "Talk to " + other.name())
                        .orElse("Open the chest");
        return interact.futility(world)
                .map(Intent::refused)
                .orElseGet(() -> Ways.to(
                                world, hero, Turn.movement(world, hero), square -> interact.reachesFrom(world, square))
                        .map(route -> after(hero, route, interact, tip, List.of()))
                        .orElse(refused(hero.name() + " cannot get there. Is a shut door in the way?")));
    }

    private static Intent after(Actor hero, Routes.Route route, Command command, String tip, List<Actor> targets) {
        return new Intent(
                route.halves() == 0 ? List.of(command) : List.of(new Move(hero.id(), route.end()), command),
                Optional.empty(),
                tip,
                route.steps(),
                List.of(),
                targets);
    }
}
