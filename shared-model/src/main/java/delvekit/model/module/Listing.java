package delvekit.model.module;

import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** The files of a module and its libraries, held to the limits before any is read. */
final class Listing {
    private static final String LINK = "This is a link, and a module reads nothing outside itself. Copy the file in.";

    /** @param file its path within the module */
    record Item(Path path, String file, BasicFileAttributes attributes) {
        /** It changes whenever the content does. */
        String stamp() {
            return attributes.size() + " " + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " "
                    + attributes.fileKey();
        }

        /** A zip may hold far more than it says, so no more than that is read. */
        byte[] read() throws IOException {
            Disk.requireWithinLimit(path, attributes.size());
            try (InputStream stream = Files.newInputStream(path)) {
                byte[] bytes = new byte[(int) attributes.size()];
                if (stream.readNBytes(bytes, 0, bytes.length) < bytes.length || stream.read() >= 0) {
                    throw new IOException(
                            "This file is not of its stated size: its zip is damaged, or it is being written.");
                }
                return bytes;
            }
        }
    }

    /** It refuses the whole module, even from within a library. */
    static final class PastLimit extends IOException {
        PastLimit(String message) {
            super(message);
        }
    }

    private final Path given;
    private long bytes;
    private long held;
    private int files;

    /** @param given as the user named the module */
    Listing(Path given) {
        this.given = given;
    }

    static void requireNoLink(Path root, Path file) throws IOException {
        for (Path step = file; step != null && !step.equals(root); step = step.getParent()) {
            if (Files.isSymbolicLink(step)) {
                throw new IOException(step + ": " + LINK);
            }
        }
    }

    /**
     * Each library is one item.
     *
     * @param unreadable told of a file, and why
     */
    List<Item> of(Path root, BiConsumer<String, String> unreadable) throws IOException {
        List<Item> items = new ArrayList<>();
        Deque<Path> open = new ArrayDeque<>(Lists.without(Disk.children(root), Disk::isHidden));
        while (!open.isEmpty()) {
            Path path = open.remove();
            String file = root.relativize(path).toString().replace('\\', '/');
            try {
                BasicFileAttributes attributes =
                        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if (attributes.isSymbolicLink() || attributes.isOther()) {
                    throw new IOException(attributes.isOther() ? "This is a device or a pipe, not a file." : LINK);
                }
                if (attributes.isRegularFile() || file.startsWith(ModuleReader.LIBRARIES + "/")) {
                    items.add(new Item(path, file, attributes));
                    bytes += attributes.size();
                } else if (root.relativize(path).getNameCount() > Limits.NESTING) {
                    throw new IOException("Folders are nested past the limit of " + Limits.NESTING + ".");
                } else {
                    open.addAll(Lists.without(Disk.children(path), Disk::isHidden));
                }
            } catch (IOException failure) {
                unreadable.accept(file, Disk.explain(failure));
            }
            if (++files + open.size() > Limits.MODULE_FILES || bytes > Limits.MODULE_BYTES) {
                throw new PastLimit(
                        given + " is past the limit of " + (bytes > Limits.MODULE_BYTES ? "4 GB." : "100,000 files."));
            }
        }
        return items;
    }

    /** Entries are held in memory. */
    void reserve(Collection<Item> items) throws PastLimit {
        held += items.stream()
                .mapToLong(item -> item.attributes().size())
                .filter(size -> size <= Limits.FILE_BYTES)
                .sum();
        if (held > Runtime.getRuntime().maxMemory() / 2) {
            throw new PastLimit(given + " holds " + (held >> 20)
                    + " MB, which is more than half of the memory that Java may use. Set JAVA_TOOL_OPTIONS to -Xmx"
                    + (1 + 3 * held / (1 << 30)) + "g.");
        }
    }
}
