package delvekit.runtime.game;

import delvekit.model.content.Action;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Cost;
import delvekit.model.content.Device;
import delvekit.model.content.Flag;
import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Prop;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.Placement;
import delvekit.model.rules.Act;
import delvekit.model.rules.ActionRules;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.Command;
import delvekit.model.rules.GameTime;
import delvekit.model.rules.Interact;
import delvekit.model.rules.Loot;
import delvekit.model.rules.Lore;
import delvekit.model.rules.Move;
import delvekit.model.rules.Odds;
import delvekit.model.rules.Rummage;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Vision;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.sheet.Armament;
import delvekit.model.sheet.Offence;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Refusal;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.runtime.hud.Roster;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The natural thing to do where the player points or steps: work a door, fight an enemy, talk, loot, or else walk there. */
final class Pointing {
    /** How near to a door's edge, in squares, the pointer counts as being on the door. */
    private static final double DOOR_GRIP = 0.28;

    /** In feet. */
    private static final int BEYOND_A_DOOR = 40;

    private final World world;
    private final Actor hero;

    Pointing(World world, Actor hero) {
        this.world = world;
        this.hero = hero;
    }

    static Optional<Thing.Door> door(World world, double x, double y) {
        Edge edge = Edge.nearest(x, y);
        return world.ground()
                .door(edge)
                .filter(door -> Vision.isKnown(world, door.at())
                        || Vision.isKnown(world, edge.across())
                        || world.battle().isPresent())
                .filter(door -> Math.abs(edge.isLevel() ? y - edge.middleY() : x - edge.middleX()) < DOOR_GRIP);
    }

    /** Whether a click on its square means it. */
    static boolean isHandled(World world, Thing thing) {
        return thing instanceof Thing.Chest
                || thing instanceof Thing.Exit
                || thing instanceof Device.Lever
                || (thing instanceof Thing.Scenery && Interact.answers(thing, Hook.Occasion.USED))
                || (thing instanceof Device.Trap
                        && !world.isHidden(thing)
                        && new Interact("", thing.id()).futility(world).isEmpty());
    }

    Intent at(double x, double y) {
        return door(world, x, y)
                .map(this::use)
                .orElseGet(() -> on(Square.containing(x, y), x - Math.floor(x) > 0.55 && y - Math.floor(y) > 0.55));
    }

    /** One step by key. Walking into a shut door opens it, and walking into a friend outside a fight changes places. */
    Intent step(Square direction) {
        Square next = hero.at().plus(direction);
        Square front = hero.area()
                .nearestTo(hero.at()
                        .plus(
                                direction.x() * hero.area().width(),
                                direction.y() * hero.area().width()));
        Optional<Thing.Door> door = direction.x() != 0 && direction.y() != 0
                ? Optional.empty()
                : world.ground()
                        .door(Edge.between(front, front.plus(direction)))
                        .filter(found -> !world.isOpened(found));
        if (door.isPresent()) {
            return use(door.get());
        }
        Optional<Actor> ahead = world.actorAt(front.plus(direction));
        Intent walk = walk(next);
        boolean swapping =
                world.battle().isEmpty() && ahead.filter(Actor::isHero).isPresent();
        boolean clear = ahead.isEmpty()
                && (!front.equals(hero.at())
                        || (walk.leadsOn()
                                && world.ground().placement().all(Device.Trap.class).stream()
                                        .noneMatch(trap -> trap.area().contains(next) && !world.isHidden(trap))));
        Intent intent = swapping || clear ? walk : on(front.plus(direction), false);
        // A step round a corner is welcome; a long way round a wall is not what the key meant.
        return intent.path().size() > 2 || !Sight.between(world.ground(), hero.at(), next)
                ? Intent.refused(HudLabel.WAY_IS_BLOCKED)
                : intent;
    }

