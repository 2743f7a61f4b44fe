package delvekit.runtime.effects;

import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.grid.Spot;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Draws what is long and thin, as runs of short quads: beams, lightning and trails. */
record Ribbons(Sprites sprites, Camera camera) {
    /** The middle column of a round speck, which is a soft line when it is drawn out. */
    private static final Box CROSS_SECTION = new Box(0.5, 0, 0, 1);

    private static final int TRAIL_PIECES = 8;
    private static final int PIECES_A_TILE = 4;
    private static final int MOST_PIECES = 160;

    /** In squares a second. */
    private static final double FLOW = 9;

    private static final double STRIKES_A_SECOND = 14;

    /** In squares. */
    private static final double KINK = 0.45;

    private void piece(Spot from, Spot to, double width, Box source, Ink ink, double glow) {
        sprites.part(
                camera.around((from.x() + to.x()) / 2, (from.y() + to.y()) / 2, from.distanceTo(to), width),
                source,
                from.angleTo(to),
                ink,
                glow);
    }

    void trail(Particle particle, double age) {
        double span = Math.min(age, particle.emitter().trail() / particle.life());
        Spot head = particle.at(age);
        for (int i = 0; i < TRAIL_PIECES; i++) {
            double left = 1 - (i + 0.5) / TRAIL_PIECES;
            Spot tail = particle.at(age - span * (i + 1) / TRAIL_PIECES);
            piece(
                    tail,
                    head,
                    particle.size(age) * particle.emitter().aspect() * 0.7 * Math.sqrt(left),
                    CROSS_SECTION,
                    particle.ink(age).faded(left),
                    particle.emitter().glow());
            head = tail;
        }
    }

    private static boolean followsPath(Particle particle) {
        return particle.emitter().from() == Emitter.Place.PATH
                && particle.emitter().parent().isBlank();
    }

    private static Spot along(Particle particle, double share) {
        return followsPath(particle)
                ? particle.flight().at(share)
                : particle.from().towards(particle.to(), share);
    }

    private static double length(Particle particle) {
        return along(particle, 0).distanceTo(along(particle, 1));
    }

    /** How much of its way it has come, for one that travels with the spell. */
    private static double reached(Particle particle, double age) {
        return particle.emitter().stage() == VisualEffect.Stage.TRAVEL
                ? Math.min(
                        1,
                        age * particle.life() / Math.max(0.01, particle.flight().time()))
                : 1;
    }

    /** Its picture is repeated along it, and flows towards its end. */
    void beam(Particle particle, double age) {
        double length = length(particle);
        double width = particle.size(age);
        double step = Math.max(
                length / MOST_PIECES,
                Math.max(0.6, particle.scale() * particle.emitter().first() * 2) / PIECES_A_TILE);
        double end = length * reached(particle, age);
        double shift = (age * particle.life() * FLOW + particle.luck()) / step;
        Box frame = particle.frame(age);
        Ink ink = particle.ink(age);
        for (int i = (int) Math.floor(-shift); (i + shift) * step < end; i++) {
            double from = Math.max(0, (i + shift) * step);
            double to = Math.min(end, (i + 1 + shift) * step);
            double left = (Math.floorMod(i, PIECES_A_TILE) + from / step - i - shift) / PIECES_A_TILE;
            Box source = !particle.emitter().image().isSet()
                    ? CROSS_SECTION
                    : new Box(
                            frame.x() + frame.width() * left,
                            frame.y(),
                            frame.width() * (to - from) / step / PIECES_A_TILE,
                            frame.height());
            piece(
                    along(particle, from / length),
                    along(particle, to / length),
                    width,
                    source,
                    ink.faded(Math.min(to, length - from) / 0.5),
                    particle.emitter().glow());
        }
    }

    /** It takes a new way several times a second. Strands of one emitter and of the next share their ways, so that a core lies in its halo. */
    void lightning(Particle particle, double age) {
        Random random =
                new Random((long) (particle.luck() * 1e9) + 7919L * (int) (age * particle.life() * STRIKES_A_SECOND));
        double length = length(particle);
        int kinks = (int) Math.max(3, Math.min(MOST_PIECES, length / KINK));
        List<Spot> way = crooked(share -> along(particle, share), kinks, Math.min(KINK, length / 6), random);
        int shown = (int) Math.ceil(kinks * reached(particle, age));
        stroke(particle, age, way.subList(0, shown + 1), 0);
        for (int fork = 0; fork < particle.emitter().forks(); fork++) {
            int kink = random.nextInt(kinks - 1) + 1;
            Spot root = way.get(kink);
            Spot tip = root.moved(
                    way.get(0).angleTo(way.get(kinks)) + (random.nextBoolean() ? 1 : -1) * random.nextDouble(0.35, 0.8),
                    Math.min(1.6, length / 3) * random.nextDouble(0.6, 1));
            List<Spot> branch = crooked(share -> root.towards(tip, share), 4, KINK / 2, random);
            if (kink <= shown) {
                stroke(particle, age, branch, 1);
            }
        }
    }

    private static List<Spot> crooked(DoubleFunction<Spot> line, int kinks, double stray, Random random) {
        double across = line.apply(0).angleTo(line.apply(1)) + Math.PI / 2;
        return IntStream.rangeClosed(0, kinks)
                .mapToObj(i -> i == 0 || i == kinks
                        ? line.apply(i / (double) kinks)
                        : line.apply((i + random.nextDouble(-0.3, 0.3)) / kinks)
                                .moved(across, stray * random.nextDouble(-0.75, 0.75)))
                .toList();
    }

    private void stroke(Particle particle, double age, List<Spot> way, double taper) {
        for (int i = 1; i < way.size(); i++) {
            double width = particle.size(age) * (1 - taper * (0.3 + 0.5 * i / way.size()));
            Spot from = way.get(i - 1);
            Spot to = way.get(i);
            Ink ink = particle.ink(age);
            piece(
                    from,
                    to,
                    width * 3.5,
                    CROSS_SECTION,
                    ink.faded(0.55),
                    particle.emitter().glow());
            piece(
                    from,
                    to.moved(from.angleTo(to), width * 0.15),
                    width,
                    CROSS_SECTION,
                    ink.mix(Ink.WHITE.faded(ink.alpha()), 0.85),
                    particle.emitter().glow());
        }
    }
}
