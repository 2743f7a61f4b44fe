package delvekit.runtime.draw;

import delvekit.model.core.Rgb;

/** A colour with an opacity. */
public record Ink(Rgb rgb, double alpha) {
    public static final Ink WHITE = of(0xffffff);
    public static final Ink BLACK = of(0);

    public static Ink of(int rgb) {
        return of(new Rgb(rgb));
    }

    public static Ink of(Rgb rgb) {
        return new Ink(rgb, 1);
    }

    public Ink faded(double share) {
        return new Ink(rgb, alpha * Math.max(0, Math.min(1, share)));
    }

    public Ink mix(Ink other, double share) {
        return new Ink(rgb.mix(other.rgb, share), alpha + (other.alpha - alpha) * share);
    }
}