    /** @param isOnSack in a fight, the rest of a square with loot is for walking to */
    private Intent on(Square square, boolean isOnSack) {
        if (!world.map().bounds().contains(square)) {
            return Intent.NOTHING;
        }
        Actor other = world.actorAt(square)
                .filter(found -> (!found.equals(hero) || square.equals(hero.at())) && new Vision(world).shows(found))
                .orElse(null);
        if (other == null && world.battle().isEmpty() && !Vision.isKnown(world, square)) {
            Intent walk = walk(square);
            return walk.leadsOn()
                    ? walk
                    : Intent.refused(HudLabel.PARTY_KNOWS_NO_WAY_THERE).withTip(Text.NONE);
        }
        if (other == null
                && Loot.loose(world).stream().anyMatch(pile -> pile.at().equals(square))
                && (world.battle().isEmpty() || isOnSack)) {
            return rummage(square);
        }
        if (other == null) {
            Optional<Thing> thing = Placement.of(world.module(), world.map()).near(Area.of(square, 1)).stream()
                    .filter(each -> MapGround.areaOf(world.module(), each).contains(square))
                    .filter(each -> isHandled(world, each))
                    .findFirst();
            return thing.map(found -> found instanceof Thing.Exit exit
                            ? walk(square)
                                    .withTip(HudLabel.TO.with(
                                            exit.name().isBlank()
                                                    ? world.module().shownName(GameMap.class, exit.to())
                                                    : Text.of(exit.name())))
                            : use(found))
                    .orElseGet(() -> towards(square));
        }
        if (hero.opposes(other)) {
            return attack(other);
        }
        if (other.isDown() && world.battle().isPresent()) {
            Intent walk = walk(square);
            return walk.withTip(Text.concat(Roster.describe(world, other), "\n", walk.tip()));
        }
        return other.isHero() || world.battle().isPresent()
                ? Intent.NOTHING.withTip(Roster.describe(world, other))
                : use(other.placed());
    }

    /** Where a shut door near the square is in the way, the party goes and opens that. */
    private Intent towards(Square square) {
        Intent walk = walk(square);
        return walk.leadsOn() || world.battle().isPresent() || world.ground().cost(square) == 0
                ? walk
                : world.map().all(Thing.Door.class).stream()
                        .filter(door -> !world.isOpened(door) && door.at().feetTo(square) <= BEYOND_A_DOOR)
                        .sorted(Comparator.comparingInt(door -> door.at().feetTo(square)))
                        .limit(2)
                        .map(this::use)
                        .filter(Intent::leadsOn)
                        .findFirst()
                        .orElse(walk);
    }

