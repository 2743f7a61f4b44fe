package delvekit.runtime.scene;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.PicturePyramid;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.draw.View;
import delvekit.runtime.gl.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws the unmoving part of a map. One serves for as long as the map and its art stay the same. */
public final class MapScene {
    public static final Rgb BEYOND = new Rgb(0x101116);
    private static final List<Kind<?>> ART =
            List.of(Kind.TERRAIN, Kind.WALL, Kind.OPENING, Kind.PROP, Kind.TILESET, Kind.PICTURE);
    /** Seconds of a frame that may go on baking; the rest of the view is coarse until a later frame. */
    private static final double BAKING_TIME = 0.025;
    /** A frame that comes after this long a pause answers a key press, so it leaves mere sharpening to the next. */
    private static final double PAUSE = 0.2;
    /** How often, in seconds, to look in on a picture that is being cut. */
    private static final double POLL = 0.2;
    /** Past this many pixels to a square, a chunk is stretched. */
    private static final int FINEST = 512;

    /** @param until the moment, in milliseconds, at which an animated tile outdates it */
    private record Held(ChunkCache.Slot slot, long until) {}

    private final GameModule module;
    private final GameMap map;
    private final ChunkPlanner planner;
    private final ArtLayout artLayout;
    private final Map<Square, Held> slots = new HashMap<>();
    private long changes = Long.MAX_VALUE;

    private double lastDrawn = Double.NEGATIVE_INFINITY;

    /** @param plain art only, with no grid or light */
    public MapScene(GameModule module, GameMap map, boolean plain) {
        this.module = module;
        this.map = map;
        planner = new ChunkPlanner(module, map, plain);
        artLayout = new ArtLayout(module, map);
    }

    public GameMap map() {
        return map;
    }

    /** The scene for a map: the previous one, if nothing that it shows has changed. */
    public static MapScene of(@Nullable MapScene previous, GameModule module, GameMap map) {
        return previous != null && previous.module.shares(module, ART) && previous.map.equals(map)
                ? previous
                : new MapScene(module, map, false);
    }

    /**
     * Begins the frame and draws the map, with its doors and other fixtures.
     *
     * @param patient whether to bake everything in full, however long it takes
     * @return whether it is all at full detail; if not, later frames will improve it
     */
    public boolean draw(Frame frame, Camera camera, ObjectState objectState, boolean patient) {
        if (artLayout.awaited().removeIf(PicturePyramid::isReady)) {
            slots.clear();
        }
        long millis = patient ? 0 : millis();
        changes = Long.MAX_VALUE;
        ChunkCache chunkCache = frame.graphics().shared(ChunkCache.class, ChunkCache::new);
        int detail = ChunkCache.detailFor(camera.zoom() * frame.scale());
        List<Square> corners = corners(camera);
        double deadline = View.now() + BAKING_TIME;
        boolean sharpening = View.now() - lastDrawn < PAUSE;
        List<Texture> textures = new ArrayList<>();
        boolean complete = true;
        for (Square corner : corners) {
            Held held = slots.get(corner);
            if (held == null || held.until() <= millis) {
                Area area = Area.of(corner, ChunkPlan.SIDE);
                ArtLayout.Laid laid = artLayout.on(area, millis, patient);
                held = new Held(chunkCache.slot(planner.plan(area, laid.art())), laid.until());
                slots.put(corner, held);
            }
            changes = Math.min(changes, held.until());
            ChunkCache.Slot slot = held.slot();
            textures.add(chunkCache.texture(
                    frame.graphics(),
                    slot,
                    detail,
                    patient || ((sharpening || ChunkCache.isBlank(slot)) && View.now() < deadline)));
            complete &= ChunkCache.has(slot, detail);
        }
        lay(frame, camera, corners, textures, objectState);
        artLayout.awaited().stream()
                .findFirst()
                .ifPresent(picture -> frame.vectors(pen -> pen.caption(
                        Text.of("Preparing the picture, this once… " + Math.round(picture.progress() * 100) + "%"),
                        camera.width() / 2,
                        camera.height() / 2,
                        new Pen.Type(16, true),
                        Ink.WHITE)));
        chunkCache.trim(corners.size());
        lastDrawn = View.now();
        return complete;
    }

