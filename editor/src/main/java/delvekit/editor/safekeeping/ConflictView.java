package delvekit.editor.safekeeping;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Address;
import delvekit.model.merge.Difference;
import delvekit.model.module.Entry;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A file with conflict markers, as the differences between its two sides. */
public final class ConflictView implements EntryView {
    private final Workspace workspace;
    private final Address address;
    private final Runnable onMerged;
    private final Runnable asText;
    private final VBox box = new VBox();
    private Optional<Entry<?>> shown = Optional.empty();

    /**
     * @param onMerged opens the entry in its usual view
     * @param asText opens its file as text instead
     */
    public ConflictView(Workspace workspace, Address address, Runnable onMerged, Runnable asText) {
        this.workspace = workspace;
        this.address = address;
        this.onMerged = onMerged;
        this.asText = asText;
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Optional<Entry<?>> entry = workspace.module().entry(address);
        if (!entry.equals(shown)) {
            shown = entry;
            entry.flatMap(found -> Conflict.in(workspace.document().location(), found))
                    .ifPresentOrElse(this::show, onMerged);
        }
    }

    private void show(Conflict conflict) {
        List<Difference> differences = conflict.differences();
        boolean clashes = differences.stream().anyMatch(Difference::isClash);
        MergePane pane = new MergePane(differences, "Yours", "Theirs");
        Button merge = Controls.button(
                clashes ? "Merge" : "Keep Both",
                "mdi2s-source-merge",
                () -> workspace.edit(
                        "Merge " + conflict.marked().file(),
                        Document.ALONE,
                        module -> conflict.merged(module, pane::takesTheirs)),
                "accent");
        merge.setMinWidth(Region.USE_PREF_SIZE);
        HBox tools = Controls.row(
                merge,
                Controls.growing(Controls.text(conflict.marked().file() + " holds two authors' versions. "
                        + (clashes
                                ? "Choose a side where both changed the same thing."
                                : "Their changes do not clash."))),
                Controls.button("Edit as Text", "", asText, "flat"));
        if (GitRepository.around(workspace.document().location())
                .filter(git -> !git.isSetUp())
                .isPresent()) {
            tools.getChildren().add(Controls.button("Merge with Git…", "", () -> GitSetUp.offer(workspace), "flat"));
        }
        pane.node().setPadding(new Insets(12));
        box.getChildren().setAll(Controls.styled(tools, "table-tools"), Controls.growing(pane.node()));
    }
}
