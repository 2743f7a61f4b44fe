package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelving;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** A pop-up grid to choose from by eye: presets that move, or pictures a folder at a time. */
final class Gallery {
    private static final String ALL = "All";

    private final Workspace workspace;
    private final Kind<?> kind;
    private final String current;
    private final Consumer<String> choose;
    private final List<String> folders;
    private String folder;

    private Gallery(
            Workspace workspace,
            Kind<?> kind,
            String current,
            Consumer<String> choose,
            List<String> folders,
            String first) {
        this.workspace = workspace;
        this.kind = kind;
        this.current = current;
        this.choose = choose;
        this.folders = folders;
        folder = folders.contains(first) ? first : ALL;
    }

    static Gallery ofPresets(Workspace workspace, String current, Consumer<String> choose) {
        return new Gallery(workspace, Kind.PRESET, current, choose, List.of(), ALL);
    }

    /** @param field its path, which suggests the folder to open at */
    static Gallery ofPictures(Workspace workspace, String current, String field, Consumer<String> choose) {
        String first = current.contains("/")
                ? folderOf(current)
                : field.matches("emitters/.*|.*overlay")
                        ? "particles"
                        : field.substring(field.lastIndexOf('/') + 1) + "s";
        return new Gallery(
                workspace,
                Kind.PICTURE,
                current,
                choose,
                Stream.concat(
                                Stream.of(ALL),
                                workspace.module().ids(Kind.PICTURE).stream()
                                        .map(Gallery::folderOf)
                                        .sorted())
                        .distinct()
                        .toList(),
                first);
    }

    private static String folderOf(String id) {
        return id.contains("/") ? id.substring(0, id.indexOf('/')) : ALL;
    }

    void showBelow(Node anchor, List<Picker.Option> others) {
        TextField query = Controls.growing(Controls.search("Type to search"));
        VBox box = Controls.styled(new VBox(6), "picker", "gallery");
        PopOver popup = PopOvers.of(box, PopOver.ArrowLocation.LEFT_CENTER);
        Consumer<Entry<?>> take = entry -> {
            popup.hide();
            choose.accept(entry.id());
        };
        boolean moving = kind.equals(Kind.PRESET);
        ThumbnailGrid tiles = new ThumbnailGrid(workspace, moving ? PresetFilms.SIDE : 56, take);
        ObjectProperty<ShelfFilter.Wanted> wanted = new SimpleObjectProperty<>(ShelfFilter.Wanted.ALL);
        Runnable filter = () -> tiles.show(matching(query.getText(), wanted.get()));
        wanted.addListener((observed, before, after) -> filter.run());
        HBox top = Controls.row(query, new ShelfFilter(workspace, wanted::set).node());
        Lists.both(others, Picker.fresh(workspace, kind.type(), choose))
                .forEach(option -> top.getChildren()
                        .add(Controls.button(
                                option.label(),
                                "",
                                () -> {
                                    popup.hide();
                                    option.take(query.getText().strip());
                                },
                                "small")));
        box.getChildren().addAll(top, Controls.growing(tiles.node()));
        if (!folders.isEmpty()) {
            Segments<String> tabs = new Segments<>(folders, Words::capital, chosen -> {
                folder = chosen;
                filter.run();
            });
            tabs.choose(folder);
            box.getChildren().add(1, tabs.node());
        }
        box.setPrefSize(moving ? 800 : 620, moving ? 560 : 440);
        query.textProperty().addListener(change -> filter.run());
        query.setOnAction(event -> tiles.entries().stream().findFirst().ifPresent(take));
        filter.run();
        tiles.mark(current);
        popup.show(anchor, -2);
        query.requestFocus();
    }

    /** A search that finds nothing in its folder looks in the others. */
    private List<Entry<?>> matching(String query, ShelfFilter.Wanted wanted) {
        List<Entry<?>> all = workspace.module().entries(kind).stream()
                .filter(entry -> wanted.admits(workspace.module(), entry, query)
                        || (wanted.admits(workspace.module(), entry, "")
                                && Controls.matches(entry.name() + " " + entry.id() + " " + about(entry), query)))
                .sorted(Comparator.<Entry<?>, Boolean>comparing(entry -> !Controls.matches(entry.name(), query))
                        .thenComparing(entry -> !entry.id().equals(current))
                        .thenComparing(
                                entry -> Shelving.of(workspace.module(), entry).rank())
                        .thenComparing(Entry::name))
                .<Entry<?>>map(entry -> entry)
                .toList();
        List<Entry<?>> here = Lists.without(
                all, entry -> !folder.equals(ALL) && !folderOf(entry.id()).equals(folder));
        return here.isEmpty() ? all : here;
    }

    private String about(Entry<?> entry) {
        return kind.equals(Kind.PRESET)
                ? workspace
                        .module()
                        .find(Kind.PRESET, entry.id())
                        .map(VisualEffect::description)
                        .orElse("")
                : "";
    }
}