    /** Draws at exactly the camera's scale, however long it takes, and keeps nothing: for a picture of the map. */
    public void print(Frame frame, Camera camera) {
        ChunkCache chunkCache = frame.graphics().shared(ChunkCache.class, ChunkCache::new);
        List<Square> corners = corners(camera);
        List<Texture> textures = corners.stream()
                .map(corner -> Area.of(corner, ChunkPlan.SIDE))
                .map(area -> chunkCache.once(
                        frame.graphics(),
                        planner.plan(area, artLayout.on(area, 0, true).art()),
                        (int) Math.min(FINEST, Math.ceil(camera.zoom()))))
                .toList();
        lay(frame, camera, corners, textures, ObjectState.NONE);
        textures.forEach(Texture::delete);
    }

    /** Lays it faintly over what is drawn already, and says whether it is all at full detail. */
    public boolean ghost(Frame frame, Camera camera, double opacity) {
        ChunkCache chunkCache = frame.graphics().shared(ChunkCache.class, ChunkCache::new);
        int detail = Math.min(1, ChunkCache.detailFor(camera.zoom() * frame.scale()));
        List<Square> corners = corners(camera);
        double deadline = View.now() + BAKING_TIME;
        List<ChunkCache.Slot> held = corners.stream()
                .map(corner -> slots.computeIfAbsent(
                                corner,
                                unused -> new Held(
                                        chunkCache.slot(planner.plan(Area.of(corner, ChunkPlan.SIDE), List.of())),
                                        Long.MAX_VALUE))
                        .slot())
                .toList();
        frame.sprites().flush();
        List<Texture> textures = held.stream()
                .map(slot -> chunkCache.texture(frame.graphics(), slot, detail, View.now() < deadline))
                .toList();
        frame.resume();
        for (int i = 0; i < corners.size(); i++) {
            frame.sprites()
                    .use(textures.get(i))
                    .draw(flipped(frame, camera, corners.get(i)), 0, Ink.WHITE.faded(opacity), 0);
        }
        frame.sprites().flush();
        return held.stream().allMatch(slot -> ChunkCache.has(slot, detail));
    }

    /** A chunk's texture is upside down. */
    private static Box flipped(Frame frame, Camera camera, Square corner) {
        Box box = snapped(camera.box(Area.of(corner, ChunkPlan.SIDE)), frame.scale());
        return new Box(box.x(), box.bottom(), box.width(), -box.height());
    }

    /** Seconds until an animated tile, or a picture that is being cut, needs another frame. */
    public double nextChange() {
        return Math.min(
                artLayout.awaited().isEmpty() ? View.IDLE : POLL,
                changes == Long.MAX_VALUE ? View.IDLE : Math.max(0.02, (changes - millis()) / 1000.0));
    }

    private static long millis() {
        return System.currentTimeMillis();
    }

    /** Of the chunks in view, from the middle outwards. */
    private List<Square> corners(Camera camera) {
        Square first = map.bounds().nearestTo(camera.square(0, 0));
        Square last = map.bounds().nearestTo(camera.square(camera.width() - 1, camera.height() - 1));
        return Area.spanning(chunkOf(first), chunkOf(last)).squares().stream()
                .map(chunk -> new Square(chunk.x() * ChunkPlan.SIDE, chunk.y() * ChunkPlan.SIDE))
                .sorted(Comparator.comparingDouble(corner -> Math.hypot(
                        corner.x() + ChunkPlan.SIDE / 2.0 - camera.x(),
                        corner.y() + ChunkPlan.SIDE / 2.0 - camera.y())))
                .toList();
    }

    private void lay(
            Frame frame, Camera camera, List<Square> corners, List<Texture> textures, ObjectState objectState) {
        frame.begin(BEYOND);
        for (int i = 0; i < corners.size(); i++) {
            frame.sprites().use(textures.get(i), Sprites.Blend.OPAQUE).draw(flipped(frame, camera, corners.get(i)));
        }
        frame.vectors(pen -> trimEdges(pen, camera));
        ObjectRenderer.draw(frame, camera, module, map, objectState);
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
}
