package delvekit.model.content.visual;

import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;

/**
 * One stop of a gradient.
 *
 * @param at a share of a particle's life; with none, the stops are spread evenly
 */
@RecordBuilder
public record Tint(
        @Doc("Colour, Hot and Dark follow the colour that a spell gives the preset.")
        Shade shade,

        @Doc(label = "Colour", value = "Picking one makes the shade Own.") @Default("#ffffff")
        Rgb color,

        @Default("1") @Range(min = 0, max = 1, step = 0.05) double opacity,

        @Doc(style = Doc.Style.HIDDEN) @Range(min = 0, max = 1, step = 0.05)
        Optional<Double> at)
        implements TintBuilder.With {
    /** The first, second and fourth follow the colour that the preset is given. */
    public enum Shade {
        COLOUR,
        HOT,
        WHITE,
        DARK,
        SMOKE,
        BLACK,
        OWN
    }

    private static final Rgb SOOT = new Rgb(0x1c1a1c);

    public double place() {
        return at.orElse(0.0);
    }

    /** The heart of a flame leans to white by way of its strongest channels, as orange does through yellow. */
    public Rgb in(Rgb given) {
        return switch (shade) {
            case COLOUR -> given;
            case HOT -> Rgb.of(given.red() * 1.5 + 0.25, given.green() * 1.5 + 0.25, given.blue() * 1.5 + 0.25);
            case WHITE -> Rgb.WHITE;
            case DARK -> given.mix(SOOT, 0.5);
            case SMOKE -> SOOT;
            case BLACK -> Rgb.BLACK;
            case OWN -> color;
        };
    }
}
