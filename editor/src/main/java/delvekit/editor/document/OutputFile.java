package delvekit.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.playtest.Replay;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleFolder;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.OtherFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** What may be written over: an earlier file of the same sort, and never a file of the module. */
public final class OutputFile {
    /** Says why a file that is there is not one to replace. */
    public interface Sort {
        Optional<String> objection(Path file) throws IOException;
    }

    public static final Sort PICTURE = file -> {
        try (InputStream in = Files.newInputStream(file)) {
            return unless(Arrays.equals(in.readNBytes(4), new byte[] {(byte) 0x89, 'P', 'N', 'G'}), "a PNG picture");
        }
    };

    /** Another program's map may be somebody's only copy. */
    public static final Sort VTT = file -> {
        try (InputStream in = Files.newInputStream(file)) {
            return unless(
                    new String(in.readNBytes(64), UTF_8).matches("(?s).*\"software\": ?\"Delvekit\".*"),
                    "a map that Delvekit exported");
        }
    };

    public static final Sort PACKAGE = file -> {
        try (ModuleFolder folder = ModuleFolder.open(file)) {
            // A zip that holds a module's folder was made by hand, and may be somebody's only copy.
            return unless(
                    Files.isSameFile(file, ModuleReader.locate(file))
                            && folder.root().name().isEmpty(),
                    "a package");
        } catch (IOException somethingElse) {
            return unless(false, "a package");
        }
    };

    public static final Sort REPLAY = file -> {
        try {
            Replay earlier = Schema.read(Replay.class, Disk.text(Disk.read(file)));
            return unless(!earlier.module().isEmpty(), "a replay");
        } catch (BadInput somethingElse) {
            return unless(false, "a replay");
        }
    };

    /** For one that a file chooser has already asked about. */
    public static final Sort ANY = file -> Optional.empty();

    private OutputFile() {}

    private static Optional<String> unless(boolean earlier, String sort) {
        return earlier ? Optional.empty() : Optional.of("is there already, and is not " + sort);
    }

    /** @param module the folder or package that the file is made from */
    public static Optional<String> refusal(Path file, Path module, Sort sort) throws IOException {
        if (!Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) == 0 && !isOf(file, module))) {
            return Optional.empty();
        }
        return (isOf(file, module)
                        ? Optional.of("is a file of the module")
                        : Files.isRegularFile(file) ? sort.objection(file) : Optional.of("is not a file"))
                .map(why -> file + " " + why + ". Nothing was written.");
    }

    private static boolean isOf(Path file, Path module) throws IOException {
        if (!Files.exists(ModuleReader.locate(module))) {
            return false;
        }
        Path root = ModuleReader.locate(module).toRealPath();
        Path real = file.toRealPath();
        return real.equals(root)
                || (real.startsWith(root)
                        && OtherFiles.isPartOfModule(
                                root.relativize(real).toString().replace(File.separatorChar, '/')));
    }
}
