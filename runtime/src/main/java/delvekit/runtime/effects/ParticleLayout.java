package delvekit.runtime.effects;

import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lays out a preset for one cast, or as a loop. */
public final class ParticleLayout {
    /** Seconds from one phase of a moving shape to the next. */
    public static final double PHASE = 0.08;

    /** Seconds from the start of a cast to its flight. */
    public static final double WIND_UP = 0.3;

    /** Seconds from an impact to what lingers after it. */
    public static final double LINGER = 0.3;

    private static final double LONGEST_FLIGHT = 0.7;
    /** However many a preset asks for, so that a frame stays quick. */
    private static final int MOST_PARTICLES = 3000;

    private static final int MOST_IN_A_LOOP = 500;
    private static final VisualEffect SHOT = Schema.read(VisualEffect.class, """
        {"speed": 28, "sounds": [{"stage": "travel", "pitch": 2.2, "volume": 0.3}], "emitters": [{"stage": "travel", "from": "path", "count": 8, "each": 10, "life": 0.16, "first": 0.26, "last": 0.07}]}""");
    private static final VisualEffect BLOW = Schema.read(VisualEffect.class, """
        {"sounds": [{"timbre": "boom", "pitch": 4, "volume": 0.35}],
             "emitters": [{"from": "centre", "count": 12, "life": 0.45, "first": 0.28, "last": 0.08, "scatter": 0.9, "gradient": [{"shade": "white"}, {"shade": "hot"}]}]}""");
    private static final VisualEffect OVERKILL = Schema.read(VisualEffect.class, """
            {"shake": 0.5, "sounds": [{"timbre": "boom", "pitch": 1.6}],
             "emitters": [{"from": "centre", "speck": "puff", "count": 70, "life": 0.8, "first": 0.5, "last": 0.14, "scatter": 2.4,
                           "glow": 0, "gradient": [{"shade": "colour"}, {"shade": "colour"}]}]}""");
    private static final Emitter SCORCH = Schema.read(Emitter.class, """
        {"speck": "puff", "floor": true, "count": 1, "each": 0.7, "delay": 0.25, "life": 3.5, "first": 1.9, "last": 1.9, "glow": 0, "gradient": [{"shade": "black", "opacity": 0.4}]}""");

    private static final Emitter FRONT = Schema.read(Emitter.class, """
    {"count": 1, "each": 1, "life": 0.22, "first": 1.7, "last": 1.3, "scatter": 0, "gradient": [{"shade": "hot", "opacity": 0.2}, {"shade": "colour", "opacity": 0.15}]}""");

    private ParticleLayout() {}

    public static ParticleShow spell(VisualEffect preset, Setting setting, boolean mark) {
        return show(
                mark ? preset.withEmitters(Lists.both(List.of(SCORCH), preset.emitters())) : preset,
                setting,
                WIND_UP,
                preset.onlyLoops());
    }

    /** What a zone or a condition shows while it lasts. A preset with no loop of its own repeats its impact. */
    public static ParticleShow loop(VisualEffect preset, Setting setting) {
        boolean own = preset.emitters().stream().anyMatch(emitter -> emitter.stage() == VisualEffect.Stage.LOOP);
        return new ParticleShow(
                new Emission(preset, setting, true, MOST_IN_A_LOOP, 1)
                        .batches(
                                List.of(Flight.straight(setting.legs().get(0), 0)),
                                emitter -> own
                                        ? emitter.stage() == VisualEffect.Stage.LOOP
                                        : emitter.stage().compareTo(VisualEffect.Stage.IMPACT) >= 0),
                List.of(),
                0,
                0);
    }

