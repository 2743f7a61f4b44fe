package delvekit.model.content.map;

import delvekit.model.content.Picture;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.item.LootTable;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Any container. */
@RecordBuilder
public record Chest(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Default("chest") String name,

        @Doc(unit = "gp") @Range(min = 0, max = 1_000_000, step = 10)
        int gold,

        List<ItemStack> items,

        @Doc(label = "Loot table", value = "Rolled besides, when it is first opened.")
        Ref<LootTable> table,

        @Doc("With a key it is locked, and opens for a party that carries that.")
        Ref<Item> key,

        @Doc(unit = "difficulty", value = "Above 0 it is locked, and can be picked.")
        @Range(min = 0, max = 60, step = 5)
        int lock,

        @Doc("Befalls whoever opens it, unless the party disarms it.")
        List<Effect> trap,

        @Doc(label = "To disarm", unit = "difficulty") @Default("20") @Range(min = 0, max = 60, step = 5)
        int disarm,

        @Default("props/chest.svg") Ref<Picture> picture,
        @Default("props/chest-open.svg") Ref<Picture> openPicture,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, Lockable, ChestBuilder.With {}
