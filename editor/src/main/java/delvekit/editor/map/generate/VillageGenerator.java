package delvekit.editor.map.generate;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** A winding street with a green, a stream, furnished houses that face the street, gardens and trees. */
final class VillageGenerator {
    private static final int MOST_HOUSES = 60;
    private static final int MOST_PLANTS = 3000;
    private static final double STREET = 2.5;

    private record Trade(String name, Prop.Haunt purpose, int width, int depth, Room.Roof roof) {}

    private static final List<Trade> TRADES = List.of(
            new Trade("Inn", Prop.Haunt.TAVERN, 9, 7, Room.Roof.TILES),
            new Trade("Chapel", Prop.Haunt.TEMPLE, 8, 8, Room.Roof.SLATE),
            new Trade("Smithy", Prop.Haunt.SMITHY, 6, 5, Room.Roof.SHINGLES),
            new Trade("Shop", Prop.Haunt.SHOP, 6, 5, Room.Roof.SHINGLES));

    private final GameModule module;
    private final Random random;
    private final Area bounds;
    private final List<MapObject> things = new ArrayList<>();
    private final List<Geometry> taken = new ArrayList<>();
    private final Map<Spot, Prop.Haunt> interiors = new LinkedHashMap<>();

    private VillageGenerator(GameModule module, GeneratorSettings settings) {
        this.module = module;
        random = new Random(Ids.hash(settings.seed(), "village"));
        bounds = new Area(Square.ZERO, settings.width(), settings.height());
    }

    static GameMap build(GameModule module, GeneratorSettings settings, String name) {
        return new VillageGenerator(module, settings).build(name);
    }

    private String id() {
        return Ids.derive(Long.toString(random.nextLong()));
    }

    private double jitter(double most) {
        return (random.nextDouble() * 2 - 1) * most;
    }

    private GameMap build(String name) {
        Spot green = bounds.centre().plus(new Spot(jitter(bounds.width() / 10.0), jitter(bounds.height() / 12.0)));
        List<Spot> street = path(
                "Street",
                DefaultEntries.road(module),
                STREET,
                1,
                List.of(
                        new Spot(-1, green.y() + jitter(bounds.height() / 7.0)),
                        new Spot(green.x() / 2, green.y() + jitter(2)),
                        green,
                        new Spot((green.x() + bounds.width()) / 2, green.y() + jitter(2)),
                        new Spot(bounds.width() + 1, green.y() + jitter(bounds.height() / 7.0))));
        if (bounds.width() >= 30) {
            stream(street);
        }
        Spot reach = new Spot(Math.min(4, bounds.width() / 4.0), Math.min(3.5, bounds.height() / 4.0));
        Room square = room("Green", Curve.round(green.minus(reach), green.plus(reach)))
                .withFloor(DefaultEntries.ground(module, Terrain.Texture.COBBLES, Terrain.Footing.OPEN, Rgb.WHITE))
                .withOrder(4);
        things.add(square);
        taken.add(Polygons.inside(square.curve().spots()));
        List<Segment> plots =
                Lists.<Segment>changed(Segment.along(street), list -> Collections.shuffle(list, random)).stream()
                        .sorted(Comparator.comparingLong(
                                plot -> Math.round(plot.middle().distanceTo(green) / 2)))
                        .toList();
        for (Segment plot : plots) {
            for (int side : new int[] {-1, 1}) {
                int built = interiors.size();
                Trade cottage = new Trade(
                        "Cottage", Prop.Haunt.COTTAGE, 5 + random.nextInt(2), 4 + random.nextInt(2), Room.Roof.THATCH);
                if (built < MOST_HOUSES
                        && !(built < TRADES.size() && house(TRADES.get(built), plot, side))
                        && (built >= TRADES.size() || plot.middle().distanceTo(green) > bounds.width() / 4.0)) {
                    house(cottage, plot, side);
                }
            }
        }
        IntStream.range(0, Math.min(2000, bounds.width() * bounds.height() / 10))
                .forEach(unused -> garden());
        GameMap bare = GameMap.blank(
                        name,
                        bounds.width(),
                        bounds.height(),
                        DefaultEntries.ground(module, Terrain.Texture.GRASS, Terrain.Footing.OPEN, new Rgb(0x608040)))
                .withAtmosphere(Atmosphere.PLAIN.withOutdoors(true).withSafe(true))
                .withStart(bounds.nearestTo(Curve.nearest(street, green.minus(new Spot(reach.x() + 1, 0)))
                        .square()))
                .plus(things);
        MapGround ground = new MapGround(module, bare, door -> false);
        interiors.put(green, Prop.Haunt.VILLAGE_GREEN);
        List<MapObject> props = new ArrayList<>(plants());
        interiors.forEach((inside, purpose) -> props.addAll(Furnisher.furnish(
                module,
                bare,
                Enclosure.around(
                        ground,
                        inside.square(),
                        purpose == Prop.Haunt.VILLAGE_GREEN
                                ? Area.holding(List.of(green.minus(reach), green.plus(reach)))
                                : bounds),
                purpose,
                id())));
        return bare.plus(props);
    }

