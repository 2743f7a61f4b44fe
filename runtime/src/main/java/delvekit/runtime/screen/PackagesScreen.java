package delvekit.runtime.screen;

import delvekit.model.core.Disk;
import delvekit.model.module.ModuleReader;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A walk through the player's folders, to another adventure's package. */
final class PackagesScreen implements Screen {
    private final Lobby lobby;
    private final Consumer<Path> open;
    private final Rows rows = new Rows();
    private Path folder = Disk.downloads();
    private List<Row> lines = List.of();

    PackagesScreen(Lobby lobby, Consumer<Path> open) {
        this.lobby = lobby;
        this.open = open;
        enter(folder);
    }

    private static boolean isAdventure(Path path) {
        return Files.isDirectory(path)
                ? Files.exists(path.resolve(ModuleReader.MANIFEST))
                : path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void enter(Path next) {
        try (Stream<Path> children = Files.list(next)) {
            lines = children.filter(
                            child -> !String.valueOf(child.getFileName()).startsWith(".")
                                    && (isAdventure(child) || Files.isDirectory(child)))
                    .sorted(Comparator.comparing((Path child) -> !isAdventure(child))
                            .thenComparing(Path::toString, String.CASE_INSENSITIVE_ORDER))
                    .map(child -> isAdventure(child)
                            ? Row.of(Text.verbatim(String.valueOf(child.getFileName())), ScreenLabel.PLAY)
                                    .doing(() -> open.accept(child))
                            : Row.of(Text.concat(child.getFileName(), File.separator), Text.NONE)
                                    .doing(() -> enter(child)))
                    .toList();
            folder = next;
            rows.rewind();
        } catch (IOException failure) {
            lobby.say(Text.of(Disk.explain(failure)));
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.open(pen, ui, view, ScreenLabel.OPEN_ANOTHER_ADVENTURE, 760, 600, lobby::close);
        Optional<Path> above = Optional.ofNullable(folder.getParent());
        Window.caption(pen, box.top(Window.BAR).across(0, 0.8), Text.verbatim(folder.toString()));
        Box list = box.under(Window.BAR_AND_GAP).over(Window.BAR);
        rows.leadingList(pen, ui, list, lines);
        ui.button(
                pen,
                box.top(Window.BAR).across(0.8, 1),
                ScreenLabel.UP_A_FOLDER,
                above.isPresent(),
                () -> above.ifPresent(this::enter));
        Window.caption(
                pen,
                box.foot(Window.BAR - 8),
                lines.isEmpty() ? ScreenLabel.FOLDER_HAS_NO_ADVENTURE : ScreenLabel.CHOOSE_ADVENTURES_ZIP);
    }
}
