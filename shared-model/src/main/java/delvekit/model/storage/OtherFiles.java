package delvekit.model.storage;

import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files in a module's folder that hold no entry: licences, a README, an artist's sources. */
public final class OtherFiles {
    private static final Pattern CREDIT = Pattern.compile(
            "(?i)(.*/)?(([^/]*[-_. ])?(licen[cs]es?|unlicense|copying|copyright|credits?|attributions?|ogl|ofl)([-_. ][^/]*)?|(notices?|authors|contributors)(\\.[^/]*)?|(licen[cs]es|credits)/.*)");
    private static final Pattern DOCUMENT = Pattern.compile(
            "(?i).*(/|^)[^./]*|.*\\.(txt|md|rst|html?|pdf|rtf|csv|licen[cs]e|lesser|mit|apache|[0-9]+)");

    /** Told of each file, by its path within the module. */
    public interface Visitor {
        void visit(String file, StoredFile stored) throws IOException;
    }

    private OtherFiles() {}

    /** Whether a file is a licence or a list of credits, which must travel with the work. */
    public static boolean isCredit(String file) {
        return CREDIT.matcher(file).matches() && DOCUMENT.matcher(file).matches();
    }

    /** Whether a file that is there would be read as a part of the module, or handed out with it. */
    public static boolean isPartOfModule(String file) {
        return Kind.holding(file).isPresent() || file.startsWith(ModuleReader.LIBRARIES + "/") || isCredit(file);
    }

    /**
     * Visits what a module's folder holds besides its entries, and the same within each library, as if that were a folder.
     * Hidden files are passed over.
     */
    public static void walk(Path location, Visitor visitor) throws IOException {
        try (ModuleFolder folder = ModuleFolder.open(location)) {
            walk(folder.root(), "", "", visitor);
        }
    }

    /** @param module the path of the library that this is within, or nothing */
    private static void walk(StoredFile folder, String module, String path, Visitor visitor) throws IOException {
        for (StoredFile child : Lists.without(folder.children(), each -> Disk.isHidden(each.name()))) {
            String file = path + child.name();
            if (FolderListing.isLibrary(file, child.sort() == StoredFile.Sort.FOLDER)) {
                try (ModuleFolder library = ModuleFolder.open(child, file)) {
                    walk(library.root(), module + file.replaceFirst("(?i)\\.zip$", "") + "/", "", visitor);
                }
            } else if (child.sort() == StoredFile.Sort.FOLDER) {
                walk(child, module, file + "/", visitor);
            } else if (Kind.holding(file).isEmpty()) {
                visitor.visit(module + file, child);
            }
        }
    }

    /** Copies the licences and credits of a module, and of its libraries, into a folder. */
    public static void copyCredits(Path location, Path folder) throws IOException {
        walk(location, (file, stored) -> {
            if (isCredit(file) && stored.sort() == StoredFile.Sort.FILE) {
                stored.copyTo(within(folder, file));
            }
        });
    }

    /** Every file in a module's folder, hidden ones too, but for a repository's history. */
    static Map<String, StoredFile> all(StoredFile folder, String path) throws IOException {
        Map<String, StoredFile> files = new TreeMap<>();
        for (StoredFile child : folder.children()) {
            if (List.of(".git", "__MACOSX", SaveLock.STAGING).contains(child.name())) {
                continue;
            }
            if (child.sort() == StoredFile.Sort.FOLDER) {
                files.putAll(all(child, path + child.name() + "/"));
            } else if (child.sort() != StoredFile.Sort.DEVICE) {
                files.put(path + child.name(), child);
            }
        }
        return files;
    }

    /** Where a file of another module goes, which must be within the folder. */
    static Path within(Path folder, String file) throws IOException {
        Path target = folder.resolve(file).normalize();
        if (!target.startsWith(folder.normalize())) {
            throw new IOException("\"" + file + "\" is not a file that a module can hold.");
        }
        return target;
    }
}
