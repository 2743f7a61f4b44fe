package delvekit.editor.document;

import delvekit.model.core.Ids;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.storage.OtherFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a new module starts from. */
public final class ModuleTemplates {
    /** The first is the usual one. */
    public static final List<String> NAMES = List.of("starter", "blank", "dungeon", "wilderness");

    private ModuleTemplates() {}

    public static GameModule from(String template, String name) {
        return named(ModuleReader.builtIn(template), name);
    }

    /** With its ready-made heroes at a level. */
    public static GameModule from(String template, String name, int level) {
        GameModule module = from(template, name);
        return level == LabParty.startingLevel(module) ? module : CombatLab.atLevel(module, level);
    }

    /** A module that inherits all of another, which is kept whole in its libraries. */
    public static GameModule extending(GameModule parent, String name) {
        String library = Ids.free(parent.id(), GameModule.CORE_RULES::equals);
        GameModule.Surroundings around = new GameModule.Surroundings(
                new TreeMap<>(Map.of(GameModule.CORE_RULES, ModuleReader.coreRules(), library, parent)), List.of());
        return named(
                GameModule.of(Shelf.EMPTY, around)
                        .with(Kind.MODULE, Kind.MODULE.name(), parent.manifest().withParents(List.of(library))),
                name);
    }

    /** Makes such a module in a folder. The other's licences and credits go with it. */
    public static void extend(Path parent, String name, Path folder) throws IOException {
        GameModule module = extending(ModuleReader.open(parent), name);
        ModuleWriter.create(folder, module);
        OtherFiles.copyCredits(
                parent,
                folder.resolve(ModuleReader.LIBRARIES)
                        .resolve(module.manifest().parents().get(0)));
    }

    private static GameModule named(GameModule module, String name) {
        return module.withManifest(settings -> settings.withId(Ids.slug(name) + "-" + Ids.mint()))
                .withManifest(settings -> settings.withName(name))
                .withManifest(settings -> settings.withDescription(""))
                .withManifest(settings -> settings.withAuthor(""));
    }
}
