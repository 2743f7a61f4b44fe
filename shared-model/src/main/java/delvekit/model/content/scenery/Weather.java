package delvekit.model.content.scenery;

import delvekit.model.core.Rgb;

/** What the sky is doing over a map that is out of doors. */
public enum Weather {
    CLEAR(0xffffff),
    OVERCAST(0xd2d6de),
    RAIN(0xb4bccc),
    STORM(0x8890a8),
    SNOW(0xe4eaf8),
    FOG(0xd8dce0);

    private final int light;

    Weather(int light) {
        this.light = light;
    }

    /** What it leaves of white daylight. */
    public Rgb light() {
        return new Rgb(light);
    }
}
