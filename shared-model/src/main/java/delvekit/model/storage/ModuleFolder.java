package delvekit.model.storage;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** The folder that holds a module's {@code module.json}, on a disk or anywhere in a zip, while it is open for reading. */
public final class ModuleFolder implements Closeable {
    private final StoredFile root;
    private final Closeable source;

    private ModuleFolder(StoredFile root, Closeable source) {
        this.root = root;
        this.source = source;
    }

    public static ModuleFolder open(Path given) throws IOException {
        Path path = ModuleReader.locate(given).toRealPath();
        if (Files.isDirectory(path) && path.getFileSystem().equals(FileSystems.getDefault())) {
            ModuleTransaction.recover(path);
        }
        return open(DiskFile.at(path), given.toString());
    }

    /** @param named what to call it in a refusal */
    public static ModuleFolder open(StoredFile file, String named) throws IOException {
        if (file.sort() == StoredFile.Sort.FOLDER) {
            return new ModuleFolder(find(List.of(file), named, 0), () -> {});
        }
        if (file.sort() != StoredFile.Sort.FILE) {
            throw notAModule(named, new IOException("It is neither a file nor a folder."));
        }
        SeekableByteChannel channel = file instanceof DiskFile stored
                ? Files.newByteChannel(stored.path())
                : new SeekableInMemoryByteChannel(file.read());
        try {
            ZipFile zip = ZippedFile.open(channel);
            return new ModuleFolder(find(List.of(ZippedFile.top(zip)), named, Limits.NESTING), zip);
        } catch (IOException | RuntimeException failure) {
            channel.close();
            throw failure instanceof NoManifest plain ? plain : notAModule(named, failure);
        }
    }

    private static final class NoManifest extends IOException {
        NoManifest(String message) {
            super(message);
        }
    }

    private static IOException notAModule(String named, Exception cause) {
        return new IOException(
                named + " is not a module: expected a folder that holds " + ModuleReader.MANIFEST
                        + ", or a whole zip of one.",
                cause);
    }

    /** The one nearest the top, whatever lies beside it. */
    private static StoredFile find(List<StoredFile> folders, String named, int depthLeft) throws IOException {
        List<StoredFile> modules = new ArrayList<>();
        List<StoredFile> below = new ArrayList<>();
        for (StoredFile folder : folders) {
            for (StoredFile child : folder.children()) {
                if (child.name().equalsIgnoreCase(ModuleReader.MANIFEST) && !modules.contains(folder)) {
                    modules.add(folder);
                } else if (child.sort() == StoredFile.Sort.FOLDER && !Disk.isHidden(child.name())) {
                    below.add(child);
                }
            }
        }
        if (modules.size() > 1) {
            throw new NoManifest(named + " holds several modules: "
                    + modules.stream().map(StoredFile::name).collect(joining(", ")) + ". Unzip it, and open one.");
        }
        if (modules.isEmpty() && (below.isEmpty() || depthLeft == 0)) {
            throw new NoManifest(named + " is not a module: it has no " + ModuleReader.MANIFEST
                    + ". \"delvekit new FOLDER\" makes one.");
        }
        return modules.isEmpty() ? find(below, named, depthLeft - 1) : modules.get(0);
    }

    public StoredFile root() {
        return root;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
