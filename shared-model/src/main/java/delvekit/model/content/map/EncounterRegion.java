package delvekit.model.content.map;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;

/** Starts an encounter when a hero enters it, whether or not anyone has seen the party. */
@Tag("fight")
@RecordBuilder
public record EncounterRegion(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Required Ref<Encounter> encounter,

        @Doc(label = "Out of nowhere", value = "Its creatures appear only when a hero enters.")
        boolean conceals,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
        int width,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
        int height,

        @Doc(label = MapObject.WHEN) StoryCondition when)
        implements MapObject, Spanning, EncounterRegionBuilder.With {}
