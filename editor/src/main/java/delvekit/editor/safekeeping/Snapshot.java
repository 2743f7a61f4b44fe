package delvekit.editor.safekeeping;

import delvekit.model.module.Entry;
import delvekit.model.module.Shelf;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Some files of a module at one time. Their contents are in the {@link SnapshotStore}.
 *
 * @param time in milliseconds since 1970
 */
public record Snapshot(long time, String note, List<Held> files) {
    /**
     * @param hash empty for a file that is deleted
     * @param was for an unsaved edit, the hash of what it replaces
     */
    public record Held(String file, String hash, String was) {}

    public String when() {
        return DateTimeFormatter.ofPattern("EEE d MMM yyyy, HH:mm:ss", Locale.ENGLISH)
                .format(Instant.ofEpochMilli(time).atZone(ZoneId.systemDefault()));
    }

    static String hashOf(Optional<Entry<?>> entry) {
        return entry.map(Entry::hash).orElse("");
    }

    /** Names the first few files. */
    public static String summary(List<Shelf.Change> changes) {
        return changes.stream().limit(3).map(Shelf.Change::file).collect(Collectors.joining(", "))
                + (changes.size() > 3 ? " and " + (changes.size() - 3) + " more" : "");
    }
}
