package delvekit.model.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How every file is read and written. */
public final class Disk {
    private static final Pattern CONFLICT = Pattern.compile("(?m)^(<{7}|>{7})( |$)");

    private Disk() {}

    /** Where settings and saves live: {@code DELVEKIT_HOME}, or the system's usual place. */
    public static Path home() {
        String chosen = System.getenv("DELVEKIT_HOME");
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen).toAbsolutePath();
        }

        String user = System.getProperty("user.home");
        if (OperatingSystem.HERE == OperatingSystem.WINDOWS) {
            return Path.of(System.getenv().getOrDefault("APPDATA", user), "Delvekit");
        }
        if (OperatingSystem.HERE == OperatingSystem.MACOS) {
            return Path.of(user, "Library", "Application Support", "Delvekit");
        }
        return Path.of(System.getenv().getOrDefault("XDG_DATA_HOME", user + "/.local/share"), "delvekit");
    }

    public static byte[] read(Path file) throws IOException {
        requireWithinLimit(file.toString(), Files.size(file));
        return Files.readAllBytes(file);
    }

    public static void requireWithinLimit(String file, long size) throws IOException {
        if (size > Limits.FILE_BYTES) {
            throw new IOException(file + " is larger than the limit of 512 MB.");
        }
    }

    /** In the order of their names. */
    public static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    /** What goes in a file. */
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    /** Makes a file, and returns once it is on the disk. */
    public static void create(Path file, Content content) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (FileChannel channel = HeldFiles.await(() -> FileChannel.open(
                file,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS))) {
            OutputStream stream = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(stream);
            stream.flush();
            channel.force(false);
        }
    }

    /** Hidden files, such as a repository's, do not count. */
    public static void requireEmpty(Path folder) throws IOException {
        if (Files.exists(folder)
                && !(Files.isDirectory(folder) && children(folder).stream().allMatch(Disk::isHidden))) {
            throw new IOException(folder + " is not empty. Choose a new or empty folder.");
        }
    }

    /** A repository's folder, a system's litter or a file on its way: no part of a module. */
    public static boolean isHidden(Path path) {
        return isHidden(String.valueOf(path.getFileName()));
    }

    public static boolean isHidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    /** Says whether it was an empty folder. */
    public static boolean deleteIfEmpty(Path folder) throws IOException {
        try {
            return Files.isDirectory(folder) && Files.deleteIfExists(folder);
        } catch (DirectoryNotEmptyException inUse) {
            return false;
        }
    }

    /** In one step, in place of any file that is there. */
    public static void rename(Path from, Path to) throws IOException {
        Files.createDirectories(to.toAbsolutePath().getParent());
        HeldFiles.await(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    /** One that is not there is let be. */
    public static void delete(Path file) throws IOException {
        HeldFiles.await(() -> Files.deleteIfExists(file));
    }

    /** Windows keeps no devices in folders. What Java calls "other" there is a file in the cloud, as in OneDrive. */
    public static boolean isFile(Path path) {
        return OperatingSystem.HERE == OperatingSystem.WINDOWS
                ? Files.exists(path) && !Files.isDirectory(path)
                : Files.isRegularFile(path);
    }

    public static Path staged(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".tmp");
    }

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, stream -> stream.write(bytes));
    }

    /** A failure leaves the file as it was. */
    public static void write(Path file, Content content) throws IOException {
        try {
            create(staged(file), content);
            rename(staged(file), file);
        } finally {
            // Half a file would only keep a full disk full.
            delete(staged(file));
        }
    }

    /** UTF-8 bytes as text with LF line ends and no byte-order mark. */
    public static String text(byte[] bytes) {
        ByteBuffer source = ByteBuffer.wrap(bytes);
        try {
            String text = UTF_8.newDecoder()
                    .decode(source)
                    .toString()
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException notText) {
            int line = 1
                    + (int) IntStream.range(0, source.position())
                            .filter(i -> bytes[i] == '\n')
                            .count();
            throw new BadInput(line, "This is not UTF-8 text. Save it again with the UTF-8 encoding.");
        }
    }

    /** At the first of a merge's markers. */
    public static Optional<BadInput> conflictIn(String text) {
        return CONFLICT.matcher(text)
                .results()
                .findFirst()
                .map(
                        marker -> new BadInput(
                                1
                                        + (int) text.substring(0, marker.start())
                                                .lines()
                                                .count(),
                                "The file holds an unresolved merge conflict. Open it in the editor, which keeps the work of both sides."));
    }

    /** The cause of a failure in plain words; the JDK often gives only the path. */
    public static String explain(IOException failure) {
        String cause = failure instanceof NoSuchFileException
                ? ": no such file or folder"
                : failure instanceof AccessDeniedException
                        ? ": permission denied"
                        : failure instanceof FileAlreadyExistsException ? ": a file is in the way" : "";
        return failure.getMessage() + cause;
    }

    /** Where a player is likely to have put a package. */
    public static Path downloads() {
        Path user = Path.of(System.getProperty("user.home"));
        return Files.isDirectory(user.resolve("Downloads")) ? user.resolve("Downloads") : user;
    }
}
