package delvekit.runtime.scene;

import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Lists;
import delvekit.model.floorplan.WallRun;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws walls, fences, hedges and cliffs along any line. */
final class FreeWallRenderer {
    /** In radians. A sharper bend is a corner, and gets a post. */
    private static final double CORNER = 0.5;

    private static final double MOST_BEND = 0.25;

    /** One stone, rail or bush. */
    private record Block(Along along, Wall wall, boolean first) {
        Ink face(int purpose) {
            return Ink.of(wall.color()).mix(Ink.BLACK, along.chance(purpose) * 0.24);
        }

        Ink dark() {
            return Ink.of(wall.color()).mix(Ink.BLACK, 0.72);
        }

        double thickness() {
            return wall.thickness();
        }
    }

    private FreeWallRenderer() {}

    static void draw(Pen pen, Camera camera, List<WallRun> runs, Area near) {
        List<Block> blocks = new ArrayList<>();
        for (WallRun run : runs) {
            for (List<Segment> side : sides(run.line())) {
                List<Segment> cut = evenly(side, run.wall().blocks());
                IntStream.range(0, cut.size())
                        .filter(i -> cut.get(i).isNear(near))
                        .forEach(i -> blocks.add(new Block(new Along(pen, camera, cut.get(i)), run.wall(), i == 0)));
                Segment last = cut.get(cut.size() - 1);
                // A block of next to no length carries the post at the far end.
                blocks.add(new Block(
                        new Along(pen, camera, new Segment(last.to(), last.to().moved(last.angle(), 0.001))),
                        run.wall(),
                        true));
            }
        }
        blocks.forEach(FreeWallRenderer::shadow);
        blocks.forEach(FreeWallRenderer::footing);
        blocks.stream().filter(block -> block.along().length() > 0.01).forEach(FreeWallRenderer::body);
        blocks.forEach(FreeWallRenderer::post);
    }

    /** The stretches between its corners. */
    private static List<List<Segment>> sides(List<Spot> line) {
        List<List<Segment>> sides = new ArrayList<>();
        Segment before = null;
        for (Segment segment : Segment.along(line)) {
            if (before == null || bend(before, segment) > CORNER) {
                sides.add(new ArrayList<>());
            }
            sides.get(sides.size() - 1).add(segment);
            before = segment;
        }
        return sides;
    }

    private static double bend(Segment one, Segment next) {
        return Math.abs(Math.IEEEremainder(next.angle() - one.angle(), 2 * Math.PI));
    }

    /** Into blocks of one length, which are shorter on a tight curve. */
    private static List<Segment> evenly(List<Segment> side, int perSquare) {
        double length = side.stream().mapToDouble(Segment::length).sum();
        double bent = IntStream.range(1, side.size())
                .mapToDouble(i -> bend(side.get(i - 1), side.get(i)))
                .sum();
        long count = Math.max(1, Math.round(Math.max(length * perSquare, Math.min(length * 4, bent / MOST_BEND))));
        List<Spot> joints = new ArrayList<>();
        double passed = 0;
        for (Segment segment : side) {
            while (joints.size() < count && joints.size() * length / count <= passed + segment.length()) {
                joints.add(segment.from().moved(segment.angle(), joints.size() * length / count - passed));
            }
            passed += segment.length();
        }
        List<Segment> blocks =
                Segment.along(Lists.plus(joints, side.get(side.size() - 1).to()));
        return blocks.isEmpty() ? side : blocks;
    }

    private static void shadow(Block block) {
        Along along = block.along();
        if (block.wall().look() == Wall.Look.CLIFF) {
            along.bar(-0.05, along.length() + 0.05, block.thickness() * 0.7, block.thickness() * 1.3, 0)
                    .blur(Ink.BLACK.faded(0.5), along.pixels(0.5));
        } else {
            along.shadow(
                    block.wall().look() == Wall.Look.FENCE ? 0 : block.thickness(),
                    block.wall().low() ? 0.05 : 0.11);
        }
    }

