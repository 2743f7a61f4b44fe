package delvekit.model.content.scenery;

import delvekit.model.content.Named;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** A kind of door, window or gap in a wall. */
@RecordBuilder
public record Opening(
        String name,
        Look look,
        @Doc(label = "Colour") @Default("#c4843f") Rgb color,

        @Doc(unit = "squares", value = "As it is first placed.") @Default("1") @Range(min = 1, max = 4)
        int width,

        @Doc("It is placed as a door, which can be locked or trapped. While it is open it stops nothing.")
        boolean opens,

        @Default("true") boolean stopsMovement,

        @Doc("What cannot be seen cannot be aimed at either.") @Default("true")
        boolean stopsSight,

        @Doc(label = "Stops missiles and spells") @Default("true")
        boolean stopsMissiles,

        @Doc("For whoever is behind it: +4 to armor class, or +8 if it is improved.")
        Shelter cover)
        implements Named, OpeningBuilder.With {

    public static final Opening DOOR =
            new Opening("Door", Look.DOOR, new Rgb(0xc4843f), 1, true, true, true, true, Shelter.NONE);
    public static final Opening GAP =
            new Opening("Gap", Look.NOTHING, Rgb.WHITE, 1, false, false, false, false, Shelter.NONE);

    public enum Look {
        DOOR,
        DOUBLE_DOOR,
        GATE,
        PORTCULLIS,
        WINDOW,
        GLASS,
        SLIT,
        BARS,
        CURTAIN,
        ARCH,
        NOTHING
    }

    public enum Shelter {
        NONE,
        ORDINARY,
        IMPROVED
    }
}
