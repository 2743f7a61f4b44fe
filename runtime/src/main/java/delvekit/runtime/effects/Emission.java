package delvekit.runtime.effects;

import delvekit.model.content.visual.CurvePoint;
import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Lazy;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Gives birth to the particles of a preset's emitters, in one setting. */
final class Emission {
    private static final int MOST_FROM_ONE = 600;
    private static final int MOST_OVER_AN_AREA = 280;

    /** A loop's particles are born this many times, in different places, before it repeats. */
    private static final int GENERATIONS = 3;

    /** The radius of a creature that fills one square, with a little to spare. */
    private static final double ONE_SQUARE = 0.6;

    /** How much larger a particle is for each further square across the creature that it plays on. */
    private static final double GROWTH = 0.7;

    private final VisualEffect preset;
    private final Setting setting;
    private final boolean loops;
    private final Random random;
    private final double radius;
    private final Lazy<List<Square>> edge;
    private final IdentityHashMap<Emitter, List<Particle>> born = new IdentityHashMap<>();
    private int room;

    /** @param room for how many particles there may be at once, however many the preset asks for */
    Emission(VisualEffect preset, Setting setting, boolean loops, int room, long seed) {
        this.preset = preset;
        this.setting = setting;
        this.loops = loops;
        this.room = room;
        random = new Random(seed);
        radius = setting.radius();
        edge = new Lazy<>(setting::edge);
    }

    /** In the preset's order, of the emitters whose line begins with one that {@code plays} accepts. */
    List<ParticleBatch> batches(List<Flight> flights, Predicate<Emitter> plays) {
        return preset.emitters().stream()
                .filter(emitter ->
                        !emitter.muted() && preset.rootOf(emitter).filter(plays).isPresent())
                .map(emitter -> new ParticleBatch(
                        emitter,
                        particles(emitter, flights),
                        emitter.wide()
                                        && !emitter.even()
                                        && emitter.stage() != VisualEffect.Stage.CAST
                                        && setting.isArea()
                                ? setting.squares()
                                : List.of()))
                .filter(batch -> !batch.particles().isEmpty())
                .toList();
    }

    private List<Particle> particles(Emitter emitter, List<Flight> flights) {
        List<Particle> made = born.get(emitter);
        if (made == null) {
            made = new ArrayList<>();
            Optional<Emitter> parent = preset.parentOf(emitter);
            if (parent.isPresent()) {
                spawn(emitter, particles(parent.get(), flights), made);
            } else {
                for (Flight flight : flightsOf(emitter, flights)) {
                    emit(emitter, flight, made);
                }
            }
            born.put(emitter, made);
        }
        return made;
    }

    private List<Flight> flightsOf(Emitter emitter, List<Flight> flights) {
        Flight first = flights.get(0);
        if (emitter.from() == Emitter.Place.EACH_TARGET || emitter.to() == Emitter.Place.EACH_TARGET) {
            return flights.size() > 1 || setting.targets().isEmpty()
                    ? flights
                    : setting.targets().keySet().stream()
                            .map(target -> new Flight(
                                    new Leg(setting.caster(), target),
                                    first.start(),
                                    first.time(),
                                    first.bow(),
                                    first.kinks()))
                            .toList();
        }
        boolean followsEach = emitter.style() == Emitter.Style.MISSILE
                || emitter.from() == Emitter.Place.PATH
                || emitter.from() == Emitter.Place.CENTRE
                || emitter.to() == Emitter.Place.CENTRE;
        return followsEach && emitter.stage() != VisualEffect.Stage.CAST ? flights : List.of(first);
    }

    private int take(double wanted) {
        int count = (int) Math.min(room, wanted);
        room -= count;
        return count;
    }

