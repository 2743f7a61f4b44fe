package delvekit.runtime.effects;

import delvekit.model.content.visual.CurvePoint;
import delvekit.model.content.visual.Emitter;
import delvekit.model.grid.Spot;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;

/**
 * One particle's whole life, as a function of its age from 0 to 1, so that any moment can be shown without those before it.
 *
 * @param period in seconds, after which it is born again; 0 for once
 * @param pivot what it orbits, and what forces act from
 * @param luck from 0 to 1, for whatever should differ from one to the next
 */
record Particle(
        Emitter emitter,
        double start,
        double life,
        double period,
        Spot from,
        Spot to,
        Spot pivot,
        Flight flight,
        double scale,
        Gradient gradient,
        double luck) {
    private static final double FRAMES_A_SECOND = 14;

    /** In squares a second. At this speed, a stretch of 1 doubles its length. */
    private static final double BRISK = 6;

    private static final double INSTANT = 0.004;

    /** Outside 0 to 1 while it is not alive. */
    double age(double time) {
        double since = time - start;
        return (period > 0 ? since - Math.floor(since / period) * period : since) / life;
    }

    private double eased(double age) {
        return switch (emitter.curve()) {
            case SLOWING -> 1 - (1 - age) * (1 - age) * (1 - age);
            case STEADY -> age;
            case QUICKENING -> age * age;
        };
    }

    Spot at(double age) {
        double seconds = age * life;
        boolean flies = emitter.style() == Emitter.Style.MISSILE;
        Spot at = flies ? flight.at(age).plus(from.towards(to, age)) : from.towards(to, eased(age));
        if (emitter.swirl() != 0 || emitter.vortex() != 0 || emitter.attraction() != 0) {
            Spot centre = flies ? flight.at(age) : pivot;
            double out = centre.distanceTo(at) * Math.exp(-emitter.attraction() * seconds);
            at = centre.moved(
                    centre.angleTo(at)
                            + Math.toRadians(emitter.swirl() * (flies ? age : eased(age))
                                    + emitter.vortex() * seconds * 2 / (1 + out)),
                    out);
        }
        if (emitter.turbulence() > 0) {
            double sway = emitter.turbulence() * Math.min(1, age * 4) / 2;
            at = at.plus(new Spot(
                    sway * (Math.sin(seconds * 3.1 + luck * 40) + Math.sin(seconds * 7.3 + luck * 91)),
                    sway * (Math.sin(seconds * 3.7 + luck * 67) + Math.sin(seconds * 6.1 + luck * 23))));
        }
        return emitter.gravity() == 0 ? at : new Spot(at.x(), at.y() + emitter.gravity() * seconds * seconds / 2);
    }

    /** In squares. */
    double size(double age) {
        return scale
                * (emitter.first() + (emitter.last() - emitter.first()) * eased(age))
                * CurvePoint.along(emitter.sizes(), age);
    }

    Ink ink(double age) {
        return gradient.at(age).faded(CurvePoint.along(emitter.fadeOrUsual(), age));
    }

    /** The part of its picture that it shows, in shares of the whole. */
    Box frame(double age) {
        int count = emitter.frames() * emitter.rows();
        int frame = (int)
                        switch (emitter.playback()) {
                            case ONCE_IN_ITS_LIFE -> age * count;
                            case OVER_AND_OVER -> age * life * FRAMES_A_SECOND + luck * 977;
                            case ONE_AT_RANDOM -> luck * 977;
                        }
                % count;
        return new Box(
                frame % emitter.frames() / (double) emitter.frames(),
                Math.floorDiv(frame, emitter.frames()) / (double) emitter.rows(),
                1.0 / emitter.frames(),
                1.0 / emitter.rows());
    }

    void draw(Sprites sprites, Camera camera, double age) {
        Spot at = at(age);
        double size = size(age);
        double length = size;
        boolean tumbles = emitter.facing() == Emitter.Facing.ANY_WAY;
        double turn = Math.toRadians(emitter.turn() + emitter.spin() * age * life * (tumbles && luck > 0.5 ? -1 : 1));
        if (emitter.stretch() > 0 || emitter.facing() == Emitter.Facing.ITS_MOTION) {
            // One that slows to a halt keeps the heading that it had.
            double then = Math.min(age, 0.95);
            Spot before = at(then);
            Spot next = at(then + INSTANT);
            turn += before.equals(next) ? flight.heading() : before.angleTo(next);
            length *= 1 + Math.min(6, emitter.stretch() * before.distanceTo(next) / (INSTANT * life) / BRISK);
        } else if (emitter.facing() == Emitter.Facing.UPRIGHT) {
            turn += emitter.speck() == Emitter.Speck.PUFF ? luck * 97 + age : 0;
        } else {
            turn += tumbles
                    ? luck * 97
                    : emitter.facing() == Emitter.Facing.OUTWARD ? pivot.angleTo(at) : flight.heading();
        }
        sprites.part(
                camera.around(at.x(), at.y(), length, size * emitter.aspect()),
                frame(age),
                turn,
                ink(age),
                emitter.glow());
    }
}
