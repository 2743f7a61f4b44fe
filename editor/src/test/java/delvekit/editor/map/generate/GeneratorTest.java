package delvekit.editor.map.generate;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.map.view.RulesOverlay;
import delvekit.model.check.Checker;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.grid.Regions;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    private static final GameModule MODULE = ModuleReader.empty("Test");

    @Property(tries = 60, seed = "5")
    void everySquareCanBeReachedAndASeedAlwaysGivesTheSameMap(
            @ForAll Prop.Haunt place,
            @ForAll @IntRange(max = 99_999) int seed,
            @ForAll @IntRange(min = 9, max = 60) int width,
            @ForAll @IntRange(min = 9, max = 60) int height) {
        GeneratorSettings settings = new GeneratorSettings(place, seed, width, height);
        GameMap map = settings.generate(MODULE, "Deep");
        assertThat(map.bounds().squares()).noneMatch(RulesOverlay.unreachable(MODULE, map));
        assertThat(new Regions(new MapGround(MODULE, map, door -> true), map.bounds()).sizeAt(map.start()))
                .isGreaterThan(12);
        GameModule module = MODULE.with(Kind.MAP, "deep", map);
        assertThat(Checker.check(module, module.entry(Kind.MAP, "deep").orElseThrow()))
                .isEmpty();
        assertThat(Schema.read(GameMap.class, Schema.write(settings.generate(MODULE, "Deep"))))
                .isEqualTo(map);
    }

    @Test
    void anotherSeedGivesAnotherMap() {
        assertThat(new GeneratorSettings(Prop.Haunt.CAVE, 1, 30, 30)
                        .generate(MODULE, "")
                        .terrain())
                .isNotEqualTo(new GeneratorSettings(Prop.Haunt.CAVE, 2, 30, 30)
                        .generate(MODULE, "")
                        .terrain());
    }
}
