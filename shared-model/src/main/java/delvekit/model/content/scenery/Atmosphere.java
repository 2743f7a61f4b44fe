package delvekit.model.content.scenery;

import delvekit.model.content.Sound;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;

/** What it is like to be on a map. */
@RecordBuilder
public record Atmosphere(
        @Doc(
                label = "Pitch dark",
                value =
                        "Only lit squares can be seen, except with darkvision. A creature that cannot be seen is missed half the time.")
        boolean dark,

        @Doc(label = "No fog of war", value = "The whole map is shown from the start.")
        boolean charted,

        @Doc(label = "The party may rest") boolean restful,

        @Doc("Plays here, unless a script has started other music.")
        Ref<Sound> music,

        @Doc("Loops under the music.") Ref<Sound> ambience)
        implements AtmosphereBuilder.With {
    public static final Atmosphere PLAIN = new Atmosphere(false, false, false, Ref.none(), Ref.none());
}
