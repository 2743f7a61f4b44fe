package delvekit.model.storage;

import delvekit.model.core.Disk;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The staging folder of a save, which one program has at a time. The system frees the lock of one that dies. */
final class SaveLock {
    static final String STAGING = ".delvekit-saving";
    private static final String LOCK = "lock";
    private static final int PATIENCE_SECONDS = 30;
    private static final int TRIES_A_SECOND = 20;

    interface Work {
        void in(Path staging) throws IOException;
    }

    private SaveLock() {}

    /** A file's lock is the whole process's, so threads take turns too. */
    static synchronized void hold(Path folder, Work work) throws IOException {
        Path staging = folder.resolve(STAGING);
        FolderListing.requireNoLink(folder, staging.resolve(LOCK));
        for (int tries = 0; tries < PATIENCE_SECONDS * TRIES_A_SECOND; tries++) {
            if (attempt(staging, work)) {
                return;
            }
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1) / TRIES_A_SECOND);
        }
        throw new IOException("Another program is still saving in " + folder + ".");
    }

    private static boolean attempt(Path staging, Work work) throws IOException {
        Path lock = Files.createDirectories(staging).resolve(LOCK);
        boolean held = false;
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // Its last holder may have just deleted it.
            held = channel.tryLock() != null && Files.exists(lock);
            if (held) {
                try {
                    work.in(staging);
                } finally {
                    Files.deleteIfExists(lock);
                }
            }
        } catch (NoSuchFileException gone) {
            if (held) {
                throw gone;
            }
        } finally {
            if (held) {
                Disk.deleteIfEmpty(staging);
            }
        }
        return held;
    }

    /** Deletes all that was staged. */
    static void sweep(Path staging) throws IOException {
        for (Path file : Disk.children(staging)) {
            if (!file.endsWith(LOCK)) {
                Files.delete(file);
            }
        }
    }
}
