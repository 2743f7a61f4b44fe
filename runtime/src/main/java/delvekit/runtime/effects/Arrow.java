package delvekit.runtime.effects;

import delvekit.model.grid.Spot;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;

/** A missile in flight, on a slight arc. The times are in seconds. */
public record Arrow(Spot from, Spot to, double start, double end) {
    public void draw(Pen pen, Camera camera, double now) {
        double share = (now - start) / (end - start);
        if (!(share >= 0 && share <= 1)) {
            return;
        }
        Spot tip = from.towards(to, share).moved(0, -0.06 * from.distanceTo(to) * Math.sin(share * Math.PI));
        double back = to.angleTo(from);
        Spot tail = tip.moved(back, 0.75);
        line(pen, camera, tip, tail)
                .stroke(Ink.BLACK.faded(0.6), camera.zoom() * 0.09)
                .stroke(Ink.of(0xd9b27c), camera.zoom() * 0.045);
        for (double side : new double[] {-0.5, 0.5}) {
            line(pen, camera, tip, tip.moved(back + side, 0.18)).stroke(Ink.of(0xe8ecf2), camera.zoom() * 0.05);
            line(pen, camera, tail, tail.moved(back + side, 0.16)).stroke(Ink.WHITE, camera.zoom() * 0.06);
        }
    }

    private static Pen line(Pen pen, Camera camera, Spot one, Spot other) {
        return pen.line(
                camera.screenX(one.x()), camera.screenY(one.y()), camera.screenX(other.x()), camera.screenY(other.y()));
    }
}
