package delvekit.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.runtime.hud.Hotkey;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The author's modules on this machine: the recent ones, new ones, and the copy of the sample. */
public final class LocalModules {
    public static final String SAMPLE = "cinder-bridge";
    private static final int MOST_RECENT = 10;

    /** What the editor remembers between runs. */
    @RecordBuilder
    public record Settings(List<String> recent, boolean lightTheme, Hotkey playKey, boolean welcomed)
            implements LocalModulesSettingsBuilder.With {}

    private LocalModules() {}

    private static Path settingsFile() {
        return Disk.home().resolve("settings.json");
    }

    /** Settings are a convenience, so missing or damaged ones are simply the defaults. */
    public static Settings settings() {
        try {
            return Schema.read(Settings.class, Disk.text(Disk.read(settingsFile())));
        } catch (IOException | BadInput unusable) {
            return Schema.defaults(Settings.class);
        }
    }

    public static void store(Settings settings) {
        try {
            Disk.write(settingsFile(), Schema.write(settings).getBytes(UTF_8));
        } catch (IOException failure) {
            System.err.println("delvekit: the settings could not be stored: " + Disk.explain(failure));
        }
    }

    public static List<Path> recent() {
        return settings().recent().stream().map(Path::of).filter(Files::exists).toList();
    }

    public static void remember(Path module) {
        store(settings()
                .withRecent(Stream.concat(Stream.of(module), recent().stream())
                        .map(Path::toString)
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList()));
    }

    public static Path modules() {
        return Disk.home().resolve("modules");
    }

    public static Path lastOrSample() throws IOException {
        return recent().isEmpty() ? sample(SAMPLE) : recent().get(0);
    }

    /** The author's own copy of a sample, made on first use. */
    public static Path sample(String name) throws IOException {
        Path copy = modules().resolve(name);
        if (!Files.exists(copy.resolve(ModuleReader.MANIFEST))) {
            ModuleWriter.create(copy, ModuleReader.builtIn(name));
        }
        return copy;
    }

    public static Path newFolder(Path parent, String name) {
        return parent.resolve(Ids.free(Ids.slug(name), id -> Files.exists(parent.resolve(id))));
    }
}
