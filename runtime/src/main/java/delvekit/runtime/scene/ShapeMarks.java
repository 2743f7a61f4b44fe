package delvekit.runtime.scene;

import delvekit.model.content.area.ShapeOutline;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.query.Targeting;
import delvekit.model.text.Text;
import delvekit.model.world.Footprint;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The debug overlay of an area: its exact shapes, its bounding box, who is hit, and why each other candidate is not. */
public final class ShapeMarks {
    private static final Ink SHAPE = Ink.of(0x58e0ff);
    private static final int MOST_SHAPES = 12;
    private static final int ARC_STEPS = 40;

    private ShapeMarks() {}

    public static void draw(Pen pen, Camera camera, Targeting hit) {
        List<Footprint.Placed> parts = hit.footprint().parts();
        hit.footprint()
                .bounds()
                .ifPresent(box -> pen.box(camera.box(box.grown(1)), 0).stroke(Ink.WHITE.faded(0.5), 1));
        for (int i = 0; i < parts.size(); i += 1 + parts.size() / MOST_SHAPES) {
            Footprint.Placed part = parts.get(i);
            double cos = Math.cos(part.heading()) * part.scale();
            double sin = Math.sin(part.heading()) * part.scale();
            pen.line(boundary(part.outline()).stream()
                            .flatMapToDouble(point -> DoubleStream.of(
                                    camera.screenX((part.x() + point[0] * cos - point[1] * sin) / Square.FEET),
                                    camera.screenY((part.y() + point[0] * sin + point[1] * cos) / Square.FEET)))
                            .toArray())
                    .stroke(SHAPE, 1.5);
        }
        hit.targets().stream().distinct().forEach(target -> mark(pen, camera, target.area(), "hit", Ink.of(0x8fe09a)));
        hit.misses().forEach((actor, reason) -> mark(pen, camera, actor.area(), Words.plain(reason), Ink.of(0xffd080)));
    }

    private static void mark(Pen pen, Camera camera, Area body, String verdict, Ink ink) {
        Box box = camera.box(body);
        pen.circle(box.centreX(), box.centreY(), box.width() * Footprint.BODY).stroke(ink, 2);
        // On two lines over its own token, so that neighbours' do not run together.
        int split = verdict.indexOf(' ', verdict.length() / 3);
        List<String> lines =
                split < 0 ? List.of(verdict) : List.of(verdict.substring(0, split), verdict.substring(split + 1));
        for (int i = 0; i < lines.size(); i++) {
            pen.caption(
                    Text.verbatim(lines.get(i)),
                    box.centreX(),
                    box.bottom() - 7 - 11 * (lines.size() - 1 - i),
                    new Pen.Type(11, true),
                    ink);
        }
    }

    private static List<double[]> boundary(ShapeOutline outline) {
        if (outline instanceof ShapeOutline.Rectangle box) {
            return sides(box.length(), box.width(), box.width());
        }
        if (outline instanceof ShapeOutline.Trapezium wedge) {
            return sides(wedge.length(), wedge.near(), wedge.far());
        }
        if (outline instanceof ShapeOutline.Arc arc) {
            return arc(Math.min(arc.inner(), arc.outer()), arc.extent(), arc.angle());
        }
        return outline instanceof ShapeOutline.Cone cone
                ? arc(0, cone.length(), cone.angle())
                : arc(
                        outline instanceof ShapeOutline.Ring ring
                                ? Math.min(ring.inner(), ring.outer())
                                : outline.extent(),
                        outline.extent(),
                        360);
    }

    private static List<double[]> sides(double length, double near, double far) {
        return List.of(
                new double[] {0, -near / 2},
                new double[] {length, -far / 2},
                new double[] {length, far / 2},
                new double[] {0, near / 2},
                new double[] {0, -near / 2});
    }

    /** Out along the outer edge, and back along the inner. */
    private static List<double[]> arc(double inner, double outer, double degrees) {
        return IntStream.rangeClosed(0, 2 * ARC_STEPS + 2)
                .mapToObj(i -> {
                    int step = i % (2 * ARC_STEPS + 2);
                    boolean out = step <= ARC_STEPS;
                    double angle = Math.toRadians(degrees)
                            * ((out ? step : 2 * ARC_STEPS + 1 - step) / (double) ARC_STEPS - 0.5);
                    return new double[] {
                        Math.cos(angle) * (out ? outer : inner), Math.sin(angle) * (out ? outer : inner)
                    };
                })
                .toList();
    }
}
