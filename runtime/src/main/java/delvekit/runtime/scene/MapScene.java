package delvekit.runtime.scene;

import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.content.Wall;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.draw.View;
import delvekit.runtime.gl.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws the unmoving part of a map. One serves for as long as the map and its art stay the same. */
public final class MapScene {
    public static final Rgb BEYOND = new Rgb(0x101116);
    private static final List<Kind<?>> ART = List.of(Kind.TERRAIN, Kind.WALL, Kind.PROP, Kind.PICTURE);
    /** Seconds of a frame that may go on baking; the rest of the view is coarse until a later frame. */
    private static final double BAKING_TIME = 0.025;
    /** A frame that comes after this long a pause answers a key press, so it leaves mere sharpening to the next. */
    private static final double PAUSE = 0.2;

    private final GameModule module;
    private final GameMap map;
    private final boolean plain;
    private final MapGround ground;
    private final List<ChunkPlan.Furnishing> props;
    private final Map<Thing, Lamp> lamps = new HashMap<>();
    private final Map<Square, Chunks.Slot> slots = new HashMap<>();

    private double lastDrawn = Double.NEGATIVE_INFINITY;

    /** @param plain art only, with no grid or light */
    public MapScene(GameModule module, GameMap map, boolean plain) {
        this.module = module;
        this.map = map;
        this.plain = plain;
        ground = new MapGround(module, map, door -> false);
        props = map.all(Thing.Scenery.class).stream()
                .flatMap(placed -> module
                        .find(Kind.PROP, placed.prop())
                        .flatMap(prop -> module.find(Kind.PICTURE, prop.picture())
                                .map(picture ->
                                        new ChunkPlan.Furnishing(placed.area(prop), placed.turns(), prop, picture)))
                        .stream())
                .sorted(Comparator.comparing(
                                (ChunkPlan.Furnishing each) -> !each.prop().flat())
                        .thenComparingInt(
                                each -> each.area().width() * each.area().height())
                        .thenComparingInt(each -> each.area().corner().y()))
                .toList();
    }

    /** The scene for a map: the previous one, if nothing that it shows has changed. */
    public static MapScene of(@Nullable MapScene previous, GameModule module, GameMap map) {
        return previous != null && previous.module.shares(module, ART) && previous.map.equals(map)
                ? previous
                : new MapScene(module, map, false);
    }

    /**
     * Begins the frame and draws the map, with its doors and chests.
     *
     * @param patient whether to bake everything in full, however long it takes
     * @return whether it is all at full detail; if not, later frames will improve it
     */
    public boolean draw(Frame frame, Camera camera, Predicate<Thing> isOpened, boolean patient) {
        Chunks chunks = frame.graphics().shared(Chunks.class, Chunks::new);
        int detail = Chunks.detailFor(camera.zoom() * frame.scale());
        Square first = map.bounds().nearestTo(camera.square(0, 0));
        Square last = map.bounds().nearestTo(camera.square(camera.width() - 1, camera.height() - 1));
        List<Square> corners = Area.spanning(chunkOf(first), chunkOf(last)).squares().stream()
                .map(chunk -> new Square(chunk.x() * ChunkPlan.SIDE, chunk.y() * ChunkPlan.SIDE))
                .sorted(Comparator.comparingDouble(corner -> Math.hypot(
                        corner.x() + ChunkPlan.SIDE / 2.0 - camera.x(),
                        corner.y() + ChunkPlan.SIDE / 2.0 - camera.y())))
                .toList();
        double deadline = View.now() + BAKING_TIME;
        boolean sharpening = View.now() - lastDrawn < PAUSE;
        List<Texture> textures = new ArrayList<>();
        boolean complete = true;
        for (Square corner : corners) {
            Chunks.Slot slot =
                    slots.computeIfAbsent(corner, unused -> chunks.slot(plan(Area.of(corner, ChunkPlan.SIDE))));
            textures.add(chunks.texture(
                    frame.graphics(),
                    slot,
                    detail,
                    patient || ((sharpening || Chunks.isBlank(slot)) && View.now() < deadline)));
            complete &= Chunks.has(slot, detail);
        }
        frame.begin(BEYOND);
        for (int i = 0; i < corners.size(); i++) {
            Box box = snapped(camera.box(Area.of(corners.get(i), ChunkPlan.SIDE)), frame.scale());
            frame.sprites()
                    .use(textures.get(i), Sprites.Blend.OPAQUE)
                    .draw(new Box(box.x(), box.bottom(), box.width(), -box.height()));
        }
        frame.vectors(pen -> trimEdges(pen, camera));
        Fixtures.draw(frame, camera, module, map, isOpened);
        chunks.trim(corners.size());
        lastDrawn = View.now();
        return complete;
    }

    /** Chunks are whole, so the last ones overhang the map. */
    private void trimEdges(Pen pen, Camera camera) {
        Box whole = camera.box(map.bounds());
        double overhang = camera.zoom() * ChunkPlan.SIDE;
        pen.tile(new Box(whole.right(), whole.y() - 1, overhang, whole.height() + overhang), Ink.of(BEYOND));
        pen.tile(new Box(whole.x() - 1, whole.bottom(), whole.width() + 2, overhang), Ink.of(BEYOND));
    }

    private static Square chunkOf(Square square) {
        return new Square(square.x() / ChunkPlan.SIDE, square.y() / ChunkPlan.SIDE);
    }

    private static Box snapped(Box box, double scale) {
        double x = Math.floor(box.x() * scale + 0.501) / scale;
        double y = Math.floor(box.y() * scale + 0.501) / scale;
        return new Box(
                x,
                y,
                Math.floor(box.right() * scale + 0.501) / scale - x,
                Math.floor(box.bottom() * scale + 0.501) / scale - y);
    }

    private ChunkPlan plan(Area area) {
        List<Square> squares = area.grown(ChunkPlan.MARGIN).squares().stream()
                .map(map.bounds()::nearestTo)
                .toList();
        Area near = area.grown(1);
        List<ChunkPlan.Section> walls = new ArrayList<>();
        for (Square square : area.grown(2).squares()) {
            for (Edge.Border border : Edge.Border.values()) {
                Wall wall = ground.wall(new Edge(square, border));
                if (wall != null) {
                    walls.add(new ChunkPlan.Section(new Edge(square, border), wall));
                }
            }
        }
        return new ChunkPlan(
                area,
                squares.stream().map(ground::terrain).toList(),
                squares.stream().map(map::elevationAt).toList(),
                walls,
                props.stream().filter(prop -> prop.area().overlaps(near)).toList(),
                map.things().stream()
                        .flatMap(thing -> lamp(thing, near).stream())
                        .toList(),
                map.ambient(),
                plain);
    }

    private Optional<Lamp> lamp(Thing thing, Area lit) {
        Optional<Thing.Light> light = thing instanceof Thing.Scenery placed
                ? module.find(Kind.PROP, placed.prop())
                        .filter(prop -> prop.lightRadius() > 0)
                        .map(prop -> new Thing.Light("", thing.at(), prop.lightRadius(), prop.lightColor()))
                : Optional.of(thing).filter(Thing.Light.class::isInstance).map(Thing.Light.class::cast);
        return light.filter(found -> MapGround.areaOf(module, thing)
                        .grown(found.radius() / Square.FEET + 1)
                        .overlaps(lit))
                .map(found -> lamps.computeIfAbsent(
                        thing,
                        unused -> Lamp.at(MapGround.areaOf(module, thing), found.radius(), found.color(), ground)));
    }
}
