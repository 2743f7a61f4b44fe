package delvekit.editor.safekeeping;

import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import delvekit.model.core.Threads;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/** Tells when something in a folder has changed, and has then been still for a moment, as after a checkout. It costs nothing meanwhile. */
public final class FolderWatch implements AutoCloseable {
    private static final int STILL_MILLIS = 300;

    private final Path folder;
    private final WatchService service;

    /** @param changed run on the watch's own thread, and once as it begins */
    public FolderWatch(Path folder, Runnable changed) throws IOException {
        this.folder = folder.toRealPath();
        service = folder.getFileSystem().newWatchService();
        ExecutorService thread = Threads.background("watch");
        thread.execute(() -> watch(changed));
        thread.shutdown();
    }

    private void watch(Runnable changed) {
        try {
            while (true) {
                register(folder, 0);
                changed.run();
                for (WatchKey key = service.take();
                        key != null;
                        key = service.poll(STILL_MILLIS, TimeUnit.MILLISECONDS)) {
                    key.pollEvents();
                    key.reset();
                }
            }
        } catch (ClosedWatchServiceException closed) {
            // That is how it is told to end.
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void register(Path within, int depth) {
        try {
            within.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_DELETE,
                    StandardWatchEventKinds.ENTRY_MODIFY);
            for (Path child : Disk.children(within)) {
                if (depth < Limits.NESTING
                        && !Disk.isHidden(child)
                        && (depth > 0
                                || Kind.isFolder(String.valueOf(child.getFileName()))
                                || child.endsWith(ModuleReader.LIBRARIES))
                        && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    register(child, depth + 1);
                }
            }
        } catch (IOException unwatchable) {
            // The folder is also read whenever the window gets the focus, and before a save overwrites anything.
            System.getLogger("delvekit").log(System.Logger.Level.DEBUG, unwatchable);
        }
    }

    @Override
    public void close() {
        try {
            service.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
