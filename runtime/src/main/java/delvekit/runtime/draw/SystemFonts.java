package delvekit.runtime.draw;

import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.OperatingSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the system's fonts for characters that the game's own lacks. */
final class SystemFonts {
    /** Tried first, in this order, since a system may have a thousand: those that Windows, macOS and Linux come with. */
    private static final List<String> LIKELY = List.of(
            "msyh.",
            "yugothr",
            "malgun.",
            "msjh.",
            "simsun",
            "msgothic",
            "hiragino",
            "applesdgothic",
            "stheiti",
            "arial unicode",
            "notosanscjk-regular",
            "notosanscjk",
            "wqy",
            "droidsansfallback");

    private static final Lazy<List<Lazy<Optional<FontFile>>>> ALL = new Lazy<>(SystemFonts::list);

    private SystemFonts() {}

    static Optional<FontFile> with(int character) {
        return ALL.get().stream()
                .flatMap(font -> font.get().stream())
                .filter(font -> font.has(character))
                .findFirst();
    }

    private static List<Lazy<Optional<FontFile>>> list() {
        String home = System.getProperty("user.home");
        Stream<String> folders = switch (OperatingSystem.HERE) {
            case WINDOWS ->
                Stream.of(
                        System.getenv().getOrDefault("SystemRoot", "C:\\Windows") + "\\Fonts",
                        home + "\\AppData\\Local\\Microsoft\\Windows\\Fonts");
            case MACOS -> Stream.of("/System/Library/Fonts", "/Library/Fonts", home + "/Library/Fonts");
            case LINUX ->
                Stream.of("/usr/share/fonts", "/usr/local/share/fonts", home + "/.local/share/fonts", home + "/.fonts");
        };
        return folders.flatMap(folder -> filesIn(Path.of(folder)).stream())
                .sorted(Comparator.comparingInt(SystemFonts::rank).thenComparing(Comparator.naturalOrder()))
                .map(file -> new Lazy<>(() -> read(file)))
                .toList();
    }

    private static int rank(Path file) {
        int place = Lists.indexOf(LIKELY, String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT)::startsWith);
        return place < 0 ? LIKELY.size() : place;
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches("(?i).*\\.(tt[fc]|ot[fc])"))
                    .toList();
        } catch (IOException | UncheckedIOException absent) {
            return List.of();
        }
    }

    /** It is mapped, so only the glyphs that are drawn take memory. */
    private static Optional<FontFile> read(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return FontFile.of(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
