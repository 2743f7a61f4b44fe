package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Prop;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.module.GameModule;
import delvekit.model.module.Staples;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** What to generate. The same recipe always gives the same map. */
@RecordBuilder
public record Recipe(
        Prop.Haunt place,

        @Doc("The same number gives the same map.") @Default("1") @Range(min = 0, max = 999_999_999)
        int seed,

        @Doc(unit = "squares") @Default("41") @Range(min = 9, max = Limits.MAP_SIDE)
        int width,

        @Doc(unit = "squares") @Default("31") @Range(min = 9, max = Limits.MAP_SIDE)
        int height)
        implements RecipeBuilder.With {
    public GameMap generate(GameModule module, String name) {
        if (!Staples.rock(module).isSet()) {
            throw new BadInput("The generators dig through solid terrain, and this module has none.");
        }
        return place == Prop.Haunt.DUNGEON ? Dungeons.dig(module, this, name) : Caves.dig(module, this, name);
    }
}
