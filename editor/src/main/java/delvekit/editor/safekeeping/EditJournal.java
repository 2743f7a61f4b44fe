package delvekit.editor.safekeeping;

import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.module.Shelf;
import delvekit.model.save.WorkingCopy;
import delvekit.model.schema.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One editor's unsaved edits, on disk. It holds a lock for as long as it lives, so a journal with a free lock was left by a crash. */
public final class EditJournal implements Closeable {
    private static final String PREFIX = "unsaved-";

    /** @param changes each from the file as it was then, which may have been changed on disk since */
    public record Orphan(Path file, String when, List<Shelf.Change> changes) {
        public void delete() throws IOException {
            Disk.delete(file);
            Disk.delete(lockOf(file));
        }
    }

    private final SnapshotStore snapshotStore;
    private final Path file;
    private final FileChannel lock;

    public EditJournal(WorkingCopy module) throws IOException {
        snapshotStore = new SnapshotStore(module);
        file = Files.createDirectories(snapshotStore.folder).resolve(PREFIX + Ids.mint() + ".json");
        lock = open(lockOf(file));
        lock.lock();
    }

    private static Path lockOf(Path journal) {
        return journal.resolveSibling(journal.getFileName() + ".lock");
    }

    private static FileChannel open(Path lock) throws IOException {
        return FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private static boolean isLive(Path journal) throws IOException {
        try (FileChannel channel = open(lockOf(journal))) {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException inThisProcess) {
            return true;
        }
    }

    public void write(Shelf stored, Shelf edited) throws IOException {
        List<Snapshot.Held> files = new ArrayList<>();
        for (Shelf.Change change : edited.differencesFrom(stored)) {
            files.add(new Snapshot.Held(
                    change.file(),
                    change.after().isPresent()
                            ? snapshotStore.keep(change.after().get())
                            : "",
                    change.before().isPresent()
                            ? snapshotStore.keep(change.before().get())
                            : ""));
        }
        if (files.isEmpty()) {
            Disk.delete(file);
        } else {
            SnapshotStore.write(file, new Snapshot(System.currentTimeMillis(), "", files));
        }
    }

    private List<Path> others() throws IOException {
        return Disk.children(snapshotStore.folder).stream()
                .map(other ->
                        other.resolveSibling(String.valueOf(other.getFileName()).replaceFirst("\\.lock$", "")))
                .filter(other -> String.valueOf(other.getFileName()).startsWith(PREFIX) && !other.equals(file))
                .distinct()
                .toList();
    }

    /** Whether another editor has the module open. */
    public boolean hasCompany() throws IOException {
        for (Path other : others()) {
            if (isLive(other)) {
                return true;
            }
        }
        return false;
    }

    /** Those that hold something that the module does not. */
    public List<Orphan> orphans(Shelf stored) throws IOException {
        List<Orphan> orphans = new ArrayList<>();
        for (Path other : others()) {
            if (!isLive(other)) {
                Orphan orphan = orphan(
                        other,
                        Files.exists(other) ? SnapshotStore.read(other) : Schema.defaults(Snapshot.class),
                        stored);
                if (orphan.changes().isEmpty()) {
                    orphan.delete();
                } else {
                    orphans.add(orphan);
                }
            }
        }
        return orphans;
    }

    private Orphan orphan(Path journal, Snapshot snapshot, Shelf stored) throws IOException {
        Map<String, Snapshot.Held> held = new HashMap<>();
        snapshot.files().forEach(each -> held.put(each.file(), each));
        List<Shelf.Change> changes = new ArrayList<>();
        for (Shelf.Change change : snapshotStore.changes(snapshot, stored)) {
            Snapshot.Held edit = held.get(change.file());
            changes.add(
                    edit == null || Snapshot.hashOf(change.before()).equals(edit.was())
                            ? change
                            : new Shelf.Change(
                                    change.kind(), change.id(), snapshotStore.replaced(edit, change), change.after()));
        }
        return new Orphan(journal, snapshot.when(), changes);
    }

    /** The edits have been saved, or given up. */
    @Override
    public void close() throws IOException {
        Disk.delete(file);
        lock.close();
        Disk.delete(lockOf(file));
    }
}
