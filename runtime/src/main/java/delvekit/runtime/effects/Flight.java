package delvekit.runtime.effects;

import delvekit.model.content.visual.VisualEffect;
import delvekit.model.grid.Spot;
import java.util.List;

/**
 * One leg of a spell's way, as it is flown.
 *
 * @param start in seconds, as is {@code time}
 * @param kinks how far it strays to the side, at even steps along it
 */
record Flight(Leg leg, double start, double time, double bow, List<Double> kinks) {
    static Flight straight(Leg leg, double start) {
        return new Flight(leg, start, 0, 0, List.of(0.0, 0.0));
    }

    double length() {
        return leg.from().distanceTo(leg.to());
    }

    double heading() {
        return leg.from().angleTo(leg.to());
    }

    Spot at(double share) {
        double step = Math.max(0, Math.min(1, share)) * (kinks.size() - 1);
        int kink = Math.min(kinks.size() - 2, (int) step);
        double crooked = kinks.get(kink) + (kinks.get(kink + 1) - kinks.get(kink)) * (step - kink);
        double swell = Math.sin(share * Math.PI);
        return leg.from()
                .towards(leg.to(), share)
                .moved(heading() + Math.PI / 2, swell * bow + crooked * Math.min(1, 4 * swell));
    }

    /** When a stage begins, in seconds. */
    double start(VisualEffect.Stage stage) {
        return switch (stage) {
            case CAST -> 0;
            case TRAVEL -> start;
            case IMPACT, LOOP -> start + time;
            case LINGER -> start + time + ParticleLayout.LINGER;
        };
    }
}
