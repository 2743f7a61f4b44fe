package delvekit.model.content.map;

import delvekit.model.content.Picture;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Hidden until a hero finds it, and sprung by a hero who steps on it. */
@RecordBuilder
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

        @Doc(label = "When sprung", style = Doc.Style.FOLDED) @Default("{\"preset\": \"\"}")
        SpellLook visual,

        @Doc("Shown once it is found.") @Default("props/trap.svg")
        Ref<Picture> picture,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
        int width,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
        int height,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = MapObject.WHEN) StoryCondition when)
        implements MapObject, Spanning, TrapBuilder.With {}
