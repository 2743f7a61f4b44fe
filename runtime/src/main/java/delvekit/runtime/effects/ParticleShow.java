package delvekit.runtime.effects;

import delvekit.model.content.visual.VisualEffect;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.gl.Texture;
import java.util.IdentityHashMap;
import java.util.List;

/** A visual effect: all its particles, laid out in advance. Times are seconds from its start. */
public final class ParticleShow {
    private static final double SHAKE_SECONDS = 0.4;
    /** How many particles deep a cloud must be before a veil saves more than it costs. */
    private static final double DENSE = 1.5;
    /** A veil has at least this many pixels to a square. */
    private static final double LEAST_DETAIL = 18;

    private final List<Particle> floor;
    private final List<Particle> air;
    private final double impact;
    private final double duration;

    private final double shake;
    private final List<Cue> cues;

    record Cue(double time, VisualEffect.Noise noise) {}

    ParticleShow(List<Particle> particles, List<Cue> cues, double impact, double shake) {
        floor = particles.stream()
                .filter(particle -> particle.emitter().floor())
                .toList();
        air = particles.stream().filter(particle -> !particle.emitter().floor()).toList();
        this.impact = impact;
        this.shake = shake;
        this.cues = cues;
        duration = particles.stream()
                .mapToDouble(particle -> particle.start() + particle.life())
                .reduce(impact + (shake > 0 ? SHAKE_SECONDS : 0), Math::max);
    }

    /** The view, as the impact has jolted it. */
    public Camera shaken(Camera camera, double time) {
        double left = 1 - (time - impact) / SHAKE_SECONDS;
        return shake == 0 || left > 1 || left <= 0
                ? camera
                : camera.at(
                        camera.x() + Math.sin(time * 71) * shake * left,
                        camera.y() + Math.cos(time * 53) * shake * left);
    }

    /** When it lands, and its effect on play should be shown. */
    public double impact() {
        return impact;
    }

    public double duration() {
        return duration;
    }

    /** The sounds that start from one time, up to another. */
    public List<VisualEffect.Noise> sounds(double from, double to) {
        return cues.stream()
                .filter(cue -> cue.time() >= from && cue.time() < to)
                .map(Cue::noise)
                .toList();
    }
    /** @param over whether to draw what is over the creatures, or what is under them */
    public void draw(Frame frame, Camera camera, GameModule module, double time, boolean over) {
        List<Particle.Look> looks = (over ? air : floor)
                .stream()
                        .filter(particle -> particle.isAlive(time))
                        .map(particle -> particle.at(camera, time))
                        .toList();
        IdentityHashMap<VisualEffect.Emitter, Texture> textures = new IdentityHashMap<>();
        Runnable drawing = () -> looks.forEach(look -> frame.sprites()
                .use(textures.computeIfAbsent(
                        look.of().emitter(), unused -> look.of().texture(frame.graphics(), module)))
                .draw(look.box(), look.turn(), look.ink(), look.of().emitter().glow()));
        Box within = looks.stream()
                .map(Particle.Look::box)
                .reduce(Box::joined)
                .orElse(new Box(0, 0, 0, 0))
                .within(new Box(0, 0, frame.width(), frame.height()));
        double layers = looks.stream()
                        .mapToDouble(look -> look.box().width() * look.box().height())
                        .sum()
                / Math.max(1, within.width() * within.height());
        int coarseness = (int) Math.min(layers > 2 * DENSE ? 3 : 2, camera.zoom() * frame.scale() / LEAST_DETAIL);
        if (layers > DENSE && coarseness > 1) {
            frame.graphics()
                    .shared(LowResParticles.class, LowResParticles::new)
                    .draw(frame, within, coarseness, drawing);
        } else {
            drawing.run();
        }
    }
}
