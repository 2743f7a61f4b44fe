package delvekit.model.content;

import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** The placed things that do something. */
public final class Device {
    private Device() {}

    /** Hidden until a hero finds it, and sprung by a hero who steps on it. */
    public record Trap(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Default("Spike trap") String name,

            @Doc(label = "To find", unit = "difficulty", value = "0 is in plain sight.")
            @Default("20")
            @Range(min = 0, max = 60, step = 5)
            int search,

            @Doc(label = "To disarm", unit = "difficulty") @Default("20") @Range(min = 0, max = 60, step = 5)
            int disarm,

            @Doc("It is ready again at once.") boolean resets,
            @Default("""
                [{"type": "saving-throw", "half": true, "difficulty": "15", "effects": [{"type": "damage", "amount": "2d6", "damageType": "piercing"}]}]""") List<Effect> effects,

            @Doc("Shown once it is found.") @Default("props/trap.svg")
            Ref<Picture> picture,

            @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
            int width,

            @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
            int height,

            @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
            Scripting scripting,

            @Doc(label = Thing.WHEN) Proviso when)
            implements Thing, Spanning {}

    /** @param doors the ids of the doors that it moves */
    @RecordBuilder
    public record Lever(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Doc(style = Doc.Style.HIDDEN) List<String> doors,

            @Doc(
                    "A name such as bridge_down. It is true while the lever is pulled, for scripts and for things that exist only then.")
            String variable,

            @Doc("It cannot be pushed back.") boolean once,
            @Default("props/lever.svg") Ref<Picture> picture,
            @Default("props/lever-pulled.svg") Ref<Picture> pulledPicture,

            @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
            Scripting scripting,

            @Doc(label = Thing.WHEN) Proviso when)
            implements Thing, DeviceLeverBuilder.With {
        /** As scripts spell it, however it was typed; empty for none. */
        public String scriptName() {
            return variable.matches("\\s*\\$?\\s*") ? "" : "$" + Words.word(variable);
        }
    }

    /** Runs a node when a hero enters it. */
    public record Trigger(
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
            Scripting scripting,

            @Doc(label = Thing.WHEN) Proviso when)
            implements Thing, Spanning {}

    /** Starts an encounter when a hero enters it, whether or not anyone has seen the party. */
    @RecordBuilder
    public record Fight(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Required Ref<Encounter> encounter,

            @Doc(label = "Out of nowhere", value = "Its creatures appear only when a hero enters.")
            boolean conceals,

            @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
            int width,

            @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
            int height,

            @Doc(label = Thing.WHEN) Proviso when)
            implements Thing, Spanning, DeviceFightBuilder.With {}

    /** Lets anyone up or down the ledge that it stands on. */
    public record Ladder(
            @Doc(style = Doc.Style.MINTED) String id,
            @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
            @Doc(style = Doc.Style.HIDDEN) Edge.Border border,
            @Default("props/ladder.svg") Ref<Picture> picture,
            @Doc(label = Thing.WHEN) Proviso when)
            implements Thing, OnEdge {}
}