    private void emit(Emitter emitter, Flight flight, List<Particle> made) {
        boolean along = emitter.from() == Emitter.Place.PATH;
        boolean strewn = along && emitter.style() == Emitter.Style.PARTICLES;
        List<Square> squares =
                emitter.from() == Emitter.Place.EDGE_OF_THE_AREA || emitter.to() == Emitter.Place.EDGE_OF_THE_AREA
                        ? edge.get()
                        : setting.squares();
        // The least count of 1 would double one square of a pattern.
        double wanted =
                (emitter.count() == 1 && emitter.each() == 1 && !along && emitter.style() != Emitter.Style.MISSILE
                                ? 0
                                : emitter.count())
                        + emitter.each()
                                * (strewn
                                        ? flight.length()
                                        : along || emitter.style() == Emitter.Style.MISSILE ? 0 : squares.size());
        int count = take(Math.min(along ? MOST_FROM_ONE : Math.max(emitter.count(), MOST_OVER_AN_AREA), wanted));
        // Where an area is too wide for its share of particles, each is larger.
        double scale = emitter.wide() || along ? 1 : Math.min(3, Math.sqrt(Math.floor(wanted) / Math.max(1, count)));
        int generations = loops && !emitter.even() && CurvePoint.along(emitter.fadeOrUsual(), 1) == 0 ? GENERATIONS : 1;
        int before = made.size();
        for (int i = 0; i < count; i++) {
            double share = i / (double) Math.max(1, count - 1);
            double life = emitter.style() == Emitter.Style.MISSILE && !loops
                    ? Math.max(flight.time(), 0.1)
                    : emitter.life() * (count == 1 || emitter.even() ? 1 : between(0.75, 1.25));
            double cycle = life + emitter.spread();
            double start = loops
                    ? emitter.delay() + (emitter.even() ? 0 : cycle * (i + between(0, 0.3)) * 0.618 % cycle)
                    : flight.start(emitter.stage())
                            + emitter.delay()
                            + (emitter.even() ? share : random.nextDouble()) * emitter.spread()
                            + (strewn && emitter.stage() == VisualEffect.Stage.TRAVEL ? share * flight.time() : 0);
            for (int generation = 0; generation < generations; generation++) {
                Square square = squares.get(
                        count >= squares.size()
                                ? i % squares.size()
                                : (int) ((i + random.nextDouble()) * squares.size() / count));
                Spot own = scattered(
                        Spot.of(square),
                        emitter.facing() == Emitter.Facing.UPRIGHT && generations == 1 && loops ? 0.1 : 0.45);
                Spot base = emitter.style() == Emitter.Style.MISSILE
                        ? new Spot(0, 0)
                        : place(emitter, emitter.from(), flight, share, own, own);
                Spot goal = emitter.style() == Emitter.Style.MISSILE
                        ? base
                        : place(emitter, emitter.to(), flight, share, own, base);
                made.add(particle(
                        emitter,
                        new Leg(base, goal),
                        i / (double) count,
                        new Timing(start + generation * cycle, life, loops ? cycle * generations : 0),
                        pivot(emitter, flight),
                        flight,
                        scale * (count == 1 || along || emitter.even() ? 1 : between(0.85, 1.2))));
            }
        }
        if (emitter.speck() == Emitter.Speck.PUFF) {
            // The rim is drawn first, so that the hot heart lies over it.
            made.subList(before, made.size())
                    .sort(Comparator.comparingDouble(
                            particle -> -setting.origin().distanceTo(particle.to())));
        }
    }

    private record Timing(double start, double life, double period) {}

    private void spawn(Emitter emitter, List<Particle> parents, List<Particle> made) {
        for (Particle parent : parents) {
            int count = take(emitter.count());
            for (int i = 0; i < count; i++) {
                double age = emitter.onDeath() ? 1 : (i + random.nextDouble()) / count;
                Spot base = parent.emitter().style() == Emitter.Style.BEAM
                                || parent.emitter().style() == Emitter.Style.LIGHTNING
                        ? parent.emitter().from() == Emitter.Place.PATH
                                ? parent.flight().at(age)
                                : parent.from().towards(parent.to(), age)
                        : parent.at(age);
                double delay = parent.emitter().style() == Emitter.Style.PARTICLES
                                || parent.emitter().style() == Emitter.Style.MISSILE
                        ? age * parent.life()
                        : 0;
                Timing timing = new Timing(
                        parent.start() + delay + emitter.delay() + random.nextDouble() * emitter.spread(),
                        emitter.life() * (count == 1 ? 1 : between(0.75, 1.25)),
                        parent.period());
                made.add(particle(
                        emitter,
                        new Leg(base, place(emitter, emitter.to(), parent.flight(), age, base, base)),
                        i / (double) count,
                        timing,
                        base,
                        parent.flight(),
                        count == 1 ? 1 : between(0.85, 1.2)));
            }
        }
    }

