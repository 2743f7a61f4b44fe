package delvekit.runtime.effects;

import delvekit.model.content.visual.SpellLook;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Ink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Lays out a preset's particles for one cast: at the caster, along the way, and on the affected squares. */
public final class ParticleLayout {
    /** Seconds from one phase of a moving shape to the next. */
    public static final double PHASE = 0.08;

    private static final double WIND_UP = 0.3;
    private static final double LONGEST_FLIGHT = 0.7;
    /** However many a preset asks for, so that a frame stays quick. */
    private static final int MOST_PARTICLES = 3000;

    private static final int MOST_FROM_ONE = 600;
    private static final int MOST_OVER_AN_AREA = 280;
    private static final VisualEffect SHOT = Schema.read(VisualEffect.class, """
        {"speed": 28, "sounds": [{"stage": "travel", "pitch": 2.2, "volume": 0.3}], "emitters": [{"stage": "travel", "from": "path", "count": 8, "each": 10, "life": 0.16, "first": 0.26, "last": 0.07}]}""");
    private static final VisualEffect BLOW = Schema.read(VisualEffect.class, """
        {"sounds": [{"timbre": "boom", "pitch": 4, "volume": 0.35}],
             "emitters": [{"from": "centre", "count": 12, "life": 0.45, "first": 0.28, "last": 0.08, "scatter": 0.9, "gradient": [{"shade": "white"}, {"shade": "hot"}]}]}""");
    private static final VisualEffect OVERKILL = Schema.read(VisualEffect.class, """
            {"shake": 0.5, "sounds": [{"timbre": "boom", "pitch": 1.6}],
             "emitters": [{"from": "centre", "speck": "puff", "count": 70, "life": 0.8, "first": 0.5, "last": 0.14, "scatter": 2.4,
                           "glow": 0, "gradient": [{"shade": "colour"}, {"shade": "colour"}]}]}""");
    private static final VisualEffect.Emitter SCORCH = Schema.read(VisualEffect.Emitter.class, """
        {"speck": "puff", "floor": true, "count": 1, "each": 0.7, "life": 3.5, "first": 1.9, "last": 1.9, "glow": 0, "gradient": [{"shade": "black", "opacity": 0.4}]}""");

    private static final VisualEffect.Emitter FRONT = Schema.read(VisualEffect.Emitter.class, """
    {"count": 1, "each": 1, "life": 0.22, "first": 1.7, "last": 1.3, "scatter": 0, "gradient": [{"shade": "hot", "opacity": 0.7}, {"shade": "colour", "opacity": 0.4}]}""");

    /** One flight, from the caster or from the last link of a chain. */
    public record Leg(Spot from, Spot to) {}

    /** A leg as it is flown. */
    private record Flight(Leg leg, double start, double time, double bow, List<Double> kinks) {}

    private final List<Particle> particles = new ArrayList<>();
    private final Random random = new Random(1);
    private final Rgb color;
    private final Spot caster;
    private final Spot centre;
    private final List<Square> squares;
    private final double radius;

    private ParticleLayout(Rgb color, Spot caster, Spot centre, List<Square> squares) {
        this.color = color;
        this.caster = caster;
        this.centre = centre;
        this.squares = squares.isEmpty() ? List.of(Square.containing(centre.x(), centre.y())) : squares;
        radius = this.squares.stream()
                        .mapToDouble(square -> centre.distanceTo(Spot.of(square)))
                        .max()
                        .orElse(0)
                + 0.6;
    }

    /** @param legs at least one; with a single leg the centre of the effect is its end */
    public static ParticleShow spell(VisualEffect preset, SpellLook visual, List<Leg> legs, List<Square> squares) {
        return new ParticleLayout(
                        visual.color(), legs.get(0).from(), legs.get(0).to(), squares)
                .show(preset, legs, WIND_UP, visual.mark());
    }