    private List<Spot> path(String name, Ref<Terrain> terrain, double width, int order, List<Spot> points) {
        MapPath path = Outlined.through(
                        MapObject.blank(MapPath.class, id(), Square.ZERO),
                        points.stream().map(Vertex::curve).toList())
                .withName(name)
                .withTerrain(terrain)
                .withWidth(width)
                .withOrder(order);
        if (terrain.isSet()) {
            things.add(path);
        }
        taken.add(Polygons.line(path.curve().spots()).buffer(width / 2));
        return path.curve().spots();
    }

    private void stream(List<Spot> street) {
        double x = random.nextBoolean() ? 4 : bounds.width() - 4;
        Spot ford = Curve.nearest(street, new Spot(x, bounds.centreY()));
        path(
                "Stream",
                DefaultEntries.pool(module),
                2,
                2,
                List.of(
                        new Spot(x + jitter(2), -1),
                        new Spot(x + jitter(2), ford.y() / 2),
                        ford,
                        new Spot(x + jitter(2), (ford.y() + bounds.height()) / 2),
                        new Spot(x + jitter(2), bounds.height() + 1)));
        Spot half = new Spot(2, STREET / 2);
        double angle = Curve.nearest(street, ford.minus(new Spot(2, 0)))
                .angleTo(Curve.nearest(street, ford.plus(new Spot(2, 0))));
        things.add(room(
                        "Bridge",
                        Curve.box(ford.minus(half), ford.plus(half)).mapped(corner -> corner.turnedAbout(ford, angle)))
                .withFloor(planks())
                .withOrder(3));
    }

    private Ref<Terrain> planks() {
        return DefaultEntries.ground(module, Terrain.Texture.PLANKS, Terrain.Footing.OPEN, new Rgb(0x906840));
    }

    private Room room(String name, Curve curve) {
        return Outlined.through(MapObject.blank(Room.class, id(), Square.ZERO), curve.vertices())
                .withName(name);
    }

    /** Claims a shape, if it is on the map with room to walk round it. */
    private boolean claim(Curve curve, double margin) {
        Geometry plot = Polygons.inside(curve.spots());
        Geometry around = plot.buffer(margin, 2);
        return Polygons.of(bounds).covers(around) && taken.stream().noneMatch(around::intersects) && taken.add(plot);
    }

    private boolean house(Trade trade, Segment plot, int side) {
        double angle = Math.toRadians(Math.rint(Math.toDegrees(plot.angle() + jitter(0.1)) / 5) * 5)
                + (side < 0 ? Math.PI : 0);
        Spot door = plot.middle().moved(angle + Math.PI / 2, STREET / 2 + 1.8 + random.nextDouble() * 2.5);
        // Across the front from its door, and back from that.
        UnaryOperator<Spot> place = local -> door.plus(local).turnedAbout(door, angle);
        double half = trade.width() / 2.0;
        Curve outline =
                Curve.box(new Spot(-half, 0), new Spot(half, trade.depth())).mapped(place);
        if (!claim(outline, 1.7)) {
            return false;
        }
        boolean stone = trade.roof() == Room.Roof.SLATE || trade.purpose() == Prop.Haunt.SMITHY;
        things.add(room(trade.name(), outline)
                .withFloor(stone ? DefaultEntries.floor(module) : planks())
                .withWall(stone ? DefaultEntries.wall(module) : DefaultEntries.timber(module))
                .withRoof(trade.roof())
                .withOrder(5));
        BiFunction<Spot, Spot, List<Vertex>> span = (middle, way) -> Stream.of(middle.minus(way), middle.plus(way))
                .map(place)
                .map(Vertex::corner)
                .toList();
        things.add(Outlined.through(
                MapObject.blank(Door.class, id(), Square.ZERO), span.apply(new Spot(0, 0), new Spot(0.55, 0))));
        Ref<Opening> window = DefaultEntries.opening(
                module, trade.roof() == Room.Roof.THATCH ? Opening.Look.WINDOW : Opening.Look.GLASS);
        for (int end : window.isSet() ? new int[] {-1, 1} : new int[0]) {
            things.add(Outlined.through(
                            MapObject.blank(PlacedOpening.class, id(), Square.ZERO),
                            span.apply(new Spot(end * half, trade.depth() / 2.0), new Spot(0, 0.55)))
                    .withDesign(window));
        }
        path(
                "Path to the " + trade.name().toLowerCase(Locale.ROOT),
                DefaultEntries.road(module),
                1.25,
                0,
                List.of(door, plot.middle()));
        interiors.put(place.apply(new Spot(0, trade.depth() / 2.0)), trade.purpose());
        return true;
    }

