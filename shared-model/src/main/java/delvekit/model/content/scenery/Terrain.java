package delvekit.model.content.scenery;

import delvekit.model.content.Named;
import delvekit.model.content.effect.Effect;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A kind of ground. Its texture is generated from the pattern and colours. */
@RecordBuilder
public record Terrain(
        String name,
        Texture pattern,
        @Doc(label = "Main colour") @Default("#5d7f3a") Rgb color,
        @Doc(label = "Second colour") @Default("#87a04a") Rgb accent,

        @Doc(label = "Shadow colour", value = "Cracks, mortar and depths.") @Default("#2e4220")
        Rgb shade,

        @Doc("Larger numbers give larger features.") @Default("1") @Range(min = 0.25, max = 4, step = 0.25)
        double scale,

        @Doc("Where two terrains meet, the higher one spills over the lower.") @Default("5") @Range(min = 0, max = 20)
        int layer,

        @Doc("Built floors keep to their squares; natural ground has a ragged edge.")
        boolean straightEdges,

        @Doc("Shines in the dark, and lights its surroundings.")
        boolean glows,

        @Doc(
                "Difficult ground costs double. Water is swum. A gap or an obstacle can be seen and flown across; solid ground cannot.")
        Footing footing,

        @Doc(unit = "feet", value = "How far a creature falls into a gap.")
        @Default("60")
        @Range(min = 10, max = 200, step = 10)
        int depth,

        @Doc("Rules can test for where a creature is.") Setting setting,

        @Doc(unit = "percent", value = "The chance that an attack misses a creature in it.")
        @Range(min = 0, max = 50, step = 10)
        int concealment,

        @Doc(label = "On entering", value = "And on starting a turn there. Fliers are spared.")
        List<Effect> effects)
        implements Named, TerrainBuilder.With {
    public enum Texture {
        GRASS,
        EARTH,
        FLAGSTONES,
        COBBLES,
        PLANKS,
        ROCK,
        WATER,
        LAVA
    }

    public enum Footing {
        OPEN,
        DIFFICULT,
        WATER,
        GAP,
        OBSTACLE,
        SOLID
    }

    public enum Setting {
        ORDINARY,
        FOREST,
        UNDERWATER
    }
}
