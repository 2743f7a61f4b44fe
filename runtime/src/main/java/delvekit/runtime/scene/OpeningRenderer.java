package delvekit.runtime.scene;

import delvekit.model.content.map.InWall;
import delvekit.model.content.scenery.Opening;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;

/** Draws doors, windows and the rest, at any angle. */
final class OpeningRenderer {
    /** A door stands proud of its wall, so that it is easy to find. */
    private static final double LEAF = 0.3;

    private static final Ink IRON = Ink.of(0x2b2a2e);
    private static final Ink SILL = Ink.of(0xa8a196);

    private final Along along;
    private final Ink ink;
    private final double length;

    private OpeningRenderer(Along along, Ink ink) {
        this.along = along;
        this.ink = ink;
        length = along.length();
    }

    static void draw(Pen pen, Camera camera, InWall thing, Opening design, boolean open) {
        new OpeningRenderer(new Along(pen, camera, new Segment(thing.from(), thing.to())), Ink.of(design.color()))
                .draw(design.look(), open);
    }

    private void draw(Opening.Look look, boolean open) {
        switch (look) {
            case DOOR -> {
                leaf(0.1, 0, length - 0.2, open, true);
                posts(ink.mix(Ink.BLACK, 0.4), 0.27);
            }
            case DOUBLE_DOOR, GATE -> {
                leaf(0.1, 0, length / 2 - 0.1, open, look == Opening.Look.DOUBLE_DOOR);
                leaf(length - 0.1, Math.PI, length / 2 - 0.1, open, look == Opening.Look.DOUBLE_DOOR);
                posts(ink.mix(Ink.BLACK, 0.4), look == Opening.Look.GATE ? 0.24 : 0.32);
            }
            case PORTCULLIS -> {
                bars(0.075, open);
                posts(SILL, 0.38);
            }
            case BARS -> {
                bars(0.045, open);
                posts(ink, 0.16);
            }
            case WINDOW, GLASS -> window(look == Opening.Look.GLASS);
            case SLIT -> slit();
            case CURTAIN -> curtain(open);
            case ARCH -> {
                along.whole(0.3).fill(ink.faded(0.35));
                posts(ink, 0.36);
            }
            case NOTHING -> {}
        }
    }

    private Pen lined(Pen shape, Ink fill) {
        return shape.fill(fill).stroke(IRON, along.pixels(0.028));
    }

    private void posts(Ink fill, double side) {
        lined(along.post(0, side), fill);
        lined(along.post(length, side), fill);
    }

    /** An open one has swung a quarter turn about its hinge. */
    private void leaf(double hinge, double facing, double width, boolean open, boolean solid) {
        Spot from = along.at(hinge, 0);
        Along leaf = new Along(
                along.pen(),
                along.camera(),
                new Segment(from, from.moved(along.line().angle() + (open ? Math.PI / 2 : facing), width)));
        leaf.shadow(solid ? LEAF - 0.1 : 0, 0.06);
        lined(leaf.whole(solid ? LEAF : 0.1), ink);
        for (double share : solid ? new double[] {0.25, 0.75} : new double[] {0.2, 0.45, 0.7, 0.93}) {
            leaf.bar(width * share - 0.03, width * share + 0.03, 0, solid ? LEAF : 0.2, 0)
                    .fill(solid ? IRON : ink.mix(Ink.BLACK, 0.45));
        }
        if (solid) {
            leaf.disc(width / 2, 0, 0.045).fill(Ink.of(0xf0c75e));
        }
    }

    /** Raised, they leave only their sockets. */
    private void bars(double radius, boolean open) {
        if (!open) {
            along.shadow(0, 0.07);
            lined(along.whole(radius * 1.3), ink.mix(Ink.BLACK, 0.25));
        }
        long count = Math.max(2, Math.round(length / (radius * 2 + 0.11)));
        for (int i = 1; i < count; i++) {
            if (open) {
                along.disc(length * i / count, 0, radius * 0.7).fill(Ink.BLACK.faded(0.55));
            } else {
                lined(along.disc(length * i / count, 0, radius), ink);
            }
        }
    }

    private void window(boolean glazed) {
        along.shadow(0.1, 0.05);
        lined(along.whole(0.3), SILL);
        if (glazed) {
            lined(along.whole(0.13), ink);
            along.bar(0.2, length * 0.4, -0.015, 0.03, 0.01).fill(Ink.WHITE.faded(0.8));
            lined(along.post(length / 2, 0.09), IRON);
        } else {
            lined(along.whole(0.14), Ink.of(0xf1e6c4));
            lined(along.bar(0.04, 0.26, 0, 0.4, 0.02), ink);
            lined(along.bar(length - 0.26, length - 0.04, 0, 0.4, 0.02), ink);
        }
        posts(SILL.mix(Ink.BLACK, 0.25), 0.16);
    }

    private void slit() {
        along.shadow(0.26, 0.11);
        along.whole(0.3).fill(Ink.of(0x15141a));
        lined(along.bar(0, length / 2 - 0.07, 0, 0.36, 0.1), ink);
        lined(along.bar(length / 2 + 0.07, length, 0, 0.36, 0.1), ink);
    }

    private void curtain(boolean open) {
        along.whole(0.04).fill(IRON);
        long folds = Math.max(2, Math.round(length * 7));
        for (int i = 0; i < folds; i++) {
            along.disc((i + 0.5) / folds * (open ? length / 3 : length), i % 2 == 0 ? 0.04 : -0.04, 0.1)
                    .fill(ink.mix(Ink.BLACK, i % 2 * 0.25))
                    .stroke(ink.mix(Ink.BLACK, 0.6), along.pixels(0.015));
        }
    }
}