    /** Shapes are shown on the squares that they cover at each moment. A preset's rings and beams would belie them. */
    public static ParticleShow shapes(VisualEffect preset, SpellLook visual, Leg leg, List<List<Square>> phases) {
        ParticleLayout whole = new ParticleLayout(visual.color(), leg.from(), leg.to(), List.of());
        List<VisualEffect.Emitter> onSquares = Lists.plus(
                preset.emitters().stream()
                        .filter(emitter -> emitter.stage() != VisualEffect.Stage.CAST
                                && !emitter.wide()
                                && (emitter.from() == VisualEffect.Place.AFFECTED_SQUARES
                                        || emitter.to() == VisualEffect.Place.AFFECTED_SQUARES))
                        .map(emitter -> emitter.from() == VisualEffect.Place.SKY
                                ? emitter
                                : emitter.withFrom(VisualEffect.Place.AFFECTED_SQUARES))
                        .map(emitter -> phases.size() == 1
                                ? emitter
                                : emitter.withCount(0)
                                        .withEach(emitter.each() / 3)
                                        .withLife(emitter.life() * 0.6))
                        .toList(),
                FRONT);
        for (int i = 0; i < phases.size(); i++) {
            ParticleLayout phase = new ParticleLayout(visual.color(), leg.from(), leg.to(), phases.get(i));
            phase.random.setSeed(i);
            Flight flight = new Flight(leg, WIND_UP + i * PHASE, 0, 0, List.of(0.0, 0.0));
            for (VisualEffect.Emitter emitter : phases.get(i).isEmpty()
                    ? List.<VisualEffect.Emitter>of()
                    : visual.mark() && i % 4 == 0 ? Lists.both(List.of(SCORCH), onSquares) : onSquares) {
                phase.emit(emitter, flight, start(emitter.stage(), flight));
            }
            int share = MOST_PARTICLES / (phases.size() + 1);
            whole.particles.addAll(
                    phase.particles.subList(Math.max(0, phase.particles.size() - share), phase.particles.size()));
        }
        VisualEffect opening = preset.withSpeed(0)
                .withEmitters(Lists.without(preset.emitters(), emitter -> emitter.stage() != VisualEffect.Stage.CAST));
        return whole.show(opening, List.of(leg), WIND_UP, false);
    }

    /** The streak and the sound of an {@link Arrow}. */
    public static ParticleShow shot(Spot from, Spot to) {
        return new ParticleLayout(new Rgb(0xd9cdb0), from, to, List.of())
                .show(SHOT, List.of(new Leg(from, to)), 0, false);
    }

    /** A creature bursts apart. */
    public static ParticleShow overkill(Spot at) {
        return new ParticleLayout(new Rgb(0xa3121a), at, at, List.of())
                .show(OVERKILL, List.of(new Leg(at, at)), 0, false);
    }

    /** The sparks of a blow. */
    public static ParticleShow blow(Spot at) {
        return new ParticleLayout(new Rgb(0xff5a3c), at, at, List.of()).show(BLOW, List.of(new Leg(at, at)), 0, false);
    }

    private ParticleShow show(VisualEffect preset, List<Leg> legs, double windUp, boolean mark) {
        List<Flight> flights = new ArrayList<>();
        for (int i = 0; i < legs.size(); i++) {
            Leg leg = legs.get(i);
            double length = leg.from().distanceTo(leg.to());
            flights.add(new Flight(
                    leg,
                    windUp + i * 0.33 / legs.size(),
                    preset.speed() == 0 ? 0.06 : Math.min(LONGEST_FLIGHT, 0.08 + length / preset.speed()),
                    preset.bow() * (legs.size() == 1 ? 0.3 : 2.0 * i / (legs.size() - 1) - 0.9),
                    random.doubles(Math.min(200, 2 + (int) length), -1, 1)
                            .map(kink -> kink * preset.jag())
                            .boxed()
                            .toList()));
        }
        Flight last = flights.get(flights.size() - 1);
        double impact = last.start() + last.time();
        for (VisualEffect.Emitter emitter : mark ? Lists.both(List.of(SCORCH), preset.emitters()) : preset.emitters()) {
            boolean followsEach =
                    emitter.from() == VisualEffect.Place.PATH || emitter.from() == VisualEffect.Place.CENTRE;
            for (Flight flight :
                    followsEach && emitter.stage() != VisualEffect.Stage.CAST ? flights : List.of(flights.get(0))) {
                emit(emitter, flight, start(emitter.stage(), flight));
            }
        }
        return new ParticleShow(
                particles,
                preset.sounds().stream()
                        .flatMap(noise -> flights.stream()
                                .limit(noise.stage() == VisualEffect.Stage.CAST ? 1 : 3)
                                .map(flight -> new ParticleShow.Cue(start(noise.stage(), flight), noise)))
                        .toList(),
                impact + (windUp > 0 ? 0.15 : 0),
                preset.shake());
    }

    private static double start(VisualEffect.Stage stage, Flight flight) {
        return switch (stage) {
            case CAST -> 0;
            case TRAVEL -> flight.start();
            case IMPACT -> flight.start() + flight.time();
            case LINGER -> flight.start() + flight.time() + 0.3;
        };
    }

