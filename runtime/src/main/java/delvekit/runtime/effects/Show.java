package delvekit.runtime.effects;

import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import java.util.List;
import java.util.stream.Stream;

/** A visual effect: all its particles, laid out in advance. Times are seconds from its start. */
public final class Show {
    private final List<Particle> floor;
    private final List<Particle> air;
    private final double impact;
    private final double duration;

    Show(List<Particle> floor, List<Particle> air, double impact) {
        this.floor = floor;
        this.air = air;
        this.impact = impact;
        duration = Stream.concat(floor.stream(), air.stream())
                .mapToDouble(particle -> particle.start() + particle.life())
                .max()
                .orElse(0);
    }

    /** When it lands, and its effect on play should be shown. */
    public double impact() {
        return impact;
    }

    public double duration() {
        return duration;
    }

    public void drawUnderCreatures(Frame frame, Camera camera, double time) {
        draw(floor, frame, camera, time);
    }

    public void drawOverCreatures(Frame frame, Camera camera, double time) {
        draw(air, frame, camera, time);
    }

    private static void draw(List<Particle> particles, Frame frame, Camera camera, double time) {
        Speck.Sheet sheet = frame.graphics().shared(Speck.Sheet.class, Speck.Sheet::new);
        for (Particle particle : particles) {
            if (particle.isAlive(time)) {
                particle.draw(frame.sprites().use(sheet.of(particle.speck())), camera, time);
            }
        }
    }
}
