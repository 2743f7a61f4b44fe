package delvekit.model.content.encounter;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Named;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What the party may meet on an overland map, or as it rests. One line is drawn, by weight. */
@RecordBuilder
public record EncounterTable(
        String name,

        @Doc(
                label = "Fought on",
                value = "For an overland map. The party arrives at its start, and it is as new each time.")
        @Required
        Ref<ForwardDeclared.GameMap> battleground,

        List<Meeting> meetings)
        implements Named, EncounterTableBuilder.With {
    public record Meeting(
            @Default("1") @Range(min = 1, max = 100) int weight,
            List<Band> creatures,
            @Default("monsters") @Required Ref<Faction> faction,

            @Doc("Runs on arriving, before any fight. With no creatures, it runs on the overland map.")
            Ref<ScriptNode> conversation) {}

    public record Band(
            @Required Ref<Creature> creature,

            @Doc("Such as 1d4+1. At most 12 come.") @Default("1")
            Formula count) {}
}
