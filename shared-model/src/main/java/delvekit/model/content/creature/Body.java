package delvekit.model.content.creature;

import delvekit.model.content.Size;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** A creature's size and how it gets about. */
@RecordBuilder
public record Body(
        @Default("medium") Size size,

        @Doc(unit = "feet") @Default("30") @Range(min = 0, max = 500, step = 5)
        int speed,

        @Doc(label = "Flying", unit = "feet") @Range(min = 0, max = 500, step = 5)
        int fly,

        @Doc(label = "Swimming", unit = "feet") @Range(min = 0, max = 500, step = 5)
        int swim,

        @Doc(unit = "feet", value = "0 is the usual for an upright creature of its size.")
        @Range(min = 0, max = 120, step = 5)
        int reach)
        implements BodyBuilder.With {}
