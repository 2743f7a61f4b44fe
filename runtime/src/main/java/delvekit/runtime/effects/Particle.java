package delvekit.runtime.effects;

import delvekit.model.content.visual.VisualEffect;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Graphics;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.gl.Texture;
import java.util.List;

/**
 * One speck's whole life. It flies from one spot to another while it changes size and colour.
 *
 * @param pivot what it swirls round
 */
record Particle(
        VisualEffect.Emitter emitter,
        double start,
        double life,
        Spot from,
        Spot to,
        Spot pivot,
        double scale,
        List<Ink> gradient) {
    /** How it looks at one moment. */
    record Look(Particle of, Box box, double turn, Ink ink) {}

    Look at(Camera camera, double time) {
        double age = (time - start) / life;
        double eased = switch (emitter.curve()) {
            case SLOWING -> 1 - Math.pow(1 - age, 3);
            case STEADY -> age;
            case QUICKENING -> age * age;
        };
        Spot at = from.towards(to, eased);
        at = emitter.swirl() == 0
                ? at
                : pivot.moved(pivot.angleTo(at) + Math.toRadians(emitter.swirl()) * eased, pivot.distanceTo(at));
        double size = scale * (emitter.first() + (emitter.last() - emitter.first()) * eased);
        double along = Math.min(1, age * 1.4) * (gradient.size() - 1);
        int stop = (int) along;
        Ink ink = gradient.get(stop)
                .mix(gradient.get(Math.min(gradient.size() - 1, stop + 1)), along - stop)
                .faded(Math.min(age * 14 + 0.3, (1 - age) * 2.2));
        return new Look(
                this,
                camera.around(at.x(), at.y(), size, size),
                emitter.speck() == VisualEffect.Speck.PUFF ? (to.x() + to.y()) * 37 + age : 0,
                ink);
    }

    Texture texture(Graphics graphics, GameModule module) {
        return module.find(Kind.PICTURE, emitter.image())
                .map(image -> graphics.pictureTextures().of(image, 128, 128))
                .orElseGet(() -> graphics.shared(ParticleTextures.class, ParticleTextures::new)
                        .of(emitter.speck()));
    }

    boolean isAlive(double time) {
        return time >= start && time < start + life;
    }
}
