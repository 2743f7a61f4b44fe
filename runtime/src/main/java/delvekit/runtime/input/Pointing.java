package delvekit.runtime.input;

import delvekit.model.content.ActionCost;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.module.WallKinds;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.GameTime;
import delvekit.model.query.Identification;
import delvekit.model.query.LootInReach;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.query.Vision;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.LookForLoot;
import delvekit.model.rules.command.Move;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.hud.CreatureTip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The natural thing to do where the player points or steps: work a door, fight an enemy, talk, loot, or else walk there. */
public final class Pointing {
    /** How near to a door's edge, in squares, the pointer counts as being on the door. */
    private static final double DOOR_GRIP = 0.28;

    /** In feet. */
    private static final int FURTHEST_THROUGH_DOORS = 1500;

    private final World world;
    private final Actor hero;

    public Pointing(World world, Actor hero) {
        this.world = world;
        this.hero = hero;
    }

    static Optional<Door> door(World world, double x, double y) {
        Spot spot = new Spot(x, y);
        return world.ground().placement().near(Area.of(spot.square(), 1)).stream()
                .filter(Door.class::isInstance)
                .map(Door.class::cast)
                .filter(door -> {
                    Spot foot = spot.nearestOn(door.from(), door.to());
                    return spot.distanceTo(foot) < DOOR_GRIP
                            && !foot.equals(door.from())
                            && !foot.equals(door.to())
                            && (world.battle().isPresent() || isKnown(world, door));
                })
                .min(Comparator.comparingDouble(door -> door.middle().distanceTo(spot)));
    }

    private static boolean isKnown(World world, Door door) {
        return world.site().sidesOf(door).stream().anyMatch(side -> Vision.isKnown(world, side));
    }

    /** Whether a click on its square means it. */
    static boolean isHandled(World world, MapObject thing) {
        return thing instanceof Chest
                || thing instanceof MapExit
                || (thing instanceof Lever lever && !lever.plate())
                || Interact.isUsableProp(thing)
                || (thing instanceof Trap
                        && !world.isHidden(thing)
                        && new Interact("", thing.id()).futility(world).isEmpty());
    }

    public ClickIntent at(double x, double y) {
        return door(world, x, y)
                .map(this::use)
                .orElseGet(() -> on(
                        world.ground()
                                .floorplan()
                                .squareOf(new Spot(x, y))
                                .filter(unused ->
                                        world.actorAt(Square.containing(x, y)).isEmpty())
                                .orElse(Square.containing(x, y)),
                        x - Math.floor(x) > 0.55 && y - Math.floor(y) > 0.55));
    }

    /** One step by key. Walking into a shut door opens it, and walking into a friend outside a fight changes places. */
    ClickIntent step(Square direction) {
        Square next = hero.at().plus(direction);
        Square front = hero.area()
                .nearestTo(hero.at()
                        .plus(
                                direction.x() * hero.area().width(),
                                direction.y() * hero.area().width()));
        Optional<Door> door = direction.x() != 0 && direction.y() != 0
                ? Optional.empty()
                : world.ground()
                        .door(Edge.between(front, front.plus(direction)))
                        .filter(found -> !world.isOpened(found));
        if (door.isPresent()) {
            return use(door.get());
        }
        Optional<Actor> ahead = world.actorAt(front.plus(direction));
        ClickIntent walk = walk(next);
        boolean swapping = world.battle().isEmpty()
                && ahead.filter(Actor::travelsWithParty).isPresent();
        boolean clear = ahead.isEmpty()
                && (!front.equals(hero.at())
                        || (walk.leadsOn()
                                && world.ground().placement().all(Trap.class).stream()
                                        .noneMatch(trap -> trap.area().contains(next) && !world.isHidden(trap))));
        ClickIntent intent = swapping || clear ? walk : on(front.plus(direction), false);
        // A step round a corner is welcome; a long way round a wall is not what the key meant.
        return intent.path().size() > 2 || !Sight.between(world.ground(), hero.at(), next)
                ? ClickIntent.refused(HudLabel.WAY_IS_BLOCKED)
                : intent;
    }