    /** The dark ground that shows between the blocks. */
    private static void footing(Block block) {
        Along along = block.along();
        double thickness = block.thickness();
        switch (block.wall().look()) {
            case BLOCKS ->
                along.bar(-0.04, along.length() + 0.04, 0, thickness + 0.03, 0.02)
                        .fill(block.dark());
            case HEDGE ->
                along.bar(-thickness / 2, along.length() + thickness / 2, 0, thickness, thickness / 2)
                        .fill(block.dark());
            case CLIFF ->
                along.bar(
                                -0.08,
                                along.length() + 0.08,
                                thickness * 0.3,
                                thickness * (0.9 + 0.3 * along.chance(1)),
                                0.08)
                        .fill(block.dark());
            case FENCE, PALISADE -> {}
        }
    }

    private static void body(Block block) {
        Along along = block.along();
        double length = along.length();
        double thickness = block.thickness();
        switch (block.wall().look()) {
            case BLOCKS -> stone(along, 0, length, 0, thickness, block.face(0));
            case FENCE ->
                along.bar(0, length, 0, thickness * 0.5, 0.02)
                        .fill(block.face(0))
                        .stroke(block.dark(), along.pixels(0.018));
            case PALISADE -> {
                along.disc(length / 2, 0, Math.max(thickness, length) / 2)
                        .fill(block.face(0))
                        .stroke(block.dark(), along.pixels(0.025));
                along.disc(length / 2, 0, thickness * 0.2).fill(block.face(0).mix(Ink.of(0xf0dcb0), 0.55));
            }
            case HEDGE ->
                IntStream.range(0, 9)
                        .forEach(i -> along.disc(
                                        length * along.chance(i),
                                        (along.chance(i + 20) - 0.5) * thickness * (0.75 - 0.04 * i),
                                        thickness * (0.3 - 0.02 * i))
                                .fill(block.face(i)
                                        .mix(i < 3 ? Ink.BLACK : Ink.of(0xd8f080), i < 3 ? 0.3 : 0.035 * i)));
            case CLIFF -> IntStream.range(0, 7).forEach(i -> crag(block, i));
        }
    }

    /** The lowest come first, and are the darkest. */
    private static void crag(Block block, int index) {
        Along along = block.along();
        double depth = 1 - index / 6.0;
        double middle = along.length() * along.chance(index + 30);
        double half = block.thickness() * (0.16 + 0.18 * along.chance(index + 40));
        Ink face = block.face(index).mix(depth > 0.2 ? Ink.BLACK : Ink.WHITE, Math.abs(depth - 0.2) * 0.62);
        along.bar(middle - half, middle + half, block.thickness() * (0.75 * depth - 0.12), half * 1.5, 0.05)
                .turned(along.chance(index + 50) * Math.PI)
                .fill(face)
                .stroke(face.mix(Ink.BLACK, 0.5), along.pixels(0.016));
    }

    private static void post(Block block) {
        Along along = block.along();
        double half = block.thickness() / 2;
        if (block.wall().look() == Wall.Look.FENCE) {
            along.post(0, block.thickness())
                    .fill(block.face(1).mix(Ink.WHITE, 0.12))
                    .stroke(block.dark(), along.pixels(0.022));
        } else if (block.wall().look() == Wall.Look.BLOCKS && block.first()) {
            along.post(0, block.thickness() + 0.03).fill(block.dark());
            stone(along, -half, half, 0, block.thickness(), block.face(1));
        }
    }

    private static void stone(Along along, double from, double to, double aside, double thickness, Ink face) {
        along.bar(from + 0.012, to - 0.012, aside, thickness - 0.024, 0.035)
                .fill(face.mix(Ink.WHITE, 0.16))
                .stroke(face.mix(Ink.BLACK, 0.4), along.pixels(0.012));
        along.bar(from + 0.034, to - 0.034, aside, thickness - 0.068, 0.03).fill(face);
    }
}
