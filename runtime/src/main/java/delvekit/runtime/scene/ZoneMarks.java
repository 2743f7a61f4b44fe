package delvekit.runtime.scene;

import delvekit.model.content.magic.Zone;
import delvekit.model.core.Ids;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.world.ZoneArea;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.Random;

/** Draws a zone. It is still, so that a game with a zone in it can rest between turns. */
public final class ZoneMarks {
    private ZoneMarks() {}

    public static void draw(Pen pen, Camera camera, ZoneArea spread) {
        Ink ink = Ink.of(spread.zone().color());
        Area visible = camera.visible().grown(1);
        FloorMarks.region(
                pen, camera, spread.squares(), ink.faded(spread.warning() ? 1 : 0.45), spread.warning() ? 0.18 : 0.2);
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

    private static void decorate(Pen pen, Box box, Zone.Look look, Ink ink, Random random) {
        double unit = box.width();
        Box near = box.moved((random.nextDouble() - 0.5) * unit * 0.4, (random.nextDouble() - 0.5) * unit * 0.4);
        switch (look) {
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