    /** Shapes are shown on the squares that they cover at each moment. A preset's rings and beams would belie them. */
    public static ParticleShow shapes(VisualEffect preset, SpellLook visual, Leg leg, List<List<Square>> phases) {
        List<Emitter> onSquares = Lists.plus(
                preset.emitters().stream()
                        .filter(emitter -> !emitter.parent().isBlank()
                                || (emitter.stage() != VisualEffect.Stage.CAST
                                        && !emitter.wide()
                                        && (emitter.from() == Emitter.Place.AFFECTED_SQUARES
                                                || emitter.to() == Emitter.Place.AFFECTED_SQUARES)))
                        .map(emitter -> emitter.from() == Emitter.Place.SKY
                                ? emitter
                                : emitter.withFrom(Emitter.Place.AFFECTED_SQUARES))
                        .map(emitter -> phases.size() == 1 || !emitter.parent().isBlank()
                                ? emitter
                                : emitter.withCount(0)
                                        .withEach(emitter.each() / 3)
                                        .withLife(emitter.life() * 0.6))
                        .toList(),
                FRONT);
        List<ParticleBatch> batches = new ArrayList<>();
        for (int i = 0; i < phases.size(); i++) {
            if (!phases.get(i).isEmpty()) {
                batches.addAll(new Emission(
                                preset.withEmitters(
                                        visual.mark() && i % 4 == 0
                                                ? Lists.both(List.of(SCORCH), onSquares)
                                                : onSquares),
                                new Setting(visual.color(), List.of(leg), phases.get(i), Map.of(), false),
                                false,
                                MOST_PARTICLES / phases.size(),
                                i)
                        .batches(List.of(Flight.straight(leg, WIND_UP + i * PHASE)), plays(preset.onlyLoops())));
            }
        }
        Setting whole = Setting.between(visual.color(), leg.from(), leg.to());
        List<Flight> flights = flights(preset.withSpeed(0), whole, WIND_UP);
        batches.addAll(new Emission(preset, whole, false, MOST_IN_A_LOOP, 1)
                .batches(flights, emitter -> emitter.stage() == VisualEffect.Stage.CAST));
        return timed(preset, batches, flights, WIND_UP);
    }

    /** The streak and the sound of an {@link Arrow}. */
    public static ParticleShow shot(Spot from, Spot to) {
        return show(SHOT, Setting.between(new Rgb(0xd9cdb0), from, to), 0, false);
    }

    /** A creature bursts apart. */
    public static ParticleShow overkill(Spot at) {
        return show(OVERKILL, Setting.between(new Rgb(0xa3121a), at, at), 0, false);
    }

    /** The sparks of a blow. */
    public static ParticleShow blow(Spot at) {
        return show(BLOW, Setting.between(new Rgb(0xff5a3c), at, at), 0, false);
    }

    /** How long a preset takes to fly some squares, in seconds. */
    public static double flightTime(VisualEffect preset, double squares) {
        return preset.speed() == 0 ? 0.06 : Math.min(LONGEST_FLIGHT, 0.08 + squares / preset.speed());
    }

    /** A preset that is all loop plays that once, in place of an impact. */
    private static Predicate<Emitter> plays(boolean loopToo) {
        return emitter -> loopToo || emitter.stage() != VisualEffect.Stage.LOOP;
    }

    private static ParticleShow show(VisualEffect preset, Setting setting, double windUp, boolean loopToo) {
        List<Flight> flights = flights(preset, setting, windUp);
        return timed(
                preset,
                new Emission(preset, setting, false, MOST_PARTICLES, 1).batches(flights, plays(loopToo)),
                flights,
                windUp);
    }

    private static List<Flight> flights(VisualEffect preset, Setting setting, double windUp) {
        Random random = new Random(1);
        int count = setting.legs().size();
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    Leg leg = setting.legs().get(i);
                    double length = leg.from().distanceTo(leg.to());
                    return new Flight(
                            leg,
                            windUp + i * 0.33 / count,
                            flightTime(preset, length),
                            preset.bow() * (count == 1 ? 0.3 : 2.0 * i / (count - 1) - 0.9),
                            random.doubles(Math.min(200, 2 + (int) length), -1, 1)
                                    .map(kink -> kink * preset.jag())
                                    .boxed()
                                    .toList());
                })
                .toList();
    }

    private static ParticleShow timed(
            VisualEffect preset, List<ParticleBatch> batches, List<Flight> flights, double windUp) {
        return new ParticleShow(
                batches,
                preset.sounds().stream()
                        .flatMap(noise -> flights.stream()
                                .limit(noise.stage() == VisualEffect.Stage.CAST ? 1 : 3)
                                .map(flight -> new ParticleShow.Cue(flight.start(noise.stage()), noise)))
                        .toList(),
                flights.get(flights.size() - 1).start(VisualEffect.Stage.IMPACT) + (windUp > 0 ? 0.15 : 0),
                preset.shake());
    }
}
