package delvekit.model.storage;

import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** A module in the program's own jar. The core rules have thousands of files, so each is read only when it is needed. */
final class PackagedModule {
    private PackagedModule() {}

    /** @param jar it stays open for as long as the program runs */
    static Shelf in(JarFile jar, String folder) {
        Shelf shelf = Shelf.EMPTY;
        for (JarEntry stored : Collections.list(jar.entries())) {
            if (stored.getName().startsWith(folder) && !stored.isDirectory()) {
                String file = stored.getName().substring(folder.length());
                Kind<?> kind = Kind.holding(file).orElse(null);
                shelf = kind == null
                        ? shelf
                        : shelf.with(Entry.unread(kind, kind.idOf(file).orElseThrow(), file, () -> read(jar, stored)));
            }
        }
        return shelf;
    }

    private static byte[] read(JarFile jar, JarEntry stored) {
        try (InputStream in = jar.getInputStream(stored)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