    /** Fenced on all sides but for a gap. */
    private void garden() {
        Spot corner = new Spot(random.nextInt(bounds.width()), random.nextInt(bounds.height()));
        Curve plot = Curve.box(corner, corner.plus(new Spot(5, 4)));
        Ref<Wall> fence = DefaultEntries.fence(module);
        if (fence.isSet()
                && things.stream().filter(WallLine.class::isInstance).count() <= interiors.size() / 3
                && claim(plot, 1.2)) {
            things.add(room("Garden", plot).withFloor(DefaultEntries.road(module)));
            things.add(Outlined.through(
                            MapObject.blank(WallLine.class, id(), Square.ZERO),
                            Lists.plus(
                                    Lists.both(
                                            List.of(Vertex.corner(corner.plus(new Spot(3, 0)))),
                                            Lists.plus(
                                                    plot.vertices().subList(1, 4),
                                                    plot.vertices().get(0))),
                                    Vertex.corner(corner.plus(new Spot(2, 0)))))
                    .withWall(fence));
            List<Map.Entry<Ref<Prop>, Prop>> crops = Lists.without(
                    List.copyOf(module.all(Kind.PROP).entrySet()),
                    each -> !each.getValue().haunts().contains(Prop.Haunt.GARDEN));
            for (int i = 0; i < 2 && !crops.isEmpty(); i++) {
                Map.Entry<Ref<Prop>, Prop> crop = crops.get(random.nextInt(crops.size()));
                things.add(PlacedProp.of(id(), Square.ZERO, crop.getKey(), 0)
                        .laid(crop.getValue(), corner.plus(new Spot(1.25 + 2.5 * i, 2.2)), 90));
            }
        }
    }

    /** Trees come first. Each has a clear square all round it, so that they cannot join up into a barrier. */
    private List<PlacedProp> plants() {
        List<Map.Entry<Ref<Prop>, Prop>> kinds = Lists.without(
                List.copyOf(module.all(Kind.PROP).entrySet()),
                each -> !each.getValue().haunts().contains(Prop.Haunt.COUNTRYSIDE)
                        || each.getValue().category() != Prop.Category.NATURE);
        Patch built = new Patch(Polygons.union(taken));
        Set<Square> grown = new HashSet<>();
        List<PlacedProp> plants = new ArrayList<>();
        for (int tries = kinds.isEmpty() ? 0 : bounds.width() * bounds.height();
                tries > 0 && plants.size() < MOST_PLANTS;
                tries--) {
            Map.Entry<Ref<Prop>, Prop> kind = kinds.get(random.nextInt(kinds.size()));
            PlacedProp plant = Scattering.varied(
                    PlacedProp.of(
                            id(),
                            new Square(random.nextInt(bounds.width()), random.nextInt(bounds.height())),
                            kind.getKey(),
                            0),
                    kind.getValue());
            Area room = plant.area(kind.getValue()).grown(kind.getValue().blocksMovement() ? 1 : 0);
            if ((kind.getValue().height() > 1 || (tries < bounds.width() * bounds.height() / 6 && random.nextBoolean()))
                    && bounds.joined(room).equals(bounds)
                    && !built.touches(room)
                    && Collections.disjoint(grown, room.squares())) {
                grown.addAll(plant.area(kind.getValue()).squares());
                plants.add(plant);
            }
        }
        return plants;
    }
}
