package delvekit.model.content.visual;

import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;

/** How a spell or action looks. A preset and a colour are enough. */
@RecordBuilder
public record SpellLook(
        @Doc("With none, only its name floats off its user.") @Default("glow")
        Ref<VisualEffect> preset,

        @Doc(label = "Colour") @Default("#ff7a1a") Rgb color,

        @Doc(label = "Leaves a mark", value = "Scorches the floor for a while.")
        boolean mark)
        implements SpellLookBuilder.With {}
