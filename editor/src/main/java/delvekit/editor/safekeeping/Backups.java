package delvekit.editor.safekeeping;

import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.Shelf;
import delvekit.model.save.WorkingCopy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The module as it was at each save. The latest are kept, and the first of each of the days before. */
public final class Backups {
    static final int LATEST = 20;
    static final int DAYS = 30;
    private static final String PREFIX = "backup-";
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSSSSS", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int DAY = PREFIX.length() + 8;

    private final SnapshotStore snapshotStore;
    private Optional<Shelf> last = Optional.empty();

    public Backups(WorkingCopy module) {
        snapshotStore = new SnapshotStore(module);
    }

    /** Keeps what a save replaced, unless the last backup has it, and then what it wrote. */
    public void saved(Shelf before, Shelf after, Instant time) throws IOException {
        if (last.isEmpty()) {
            List<Path> earlier = snapshotStore.snapshots(PREFIX);
            last = Optional.of(before)
                    .filter(unused -> !earlier.isEmpty() && holds(earlier.get(earlier.size() - 1), before));
            tidy();
        }
        if (last.filter(kept -> before.differencesFrom(kept).isEmpty()).isEmpty()) {
            keep(before, last.isEmpty() ? "As it was found" : "After changes from outside", time.minusMillis(1));
        }
        List<Shelf.Change> changes = after.differencesFrom(before);
        if (!changes.isEmpty()) {
            keep(after, "Saved " + Snapshot.summary(changes), time);
        }
        rotate();
    }

    private void tidy() {
        try {
            snapshotStore.tidy();
        } catch (IOException damaged) {
            // What a damaged snapshot lists is unknown, so everything stays. Backing up must go on.
            System.getLogger("delvekit").log(System.Logger.Level.WARNING, Disk.explain(damaged));
        }
    }

    private boolean holds(Path backup, Shelf shelf) {
        try {
            return toRestore(SnapshotStore.read(backup), shelf).isEmpty();
        } catch (IOException damaged) {
            return false;
        }
    }

    private void keep(Shelf shelf, String note, Instant time) throws IOException {
        List<Snapshot.Held> files = new ArrayList<>();
        for (Entry<?> entry : shelf.all()) {
            files.add(new Snapshot.Held(entry.file(), snapshotStore.keep(entry), ""));
        }
        SnapshotStore.write(
                snapshotStore.folder.resolve(PREFIX + NAME.format(time) + ".json"),
                new Snapshot(time.toEpochMilli(), note, files));
        last = Optional.of(shelf);
    }

    private void rotate() throws IOException {
        List<Path> all = snapshotStore.snapshots(PREFIX);
        NavigableMap<String, Path> firsts = new TreeMap<>();
        all.forEach(
                file -> firsts.putIfAbsent(String.valueOf(file.getFileName()).substring(0, DAY), file));
        List<Path> daily = firsts.descendingMap().values().stream().limit(DAYS).toList();
        for (Path old : Lists.without(all.subList(0, Math.max(0, all.size() - LATEST)), daily::contains)) {
            Disk.delete(old);
        }
    }

    /**
     * The newest first.
     *
     * @param damaged told why one is left out
     */
    public List<Snapshot> list(Consumer<String> damaged) throws IOException {
        List<Snapshot> found = new ArrayList<>();
        for (Path file : snapshotStore.snapshots(PREFIX)) {
            try {
                found.add(0, SnapshotStore.read(file));
            } catch (IOException failure) {
                damaged.accept(Disk.explain(failure));
            }
        }
        return found;
    }

    /** What would take a shelf back to a backup. */
    public List<Shelf.Change> toRestore(Snapshot backup, Shelf now) throws IOException {
        Set<String> listed = backup.files().stream().map(Snapshot.Held::file).collect(Collectors.toSet());
        Shelf kept = now.with(Shelf.EMPTY.changesSince(now).stream()
                .filter(change -> !listed.contains(change.file()))
                .toList());
        return kept.with(snapshotStore.changes(backup, kept)).changesSince(now);
    }
}
