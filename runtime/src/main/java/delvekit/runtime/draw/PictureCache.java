package delvekit.runtime.draw;

import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Where the pieces of one picture are kept: in memory, or for a large one in a folder of the cache. */
final class PictureCache {
    static final int SIDE = 256;
    private static final int HELD = 192;
    private static final int PICTURES_CACHED = 24;
    private static final String WHOLE = "whole";
    /** It changes whenever the same file would be decoded to other pixels. */
    private static final String DECODER = "-2";
    /** The pieces last read from any folder. */
    private static final Map<Path, int[]> RECENT = new LinkedHashMap<>(16, 0.75f, true);

    private static final byte[] INFLATED = new byte[SIDE * SIDE * 4];

    private final Optional<Path> folder;
    private final Map<String, int[]> held = new ConcurrentHashMap<>();

    private PictureCache(Optional<Path> folder) {
        this.folder = folder;
    }

    static PictureCache inMemory() {
        return new PictureCache(Optional.empty());
    }

    static PictureCache cached(Picture picture) {
        return new PictureCache(
                Optional.of(Disk.home().resolve("cache").resolve("pictures").resolve(picture.hash() + DECODER)));
    }

    static String name(int level, int column, int row) {
        return level + "-" + column + "-" + row;
    }

    /** Whether an earlier run has cut it all. Asking counts as a use, which keeps it in the cache. */
    boolean isWhole() {
        folder.ifPresent(path -> path.toFile().setLastModified(System.currentTimeMillis()));
        return folder.filter(path -> Files.exists(path.resolve(WHOLE))).isPresent();
    }

    void put(String name, int[] pixels) {
        if (folder.isEmpty()) {
            held.put(name, pixels);
            return;
        }
        ByteBuffer bytes = ByteBuffer.allocate(pixels.length * 4);
        bytes.asIntBuffer().put(pixels);
        Deflater quick = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(
                Files.newOutputStream(Files.createDirectories(folder.get()).resolve(name)), quick, 1 << 16)) {
            out.write(bytes.array());
        } catch (IOException failure) {
            throw new BadInput("The picture could not be cached: " + Disk.explain(failure));
        } finally {
            quick.end();
        }
    }

    /** Marks it whole, and drops the pictures that have gone longest unused. */
    void finish() {
        put(WHOLE, new int[0]);
        folder.map(path -> path.resolveSibling("").toFile().listFiles()).stream()
                .flatMap(Arrays::stream)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(PICTURES_CACHED)
                .forEach(PictureCache::discard);
    }

    private static void discard(File old) {
        Stream.of(
                        Stream.of(new File(old, WHOLE)),
                        Stream.ofNullable(old.listFiles()).flatMap(Arrays::stream),
                        Stream.of(old))
                .flatMap(files -> files)
                .forEach(File::delete);
    }

    /** Empty if the cache has lost it. */
    Optional<int[]> get(String name) {
        if (folder.isEmpty()) {
            return Optional.ofNullable(held.get(name));
        }
        Path file = folder.get().resolve(name);
        synchronized (RECENT) {
            if (!RECENT.containsKey(file)) {
                try (InputStream in =
                        new InflaterInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
                    IntBuffer ints = ByteBuffer.wrap(INFLATED, 0, in.readNBytes(INFLATED, 0, INFLATED.length))
                            .asIntBuffer();
                    int[] pixels = new int[ints.remaining()];
                    ints.get(pixels);
                    RECENT.put(file, pixels);
                } catch (IOException lost) {
                    discard(folder.get().toFile());
                    return Optional.empty();
                }
                if (RECENT.size() > HELD) {
                    RECENT.remove(RECENT.keySet().iterator().next());
                }
            }
            return Optional.ofNullable(RECENT.get(file));
        }
    }
}
