package delvekit.model.storage;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.module.Entry;
import delvekit.model.schema.Schema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Changes many files of a folder, all or none. New contents are staged, a plan is written, and each file is swapped with its old
 * self set aside. Deleting the plan is the one commit point: whoever finds a plan puts the old files back.
 */
public final class ModuleTransaction {
    /** @param hash of its new content; empty for a file to delete */
    public record Swap(String file, String hash) {}

    public record Plan(List<Swap> swaps) {}

    /** Throws if the folder is not as expected. It is asked while nobody else can save. */
    interface Guard {
        void check() throws IOException;
    }

    private final Path folder;
    private final Path staging;
    private final Path plan;

    private ModuleTransaction(Path folder, Path staging) {
        this.folder = folder;
        this.staging = staging;
        plan = staging.resolve("plan");
    }

    /** Takes back a save that was cut short. One that is still going on is waited for. */
    static void recover(Path folder) throws IOException {
        if (Files.exists(folder.resolve(SaveLock.STAGING), LinkOption.NOFOLLOW_LINKS)) {
            SaveLock.hold(folder, staging -> new ModuleTransaction(folder, staging).rollBack());
        }
    }

    static void run(Path folder, Guard guard, Collection<String> deleted, Map<String, Entry<?>> written)
            throws IOException {
        SaveLock.hold(folder, staging -> {
            ModuleTransaction transaction = new ModuleTransaction(folder, staging);
            transaction.rollBack();
            guard.check();
            try {
                transaction.commit(deleted, written);
            } finally {
                transaction.rollBack();
            }
        });
    }

    private void commit(Collection<String> deleted, Map<String, Entry<?>> written) throws IOException {
        // Deletions go first, since on some systems a name in another case is the same file.
        List<Swap> swaps =
                new ArrayList<>(deleted.stream().map(file -> new Swap(file, "")).toList());
        for (Map.Entry<String, Entry<?>> each : written.entrySet()) {
            Disk.create(
                    staging.resolve("new-" + swaps.size()),
                    stream -> stream.write(each.getValue().bytes()));
            swaps.add(new Swap(each.getKey(), each.getValue().hash()));
        }
        for (Swap swap : swaps) {
            target(swap);
        }
        Disk.write(plan, Schema.write(new Plan(swaps)).getBytes(StandardCharsets.UTF_8));
        for (int i = 0; i < swaps.size(); i++) {
            Path file = folder.resolve(swaps.get(i).file());
            if (Disk.isFile(file)) {
                if (!Files.isWritable(file)) {
                    throw new AccessDeniedException(file.toString());
                }
                Disk.rename(file, staging.resolve("old-" + i));
            }
            if (!swaps.get(i).hash().isEmpty()) {
                Disk.rename(staging.resolve("new-" + i), file);
            }
        }
        Disk.delete(plan);
    }

    /** It may itself be cut short, and begun again. A file that somebody has changed since is left as they made it. */
    private void rollBack() throws IOException {
        List<Swap> swaps = Files.exists(plan) ? planned() : List.of();
        for (int i = swaps.size() - 1; i >= 0; i--) {
            Path file = target(swaps.get(i));
            Path old = staging.resolve("old-" + i);
            Path unused = staging.resolve("new-" + i);
            if (!Files.exists(unused)
                    && Disk.isFile(file)
                    && Ids.ofContent(Disk.read(file)).equals(swaps.get(i).hash())) {
                Disk.rename(file, unused);
            }
            if (Disk.isFile(old) && !Files.isSymbolicLink(old) && !Files.exists(file)) {
                Disk.rename(old, file);
            }
            for (Path above = file.resolve("..").normalize(); !above.equals(folder) && Disk.deleteIfEmpty(above); ) {
                above = above.resolve("..").normalize();
            }
        }
        Disk.delete(plan);
        SaveLock.sweep(staging);
    }

    private List<Swap> planned() throws IOException {
        FolderListing.requireNoLink(folder, plan);
        try {
            return Schema.read(Plan.class, Disk.text(Disk.read(plan))).swaps();
        } catch (BadInput bad) {
            throw new IOException(
                    "A save was cut short, and " + plan + " is damaged. Move its folder away, and check the module.",
                    bad);
        }
    }

    /** A plan may have come with somebody else's module, so it is held to the files that a module can have. */
    private Path target(Swap swap) throws IOException {
        if (swap.file().matches("(?s)(.*/)?(\\..*|)|.*[\\\\\\x00].*|/.*")
                || !folder.resolve(swap.file()).startsWith(folder)) {
            throw new IOException("\"" + swap.file() + "\" is not a file that a module can hold.");
        }
        FolderListing.requireNoLink(folder, folder.resolve(swap.file()));
        return folder.resolve(swap.file());
    }
}
