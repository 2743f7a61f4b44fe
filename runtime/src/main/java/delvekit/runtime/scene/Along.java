package delvekit.runtime.scene;

import delvekit.model.core.Ids;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Vertex;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;

/** Draws along a line of the map. Lengths are in squares: from the line's start, and aside to its right. */
record Along(Pen pen, Camera camera, Segment line) {
    double length() {
        return line.length();
    }

    Spot at(double along, double aside) {
        return line.from().moved(line.angle(), along).moved(line.angle() + Math.PI / 2, aside);
    }

    Pen bar(double from, double to, double aside, double thickness, double corner) {
        Spot centre = at((from + to) / 2, aside);
        return pen.box(camera.around(centre.x(), centre.y(), Math.abs(to - from), thickness), corner * camera.zoom())
                .turned(line.angle());
    }

    Pen whole(double thickness) {
        return bar(0, length(), 0, thickness, 0.02);
    }

    Pen post(double along, double side) {
        return bar(along - side / 2, along + side / 2, 0, side, 0.04);
    }

    Pen disc(double along, double aside, double radius) {
        return bar(along - radius, along + radius, aside, 2 * radius, radius);
    }

    /** Away from the sun, which stands at the top left. */
    void shadow(double thickness, double cast) {
        Spot by = new Spot(cast, cast);
        new Along(pen, camera, new Segment(line.from().plus(by), line.to().plus(by)))
                .whole(thickness + 0.1)
                .blur(Ink.BLACK.faded(0.6), camera.zoom() * 0.3);
    }

    double pixels(double squares) {
        return squares * camera.zoom();
    }

    /** From 0 up to 1, and always the same for this line. */
    double chance(int purpose) {
        return Math.floorMod(Ids.hash(purpose, Vertex.corner(line.middle()).toString()), 100) / 100.0;
    }
}
