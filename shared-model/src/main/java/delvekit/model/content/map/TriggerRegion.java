package delvekit.model.content.map;

import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;

/** Runs a node when a hero enters it. */
@Tag("trigger")
public record TriggerRegion(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

        @Doc("For parameters or a condition, add a trigger under Scripts instead.")
        Ref<ScriptNode> onEntering,

        @Doc(label = "Every time", value = "Otherwise only the first.")
        boolean repeats,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
        int width,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
        int height,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = MapObject.WHEN) StoryCondition when)
        implements MapObject, Spanning {}
