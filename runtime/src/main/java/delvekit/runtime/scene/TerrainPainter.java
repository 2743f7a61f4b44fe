package delvekit.runtime.scene;

import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Shader;
import delvekit.runtime.gl.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Paints a chunk's ground: what is painted on its squares, and the floors of rooms and paths. */
final class TerrainPainter {
    static final Comparator<Terrain> LOWEST_FIRST = Comparator.comparingInt(Terrain::layer)
            .thenComparing(Terrain::name)
            .thenComparingInt(terrain -> terrain.color().value());

    private static final int COVER_MARGIN = ChunkPlan.MARGIN - 1;
    /** Samples to a square, of the distance to a free shape's rim. */
    private static final int FINE = 6;
    /** In squares: further than any terrain's edge frays. */
    private static final double SPILL = 0.45;

    private final Map<Terrain.Texture, Shader> shaders = new EnumMap<>(Terrain.Texture.class);

    void under(Frame frame, Camera camera, ChunkPlan plan, List<Square> wanted) {
        spread(frame, camera, plan, plan.under(), square -> plan.under(), wanted);
    }

    void over(Frame frame, Camera camera, ChunkPlan plan, List<Square> wanted) {
        plan.area().grown(1).squares().stream()
                .map(plan::terrain)
                .distinct()
                .sorted(LOWEST_FIRST)
                .forEach(terrain -> spread(frame, camera, plan, terrain, plan::terrain, wanted));
        skirt(frame, camera, plan);
        plan.floors().forEach(floor -> pave(frame, camera, plan, floor, wanted));
    }

    private void spread(
            Frame frame,
            Camera camera,
            ChunkPlan plan,
            Terrain terrain,
            Function<Square, Terrain> ground,
            List<Square> wanted) {
        if (terrain.equals(MapGround.NOTHING)) {
            return;
        }
        Set<Square> near = new HashSet<>();
        plan.area().grown(ChunkPlan.MARGIN).squares().stream()
                .filter(square -> LOWEST_FIRST.compare(ground.apply(square), terrain) == 0)
                .forEach(square -> near.addAll(Area.of(square, 1).grown(1).squares()));
        // It also runs under its higher neighbours, so that no gap opens where their edges fray.
        Area covered = plan.area().grown(COVER_MARGIN);
        paint(
                frame,
                shader(camera, plan, terrain, false, false, 0),
                Texture.of(
                        covered.width(),
                        covered.height(),
                        covered.squares().stream()
                                .mapToInt(square -> near.contains(square)
                                                && LOWEST_FIRST.compare(ground.apply(square), terrain) >= 0
                                        ? -1
                                        : 0)
                                .toArray()),
                wanted.stream().filter(near::contains).map(camera::box).toList());
    }

    /** Paints each side of a wall again with its own ground, over whatever has spilled across. */
    private void skirt(Frame frame, Camera camera, ChunkPlan plan) {
        Map<Terrain, List<Box>> strips = new LinkedHashMap<>();
        for (Edge edge : plan.walls().dividing()) {
            List<Terrain> both = Stream.of(edge.square(), edge.across())
                    .map(plan::terrain)
                    .sorted(LOWEST_FIRST)
                    .toList();
            if (!both.get(0).equals(both.get(1))
                    && !both.get(1).straightEdges()
                    && both.stream()
                            .noneMatch(terrain ->
                                    terrain.equals(MapGround.NOTHING) || terrain.footing() == Terrain.Footing.SOLID)) {
                for (Square side : List.of(edge.square(), edge.across())) {
                    Spot centre = edge.middle().towards(Spot.of(side), SPILL);
                    strips.computeIfAbsent(plan.terrain(side), unused -> new ArrayList<>())
                            .add(camera.around(
                                    centre.x(), centre.y(), edge.isLevel() ? 1 : SPILL, edge.isLevel() ? SPILL : 1));
                }
            }
        }
        strips.forEach((terrain, boxes) ->
                paint(frame, shader(camera, plan, terrain, true, true, 0), Texture.of(1, 1, new int[] {-1}), boxes));
    }

    /** Its coverage is a ramp one square wide across its rim, as that of painted squares is. */
    private void pave(Frame frame, Camera camera, ChunkPlan plan, ChunkPlan.Paving floor, List<Square> wanted) {
        Area covered = plan.area().grown(COVER_MARGIN);
        int side = covered.width() * FINE;
        int[] cover = new int[side * side];
        List<Box> boxes = new ArrayList<>();
        List<Segment> rim = Lists.without(floor.patch().rim(), segment -> !segment.isNear(covered));
        for (Square square : plan.area().grown(1).squares()) {
            List<Segment> near = Lists.without(
                    rim, segment -> !segment.isNear(Area.of(square, 1).grown(1)));
            boolean whole = near.isEmpty() && floor.patch().holds(Spot.of(square));
            for (int i = 0; i < FINE * FINE && (whole || !near.isEmpty()); i++) {
                int x = i % FINE;
                int y = i / FINE;
                Spot spot = new Spot(square.x() + (x + 0.5) / FINE, square.y() + (y + 0.5) / FINE);
                double far = 0.5;
                for (Segment segment : near) {
                    far = Math.min(far, segment.distanceTo(spot));
                }
                cover[
                                ((square.y() - covered.corner().y()) * FINE + y) * side
                                        + (square.x() - covered.corner().x()) * FINE
                                        + x] =
                        (int) (255 * (0.5 + (whole || floor.patch().holds(spot) ? far : -far))) << 24;
            }
            if (wanted.contains(square) && (whole || !near.isEmpty())) {
                boxes.add(camera.box(square));
            }
        }
        paint(
                frame,
                shader(
                        camera,
                        plan,
                        floor.terrain(),
                        true,
                        floor.sharp(),
                        floor.terrain().straightEdges() ? floor.grain() : 0),
                Texture.of(side, side, cover),
                boxes);
    }

    private Shader shader(Camera camera, ChunkPlan plan, Terrain terrain, boolean free, boolean sharp, double grain) {
        Shader shader =
                shaders.computeIfAbsent(terrain.pattern(), pattern -> new Shader("terrain.frag", pattern.name()));
        shader.set(
                "chunk",
                plan.area().corner().x(),
                plan.area().corner().y() + ChunkPlan.SIDE,
                (float) camera.zoom(),
                COVER_MARGIN);
        shader.set(
                "look",
                (float) terrain.scale(),
                sharp || terrain.straightEdges() ? 0 : 1,
                terrain.footing() == Terrain.Footing.SOLID ? 1 : 0,
                ChunkPlan.SIDE);
        shader.set("outline", free ? 1 : 0, sharp ? 0 : 1, (float) grain);
        Map.of("base", terrain.color(), "accent", terrain.accent(), "shade", terrain.shade())
                .forEach((name, color) -> shader.set(name, color.red(), color.green(), color.blue()));
        return shader;
    }

    private static void paint(Frame frame, Shader shader, Texture cover, List<Box> boxes) {
        Sprites sprites = frame.sprites().use(shader, cover, Sprites.Blend.OVER);
        boxes.forEach(sprites::draw);
        sprites.flush();
        cover.delete();
    }
}
