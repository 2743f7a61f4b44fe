package delvekit.model.content.scenery;

import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Furniture and scenery. */
@RecordBuilder
public record Prop(
        String name,
        @Doc("Its shelf in the painter's palette.") Category category,
        @Required Ref<Picture> picture,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = 8)
        int width,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = 8)
        int height,

        boolean blocksMovement,

        @Doc("Flat things, such as rugs, cast no shadow and lie under the rest.")
        boolean flat,

        @Doc(unit = "feet", value = "0 for none.") @Range(min = 0, max = 60, step = 5)
        int lightRadius,

        @Doc(label = "Light colour") @Default("#ffb45e") Rgb lightColor,

        @Doc(
                label = "A safe place to rest",
                value = "Within 15 feet of it the party may rest, uses no supplies, and is never disturbed.")
        boolean shelter,

        @Doc(label = "Furnishes", value = "The Furnish tool and the generators put it in these places.")
        List<Haunt> haunts,

        @Doc("Where they put it. The top of its picture is its back. What stands on a table is drawn over other props.")
        Stands stands)
        implements Named, PropBuilder.With {
    public enum Category {
        OTHER,
        FURNITURE,
        SMALL_THINGS,
        STORES,
        LIGHTS,
        WORKSHOP,
        TEMPLE,
        CRYPT,
        DUNGEON,
        MINE,
        SHIP,
        CAMP,
        TOWN,
        NATURE,
        OVERLAND
    }

    public enum Haunt {
        DUNGEON,
        CAVE,
        TAVERN,
        KITCHEN,
        BEDROOM,
        COTTAGE,
        STOREROOM,
        SHOP,
        SMITHY,
        STABLE,
        LIBRARY,
        LABORATORY,
        BARRACKS,
        THRONE_ROOM,
        PRISON,
        TEMPLE,
        CRYPT,
        MINE,
        SHIP,
        CAMP,
        VILLAGE_GREEN,
        GARDEN,
        COUNTRYSIDE
    }

    public enum Stands {
        ANYWHERE,
        BY_A_WALL,
        AS_THE_CENTREPIECE,
        IN_ROWS,
        AS_A_TABLE,
        AT_A_TABLE,
        ON_A_TABLE
    }
}