    private void emit(VisualEffect.Emitter emitter, Flight flight, double start) {
        boolean along = emitter.from() == VisualEffect.Place.PATH;
        double wanted = emitter.count()
                + emitter.each()
                        * (along ? flight.leg().from().distanceTo(flight.leg().to()) : squares.size());
        int count = (int) Math.min(
                Math.min(
                        along ? MOST_FROM_ONE : Math.max(emitter.count(), MOST_OVER_AN_AREA),
                        MOST_PARTICLES - particles.size()),
                wanted);
        // Where an area is too wide for its share of specks, each is larger.
        double scale = emitter.wide()
                ? Math.min(radius, Math.sqrt(squares.size() / Math.PI) + 1)
                : along ? 1 : Math.min(3, Math.sqrt(wanted / Math.max(1, count)));
        List<Particle> made = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double share = i / (double) Math.max(1, count - 1);
            Spot own = scattered(
                    Spot.of(squares.get(count > squares.size() ? i % squares.size() : i * squares.size() / count)),
                    0.45);
            Spot base = place(emitter.from(), flight, share, own, own);
            Spot from = scattered(base, emitter.gather());
            Spot to = scattered(place(emitter.to(), flight, share, own, base), emitter.scatter())
                    .moved(-Math.PI / 2, emitter.rise() * between(0.5, 1));
            double born = start
                    + emitter.delay()
                    + random.nextDouble() * emitter.spread()
                    + (along && emitter.stage() == VisualEffect.Stage.TRAVEL ? share * flight.time() : 0);
            made.add(new Particle(
                    emitter,
                    born,
                    emitter.life() * (count == 1 ? 1 : between(0.75, 1.25)),
                    from,
                    to,
                    emitter.stage() == VisualEffect.Stage.CAST
                            ? caster
                            : flight.leg().to(),
                    scale * (count == 1 || along ? 1 : between(0.85, 1.2)),
                    gradient(emitter, centre.distanceTo(to) / radius)));
        }
        // The rim is drawn first, so that the hot heart lies over it.
        made.sort(Comparator.comparingDouble(particle -> -centre.distanceTo(particle.to())));
        particles.addAll(made);
    }

    private Spot place(VisualEffect.Place place, Flight flight, double share, Spot own, Spot began) {
        Leg leg = flight.leg();
        return switch (place) {
            case AFFECTED_SQUARES -> own;
            case CENTRE -> leg.to();
            case CASTER -> caster;
            case SKY -> new Spot(own.x() - 1.2, own.y() - 4);
            case WHERE_IT_BEGAN -> began;
            case PATH -> {
                double step = share * (flight.kinks().size() - 1);
                int kink = Math.min(flight.kinks().size() - 2, (int) step);
                double crooked = flight.kinks().get(kink)
                        + (flight.kinks().get(kink + 1) - flight.kinks().get(kink)) * (step - kink);
                yield leg.from()
                        .towards(leg.to(), share)
                        .moved(
                                leg.from().angleTo(leg.to()) + Math.PI / 2,
                                Math.sin(share * Math.PI) * flight.bow()
                                        + crooked * Math.min(1, 4 * Math.sin(share * Math.PI)));
            }
        };
    }

    /** Clouds cool towards the rim, so a burst has a heart. */
    private List<Ink> gradient(VisualEffect.Emitter emitter, double rim) {
        List<Ink> stops = emitter.gradient().stream().map(this::ink).toList();
        if (stops.size() < 2 || emitter.speck() != VisualEffect.Speck.PUFF) {
            return stops.isEmpty() ? List.of(Ink.of(color)) : stops;
        }
        double cooled = Math.min(1, Math.min(1, rim) * between(0, 0.9) + Math.pow(random.nextDouble(), 3) * 0.8);
        return IntStream.range(0, stops.size())
                .mapToObj(i -> stops.get(i).mix(stops.get(Math.min(stops.size() - 1, i + 1)), cooled))
                .toList();
    }

    /** The heart of a flame leans to white by way of its strongest channels, as orange does through yellow. */
    private Ink ink(VisualEffect.Tint tint) {
        return (switch (tint.shade()) {
                    case COLOUR -> Ink.of(color);
                    case HOT ->
                        Ink.of(Rgb.of(color.red() * 1.5 + 0.25, color.green() * 1.5 + 0.25, color.blue() * 1.5 + 0.25));
                    case WHITE -> Ink.WHITE;
                    case DARK -> Ink.of(color.mix(new Rgb(0x1c1a1c), 0.5));
                    case SMOKE -> Ink.of(0x1c1a1c);
                    case BLACK -> Ink.BLACK;
                })
                .faded(tint.opacity());
    }

    private double between(double low, double high) {
        return low + random.nextDouble() * (high - low);
    }

    private Spot scattered(Spot spot, double distance) {
        return spot.moved(between(0, Math.PI * 2), distance * Math.sqrt(random.nextDouble()));
    }
}
