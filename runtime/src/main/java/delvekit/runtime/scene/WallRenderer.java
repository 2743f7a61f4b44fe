package delvekit.runtime.scene;

import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ids;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.List;

/** Draws thin walls as rows of stones with a cast shadow, and the ledges between heights. */
final class WallRenderer {
    private static final int COURSES = 3;

    private WallRenderer() {}

    static void ledges(Pen pen, Camera camera, ChunkPlan plan) {
        for (Square square : plan.area().grown(1).squares()) {
            int height = plan.height(square);
            if (height != 0) {
                pen.tile(
                        camera.box(square),
                        (height > 0 ? Ink.WHITE : Ink.BLACK).faded(Math.min(0.4, Math.abs(height) * 0.06)));
            }
        }
        for (Square square : plan.area().grown(1).squares()) {
            for (Square step : Square.SIDES) {
                int drop = plan.height(square) - plan.height(square.plus(step));
                if (drop > 0) {
                    Box lip = box(camera, Edge.between(square, square.plus(step)), drop > 1 ? 0.1 : 0.05, 0);
                    pen.haze(
                            lip.moved(step.x() * camera.zoom() * 0.1, step.y() * camera.zoom() * 0.1),
                            0,
                            camera.zoom() * 0.22,
                            Ink.BLACK.faded(drop > 1 ? 0.9 : 0.6));
                    pen.box(lip, 0).fill(Ink.WHITE.faded(0.3));
                }
            }
        }
    }

    static void walls(Pen pen, Camera camera, List<ChunkPlan.Section> sections) {
        double zoom = camera.zoom();
        for (ChunkPlan.Section section : sections) {
            double cast = zoom * (section.wall().low() ? 0.05 : 0.11);
            pen.haze(
                    box(camera, section.edge(), section.wall().thickness() + 0.1, 0)
                            .moved(cast, cast),
                    0,
                    zoom * 0.3,
                    Ink.BLACK.faded(0.6));
        }
        for (ChunkPlan.Section section : sections) {
            double thickness = section.wall().thickness();
            pen.box(box(camera, section.edge(), thickness, thickness).inset(-zoom * 0.015), zoom * 0.04)
                    .fill(Ink.of(section.wall().color()).mix(Ink.BLACK, 0.72));
        }
        sections.forEach(section -> stones(pen, camera, section));
        // A cap at each end hides the joint, however the walls meet.
        for (ChunkPlan.Section section : sections) {
            Square start = section.edge().square();
            for (Square corner : List.of(start, section.edge().isLevel() ? start.plus(1, 0) : start.plus(0, 1))) {
                stone(
                        pen,
                        camera.around(
                                corner.x(),
                                corner.y(),
                                section.wall().thickness(),
                                section.wall().thickness()),
                        section.wall(),
                        corner.toString(),
                        zoom);
            }
        }
    }

    /** Fills whole squares with a wall's stones, in courses that break their joints. */
    static void masonry(Pen pen, Camera camera, List<Square> squares, Wall wall) {
        double zoom = camera.zoom();
        squares.forEach(square ->
                pen.haze(camera.box(square).moved(zoom * 0.13, zoom * 0.13), 0, zoom * 0.3, Ink.BLACK.faded(0.6)));
        squares.forEach(square -> pen.box(camera.box(square).inset(-zoom * 0.025), zoom * 0.04)
                .fill(Ink.of(wall.color()).mix(Ink.BLACK, 0.72)));
        for (Square square : squares) {
            Box box = camera.box(square);
            for (int course = 0; course < COURSES; course++) {
                double joint = (square.y() * COURSES + course) % 2 == 0 ? 0.38 : 0.62;
                double top = box.y() + zoom * course / COURSES;
                stone(pen, new Box(box.x(), top, zoom * joint, zoom / COURSES), wall, square + " " + course, zoom);
                stone(
                        pen,
                        new Box(box.x() + zoom * joint, top, zoom * (1 - joint), zoom / COURSES),
                        wall,
                        course + " " + square,
                        zoom);
            }
        }
    }

    private static void stones(Pen pen, Camera camera, ChunkPlan.Section section) {
        Wall wall = section.wall();
        Box run = box(camera, section.edge(), wall.thickness(), -wall.thickness());
        int count = Math.max(1, wall.blocks() - 1);
        for (int i = 0; i < count; i++) {
            Box block = section.edge().isLevel()
                    ? new Box(run.x() + run.width() * i / count, run.y(), run.width() / count, run.height())
                    : new Box(run.x(), run.y() + run.height() * i / count, run.width(), run.height() / count);
            stone(pen, block, wall, section.edge().toString() + i, camera.zoom());
        }
    }

    private static void stone(Pen pen, Box box, Wall wall, String key, double zoom) {
        Ink face = Ink.of(wall.color()).mix(Ink.BLACK, Math.floorMod(Ids.hash(0, key), 100) / 100.0 * 0.24);
        Box block = box.inset(zoom * 0.012);
        pen.box(block, zoom * 0.035).fill(face.mix(Ink.BLACK, 0.3));
        pen.box(
                        new Box(block.x(), block.y(), block.width() - zoom * 0.025, block.height() - zoom * 0.025),
                        zoom * 0.035)
                .fill(face.mix(Ink.WHITE, 0.22));
        pen.box(block.inset(zoom * 0.022), zoom * 0.03).fill(face);
    }

    /** A bar along an edge, longer than the edge by {@code extra} squares. */
    static Box box(Camera camera, Edge edge, double thickness, double extra) {
        return camera.around(
                edge.middleX(),
                edge.middleY(),
                edge.isLevel() ? 1 + extra : thickness,
                edge.isLevel() ? thickness : 1 + extra);
    }
}
