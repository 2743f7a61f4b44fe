package delvekit.runtime.scene;

import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.grid.Spot;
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
import delvekit.runtime.gl.Texture;
import java.util.List;
import java.util.stream.Stream;

/** Bakes a chunk's terrain, props, walls and light into one texture, so that a frame draws the map in a single pass. */
final class ChunkBaker {

    private final ArtRenderer artRenderer = new ArtRenderer();
    private final Framebuffer target = new Framebuffer();
    private final TerrainPainter terrainPainter = new TerrainPainter();

    Texture bake(Graphics graphics, ChunkPlan plan, int perSquare) {
        draw(graphics, plan, perSquare, plan.area().squares());
        return target.copy(perSquare * ChunkPlan.SIDE);
    }

    /** The same picture, from that of an earlier plan. Ground is dear to paint, so only what has changed is. */
    Texture rebake(Graphics graphics, ChunkPlan plan, int perSquare, ChunkPlan old, Texture earlier) {
        List<Square> changed = Stream.concat(plan.changedSince(old).stream(), LightMap.changed(old, plan).stream())
                .distinct()
                .toList();
        if (!changed.isEmpty()) {
            draw(graphics, plan, perSquare, changed);
        }
        Square corner = plan.area().corner();
        return target.copyOver(
                earlier,
                Lists.map(
                        changed,
                        square -> new Square(
                                (square.x() - corner.x()) * perSquare, (square.y() - corner.y()) * perSquare)),
                perSquare);
    }

    /** @param wanted the ground is left out on other squares */
    private void draw(Graphics graphics, ChunkPlan plan, int perSquare, List<Square> wanted) {
        int side = perSquare * ChunkPlan.SIDE;
        Frame frame = new Frame(graphics, target.reserve(side, side), side, side, 1);
        Camera camera = new Camera(plan.area().centreX(), plan.area().centreY(), perSquare, side, side);
        Terrain first = plan.terrain(plan.area().corner());
        if (plan.plain() && first.equals(MapGround.NOTHING)) {
            frame.beginClear();
        } else {
            frame.begin(first.equals(MapGround.NOTHING) ? MapScene.BEYOND : first.shade());
        }
        terrainPainter.under(frame, camera, plan, wanted);
        artRenderer.draw(frame, camera, plan.art());
        frame.sprites().flush();
        terrainPainter.over(frame, camera, plan, wanted);
        frame.vectors(pen -> {
            WallRenderer.ledges(pen, camera, plan);
            if (!plan.plain()) {
                grid(pen, camera, plan);
            }
        });
        plan.props().forEach(prop -> furnish(frame, camera, prop));
        frame.vectors(pen -> {
            FreeWallRenderer.draw(pen, camera, plan.walls().runs(), plan.area().grown(2));
            WallRenderer.walls(pen, camera, plan.walls().sections());
            plan.walls()
                    .openings()
                    .forEach(opening -> OpeningRenderer.draw(pen, camera, opening.thing(), opening.design(), false));
        });
        if (!plan.plain()) {
            Texture light = LightMap.of(plan);
            frame.sprites()
                    .use(light, Sprites.Blend.LIGHT)
                    .draw(camera.box(plan.area()).inset(-LightMap.OVERHANG * perSquare));
            frame.sprites().flush();
            light.delete();
        }
    }

    private static void grid(Pen pen, Camera camera, ChunkPlan plan) {
        double width = Math.max(1, camera.zoom() / 48);
        Ink ink = Ink.BLACK.faded(Math.min(0.15, camera.zoom() / 250));
        for (Square square : plan.area().squares()) {
            if (plan.top(square).footing() != Terrain.Footing.SOLID) {
                Box box = camera.box(square);
                pen.tile(new Box(box.x(), box.y(), box.width(), width), ink);
                pen.tile(new Box(box.x(), box.y() + width, width, box.height() - width), ink);
            }
        }
    }

    static void furnish(Frame frame, Camera camera, ChunkPlan.Furnishing furnishing) {
        Prop prop = furnishing.prop();
        PlacedProp placed = furnishing.placed();
        PictureTextures pictureTextures = frame.graphics().pictureTextures();
        Spot centre = placed.centre(prop);
        Box box = camera.around(centre.x(), centre.y(), prop.width() * placed.scale(), prop.height() * placed.scale());
        double turn = Math.toRadians(placed.angle());
        Box face = placed.mirrored() ? new Box(1, 0, -1, 1) : new Box(0, 0, 1, 1);
        if (!prop.flat()) {
            double unit = camera.zoom() * placed.scale();
            double cast = unit
                    * (prop.stands() == Prop.Stands.ON_A_TABLE ? 0.03 : 0.08)
                    * Math.min(prop.width(), prop.height());
            frame.sprites()
                    .use(pictureTextures.shadowOf(furnishing.picture(), prop.width(), prop.height()))
                    .part(
                            box.inset(-PictureTextures.SHADOW_MARGIN * unit).moved(cast, cast),
                            face,
                            turn,
                            Ink.BLACK.faded(0.6));
        }
        frame.sprites()
                .use(pictureTextures.of(
                        furnishing.picture(), box.width() * frame.scale(), box.height() * frame.scale()))
                .part(box, face, turn, Ink.of(placed.tint()));
    }
}
