package delvekit.runtime.screen;

import delvekit.model.core.Disk;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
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
    private final ScreenHost host;
    private final Consumer<Path> open;
    private final ScrollList rows = new ScrollList();
    private Path folder = Disk.downloads();
    private List<ListRow> lines = List.of();

    PackagesScreen(ScreenHost host, Consumer<Path> open) {
        this.host = host;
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
                            ? ListRow.of(Text.verbatim(String.valueOf(child.getFileName())), ScreenLabel.PLAY)
                                    .doing(() -> open.accept(child))
                            : ListRow.of(Text.concat(child.getFileName(), File.separator), Text.NONE)
                                    .doing(() -> enter(child)))
                    .toList();
            folder = next;
            rows.rewind();
        } catch (IOException failure) {
            host.say(Text.of(Disk.explain(failure)));
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.OPEN_ANOTHER_ADVENTURE, 760, 600, host::close);
        Optional<Path> above = Optional.ofNullable(folder.getParent());
        ScreenFrame.caption(pen, box.top(ScreenFrame.BAR).across(0, 0.8), Text.verbatim(folder.toString()));
        Box list = box.under(ScreenFrame.BAR_AND_GAP).over(ScreenFrame.BAR);
        rows.leadingList(pen, ui, list, lines);
        ui.button(
                pen,
                box.top(ScreenFrame.BAR).across(0.8, 1),
                ScreenLabel.UP_A_FOLDER,
                above.isPresent(),
                () -> above.ifPresent(this::enter));
        ScreenFrame.caption(
                pen,
                box.foot(ScreenFrame.BAR - 8),
                lines.isEmpty() ? ScreenLabel.FOLDER_HAS_NO_ADVENTURE : ScreenLabel.CHOOSE_ADVENTURES_ZIP);
    }
}
