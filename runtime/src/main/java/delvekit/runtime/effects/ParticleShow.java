package delvekit.runtime.effects;

import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import java.util.List;

/** A visual effect: all its particles, laid out in advance. Times are seconds from its start. */
public final class ParticleShow {
    private static final double SHAKE_SECONDS = 0.4;
    private final List<ParticleBatch> batches;
    private final double impact;
    private final double duration;

    private final double shake;
    private final List<Cue> cues;

    record Cue(double time, VisualEffect.Noise noise) {}

    ParticleShow(List<ParticleBatch> batches, List<Cue> cues, double impact, double shake) {
        this.batches = batches;
        this.impact = impact;
        this.shake = shake;
        this.cues = cues;
        duration = batches.stream()
                .flatMap(batch -> batch.particles().stream())
                .mapToDouble(particle -> particle.start() + particle.life())
                .reduce(impact + (shake > 0 ? SHAKE_SECONDS : 0), Math::max);
    }

    /** Just the part of a loop that never changes, or just the rest. */
    public ParticleShow part(boolean scenery) {
        return new ParticleShow(
                Lists.without(batches, batch -> batch.emitter().isScenery() != scenery), cues, impact, shake);
    }

    public boolean isEmpty() {
        return batches.isEmpty();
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
        frame.graphics()
                .shared(LowResParticles.class, LowResParticles::new)
                .draw(
                        frame,
                        batches.stream()
                                .filter(batch -> batch.emitter().floor() != over)
                                .flatMap(batch -> batch.layer(frame, camera, module, time).stream())
                                .toList());
    }
}