    private Intent walk(Square square) {
        Move move = new Move(hero.id(), square);
        return move.refusal(world)
                .map(reason -> Intent.refused(reason).withTip(Text.NONE))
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
                                            Turn.has(world, hero, Cost.STANDARD)
                                                            && route.halves() > Turn.beforeAction(world, hero)
                                                    ? Text.concat("\n", HudLabel.ALSO_USES_STANDARD_ACTION)
                                                    : Text.NONE);
                    return Intent.NOTHING.withTip(tip).after(world, hero, route);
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
                .or(() -> Ways.to(world, hero, Turn.beforeAction(world, hero), goal));
    }

    /** A full attack wherever there is time for one and it has more than one blow. */
    Intent attack(Actor foe) {
        Attack attack = new Attack(hero.id(), foe.id());
        Text about = Text.concat(Roster.describe(world, foe), "\n");
        Optional<Routes.Route> route = Turn.has(world, hero, Cost.STANDARD) && hero.opposes(foe) && hero.canAct()
                ? approach(square -> Odds.choose(world, hero, square, foe).isPresent())
                : Optional.empty();
        return route.map(way -> {
                    Armament with = Odds.choose(world, hero, way.end(), foe).orElseThrow();
                    List<Offence.Swing> routine = Offence.routine(hero.sheet().atRest(), with);
                    boolean still = way.halves() == 0 || new Move(hero.id(), way.end()).isStep(world);
                    Optional<Ref<Action>> full = hero.sheet().actions().keySet().stream()
                            .filter(ref -> routine.size() > 1
                                    && world.module()
                                            .find(Kind.ACTION, ref)
                                            .filter(Action::isFullAttack)
                                            .isPresent()
                                    && ActionRules.unavailable(world, hero.id(), ref)
                                            .isEmpty()
                                    && (still || ActionRules.cost(world, hero, ref) != Cost.FULL_ROUND))
                            .findFirst();
                    List<Odds> odds = (full.isPresent() ? routine : List.of(Offence.Swing.single(with, Set.of())))
                            .stream()
                                    .map(swing -> Odds.of(world, hero, way.end(), swing, foe))
                                    .toList();
                    boolean open = with.ranged() && !odds.get(0).attacker().flagged(Flag.NEVER_PROVOKES);
                    Text tip = full.isPresent()
                            ? HudLabel.FULL_ATTACK_TO_HIT.with(
                                    about,
                                    with.name(),
                                    odds.stream()
                                            .map(each -> Text.concat(Math.round(100 * each.chance()), "%"))
                                            .collect(Text.joining(" / ")),
                                    Text.concat(
                                            edge(odds.get(0)),
                                            Intent.provoking(
                                                    HudLabel.SHOOTING,
                                                    open ? Threats.at(world, hero, way.end()) : List.of())))
                            : HudLabel.TO_HIT.with(
                                    Text.concat(about, with.name()),
                                    odds.stream()
                                            .map(each -> Text.concat(Math.round(100 * each.chance()), "%"))
                                            .collect(Text.joining(" / ")),
                                    Text.concat(
                                            edge(odds.get(0)),
                                            Intent.provoking(
                                                    HudLabel.SHOOTING,
                                                    open ? Threats.at(world, hero, way.end()) : List.of())));
                    return Intent.of(
                                    full.<Command>map(ref -> new Act(
                                                    hero.id(), ref, foe.area().nearestTo(way.end())))
                                            .orElse(attack),
                                    tip,
                                    List.of(),
                                    List.of(foe))
                            .after(world, hero, way);
                })
                .orElseGet(() -> {
                    Text reason = attack.refusal(world).orElse(Refusal.NO_WAY_THERE);
                    return Intent.refused(reason).withTip(Text.concat(about, reason));
                });
    }

    private static Text edge(Odds odds) {
        Text notes = Stream.of(
                        odds.attacker().in(Circumstance.FLANKING) ? HudLabel.FLANKING : Text.NONE,
                        odds.defender().in(Circumstance.OFF_GUARD) ? HudLabel.OFF_GUARD : Text.NONE,
                        odds.armorClass().terms().stream()
                                        .anyMatch(term -> term.label().equals(SumTerm.COVER))
                                ? HudLabel.BEHIND_COVER
                                : Text.NONE,
                        odds.concealment() > 0 ? HudLabel.PERCENT_CONCEALED.with(odds.concealment()) : Text.NONE)
                .filter(note -> !note.isEmpty())
                .collect(Text.joining(", "));
        return notes.isEmpty() ? Text.NONE : Text.concat(" (", notes, ")");
    }

    private Text journey(Routes.Route route) {
        long minutes = route.steps().stream()
                .mapToLong(step -> GameTime.minutesOver(world, step))
                .sum();
        return minutes == 0 ? Text.NONE : HudLabel.H_MIN.with(minutes / 60, minutes % 60);
    }

    Intent rummage(Square at) {
        return Ways.to(
                        world,
                        hero,
                        world.battle().isPresent() ? Turn.beforeAction(world, hero) : Turn.movement(world, hero),
                        square -> world.touches(hero.areaAt(square), Area.of(at, 1)))
                .map(route -> Intent.of(
                                new Rummage(hero.id()),
                                Text.concat(
                                        HudLabel.LOOT,
                                        "\n",
                                        Loot.items(Loot.loose(world).stream()
                                                        .filter(pile ->
                                                                pile.at().equals(at))
                                                        .toList())
                                                .stream()
                                                .limit(6)
                                                .map(stack -> Lore.name(world, stack.item()))
                                                .collect(Text.joining(", "))),
                                List.of(),
                                List.of())
                        .after(world, hero, route))
                .orElse(Intent.refused(HudLabel.CANNOT_GET_THERE.with(hero.name())));
    }

    Intent use(Thing thing) {
        Interact interact = new Interact(hero.id(), thing.id());
        Text tip = thing instanceof Thing.Door
                ? world.isOpened(thing) ? HudLabel.SHUT_THE_DOOR : HudLabel.OPEN_THE_DOOR
                : thing instanceof Thing.Chest chest
                        ? HudLabel.OPEN_THE.with(chest.name())
                        : thing instanceof Thing.Scenery prop
                                ? HudLabel.USE.with(world.module().shownName(Prop.class, prop.prop()))
                                : thing instanceof Device.Trap trap
                                        ? HudLabel.DISARM_DIFFICULTY.with(trap.name(), trap.disarm())
                                        : world.actor(thing.id())
                                                .map(other -> HudLabel.TALK_TO.with(other.name()))
                                                .orElse(HudLabel.PULL_THE_LEVER);
        return interact.futility(world)
                .map(Intent::refused)
                .orElseGet(() -> Ways.to(
                                world, hero, Turn.movement(world, hero), square -> interact.reachesFrom(world, square))
                        .map(route ->
                                Intent.of(interact, tip, List.of(), List.of()).after(world, hero, route))
                        .orElse(Intent.refused(HudLabel.CANNOT_GET_THERE_PAST_DOOR.with(hero.name()))));
    }
}