    /** @param round its place in a ring, from 0 to 1 */
    private Particle particle(
            Emitter emitter, Leg way, double round, Timing timing, Spot pivot, Flight flight, double scale) {
        double angle = round * 2 * Math.PI - Math.PI / 2;
        double unit = unit(emitter, flight);
        double reach = emitter.wide() && !emitter.even() ? 1 : unit;
        Spot from = emitter.even()
                ? way.from().moved(angle, emitter.gather() * reach)
                : scattered(way.from(), emitter.gather() * reach);
        Spot to = (emitter.even()
                        ? way.to().moved(angle, emitter.scatter() * reach)
                        : scattered(way.to(), emitter.scatter() * reach))
                .moved(
                        -Math.PI / 2,
                        emitter.rise() * (emitter.wide() ? 1 : unit) * (emitter.even() ? 1 : between(0.5, 1)));
        Gradient gradient = Gradient.of(emitter, setting.color());
        if (emitter.speck() == Emitter.Speck.PUFF) {
            // Clouds cool towards the rim, so a burst has a heart.
            gradient = gradient.cooled(Math.min(
                    1,
                    Math.min(1, setting.origin().distanceTo(to) / radius) * between(0, 0.9)
                            + Math.pow(random.nextDouble(), 3) * 0.8));
        }
        return new Particle(
                emitter,
                timing.start(),
                timing.life(),
                timing.period(),
                from,
                to,
                pivot,
                flight,
                scale * unit,
                gradient,
                random.nextDouble());
    }

    /** What its sizes are multiples of. Whatever plays on a creature grows with that creature. */
    private double unit(Emitter emitter, Flight flight) {
        boolean onCreature = emitter.stage() != VisualEffect.Stage.CAST
                && emitter.style() == Emitter.Style.PARTICLES
                && (emitter.from() == Emitter.Place.EACH_TARGET
                        || (emitter.from() == Emitter.Place.CENTRE && !setting.isArea()));
        int across = onCreature ? setting.targets().getOrDefault(flight.leg().to(), 1) : 1;
        return !emitter.wide() ? 1 + (across - 1) * GROWTH : onCreature && !loops ? across * ONE_SQUARE : radius;
    }

    private Spot pivot(Emitter emitter, Flight flight) {
        boolean onTarget = emitter.from() == Emitter.Place.EACH_TARGET || emitter.to() == Emitter.Place.EACH_TARGET;
        return emitter.stage() == VisualEffect.Stage.CAST || (setting.spreads() && !onTarget)
                ? setting.caster()
                : flight.leg().to();
    }

    private Spot place(Emitter emitter, Emitter.Place place, Flight flight, double share, Spot own, Spot began) {
        return switch (place) {
            case AFFECTED_SQUARES, EDGE_OF_THE_AREA -> own;
            // What is sized by a cone spreads from its point.
            case CENTRE ->
                setting.spreads()
                                && (emitter.wide()
                                        || emitter.to() == Emitter.Place.AFFECTED_SQUARES
                                        || emitter.to() == Emitter.Place.EDGE_OF_THE_AREA)
                        ? setting.caster()
                        : flight.leg().to();
            case EACH_TARGET -> flight.leg().to();
            // A chain leaps on from each target.
            case CASTER ->
                emitter.stage() == VisualEffect.Stage.CAST
                        ? setting.caster()
                        : flight.leg().from();
            case SKY ->
                (emitter.to() == Emitter.Place.CENTRE || emitter.to() == Emitter.Place.EACH_TARGET
                                ? flight.leg().to()
                                : own)
                        .plus(new Spot(-1.2, -4));
            case WHERE_IT_BEGAN -> began;
            case PATH -> flight.at(share);
        };
    }

    private double between(double low, double high) {
        return low + random.nextDouble() * (high - low);
    }

    private Spot scattered(Spot spot, double distance) {
        return spot.moved(between(0, Math.PI * 2), distance * Math.sqrt(random.nextDouble()));
    }
}
