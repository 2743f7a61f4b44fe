package delvekit.runtime.scene;

import delvekit.model.content.area.ShapeOutline;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Draws the part of a zone that keeps still. */
public final class ZoneMarks {
    /** In squares. */
    private static final int NEARBY = 15;

    private ZoneMarks() {}

    public static void draw(Pen pen, Camera camera, World world, ZoneArea spread) {
        Ink ink = Ink.of(spread.zone().color());
        Area visible = camera.visible().grown(1);
        if (spread.zone().look() == Zone.Look.WALL && !spread.warning()) {
            WallRenderer.masonry(
                    pen,
                    camera,
                    Lists.without(List.copyOf(spread.squares()), square -> !visible.contains(square)),
                    nearestWall(world, spread.state().at()));
            return;
        }
        boolean bare = spread.zone().look() == Zone.Look.OUTLINE;
        FloorMarks.region(
                pen,
                camera,
                spread.squares(),
                ink.faded(spread.warning() ? 1 : 0.45),
                spread.warning() || !bare ? 0.2 : 0.12);
        if (spread.zone().follows()) {
            spread.footprint().parts().stream()
                    .filter(part -> part.outline() instanceof ShapeOutline.Circle)
                    .forEach(part -> FloorMarks.radius(
                            pen,
                            camera,
                            part.x() / Square.FEET,
                            part.y() / Square.FEET,
                            part.outline().extent() * part.scale() / Square.FEET + 0.5,
                            ink));
        }
        for (Square square : spread.squares()) {
            if (visible.contains(square)) {
                Box box = camera.box(square);
                Random random = new Random(Ids.hash(0, square.toString()));
                if (spread.warning()) {
                    pen.line(box.x(), box.bottom(), box.right(), box.y()).stroke(ink.faded(0.6), 2);
                } else {
                    decorate(pen, box, spread.zone().look(), ink, random);
                }
            }
        }
    }

    /** The kind of wall that the map has thereabouts, or else the module's usual one. */
    private static Wall nearestWall(World world, Square near) {
        GameModule module = world.module();
        return module.derive(
                List.of(new IdentityKey(world.map(), ZoneMarks.class), near),
                Wall.class,
                () -> Area.of(near, 1).grown(NEARBY).squares().stream()
                        .sorted(Comparator.comparingInt(near::feetTo))
                        .flatMap(square -> Stream.of(Edge.Border.values())
                                .map(border -> world.ground().wall(new Edge(square, border))))
                        .filter(wall -> wall != null && !wall.low())
                        .findFirst()
                        .or(() -> module.find(Kind.WALL, DefaultEntries.wall(module)))
                        .orElseGet(() -> Schema.defaults(Wall.class)));
    }

    private static void decorate(Pen pen, Box box, Zone.Look look, Ink ink, Random random) {
        double unit = box.width();
        Box near = box.moved((random.nextDouble() - 0.5) * unit * 0.4, (random.nextDouble() - 0.5) * unit * 0.4);
        switch (look) {
            case OUTLINE, WALL -> {}
            case GLOW -> pen.haze(near.inset(unit * 0.2), unit, unit * 0.5, ink.faded(0.4));
            case CLOUD ->
                pen.haze(
                        near.inset(-unit * 0.15),
                        unit,
                        unit * 0.7,
                        ink.mix(Ink.WHITE, random.nextDouble() * 0.25).faded(0.5));
            case SLICK -> {
                pen.haze(
                        near.inset(unit * 0.05),
                        unit * 0.4,
                        unit * 0.15,
                        ink.mix(Ink.BLACK, 0.3).faded(0.55));
                pen.haze(
                        Box.around(near.centreX() - unit * 0.1, near.centreY() - unit * 0.15, unit * 0.3, unit * 0.08),
                        unit,
                        unit * 0.08,
                        Ink.WHITE.faded(0.45));
            }
            case FLAMES -> {
                pen.haze(box.inset(-unit * 0.05), unit, unit * 0.5, ink.faded(0.75));
                for (int tongue = 0; tongue < 4; tongue++) {
                    pen.haze(
                            Box.around(
                                    box.x() + random.nextDouble() * unit,
                                    box.y() + random.nextDouble() * unit,
                                    unit * 0.2,
                                    unit * 0.45),
                            unit,
                            unit * 0.18,
                            ink.mix(Ink.of(0xfff6c8), 0.7).faded(0.85));
                }
            }
            case STRANDS -> {
                double turn = random.nextDouble();
                for (int spoke = 0; spoke < 7; spoke++) {
                    double from = (spoke + turn) * Math.PI * 2 / 7;
                    double to = from + Math.PI * 2 / 7;
                    pen.line(
                                    near.centreX(),
                                    near.centreY(),
                                    near.centreX() + Math.cos(from) * unit * 0.7,
                                    near.centreY() + Math.sin(from) * unit * 0.7,
                                    near.centreX() + Math.cos(from) * unit * 0.35,
                                    near.centreY() + Math.sin(from) * unit * 0.35,
                                    near.centreX() + Math.cos(to) * unit * 0.35,
                                    near.centreY() + Math.sin(to) * unit * 0.35)
                            .stroke(ink.faded(0.75), 1.2);
                }
            }
        }
    }
}
