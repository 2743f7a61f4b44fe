package delvekit.editor.form;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What an entry looks like, what it does, and where it is used. */
public final class SummaryView implements EntryView {
    private static final int MOST_USERS = 12;
    private final Workspace workspace;
    private final VBox usage = new VBox();
    private final LatestQuery looking = new LatestQuery();
    private final Kind<?> kind;
    private final String id;
    private final VBox box = Controls.styled(new VBox(10), "side");
    private final Node pane = Controls.scrolling(box);
    private boolean alone;

    public SummaryView(Workspace workspace, Kind<?> kind, String id) {
        this.workspace = workspace;
        this.kind = kind;
        this.id = id;
    }

    @Override
    public Node node() {
        return pane;
    }

    /** Only where it is used, for a view that tells the rest itself. */
    public Node usage() {
        alone = true;
        return Controls.scrolling(Controls.styled(new VBox(usage), "table-tools"));
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        Entry<?> entry = module.entry(kind, id).orElseThrow();
        boolean art = List.<Kind<?>>of(Kind.TERRAIN, Kind.WALL, Kind.OPENING, Kind.PROP, Kind.STAMP, Kind.PICTURE)
                .contains(kind);
        Label title = Controls.text(entry.name(), "title-4");
        box.getChildren()
                .setAll(
                        art
                                ? new VBox(10, Thumbnails.of(module, kind, id, 240), title)
                                : Controls.row(Thumbnails.of(module, kind, id, 40), title));
        entry.value()
                .ifPresent(value -> RulesText.of(value, module)
                        .forEach(line -> box.getChildren().add(Controls.text(line))));
        if (kind.equals(Kind.MODULE)) {
            box.getChildren()
                    .add(Controls.text("Stored in " + workspace.document().location(), "text-muted"));
            return;
        }
        if (!alone) {
            box.getChildren().add(usage);
        }
        looking.ask(
                () -> EntryReference.to(module, entry).stream()
                        .<Entry<?>>flatMap(use -> module.entry(use.from()).stream())
                        .distinct()
                        .toList(),
                users -> showUsers(module, users));
    }

    private void showUsers(GameModule module, List<Entry<?>> users) {
        usage.setSpacing(box.getSpacing());
        usage.getChildren()
                .setAll(Controls.text(
                        users.isEmpty() ? "Nothing uses it yet." : "Used by " + users.size(), "text-muted"));
        users.stream().limit(MOST_USERS).forEach(user -> {
            Button link = Controls.button(user.name(), "", () -> workspace.open(user.address()), "flat", "add");
            link.setGraphic(Thumbnails.of(module, user.kind(), user.id(), 18));
            usage.getChildren().add(link);
        });
    }
}
