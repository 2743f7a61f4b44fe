package delvekit.model.content;

import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;

/** How a spell looks. */
public record Visual(
        Preset preset,
        @Doc(label = "Colour") @Default("#ff7a1a") Rgb color,

        @Doc(label = "Leaves a mark", value = "Scorches the floor for a while.")
        boolean mark) {
    public enum Preset {
        GLOW,
        EXPLOSION,
        DARTS,
        RAY,
        SHOCKWAVE,
        BREATH,
        NONE
    }
}
