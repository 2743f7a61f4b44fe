package delvekit.editor.map.generate;

import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Ids;
import delvekit.model.core.Rgb;
import java.util.Random;

/** Makes scattered props unlike one another. */
public final class Scattering {
    private Scattering() {}

    /** With a turn, a size, a shade and a small shift that follow from its id. */
    public static PlacedProp varied(PlacedProp placed, Prop prop) {
        Random random = new Random(Ids.hash(0, placed.id()));
        double shade = 0.8 + 0.2 * random.nextDouble();
        // Places on an overland map are drawn upright.
        double turn = prop.category() == Prop.Category.OVERLAND ? 0 : random.nextInt(72) * 5;
        return placed.withScale((16 + random.nextInt(8)) / 20.0)
                .withTint(Rgb.of(shade + 0.08 * random.nextDouble(), shade + 0.04, shade - 0.08 * random.nextDouble()))
                .laid(
                        prop,
                        placed.centre(prop).moved(random.nextDouble() * 2 * Math.PI, random.nextDouble() * 0.25),
                        turn);
    }
}
