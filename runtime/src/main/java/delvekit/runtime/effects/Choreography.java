package delvekit.runtime.effects;

import delvekit.model.content.Visual;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.runtime.draw.Ink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Lays out the particles of a spell's preset: a flare at the caster, a flight, and an impact on the affected squares. */
public final class Choreography {
    private static final double WIND_UP = 0.3;
    private static final double SQUARES_A_SECOND = 15;
    /** However wide the spell, so that a frame stays quick. */
    private static final int MOST_FLAMES = 260;

    private static final Ink SMOKE = Ink.of(0x1c1a1c);

    private final List<Particle> floor = new ArrayList<>();
    private final List<Particle> air = new ArrayList<>();
    private final Random random = new Random(1);
    private final Ink color;
    private final Ink hot;

    private Choreography(Rgb rgb) {
        color = Ink.of(rgb);
        // The heart of a flame leans to white by way of its strongest channels, as orange does through yellow.
        hot = Ink.of(Rgb.of(rgb.red() * 1.5 + 0.25, rgb.green() * 1.5 + 0.25, rgb.blue() * 1.5 + 0.25));
    }

    /** @param missiles how many darts fly, for the preset that has them */
    public static Show spell(Visual visual, Spot caster, Spot aim, List<Square> squares, int missiles) {
        Choreography show = new Choreography(visual.color());
        double flight = Math.min(0.7, 0.12 + caster.distanceTo(aim) / SQUARES_A_SECOND);
        double radius = squares.stream()
                        .mapToDouble(square -> aim.distanceTo(Spot.of(square)))
                        .max()
                        .orElse(0)
                + 0.6;
        show.gather(caster);
        double impact = switch (visual.preset()) {
            case EXPLOSION ->
                squares.isEmpty()
                        ? WIND_UP
                        : show.explode(show.fly(caster, aim, WIND_UP, flight, 0, 0.95), aim, squares, radius);
            case DARTS -> show.darts(caster, aim, flight + 0.15, Math.max(1, missiles));
            case RAY -> show.ray(caster, aim);
            case SHOCKWAVE -> show.shockwave(aim, radius);
            case BREATH -> show.breathe(caster, squares);
            case GLOW, NONE -> show.shimmer(squares.isEmpty() ? List.of(Square.containing(aim.x(), aim.y())) : squares);
        };
        if (visual.mark()) {
            show.scorch(impact, squares);
        }
        return new Show(show.floor, show.air, impact);
    }

    /** An arrow or bolt, seen as a pale streak. */
    public static Show shot(Spot from, Spot to) {
        Choreography show = new Choreography(new Rgb(0xd9cdb0));
        return new Show(
                show.floor, show.air, show.fly(from, to, 0, Math.min(0.4, 0.08 + from.distanceTo(to) / 28), 0, 0.22));
    }

    /** The sparks of a blow. */
    public static Show blow(Spot at) {
        Choreography show = new Choreography(new Rgb(0xff5a3c));
        show.sparks(0, at, 12, 0.9);
        return new Show(show.floor, show.air, 0);
    }

    private double between(double low, double high) {
        return low + random.nextDouble() * (high - low);
    }

    private Spot scattered(Spot spot, double distance) {
        return spot.moved(between(0, Math.PI * 2), distance * Math.sqrt(random.nextDouble()));
    }

    private void light(List<Particle> layer, double start, double life, Spot at, double size, Ink ink) {
        layer.add(new Particle(Speck.GLOW, start, life, at, at, size * 0.7, size, ink, color.faded(ink.alpha()), 1));
    }

    private void gather(Spot caster) {
        light(floor, 0, WIND_UP + 0.25, caster, 3, color.faded(0.6));
        for (int i = 0; i < 16; i++) {
            air.add(new Particle(
                    Speck.GLOW,
                    between(0, 0.1),
                    WIND_UP,
                    caster.moved(i * 0.4, 1.1),
                    caster,
                    0.14,
                    0.3,
                    color,
                    hot,
                    1));
        }
    }

    private void sparks(double start, Spot at, int count, double reach) {
        for (int i = 0; i < count; i++) {
            air.add(new Particle(
                    Speck.GLOW,
                    start,
                    between(0.3, 0.45 + reach * 0.15),
                    at,
                    scattered(at, reach),
                    0.28,
                    0.08,
                    Ink.WHITE,
                    hot,
                    1));
        }
    }

    /** A trail of specks along a path that bows to one side. Gives the time of arrival. */
    private double fly(Spot from, Spot to, double start, double time, double bow, double size) {
        int count = (int) Math.min(160, 8 + from.distanceTo(to) * 5 / Math.sqrt(size));
        for (int i = 0; i <= count; i++) {
            double share = i / (double) count;
            Spot at = from.towards(to, share).moved(from.angleTo(to) + Math.PI / 2, Math.sin(share * Math.PI) * bow);
            air.add(new Particle(
                    Speck.GLOW,
                    start + share * time,
                    0.12 + size * 0.25,
                    at,
                    scattered(at, size * 0.25),
                    size * 1.2,
                    size * 0.3,
                    hot,
                    color,
                    0.7));
            air.add(new Particle(
                    Speck.GLOW, start + share * time, 0.06, at, at, size * 0.8, size * 0.6, Ink.WHITE, hot, 1));
        }
        return start + time;
    }

