package delvekit.model.content.map;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A placed creature. */
@Tag("figure")
@RecordBuilder
public record PlacedCreature(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Required Ref<Creature> creature,

        @Doc("Leave it empty to use the creature's name.") String name,

        @Doc("Decides whom it fights, and for whom.") @Default("monsters") @Required
        Ref<Faction> faction,

        @Doc("Everyone in one encounter joins the fight together.")
        Ref<Encounter> encounter,

        @Doc("Runs when a hero talks to it.") Ref<ScriptNode> conversation,

        @Doc(label = "This one only", style = Doc.Style.FOLDED)
        CreatureOverrides overrides,

        @Doc(style = Doc.Style.HIDDEN) List<Square> patrol,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, PlacedCreatureBuilder.With {
    public static PlacedCreature of(String id, Square at, Ref<Creature> creature, Ref<Faction> faction) {
        return new PlacedCreature(
                id,
                at,
                creature,
                "",
                faction,
                Ref.none(),
                Ref.none(),
                CreatureOverrides.NONE,
                List.of(),
                ObjectScripts.NONE,
                StoryCondition.ALWAYS);
    }
}
