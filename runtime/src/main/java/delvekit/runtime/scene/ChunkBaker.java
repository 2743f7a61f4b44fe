package delvekit.runtime.scene;

import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Graphics;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.PictureTextures;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Framebuffer;
import delvekit.runtime.gl.Shader;
import delvekit.runtime.gl.Texture;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Bakes a chunk's terrain, props, walls and light into one texture, so that a frame draws the map in a single pass. */
final class ChunkBaker {
    private static final int COVER_MARGIN = ChunkPlan.MARGIN - 1;
    private static final Comparator<Terrain> LOWEST_FIRST = Comparator.comparingInt(Terrain::layer)
            .thenComparing(Terrain::name)
            .thenComparingInt(terrain -> terrain.color().value());
    private final ArtRenderer artRenderer = new ArtRenderer();
    private final Framebuffer target = new Framebuffer();
    private final Map<Terrain.Texture, Shader> shaders = new EnumMap<>(Terrain.Texture.class);

    Texture bake(Graphics graphics, ChunkPlan plan, int perSquare) {
        int side = perSquare * ChunkPlan.SIDE;
        Frame frame = new Frame(graphics, target.reserve(side, side), side, side, 1);
        Camera camera = new Camera(plan.area().centreX(), plan.area().centreY(), perSquare, side, side);
        Terrain first = plan.terrain(plan.area().corner());
        if (plan.plain() && first.equals(MapGround.NOTHING)) {
            frame.beginClear();
        } else {
            frame.begin(first.equals(MapGround.NOTHING) ? MapScene.BEYOND : first.shade());
        }
        spread(frame, camera, plan, plan.under(), square -> plan.under());
        artRenderer.draw(frame, camera, plan.art());
        plan.area().grown(1).squares().stream()
                .map(plan::terrain)
                .distinct()
                .sorted(LOWEST_FIRST)
                .forEach(terrain -> spread(frame, camera, plan, terrain, plan::terrain));
        frame.vectors(pen -> {
            WallRenderer.ledges(pen, camera, plan);
            if (!plan.plain()) {
                grid(pen, camera, plan);
            }
        });
        plan.props().forEach(prop -> furnish(frame, camera, prop));
        frame.vectors(pen -> WallRenderer.walls(pen, camera, plan.walls()));
        if (!plan.plain()) {
            Texture light = LightMap.of(plan);
            frame.sprites()
                    .use(light, Sprites.Blend.LIGHT)
                    .draw(camera.box(plan.area()).inset(-LightMap.OVERHANG * perSquare));
            frame.sprites().flush();
            light.delete();
        }
        return target.copy(side);
    }

    private void spread(Frame frame, Camera camera, ChunkPlan plan, Terrain terrain, Function<Square, Terrain> ground) {
        if (terrain.equals(MapGround.NOTHING)) {
            return;
        }
        Set<Square> near = new HashSet<>();
        plan.area().grown(ChunkPlan.MARGIN).squares().stream()
                .filter(square -> LOWEST_FIRST.compare(ground.apply(square), terrain) == 0)
                .forEach(square -> near.addAll(Area.of(square, 1).grown(1).squares()));
        // It also runs under its higher neighbours, so that no gap opens where their edges fray.
        Area covered = plan.area().grown(COVER_MARGIN);
        Texture cover = Texture.of(
                covered.width(),
                covered.height(),
                covered.squares().stream()
                        .mapToInt(square ->
                                near.contains(square) && LOWEST_FIRST.compare(ground.apply(square), terrain) >= 0
                                        ? -1
                                        : 0)
                        .toArray());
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
                terrain.straightEdges() ? 0 : 1,
                terrain.footing() == Terrain.Footing.SOLID ? 1 : 0,
                ChunkPlan.SIDE);
        Map.of("base", terrain.color(), "accent", terrain.accent(), "shade", terrain.shade())
                .forEach((name, color) -> shader.set(name, color.red(), color.green(), color.blue()));
        Sprites sprites = frame.sprites().use(shader, cover, Sprites.Blend.OVER);
        plan.area().squares().stream().filter(near::contains).forEach(square -> sprites.draw(camera.box(square)));
        sprites.flush();
        cover.delete();
    }

    private static void grid(Pen pen, Camera camera, ChunkPlan plan) {
        double width = Math.max(1, camera.zoom() / 48);
        Ink ink = Ink.BLACK.faded(Math.min(0.15, camera.zoom() / 250));
        for (Square square : plan.area().squares()) {
            if (plan.terrain(square).footing() != Terrain.Footing.SOLID) {
                Box box = camera.box(square);
                pen.tile(new Box(box.x(), box.y(), box.width(), width), ink);
                pen.tile(new Box(box.x(), box.y() + width, width, box.height() - width), ink);
            }
        }
    }

    static void furnish(Frame frame, Camera camera, ChunkPlan.Furnishing placed) {
        Prop prop = placed.prop();
        PictureTextures pictureTextures = frame.graphics().pictureTextures();
        Box box = camera.around(placed.area().centreX(), placed.area().centreY(), prop.width(), prop.height());
        double turn = placed.turns() * Math.PI / 2;
        Box face = placed.mirrored() ? new Box(1, 0, -1, 1) : new Box(0, 0, 1, 1);
        if (!prop.flat()) {
            double cast = camera.zoom() * 0.08 * Math.min(prop.width(), prop.height());
            frame.sprites()
                    .use(pictureTextures.shadowOf(placed.picture(), prop.width(), prop.height()))
                    .part(
                            box.inset(-PictureTextures.SHADOW_MARGIN * camera.zoom())
                                    .moved(cast, cast),
                            face,
                            turn,
                            Ink.BLACK.faded(0.6));
        }
        frame.sprites()
                .use(pictureTextures.of(placed.picture(), box.width() * frame.scale(), box.height() * frame.scale()))
                .part(box, face, turn, Ink.WHITE);
    }
}
