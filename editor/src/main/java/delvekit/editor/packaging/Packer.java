package delvekit.editor.packaging;

import delvekit.model.check.Checker;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.ModuleWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes a module into the one file that players get. */
public final class Packer {
    /** Every file has this date, so that the same module always gives the same bytes. */
    private static final LocalDateTime EPOCH = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Packer() {}

    /** A module with any of these is not packed. */
    public static List<Problem> errors(GameModule module) {
        return Checker.check(module).stream().filter(Problem::isError).toList();
    }

    /** A failure leaves the file as it was. */
    public static void pack(GameModule module, Path file) throws IOException {
        Disk.write(file, stream -> {
            ZipOutputStream zip = new ZipOutputStream(stream);
            for (Map.Entry<String, Entry<?>> each : ModuleWriter.files(module).entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTimeLocal(EPOCH);
                zip.putNextEntry(entry);
                zip.write(each.getValue().canonical().bytes());
            }
            zip.finish();
        });
    }
}