    /** @param isOnSack in a fight, the rest of a square with loot is for walking to */
    private ClickIntent on(Square square, boolean isOnSack) {
        if (!world.map().bounds().contains(square)) {
            return ClickIntent.NOTHING;
        }
        Actor other = world.actorAt(square)
                .filter(found -> (!found.equals(hero) || square.equals(hero.at())) && new Vision(world).shows(found))
                .orElse(null);
        if (other == null && world.battle().isEmpty() && !Vision.isKnown(world, square)) {
            ClickIntent walk = towards(square);
            return walk.leadsOn()
                    ? walk
                    : ClickIntent.refused(HudLabel.PARTY_KNOWS_NO_WAY_THERE).withTip(Text.NONE);
        }
        if (other == null
                && LootInReach.loose(world).stream().anyMatch(pile -> pile.at().equals(square))
                && (world.battle().isEmpty() || isOnSack)) {
            return rummage(square);
        }
        if (other == null) {
            Optional<MapObject> thing = ObjectIndex.of(world.module(), world.map()).near(Area.of(square, 1)).stream()
                    .filter(each -> MapGround.areaOf(world.module(), each).contains(square))
                    .filter(each -> isHandled(world, each))
                    .findFirst();
            return thing.map(found -> found instanceof MapExit exit
                            ? walk(square)
                                    .withTip(HudLabel.TO.with(
                                            exit.name().isBlank()
                                                    ? world.module().shownName(GameMap.class, exit.to())
                                                    : Text.of(exit.name())))
                            : use(found))
                    .orElseGet(() -> towards(square));
        }
        if (hero.opposes(other)) {
            return new WeaponTargeting(world, hero).best(other);
        }
        if (other.isDown() && world.battle().isPresent()) {
            ClickIntent walk = walk(square);
            return walk.withTip(Text.concat(CreatureTip.of(world, other), "\n", walk.tip()));
        }
        return other.travelsWithParty() || world.battle().isPresent()
                ? ClickIntent.NOTHING.withTip(CreatureTip.of(world, other))
                : use(other.placed());
    }

    /** Where shut doors are in the way, the party opens each that it can, with a key if it holds one, and walks on. */
    ClickIntent towards(Square square) {
        ClickIntent walk = walk(square);
        if (walk.leadsOn() || world.battle().isPresent() || world.ground().cost(square) == 0) {
            return walk;
        }
        List<Door> doors = world.map().all(Door.class).stream()
                .filter(door -> !world.isOpened(door)
                        && isKnown(world, door)
                        && new Interact(hero.id(), door.id()).futility(world).isEmpty())
                .toList();
        List<Square> way = doors.isEmpty()
                ? List.of()
                : Routes.search(
                                new MapGround(
                                        world.module(),
                                        world.map(),
                                        door -> world.isOpened(door) || doors.contains(door)),
                                Area.of(hero.at(), 1),
                                Routes.halves(FURTHEST_THROUGH_DOORS),
                                area -> 1,
                                square::equals)
                        .to(square)
                        .map(Routes.Route::steps)
                        .orElse(List.of());
        List<Command> commands = new ArrayList<>();
        Square standing = hero.at();
        for (int i = 0; i < way.size(); i++) {
            Square before = i == 0 ? hero.at() : way.get(i - 1);
            Square next = way.get(i);
            // A diagonal step may go through a wide door too.
            List<Door> crossed = Edge.within(
                            new LinkedHashSet<>(Area.spanning(before, next).squares()))
                    .stream()
                    .flatMap(edge -> world.ground().door(edge).stream())
                    .distinct()
                    .filter(door -> doors.contains(door) && !commands.contains(new Interact(hero.id(), door.id())))
                    .toList();
            for (Door door : crossed) {
                if (!before.equals(standing)) {
                    commands.add(new Move(hero.id(), before));
                    standing = before;
                }
                commands.add(new Interact(hero.id(), door.id()));
            }
        }
        return commands.isEmpty()
                ? walk
                : new ClickIntent(
                        Lists.plus(commands, new Move(hero.id(), square)),
                        Optional.empty(),
                        HudLabel.OPEN_THE_DOOR,
                        way,
                        List.of(),
                        List.of(),
                        Optional.empty());
    }

