package delvekit.model.content.visual;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** What a condition does to its bearer's token. */
@RecordBuilder
public record ConditionLook(
        @Doc(label = "Loops", value = "It plays on the bearer, in the condition's colour.")
        Ref<VisualEffect> preset,

        @Doc(unit = "percent", value = "Of the condition's colour.") @Range(min = 0, max = 100, step = 10)
        int tint,

        @Doc(unit = "percent") @Default("100") @Range(min = 10, max = 100, step = 10)
        int opacity,

        @Doc(unit = "degrees") @Range(min = -180, max = 180, step = 15)
        int tilt,

        @Doc(unit = "percent") @Default("100") @Range(min = 25, max = 200, step = 5)
        int scale,

        @Doc(label = "Another token", value = "In place of the bearer's own.")
        Ref<Picture> token,

        @Doc(label = "Laid over it") Ref<Picture> overlay,

        @Doc(label = "In the colour", value = "White leaves that picture as it is.") @Default("#ffffff")
        Rgb overlayColor)
        implements ConditionLookBuilder.With {}
