package delvekit.model.content.scenery;

import delvekit.model.content.Sound;
import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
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

        @Doc(label = "A safe place", value = "The party may rest here, uses no supplies, and is never disturbed.")
        boolean safe,

        @Doc(label = "A rest is disturbed", unit = "percent of the time") @Range(min = 0, max = 100, step = 5)
        int disturbance,

        @Doc(label = "Disturbed by", value = "What is drawn from it arrives on this map.")
        Ref<EncounterTable> disturbers,

        @Doc(label = "Out of doors", value = "The light follows the clock, and the weather shows.")
        boolean outdoors,

        @Doc("A script can change it.") Weather weather,

        @Doc("Plays here, unless a script has started other music.")
        Ref<Sound> music,

        @Doc("Loops under the music.") Ref<Sound> ambience)
        implements AtmosphereBuilder.With {
    public static final Atmosphere PLAIN =
            new Atmosphere(false, false, false, false, 0, Ref.none(), false, Weather.CLEAR, Ref.none(), Ref.none());
}