    private ClickIntent walk(Square square) {
        Move move = new Move(hero.id(), square);
        return move.refusal(world)
                .map(reason -> ClickIntent.refused(reason).withTip(Text.NONE))
                .orElseGet(() -> {
                    Routes.Route route = move.route(world).orElseThrow();
                    Text tip = world.battle().isEmpty()
                            ? journey(route)
                            : move.isStep(world)
                                    ? Text.concat(
                                            HudLabel.FIVE_FOOT_STEP,
                                            "\n",
                                            Threats.at(world, hero, hero.at()).isEmpty()
                                                    ? HudLabel.TAKES_NO_ACTION
                                                    : HudLabel.IT_PROVOKES_NOTHING)
                                    : Text.concat(
                                            HudLabel.FT.with(Routes.feet(route.halves())),
                                            ActionEconomy.has(world, hero, ActionCost.STANDARD)
                                                            && route.halves() > ActionEconomy.beforeAction(world, hero)
                                                    ? Text.concat("\n", HudLabel.ALSO_USES_STANDARD_ACTION)
                                                    : Text.NONE);
                    return ClickIntent.NOTHING.withTip(tip).after(world, hero, route);
                });
    }

    /** The nearest place from which something could be done, with the standard action still to spend. */
    Optional<Routes.Route> approach(Predicate<Square> goal) {
        return Stream.concat(Stream.of(hero.at()), Square.STEPS.stream().map(hero.at()::plus))
                .filter(goal)
                .flatMap(square -> square.equals(hero.at())
                        ? Stream.of(new Routes.Route(square, 0, null))
                        : Stream.of(new Move(hero.id(), square))
                                .filter(move -> move.isStep(world)
                                        && move.refusal(world).isEmpty())
                                .flatMap(move -> move.route(world).stream()))
                .findFirst()
                .or(() -> Pathfinding.to(world, hero, ActionEconomy.beforeAction(world, hero), goal));
    }

    private Text journey(Routes.Route route) {
        long minutes = route.steps().stream()
                .mapToLong(step -> GameTime.minutesOver(world, step))
                .sum();
        return minutes == 0 ? Text.NONE : HudLabel.H_MIN.with(minutes / 60, minutes % 60);
    }

    ClickIntent rummage(Square at) {
        return Pathfinding.to(
                        world,
                        hero,
                        world.battle().isPresent()
                                ? ActionEconomy.beforeAction(world, hero)
                                : ActionEconomy.movement(world, hero),
                        square -> world.touches(hero.areaAt(square), Area.of(at, 1)))
                .map(route -> ClickIntent.of(
                                new LookForLoot(hero.id()),
                                Text.concat(
                                        HudLabel.LOOT,
                                        "\n",
                                        LootInReach.items(LootInReach.loose(world).stream()
                                                        .filter(pile ->
                                                                pile.at().equals(at))
                                                        .toList())
                                                .stream()
                                                .limit(6)
                                                .map(stack -> Identification.name(world, stack.item()))
                                                .collect(Text.joining(", "))),
                                List.of(),
                                List.of())
                        .after(world, hero, route))
                .orElse(ClickIntent.refused(HudLabel.CANNOT_GET_THERE.with(hero.name())));
    }

    ClickIntent use(MapObject thing) {
        Interact interact = new Interact(hero.id(), thing.id());
        Text tip = thing instanceof Door door
                ? !door.isPlain()
                        ? (world.isOpened(door) ? HudLabel.SHUT_NAMED : HudLabel.OPEN_NAMED)
                                .with(Text.of(new WallKinds(world.module()).nameOf(door)))
                        : world.isOpened(thing) ? HudLabel.SHUT_THE_DOOR : HudLabel.OPEN_THE_DOOR
                : thing instanceof Chest chest
                        ? HudLabel.OPEN_THE.with(chest.name())
                        : thing instanceof PlacedProp prop
                                ? HudLabel.USE.with(world.module().shownName(Prop.class, prop.prop()))
                                : thing instanceof Trap trap
                                        ? HudLabel.DISARM_DIFFICULTY.with(trap.name(), trap.disarm())
                                        : world.actor(thing.id())
                                                .map(other -> HudLabel.TALK_TO.with(other.name()))
                                                .orElse(HudLabel.PULL_THE_LEVER);
        return interact.futility(world)
                .map(ClickIntent::refused)
                .orElseGet(() -> Pathfinding.to(
                                world,
                                hero,
                                ActionEconomy.movement(world, hero),
                                square -> interact.reachesFrom(world, square))
                        .map(route -> ClickIntent.of(interact, tip, List.of(), List.of())
                                .after(world, hero, route))
                        .orElse(ClickIntent.refused(HudLabel.CANNOT_GET_THERE_PAST_DOOR.with(hero.name()))));
    }
}
