package delvekit.editor.map.generate;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Arranges the props of one purpose in a room: a centrepiece, rows that face it, tables with seats, things along the walls, and clutter. */
public final class Furnisher {
    private static final Set<Prop.Haunt> CENTRED =
            Set.of(Prop.Haunt.CAMP, Prop.Haunt.VILLAGE_GREEN, Prop.Haunt.SHIP, Prop.Haunt.MINE);
    private static final double WALL = 0.1;

    private record Choice(Ref<Prop> ref, Prop prop) {}

    /** A place on a wall, and the way into the room from there. */
    private record Berth(Spot foot, double inward) {}

    private final Random random;
    private final Prop.Haunt purpose;
    private final List<Choice> choices;
    private final List<Square> squares;
    private final RoomSpace space;
    private final Spot middle;
    private final List<Berth> berths;
    private final List<PlacedProp> placed = new ArrayList<>();
    /** In degrees: how the room stands, or once there is a centrepiece, how that does. */
    private double facing;

    private Furnisher(GameModule module, GameMap map, Set<Square> room, Prop.Haunt purpose, String seed) {
        this.purpose = purpose;
        random = new Random(Ids.hash(0, seed));
        choices = module.all(Kind.PROP).entrySet().stream()
                .filter(each -> each.getValue().haunts().contains(purpose))
                .map(each -> new Choice(each.getKey(), each.getValue()))
                .toList();
        squares = List.copyOf(room);
        space = new RoomSpace(module, map, room);
        middle = new Spot(
                squares.stream().mapToDouble(Square::x).average().orElseThrow() + 0.5,
                squares.stream().mapToDouble(Square::y).average().orElseThrow() + 0.5);
        berths = squares.stream()
                .flatMap(square -> Square.SIDES.stream()
                        .filter(side -> !room.contains(square.plus(side)))
                        .map(side -> berth(space.ground(), square, side)))
                .toList();
        facing = berths.stream()
                .map(berth -> Math.floorMod(Math.round(Math.toDegrees(berth.inward())), 90))
                .collect(Collectors.groupingBy(angle -> angle, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(each -> each.getValue() * 3 > berths.size())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(0);
    }

    /** @param room not empty */
    public static List<PlacedProp> furnish(
            GameModule module, GameMap map, Set<Square> room, Prop.Haunt purpose, String seed) {
        Furnisher furnisher = new Furnisher(module, map, room, purpose, seed);
        furnisher.centrepiece();
        furnisher.rows();
        furnisher.tables();
        furnisher.walls();
        furnisher.clutter();
        return furnisher.placed;
    }

    private static Berth berth(MapGround ground, Square square, Square side) {
        Edge edge = Edge.between(square, square.plus(side));
        Spot anchor = ground.floorplan().anchor(square);
        Spot near = Spot.of(square);
        return ground.floorplan().clustersNear(Area.of(square, 1)).stream()
                .filter(unused -> ground.floorplan().barrier(edge) != null)
                .flatMap(cluster -> cluster.wholeWalls().stream())
                .flatMap(run -> Segment.along(run.line()).stream())
                .min(Comparator.comparingDouble(wall -> wall.distanceTo(edge.middle()) + wall.distanceTo(near) / 10))
                .map(wall -> new Berth(
                        near.nearestOn(wall.from(), wall.to()),
                        wall.angle() + Math.signum(anchor.sideOf(wall.from(), wall.to())) * Math.PI / 2))
                .orElseGet(() -> new Berth(edge.middle(), Math.atan2(-side.y(), -side.x())));
    }

    private <T> List<T> shuffled(List<T> all) {
        return Lists.<T>changed(all, list -> Collections.shuffle(list, random));
    }

    private List<Choice> standing(Prop.Stands stands) {
        return shuffled(Lists.without(choices, choice -> choice.prop().stands() != stands));
    }

    private PlacedProp laid(Choice choice, Spot centre, double degrees) {
        return PlacedProp.of(Ids.derive(Long.toString(random.nextLong())), Square.ZERO, choice.ref(), 0)
                .laid(choice.prop(), centre, degrees);
    }

    /** What is square to the grid keeps to its squares where it can. */
    private Optional<PlacedProp> put(Choice choice, Spot centre, double degrees) {
        return put(choice, centre, degrees, 1);
    }

    /** @param give how far it may be moved to keep to squares */
    private Optional<PlacedProp> put(Choice choice, Spot centre, double degrees, double give) {
        PlacedProp free = laid(choice, centre, degrees);
        Optional<PlacedProp> fitted = (free.angle() % 90 == 0
                                && Math.abs(free.angle() % 180 == 0 ? free.y() : free.x()) <= give
                        ? Stream.of(free.withX(0).withY(0), free)
                        : Stream.of(free))
                .filter(each -> space.admit(each, choice.prop()))
                .findFirst();
        fitted.ifPresent(placed::add);
        return fitted;
    }

    private Optional<PlacedProp> put(Choice choice, Berth berth) {
        return put(
                choice,
                berth.foot().moved(berth.inward(), choice.prop().height() / 2.0 + WALL),
                Math.toDegrees(berth.inward()) - 90,
                2 * WALL);
    }

    /** Across the room and along it, as it faces. */
    private Spot at(Spot from, double across, double along, double degrees) {
        return from.plus(new Spot(across, along)).turnedAbout(from, Math.toRadians(degrees));
    }

    /** In the middle of the wall that is furthest from the door. */
    private void centrepiece() {
        Spot door = space.ways().stream().findFirst().map(Spot::of).orElse(middle.plus(new Spot(0, 1)));
        List<Berth> best = berths.stream()
                .sorted(Comparator.comparingDouble(berth ->
                        Math.abs(middle.sideOf(berth.foot(), berth.foot().moved(berth.inward(), 1)))
                                - 2 * Math.cos(berth.inward() - middle.angleTo(door))))
                .toList();
        for (Choice choice : standing(Prop.Stands.AS_THE_CENTREPIECE)) {
            Optional<PlacedProp> done =
                    CENTRED.contains(purpose) || choice.prop().flat()
                            ? put(choice, middle, facing)
                            : best.stream()
                                    .map(berth -> put(choice, berth))
                                    .filter(Optional::isPresent)
                                    .findFirst()
                                    .flatMap(found -> found);
            if (done.isPresent()) {
                facing = Math.round(done.get().angle() / 90 - facing / 90) * 90 + facing;
                return;
            }
        }
    }

    /** On both sides of an aisle. */
    private void rows() {
        standing(Prop.Stands.IN_ROWS).stream().findFirst().ifPresent(choice -> {
            int width = choice.prop().width();
            int height = choice.prop().height();
            double reach = Math.sqrt(squares.size());
            double aisle = facing % 90 != 0
                    ? 0.7
                    : 0.5
                            + Math.abs(Math.IEEEremainder(
                                    Math.round(facing / 90) % 2 == 0 ? middle.x() - 0.5 : middle.y() - 0.5, 1));
            Optional<Spot> head = placed.stream().findFirst().map(first -> Spot.of(first.at()));
            for (double along = -Math.floor(reach); along <= reach; along += height + 1) {
                for (double across = aisle + width / 2.0;
                        across < reach;
                        across += width + 1 + (width * height == 1 ? 2 : 0)) {
                    for (int side : new int[] {-1, 1}) {
                        Spot spot = at(middle, side * across, along, facing);
                        if (head.filter(first -> Math.abs(spot.sideOf(first, first.moved(Math.toRadians(facing), 1)))
                                        < 1.5 + height / 2.0)
                                .isEmpty()) {
                            put(choice, spot, facing + (width > height ? 180 : 0));
                        }
                    }
                }
            }
        });
    }

    private void tables() {
        List<Choice> tables = standing(Prop.Stands.AS_A_TABLE);
        Optional<Choice> seat = standing(Prop.Stands.AT_A_TABLE).stream()
                .filter(choice -> !choice.prop().blocksMovement())
                .findFirst();
        int wanted = tables.isEmpty()
                ? 0
                : purpose == Prop.Haunt.TAVERN ? 1 + squares.size() / 14 : Math.max(1, squares.size() / 40);
        List<Spot> set = new ArrayList<>();
        ToDoubleFunction<Square> clearance = square -> Math.min(
                2,
                berths.stream()
                        .mapToDouble(berth -> berth.foot().distanceTo(Spot.of(square)))
                        .min()
                        .orElse(2));
        for (Square square : shuffled(squares).stream()
                .filter(square -> squares.size() < 20 || clearance.applyAsDouble(square) > 1.1)
                .toList()) {
            if (set.size() < wanted && set.stream().allMatch(other -> other.distanceTo(Spot.of(square)) > 2.9)) {
                Choice table = tables.get(random.nextInt(tables.size()));
                if (table.prop().width() * 12 < squares.size() + 24) {
                    put(table, Spot.of(square), facing).ifPresent(done -> {
                        set.add(done.centre(table.prop()));
                        lay(done, table.prop(), seat);
                    });
                }
            }
        }
    }

    private void lay(PlacedProp table, Prop prop, Optional<Choice> seat) {
        Spot centre = table.centre(prop);
        List<Choice> things = standing(Prop.Stands.ON_A_TABLE);
        for (int i = 0; i < prop.width(); i++) {
            double across = i + 0.5 - prop.width() / 2.0;
            if (i < things.size()) {
                placed.add(laid(things.get(i), at(centre, across, 0, table.angle()), random.nextInt(24) * 15));
            }
            for (int side : new int[] {-1, 1}) {
                seat.filter(unused -> random.nextInt(6) > 0).ifPresent(chair -> {
                    PlacedProp drawnUp = laid(
                            chair,
                            at(centre, across, side * (prop.height() / 2.0 + 0.25), table.angle()),
                            table.angle() + (side < 0 ? 0 : 180) + random.nextInt(31) - 15);
                    if (space.admit(drawnUp, chair.prop())) {
                        placed.add(drawnUp);
                    }
                });
            }
        }
    }

    /** A light comes first, and nothing comes twice until all have been tried. */
    private void walls() {
        List<Choice> deck = standing(Prop.Stands.BY_A_WALL).stream()
                .sorted(Comparator.comparing(choice -> choice.prop().lightRadius() == 0))
                .toList();
        List<Choice> order =
                deck.isEmpty() ? deck : Lists.both(deck.subList(0, 1), shuffled(deck.subList(1, deck.size())));
        double left = berths.size()
                * (purpose == Prop.Haunt.STOREROOM
                        ? 0.6
                        : CENTRED.contains(purpose) && space.ways().isEmpty() ? 0.15 : 0.33);
        for (int i = 0; i < order.size() * 4 && left > 0; i++) {
            Choice choice = order.get(i % order.size());
            for (Berth berth : shuffled(berths).stream().limit(12).toList()) {
                // In the open, things stand back from the rim, which stays clear.
                if (put(choice, berth)
                        .or(() -> CENTRED.contains(purpose)
                                ? put(choice, new Berth(berth.foot().moved(berth.inward(), 1), berth.inward()))
                                : Optional.empty())
                        .isPresent()) {
                    left -= choice.prop().width();
                    break;
                }
            }
        }
    }

    private void clutter() {
        List<Choice> deck = standing(Prop.Stands.ANYWHERE);
        List<Choice> rugs = Lists.without(
                deck,
                choice -> !choice.prop().flat()
                        || choice.prop().width() * choice.prop().height() < 4
                        || purpose == Prop.Haunt.COUNTRYSIDE);
        for (Square square : rugs.isEmpty()
                ? List.<Square>of()
                : squares.stream()
                        .sorted(Comparator.comparingDouble(each -> Spot.of(each).distanceTo(middle)))
                        .toList()) {
            if (put(rugs.get(0), Spot.of(square), facing).isPresent()) {
                break;
            }
        }
        List<Choice> rest = Lists.minus(deck, rugs);
        int wanted = placed.size()
                + (rest.isEmpty()
                        ? 0
                        : 1
                                + squares.size()
                                        / (purpose == Prop.Haunt.COUNTRYSIDE || CENTRED.contains(purpose) ? 12 : 24));
        for (Square square : shuffled(squares)) {
            if (placed.size() < wanted) {
                put(rest.get(placed.size() % rest.size()), Spot.of(square), facing + 5 + random.nextInt(35) * 10);
            }
        }
    }
}
