package delvekit.editor.map.generate;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** What to generate. The same recipe always gives the same map. */
@RecordBuilder
public record GeneratorSettings(
        Place place,

        @Doc("The same number gives the same map.") @Default("1") @Range(min = 0, max = 999_999_999)
        int seed,

        @Doc(unit = "squares") @Default("41") @Range(min = 9, max = Limits.MAP_SIDE)
        int width,

        @Doc(unit = "squares") @Default("31") @Range(min = 9, max = Limits.MAP_SIDE)
        int height)
        implements GeneratorSettingsBuilder.With {
    public enum Place {
        DUNGEON,
        CAVE,
        VILLAGE
    }

    public GameMap generate(GameModule module, String name) {
        if (place == Place.VILLAGE) {
            return VillageGenerator.build(module, this, name);
        }
        if (!DefaultEntries.rock(module).isSet()) {
            throw new BadInput("The generators dig through solid terrain, and this module has none.");
        }
        return place == Place.DUNGEON
                ? DungeonGenerator.dig(module, this, name)
                : CaveGenerator.dig(module, this, name);
    }
}
