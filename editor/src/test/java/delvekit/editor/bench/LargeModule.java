package delvekit.editor.bench;

import delvekit.editor.map.generate.GeneratorSettings;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Grows the format's fixture to a multiple of a real campaign: 55 maps, 230 creatures, 300 spells and 1,800 lines. */
final class LargeModule {
    /** Of each eleven maps. */
    private static final List<Integer> SIDES = List.of(32, 48, 64, 32, 96, 48, 64, 128, 48, 64, 256);

    private static final int MAPS = 55;
    private static final int CREATURES = 230;
    private static final int SPELLS = 300;
    private static final int SCRIPTS = 18;
    private static final int FIGURES_A_MAP = 12;

    private LargeModule() {}

    /** Its folder, in which it is written unless it is there already. */
    static Path of(int campaigns) throws IOException {
        Path folder = Disk.home().resolve("campaigns-" + campaigns);
        if (!Files.exists(folder)) {
            ModuleWriter.create(folder, generate(campaigns));
        }
        return folder;
    }

    private static GameModule generate(int campaigns) {
        GameModule base = ModuleReader.builtIn("format-1");
        GameModule module = base.withManifest(settings -> settings.withId("campaigns-" + campaigns));
        module = copies(module, Kind.SPELL, SPELLS * campaigns);
        module = copies(module, Kind.CREATURE, CREATURES * campaigns);
        for (int i = 0; i < SCRIPTS * campaigns; i++) {
            module = module.with(Kind.SCRIPT, "script-" + i, DialogueBench.script(i, SCRIPTS * campaigns));
        }

        for (int i = 0; i < MAPS * campaigns; i++) {
            int side = SIDES.get(i % SIDES.size());
            GameMap map = new GeneratorSettings(
                            i % 3 == 0 ? GeneratorSettings.Place.CAVE : GeneratorSettings.Place.DUNGEON, i, side, side)
                    .generate(base, "Map " + i);
            MapGround ground = new MapGround(base, map, door -> true);
            // Each campaign keeps to its own creatures and scripts, so the first is the same in a module of any size.
            Random random = new Random(i);
            int campaign = i / MAPS;
            GameModule peopled = module;
            List<MapObject> figures = Stream.<MapObject>generate(() -> Schema.read(
                            PlacedCreature.class,
                            "{\"id\": \"%s\", \"at\": \"%d,%d\", \"creature\": \"creature-%d\", \"conversation\": \"N%d_%d\"}"
                                    .formatted(
                                            Ids.mint(),
                                            random.nextInt(side),
                                            random.nextInt(side),
                                            campaign * CREATURES + random.nextInt(CREATURES),
                                            campaign * SCRIPTS + random.nextInt(SCRIPTS),
                                            random.nextInt(10))))
                    .filter(figure -> ground.fits(MapGround.areaOf(peopled, figure)))
                    .limit(FIGURES_A_MAP)
                    .toList();
            module = module.with(Kind.MAP, "map-" + i, map.plus(figures));
        }
        return module;
    }

    /** Of the rules' own entries, in turn. */
    private static <T> GameModule copies(GameModule module, Kind<T> kind, int count) {
        List<Entry<T>> models = ModuleReader.coreRules().entries(kind);
        for (int i = 0; i < count; i++) {
            Entry<T> model = models.get(i % models.size());
            module = module.with(
                    kind,
                    kind.name() + "-" + i,
                    Schema.with(model.value().orElseThrow(), "name", model.name() + " " + i));
        }
        return module;
    }
}
