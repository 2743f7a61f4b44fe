package delvekit.model.storage;

import delvekit.model.core.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** A file or folder, on a disk or in a zip. */
public interface StoredFile {
    enum Sort {
        FILE,
        FOLDER,
        LINK,
        DEVICE
    }

    String name();

    Sort sort();

    long size();

    /** It changes whenever the content does. */
    String stamp();

    /** In the order of their names. */
    List<StoredFile> children() throws IOException;

    InputStream open() throws IOException;

    default void copyTo(Path target) throws IOException {
        try (InputStream in = open()) {
            Disk.create(target, in::transferTo);
        }
    }

    /** A zip may hold far more than it says, so no more than that is read. */
    default byte[] read() throws IOException {
        Disk.requireWithinLimit(name(), size());
        try (InputStream stream = open()) {
            byte[] bytes = new byte[(int) size()];
            if (stream.readNBytes(bytes, 0, bytes.length) < bytes.length || stream.read() >= 0) {
                throw new IOException(
                        "This file is not of its stated size: its zip is damaged, or it is being written.");
            }
            return bytes;
        }
    }
}
