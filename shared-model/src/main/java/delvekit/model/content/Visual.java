package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;

/** How a spell or action looks. A preset and a colour are enough. */
@RecordBuilder
public record Visual(
        @Doc("With none, only its name floats off its user.") @Default("glow")
        Ref<Preset> preset,

        @Doc(label = "Colour") @Default("#ff7a1a") Rgb color,

        @Doc(label = "Leaves a mark", value = "Scorches the floor for a while.")
        boolean mark)
        implements VisualBuilder.With {}
