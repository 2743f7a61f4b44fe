package delvekit.editor.packaging;

import static java.util.stream.Collectors.joining;

import delvekit.model.check.FileNames;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.storage.OtherFiles;
import delvekit.model.storage.StoredFile;
import delvekit.runtime.check.MediaCheck;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes a module into one file: what players need, or all of it for another author. */
public final class Packer {
    /** Every file has this date, so that the same module always gives the same bytes. */
    private static final LocalDateTime EPOCH = LocalDateTime.of(2000, 1, 1, 0, 0);

    private static final int FILES_NAMED = 12;

    /** Whom a package is for. */
    public enum Audience {
        PLAYERS,
        AUTHORS
    }

    private Packer() {}

    /** A module with any of these is not packed for players. */
    public static List<Problem> errors(GameModule module) {
        return MediaCheck.incrementalCheck().of(module).stream()
                .filter(Problem::isError)
                .toList();
    }

    /**
     * A failure leaves the file as it was.
     *
     * @param location the module's folder or package, for the files that hold no entry
     * @param checkpoint run before each file, and may throw to stop the work
     * @return what was left out, and why
     */
    public static List<String> pack(GameModule module, Path location, Audience audience, Path file, Runnable checkpoint)
            throws IOException {
        Optional<PlayContents> play = Optional.of(module)
                .filter(unused -> audience == Audience.PLAYERS)
                .map(PlayContents::new);
        Map<String, List<String>> leftOut = new TreeMap<>();
        BiConsumer<String, String> leave = (name, why) ->
                leftOut.computeIfAbsent(why, unused -> new ArrayList<>()).add(name);
        Disk.write(file, stream -> {
            ZipOutputStream zip = new ZipOutputStream(stream);
            for (Map.Entry<String, Entry<?>> each : ModuleWriter.files(module).entrySet()) {
                checkpoint.run();
                Entry<?> entry = each.getValue();
                if (play.filter(contents -> !contents.holds(entry)).isPresent()) {
                    leave.accept(each.getKey(), PlayContents.whyNot(entry));
                    continue;
                }
                Entry<?> packed = play.<Entry<?>>map(contents -> contents.published(entry))
                        .orElse(entry.canonical());
                if (!packed.value().equals(entry.value())) {
                    leave.accept(
                            each.getKey(),
                            "they are for the author: the comments, markers and drafts' translations within");
                }
                begin(zip, each.getKey());
                zip.write(packed.bytes());
            }
            if (Files.exists(ModuleReader.locate(location))) {
                List<String> games = new ArrayList<>();
                OtherFiles.walk(
                        location,
                        (name, stored) -> games.addAll(
                                name.endsWith("/" + Standalone.PACKAGE)
                                        ? List.of(name.replaceFirst("[^/]*$", ""))
                                        : List.of()));
                OtherFiles.walk(location, (name, stored) -> {
                    checkpoint.run();
                    Optional<String> why = games.stream().anyMatch(name::startsWith) || isAt(location, name, file)
                            ? Optional.of("it was exported from the module")
                            : whyNot(name, stored, audience);
                    if (why.isPresent()) {
                        leave.accept(
                                games.stream()
                                        .filter(name::startsWith)
                                        .findFirst()
                                        .orElse(name),
                                why.get());
                    } else {
                        begin(zip, name);
                        try (InputStream in = stored.open()) {
                            in.transferTo(zip);
                        }
                    }
                });
            }
            zip.finish();
        });
        return leftOut.entrySet().stream()
                .map(each -> "Left out, since " + each.getKey() + ": " + listed(each.getValue()))
                .toList();
    }

    private static boolean isAt(Path location, String name, Path file) throws IOException {
        Path other = ModuleReader.locate(location).resolve(name);
        return Files.exists(other) && Files.exists(file) && Files.isSameFile(other, file);
    }

    private static Optional<String> whyNot(String name, StoredFile stored, Audience audience) {
        return stored.sort() != StoredFile.Sort.FILE
                ? Optional.of("it is a link, and a package holds nothing from outside the module's folder")
                : FileNames.fault(name).isPresent()
                        ? Optional.of("Windows cannot hold its name")
                        : audience == Audience.AUTHORS || OtherFiles.isCredit(name)
                                ? Optional.empty()
                                : Optional.of(
                                        name.matches("(?is).*\\.(json|yarn)")
                                                ? "its name or place keeps it from being read as an entry"
                                                : "it is no part of the module");
    }

    private static void begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(EPOCH);
        zip.putNextEntry(entry);
    }

    /** A folder with many of them is counted. */
    private static String listed(List<String> files) {
        return files.stream()
                .distinct()
                .collect(Collectors.groupingBy(
                        file -> file.replaceFirst("[^/]*$", ""), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(folder -> folder.getValue().size() > FILES_NAMED
                                && !folder.getKey().isEmpty()
                        ? Words.count(folder.getValue().size(), "file") + " in " + folder.getKey()
                        : String.join(", ", folder.getValue()))
                .collect(joining(", "));
    }
}