    private double explode(double start, Spot centre, List<Square> squares, double radius) {
        int count = Math.min(MOST_FLAMES, 24 + squares.size() * 3);
        double size = Math.max(1.5, radius * 5.2 / Math.sqrt(count));
        List<Spot> ends = IntStream.range(0, count)
                .mapToObj(i -> scattered(Spot.of(squares.get(i * squares.size() / count)), 0.4))
                .sorted(Comparator.comparingDouble(centre::distanceTo).reversed())
                .toList();
        light(floor, start, 0.9, centre, radius * 3.2, color.faded(0.75));
        for (int i = 0; i < count; i += 4) {
            air.add(new Particle(
                    Speck.PUFF,
                    start + 0.3,
                    between(1, 1.5),
                    centre.towards(ends.get(i), 0.8),
                    ends.get(i).moved(-1.3, 0.5),
                    size,
                    size * 1.5,
                    SMOKE.faded(0.35),
                    SMOKE.faded(0.3),
                    0));
        }
        for (Spot end : ends) {
            double rim = centre.distanceTo(end) / radius;
            Ink young = hot.mix(color, Math.min(1, rim * between(0.4, 1.3)));
            air.add(new Particle(
                    Speck.PUFF,
                    start + between(0, 0.12),
                    between(0.65, 1.05),
                    centre,
                    end,
                    size * 0.5,
                    size * between(0.85, 1.25),
                    young.faded(0.85),
                    young.mix(color, 0.6).mix(SMOKE, rim * between(0.1, 0.65)).faded(0.8),
                    0.35 * (1 - rim) + 0.08));
        }
        light(air, start, 0.45, centre, radius * 1.7, Ink.WHITE.faded(0.9));
        air.add(new Particle(Speck.RING, start, 0.45, centre, centre, 0.5, radius * 2.2, hot, color, 1));
        sparks(start, centre, 70, radius * 1.25);
        return start + 0.2;
    }

    private double breathe(Spot mouth, List<Square> squares) {
        int count = squares.isEmpty() ? 0 : Math.min(MOST_FLAMES, 60 + squares.size() * 4);
        for (int i = 0; i < count; i++) {
            Spot end = scattered(Spot.of(squares.get(random.nextInt(squares.size()))), 0.35);
            Ink young = hot.mix(color, between(0, 0.9));
            air.add(new Particle(
                    Speck.PUFF,
                    WIND_UP + between(0, 0.4),
                    between(0.55, 0.85),
                    mouth.towards(end, 0.1),
                    end,
                    0.35,
                    between(1.1, 1.7),
                    young.faded(0.8),
                    color.mix(SMOKE, between(0, 0.3)).faded(0.7),
                    0.35));
            if (i < 20) {
                light(floor, WIND_UP + 0.1, 0.9, end, 3, color.faded(0.15));
            }
        }
        return WIND_UP + 0.4;
    }

    private double darts(Spot caster, Spot aim, double flight, int count) {
        double arrival = 0;
        for (int i = 0; i < count; i++) {
            arrival = fly(
                    caster, aim, WIND_UP + i * 0.33 / count, flight, (i - (count - 1) / 2.0) * 3.4 / count + 0.25, 0.5);
            light(air, arrival, 0.3, aim, 1.7, hot);
            sparks(arrival, aim, 10, 1);
        }
        light(floor, WIND_UP + flight, 0.7, aim, 4, color.faded(0.6));
        return arrival;
    }

    private double ray(Spot caster, Spot aim) {
        int count = (int) Math.min(240, 4 + caster.distanceTo(aim) * 8);
        for (int i = 0; i <= count; i++) {
            Spot at = caster.towards(aim, i / (double) count);
            air.add(new Particle(
                    Speck.GLOW,
                    WIND_UP + 0.1 * i / count,
                    0.55,
                    at,
                    at,
                    0.75,
                    0.45,
                    color.faded(0.5),
                    color.faded(0.4),
                    0.7));
            air.add(new Particle(
                    Speck.GLOW, WIND_UP + 0.1 * i / count, 0.5, at, scattered(at, 0.06), 0.34, 0.2, Ink.WHITE, hot, 1));
        }
        light(floor, WIND_UP + 0.1, 0.7, aim, 4, color.faded(0.7));
        sparks(WIND_UP + 0.1, aim, 24, 1.3);
        return WIND_UP + 0.2;
    }

    private double shockwave(Spot centre, double radius) {
        light(floor, WIND_UP, 0.7, centre, radius * 3, color.faded(0.55));
        for (int i = 0; i < 3; i++) {
            air.add(new Particle(
                    Speck.RING, WIND_UP + i * 0.13, 0.65, centre, centre, 0.4, radius * 2, hot, color, 0.8));
        }
        sparks(WIND_UP, centre, 36, radius);
        return WIND_UP + 0.25;
    }

    private double shimmer(List<Square> squares) {
        for (int i = 0; i < Math.min(MOST_FLAMES, 26 + squares.size()); i++) {
            Spot at = scattered(Spot.of(squares.get(random.nextInt(squares.size()))), 0.55);
            air.add(new Particle(
                    Speck.GLOW,
                    WIND_UP + between(0, 0.5),
                    0.7,
                    at,
                    at.moved(-Math.PI / 2, between(0.3, 0.9)),
                    0.38,
                    0.14,
                    hot,
                    color,
                    1));
            if (i < 24) {
                light(floor, WIND_UP, 1, at, 2.4, color.faded(0.1));
            }
        }
        return WIND_UP + 0.35;
    }

    private void scorch(double start, List<Square> squares) {
        for (int i = 0; i < squares.size(); i += 1 + squares.size() / 40) {
            Spot at = scattered(Spot.of(squares.get(i)), 0.3);
            floor.add(
                    0,
                    new Particle(
                            Speck.PUFF, start, 3.5, at, at, 1.9, 1.9, Ink.BLACK.faded(0.4), Ink.BLACK.faded(0.4), 0));
        }
    }
}
