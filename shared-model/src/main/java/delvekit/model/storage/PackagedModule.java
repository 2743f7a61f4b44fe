package delvekit.model.storage;

import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** A module in the program's own jar. The core rules have thousands of files, so each is read only when it is needed. */
final class PackagedModule {
    private PackagedModule() {}

    /** @param jar it stays open for as long as the program runs */
    static Shelf in(JarFile jar, String folder) {
        Map<String, Optional<Kind<?>>> kindsByFolder = new HashMap<>();
        Map<Kind<?>, SortedMap<String, Entry<?>>> found = new HashMap<>();
        for (JarEntry stored : Collections.list(jar.entries())) {
            if (stored.getName().startsWith(folder) && !stored.isDirectory()) {
                String file = stored.getName().substring(folder.length());
                // Our own files need no checking, and the first of a folder tells what all of them are.
                int slash = file.indexOf('/');
                kindsByFolder
                        .computeIfAbsent(slash < 0 ? file : file.substring(0, slash), unused -> Kind.holding(file))
                        .ifPresent(kind -> {
                            String id = file.substring(
                                    kind.folder().length(),
                                    file.length() - kind.extension().length());
                            found.computeIfAbsent(kind, unused -> new TreeMap<>())
                                    .put(id, Entry.unread(kind, id, file, () -> read(jar, stored)));
                        });
            }
        }
        SortedMap<String, PSortedMap<String, Entry<?>>> kinds = new TreeMap<>();
        found.forEach((kind, entries) -> kinds.put(kind.name(), TreePMap.fromSortedMap(entries)));
        return new Shelf(TreePMap.fromSortedMap(kinds));
    }

    private static byte[] read(JarFile jar, JarEntry stored) {
        try (InputStream in = jar.getInputStream(stored)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
