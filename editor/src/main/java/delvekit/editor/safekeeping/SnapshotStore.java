package delvekit.editor.safekeeping;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.save.WorkingCopy;
import delvekit.model.schema.Schema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One module's snapshots, away from its folder. Each content is stored once, by its hash, so a snapshot costs only what changed. */
final class SnapshotStore {
    /** Another editor may have stored a content that it is about to list. */
    private static final Duration GRACE = Duration.ofHours(1);

    final Path folder;
    private final Path contents;

    SnapshotStore(WorkingCopy module) {
        folder = module.recovery();
        contents = folder.resolve("contents");
    }

    /** In the order of their names. */
    List<Path> snapshots(String prefix) throws IOException {
        return Files.isDirectory(folder)
                ? Lists.without(
                        Disk.children(folder),
                        file -> !String.valueOf(file.getFileName()).matches(prefix + "[^.]*\\.json"))
                : List.of();
    }

    /** Gives its hash. */
    String keep(Entry<?> entry) throws IOException {
        if (!Files.exists(contents.resolve(entry.hash()))) {
            Disk.write(contents.resolve(entry.hash()), entry.bytes());
        }
        return entry.hash();
    }

    static void write(Path file, Snapshot snapshot) throws IOException {
        Disk.write(file, Schema.write(snapshot).getBytes(StandardCharsets.UTF_8));
    }

    static Snapshot read(Path file) throws IOException {
        try {
            return Schema.read(Snapshot.class, Disk.text(Disk.read(file)));
        } catch (BadInput bad) {
            throw new IOException(file + " is damaged.", bad);
        }
    }

    /** What would make a shelf hold a snapshot's files. */
    List<Shelf.Change> changes(Snapshot snapshot, Shelf from) throws IOException {
        List<Shelf.Change> changes = new ArrayList<>();
        for (Snapshot.Held held : snapshot.files()) {
            Kind<?> kind = Kind.holding(held.file())
                    .orElseThrow(() -> new IOException(held.file() + " is not a file of a module."));
            String id = kind.idOf(held.file()).orElseThrow();
            Optional<Entry<?>> now = from.find(kind, id).map(entry -> entry);
            if (!Snapshot.hashOf(now).equals(held.hash())) {
                changes.add(new Shelf.Change(
                        kind,
                        id,
                        now,
                        held.hash().isEmpty()
                                ? Optional.empty()
                                : Optional.of(Entry.read(kind, id, held.file(), content(held.file(), held.hash())))));
            }
        }
        return changes;
    }

    /** What an unsaved edit replaced, where that was kept. */
    Optional<Entry<?>> replaced(Snapshot.Held held, Shelf.Change change) throws IOException {
        return held.was().isEmpty() || !Files.exists(contents.resolve(held.was()))
                ? Optional.empty()
                : Optional.of(Entry.read(change.kind(), change.id(), held.file(), content(held.file(), held.was())));
    }

    private byte[] content(String file, String hash) throws IOException {
        byte[] bytes = Disk.read(contents.resolve(hash));
        if (!Ids.ofContent(bytes).equals(hash)) {
            throw new IOException("The copy of " + file + " in " + contents + " is damaged.");
        }
        return bytes;
    }

    /** Deletes the contents that no snapshot lists. */
    void tidy() throws IOException {
        Set<String> listed = new HashSet<>();
        for (Path file : snapshots("")) {
            read(file).files().forEach(held -> listed.addAll(List.of(held.hash(), held.was())));
        }
        for (Path content : Files.isDirectory(contents) ? Disk.children(contents) : List.<Path>of()) {
            if (!listed.contains(String.valueOf(content.getFileName()))
                    && Files.getLastModifiedTime(content)
                            .toInstant()
                            .isBefore(Instant.now().minus(GRACE))) {
                Disk.delete(content);
            }
        }
    }
}
