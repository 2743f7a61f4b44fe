package delvekit.editor.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CodePane;
import delvekit.editor.form.Controls;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A file that could not be read whole, as text to mend. A form would lose what it does not understand. */
public final class RepairView implements EntryView {
    private final Workspace workspace;
    private final Address address;
    private final CodePane code = new CodePane(this::edit);
    private final Label advice = Controls.text("");
    private final Button done;
    private final VBox box;

    /** @param onMended opens the entry in its usual view */
    public RepairView(Workspace workspace, Address address, Runnable onMended) {
        this.workspace = workspace;
        this.address = address;
        done = Controls.button("Open it", "mdi2c-check", onMended, "success");
        code.area().setId("repair");
        box = new VBox(Controls.styled(Controls.row(advice, done), "table-tools"), Controls.growing(code.node()));
    }

    private Entry<?> entry() {
        return workspace.module().entry(address).orElseThrow();
    }

    private void edit(String text) {
        Entry<?> entry = entry();
        workspace.edit(
                "Mend " + entry.file(),
                entry.file() + code.area().getCurrentParagraph(),
                module -> module.with(Entry.read(entry.kind(), entry.id(), entry.file(), text.getBytes(UTF_8))));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void reveal(String field) {
        code.reveal(field);
    }

    @Override
    public void refresh() {
        Entry<?> entry = entry();
        try {
            code.show(Disk.text(entry.bytes()));
            code.area().setEditable(true);
            advice.setText(
                    entry.isBroken()
                            ? entry.file()
                                    + " could not be read whole. It stays exactly as it is unless you mend it here."
                            : "The file is sound again.");
        } catch (BadInput notText) {
            code.area().setEditable(false);
            code.show(new String(entry.bytes(), UTF_8));
            advice.setText(entry.file()
                    + " cannot be changed here without losing characters. Save it as UTF-8 in a text editor.");
        }
        Controls.setShown(done, !entry.isBroken());
        Platform.runLater(() -> code.mark(entry.faults().stream()
                .map(fault -> entry.problem(Problem.Severity.ERROR, fault))
                .toList()));
    }
}
