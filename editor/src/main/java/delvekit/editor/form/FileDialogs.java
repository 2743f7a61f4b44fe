package delvekit.editor.form;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;

/** The system's dialogs for files. They have no owner, since some X11 window managers shrink and move that window. */
public final class FileDialogs {
    private static Optional<File> lastFolder = Optional.empty();

    private FileDialogs() {}

    private static FileChooser chooser(String title, Optional<File> start, String description, List<String> patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start.filter(File::isDirectory).orElse(null));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(description, patterns));
        return chooser;
    }

    public static Optional<Path> file(String title, Path start, String description, String... patterns) {
        return Optional.ofNullable(chooser(title, Optional.of(start.toFile()), description, List.of(patterns))
                        .showOpenDialog(null))
                .map(File::toPath);
    }

    /** From wherever the last was taken. */
    public static Optional<Path> file(String title, String description, String... patterns) {
        return remembered(Stream.ofNullable(chooser(title, lastFolder, description, List.of(patterns))
                                .showOpenDialog(null))
                        .toList())
                .stream()
                .findFirst();
    }

    public static List<Path> files(String title, String description, List<String> patterns) {
        return remembered(Objects.requireNonNullElse(
                chooser(title, lastFolder, description, patterns).showOpenMultipleDialog(null), List.of()));
    }

    private static List<Path> remembered(List<File> chosen) {
        lastFolder = chosen.stream().findFirst().map(File::getParentFile).or(() -> lastFolder);
        return chosen.stream().map(File::toPath).toList();
    }

    /** A file to write. */
    public static Optional<Path> target(String title, String name) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(null)).map(File::toPath);
    }

    public static Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(null)).map(File::toPath);
    }
}
