package delvekit.runtime.effects;

import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;

/**
 * One speck's whole life. It flies from one spot to another, slowing as it goes, while it changes size and colour.
 *
 * @param glow from 0 for smoke to 1 for pure light
 */
record Particle(
        Speck speck,
        double start,
        double life,
        Spot from,
        Spot to,
        double firstSize,
        double lastSize,
        Ink young,
        Ink old,
        double glow) {
    void draw(Sprites sprites, Camera camera, double time) {
        double age = (time - start) / life;
        double eased = 1 - Math.pow(1 - age, 3);
        Spot at = from.towards(to, eased);
        double size = firstSize + (lastSize - firstSize) * eased;
        Ink ink = young.mix(old, Math.min(1, age * 1.6)).faded(Math.min(age * 14 + 0.3, (1 - age) * 2.2));
        sprites.draw(
                camera.around(at.x(), at.y(), size, size),
                speck == Speck.PUFF ? (to.x() + to.y()) * 37 + age : 0,
                ink,
                glow);
    }

    boolean isAlive(double time) {
        return time >= start && time < start + life;
    }
}
