package delvekit.model.content.map;

import delvekit.model.content.effect.Effect;
import delvekit.model.content.item.Item;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Takes the place of any wall on its edge, or between its two points. */
@RecordBuilder
public record Door(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Doc(style = Doc.Style.HIDDEN) Edge.Border border,
        @Doc("Players see it, in place of its kind.") String name,

        @Doc(label = "Kind", value = "With none, it is a plain wooden door.")
        Ref<Opening> design,

        @Doc("With a key it is locked, and opens for a party that carries that.")
        Ref<Item> key,

        @Doc(unit = "difficulty", value = "Above 0 it is locked, and can be picked: 20 is simple, 30 good.")
        @Range(min = 0, max = 60, step = 5)
        int lock,

        @Doc(unit = "difficulty", value = "It looks like wall until found: 20 is usual. 0 for a plain door.")
        @Range(min = 0, max = 60, step = 5)
        int secret,

        @Doc("Only a lever moves it.") boolean barred,
        boolean startsOpen,

        @Doc("Befalls whoever first opens it by hand, unless the party disarms it.")
        List<Effect> trap,

        @Doc(label = "To disarm", unit = "difficulty") @Default("20") @Range(min = 0, max = 60, step = 5)
        int disarm,

        @Doc(style = Doc.Style.HIDDEN) List<Vertex> points,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, InWall, Lockable, DoorBuilder.With {
    /** With no name or kind, by which to call it anything but a door. */
    public boolean isPlain() {
        return name.isBlank() && !design.isSet();
    }
}
