package delvekit.model.storage;

import delvekit.model.core.Disk;
import delvekit.model.core.Limits;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The files of a module and its libraries, held to the limits before any is read. Other files in its folder do not count. */
final class FolderListing {
    private static final String LINK = "This is a link, and a module reads nothing outside itself. Copy the file in.";
    // What each takes in memory once it has been read, in bytes, as measured.
    private static final int AN_OBJECT = 400;
    private static final int A_VALUE = 60;
    private static final int A_SQUARE = 5;
    private static final int A_SCRIPT_LINE = 1200;

    /** @param file its path within the module */
    record Item(String file, StoredFile stored) {
        boolean isLibrary() {
            return FolderListing.isLibrary(file, stored.sort() == StoredFile.Sort.FOLDER);
        }

        boolean isText() {
            return Stream.of(".json", ".yarn").anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
        }

        byte[] read() throws IOException {
            if (isText() && stored.size() > Limits.TEXT_BYTES) {
                throw new IOException("This file is larger than the limit of 64 MB for text.");
            }
            return stored.read();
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
    FolderListing(Path given) {
        this.given = given;
    }

    static void requireNoLink(Path root, Path file) throws IOException {
        for (Path step = file; step != null && !step.equals(root); step = step.getParent()) {
            if (Files.isSymbolicLink(step)) {
                throw new IOException(step + ": " + LINK);
            }
        }
    }

    static boolean isLibrary(String file, boolean folder) {
        return file.startsWith(ModuleReader.LIBRARIES + "/")
                && file.lastIndexOf('/') == ModuleReader.LIBRARIES.length()
                && (folder
                        || (file.matches("(?i)[^.]*|.*\\.zip")
                                && !OtherFiles.isCredit(file)
                                && !file.matches("(?i).*/readme")));
    }

    /**
     * Entries, libraries, and JSON or Yarn files that may have been meant for entries. Each library is one item.
     *
     * @param unreadable told of a file, and why
     */
    List<Item> of(StoredFile root, BiConsumer<String, String> unreadable) throws IOException {
        List<Item> items = new ArrayList<>();
        Deque<Item> open = new ArrayDeque<>(within(root, ""));
        while (!open.isEmpty()) {
            Item item = open.remove();
            List<String> steps = List.of(item.file().split("/", -1));
            boolean inside = Kind.isFolder(steps.get(0)) || steps.get(0).equals(ModuleReader.LIBRARIES);
            boolean part = item.isLibrary() || Kind.holding(item.file()).isPresent();
            StoredFile.Sort sort = item.stored().sort();
            try {
                if (sort == StoredFile.Sort.LINK || sort == StoredFile.Sort.DEVICE) {
                    // A link with no ending may be to a folder of entries.
                    if (part
                            || (inside && item.stored().name().matches("[^.]*") && !OtherFiles.isCredit(item.file()))) {
                        throw new IOException(
                                sort == StoredFile.Sort.LINK ? LINK : "This is a device or a pipe, not a file.");
                    }
                } else if (item.isLibrary() || (sort == StoredFile.Sort.FILE && (part || item.isText()))) {
                    items.add(item);
                    count(part ? item.stored().size() : 0);
                } else if (sort == StoredFile.Sort.FOLDER && steps.size() > Limits.NESTING) {
                    throw new IOException("Folders are nested past the limit of " + Limits.NESTING + ".");
                } else if (sort == StoredFile.Sort.FOLDER && (inside || steps.size() == 1)) {
                    // A folder at the top may be a misspelt one of entries.
                    open.addAll(within(item.stored(), item.file() + "/"));
                }
            } catch (PastLimit whole) {
                throw whole;
            } catch (IOException failure) {
                if (inside || part) {
                    unreadable.accept(item.file(), Disk.explain(failure));
                }
            }
        }
        return items;
    }

    private static List<Item> within(StoredFile folder, String path) throws IOException {
        return folder.children().stream()
                .filter(child -> !Disk.isHidden(child.name()))
                .map(child -> new Item(path + child.name(), child))
                .toList();
    }

    private void count(long size) throws PastLimit {
        bytes += size;
        if (++files > Limits.MODULE_FILES || bytes > Limits.MODULE_BYTES) {
            throw new PastLimit(
                    given + " is past the limit of " + (bytes > Limits.MODULE_BYTES ? "4 GB." : "100,000 files."));
        }
    }

    /** Entries are held in memory. */
    void reserve(Collection<Item> items) throws PastLimit {
        reserve(items.stream()
                .filter(item -> item.stored().size() <= (item.isText() ? Limits.TEXT_BYTES : Limits.FILE_BYTES))
                .mapToLong(item -> item.stored().size())
                .sum());
    }

    /** A few characters of text can stand for a great deal, as "grass*1024" does. */
    void reserve(Item item, byte[] content) throws PastLimit {
        boolean script = item.file().toLowerCase(Locale.ROOT).endsWith(".yarn");
        int length = item.isText() ? content.length : 0;
        long weight = 0;
        int run = -1;
        for (int i = 0; i < length; i++) {
            byte letter = content[i];
            if (run >= 0 && letter >= '0' && letter <= '9') {
                run = Math.min(Limits.MAP_SIDE, run * 10 + letter - '0');
            } else {
                weight += script
                        ? letter == '\n' ? A_SCRIPT_LINE : 0
                        : A_SQUARE * Math.max(0, run) + (letter == '{' ? AN_OBJECT : letter == ',' ? A_VALUE : 0);
                run = letter == '*' ? 0 : -1;
            }
        }
        reserve(weight);
    }

    private void reserve(long more) throws PastLimit {
        held += more;
        if (held > Runtime.getRuntime().maxMemory() / 2) {
            throw new PastLimit(given + " would take at least " + (held >> 20)
                    + " MB, which is more than half of the memory that Java may use. Set JAVA_TOOL_OPTIONS to -Xmx"
                    + (1 + 3 * held / (1 << 30)) + "g.");
        }
    }
}
