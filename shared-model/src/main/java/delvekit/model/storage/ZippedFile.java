package delvekit.model.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** A file or folder in a zip, under the name that its author saw. */
final class ZippedFile implements StoredFile {
    private final ZipFile zip;
    private final String name;
    private final @Nullable ZipArchiveEntry entry;
    private final Map<String, ZippedFile> children = new TreeMap<>();

    private ZippedFile(ZipFile zip, String name, @Nullable ZipArchiveEntry entry) {
        this.zip = zip;
        this.name = name;
        this.entry = entry;
    }

    static ZipFile open(SeekableByteChannel channel) throws IOException {
        // Windows writes names in the code page of its console. This one has the letters of western Europe.
        return ZipFile.builder()
                .setSeekableByteChannel(channel)
                .setCharset("IBM850")
                .get();
    }

    static StoredFile top(ZipFile zip) throws IOException {
        ZippedFile top = new ZippedFile(zip, "", null);
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            String path = pathOf(entry).replace('\\', '/');
            List<String> steps =
                    Lists.without(List.of(path.split("/", -1)), step -> step.isEmpty() || step.equals("."));
            if (steps.contains("..")) {
                throw new ZipException("It names a file outside itself: " + path);
            }
            if (!steps.isEmpty() && !path.endsWith("/") && steps.size() <= 4 * Limits.NESTING) {
                ZippedFile folder = top;
                for (String step : steps.subList(0, steps.size() - 1)) {
                    folder = folder.children.computeIfAbsent(step, unused -> new ZippedFile(zip, step, null));
                }
                String last = steps.get(steps.size() - 1);
                folder.children.put(last, new ZippedFile(zip, last, entry));
            }
        }
        return top;
    }

    /** macOS writes UTF-8 without saying so. */
    private static String pathOf(ZipArchiveEntry entry) {
        String unicode = new String(entry.getRawName(), UTF_8);
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME && !unicode.contains("\uFFFD")
                ? unicode
                : entry.getName();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Sort sort() {
        return entry == null || !children.isEmpty() ? Sort.FOLDER : entry.isUnixSymlink() ? Sort.LINK : Sort.FILE;
    }

    @Override
    public long size() {
        return entry == null ? 0 : entry.getSize();
    }

    @Override
    public String stamp() {
        return entry == null ? "" : entry.getSize() + " " + entry.getCrc();
    }

    @Override
    public List<StoredFile> children() {
        return List.copyOf(children.values());
    }

    @Override
    public InputStream open() throws IOException {
        if (!zip.canReadEntryData(requireNonNull(entry)) || entry.getMethod() > ZipMethod.BZIP2.getCode()) {
            throw new IOException(
                    "This file has a password, or is packed in a way that is not read. Unzip the module first.");
        }
        return zip.getInputStream(entry);
    }
}
