package delvekit.runtime.stage;

import delvekit.model.grid.Spot;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.FreeSpace;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The words and numbers that appear beside creatures. Each takes a free place as it appears, and keeps it. */
final class Floaters {
    private static final double SECONDS = 1.3;
    private static final double RISE = 6;
    private static final double NEAR = 8;
    private static final Pen.Type NUMBER = new Pen.Type(21, true);
    private static final Pen.Type WORD = new Pen.Type(15, true);

    /** @param over the creature's space, and {@code at} the middle of the words, in squares */
    private record Floater(Text text, Ink ink, Spot over, int squares, double start, Optional<Spot> at) {
        Pen.Type type() {
            return text.toString().matches("[-+]?[0-9]+") ? NUMBER : WORD;
        }

        Box box(Pen pen, Camera camera, Spot middle) {
            return Box.around(
                    camera.screenX(middle.x()),
                    camera.screenY(middle.y()),
                    pen.width(text, type()) + 6,
                    type().size() + RISE);
        }
    }

    private final List<Floater> floaters = new ArrayList<>();

    void add(Text text, Ink ink, Token over, double start) {
        if (!text.isEmpty()) {
            floaters.add(new Floater(text, ink, new Spot(over.x(), over.y()), over.squares(), start, Optional.empty()));
        }
    }

    void clear() {
        floaters.clear();
    }

    /** Says whether any are left. */
    boolean age(double now) {
        floaters.removeIf(floater -> now > floater.start() + SECONDS);
        return !floaters.isEmpty();
    }

    void draw(Pen pen, Camera camera, List<Box> creatures, double now) {
        List<Box> taken = new ArrayList<>(creatures);
        floaters.forEach(floater -> floater.at().ifPresent(at -> taken.add(floater.box(pen, camera, at))));
        floaters.replaceAll(floater ->
                floater.at().isPresent() || now < floater.start() ? floater : placed(pen, camera, floater, taken));
        for (Floater floater : floaters) {
            double age = (now - floater.start()) / SECONDS;
            floater.at().filter(unused -> age >= 0).ifPresent(at -> draw(pen, camera, floater, at, age));
        }
    }

    /** In a crowd the nearest free place may be far off, and then a line shows whose words they are. */
    private static void draw(Pen pen, Camera camera, Floater floater, Spot at, double age) {
        Ink ink = floater.ink().faded((1 - age) * 3);
        Box words = floater.box(pen, camera, at);
        Box creature = camera.around(floater.over().x(), floater.over().y(), floater.squares(), floater.squares());
        if (!words.overlaps(creature.inset(-NEAR))) {
            pen.line(
                            creature.centreX(),
                            creature.centreY(),
                            Math.max(words.x(), Math.min(words.right(), creature.centreX())),
                            Math.max(words.y(), Math.min(words.bottom(), creature.centreY())))
                    .stroke(ink.faded(0.7), 1.5);
        }
        pen.caption(floater.text(), words.centreX(), words.centreY() + RISE * (0.5 - age), floater.type(), ink);
    }

    private static Floater placed(Pen pen, Camera camera, Floater floater, List<Box> taken) {
        Box size = floater.box(pen, camera, floater.over());
        Box free = FreeSpace.beside(
                camera.around(floater.over().x(), floater.over().y(), floater.squares(), floater.squares()),
                size.width(),
                size.height(),
                new Box(0, 0, camera.width(), camera.height()),
                taken);
        taken.add(free);
        return new Floater(
                floater.text(),
                floater.ink(),
                floater.over(),
                floater.squares(),
                floater.start(),
                Optional.of(new Spot(camera.mapX(free.centreX()), camera.mapY(free.centreY()))));
    }
}
