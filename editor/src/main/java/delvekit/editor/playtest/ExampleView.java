package delvekit.editor.playtest;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CodePane;
import delvekit.editor.form.Controls;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.core.Problem;
import delvekit.model.example.ExampleRunner;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;

/** An example's text, beside what comes of it. It is run again at every change to it or to the module. */
public final class ExampleView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final CodePane code = new CodePane(this::edit);
    private final Label outcome = Controls.text("");
    private final ListView<String> log = Controls.styled(new ListView<>(), "compact");
    private final LatestQuery running = new LatestQuery();
    private final SplitPane split;

    public ExampleView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        outcome.setId("example-outcome");
        log.setPlaceholder(new Label("Nothing has happened."));
        split = new SplitPane(code.node(), Controls.styled(new VBox(10, outcome, Controls.growing(log)), "side"));
        split.setDividerPositions(0.6);
    }

    private void edit(String text) {
        workspace.edit(
                "Edit " + id,
                Kind.EXAMPLE.address(id).toString(),
                module -> module.with(Kind.EXAMPLE, id, new ExampleFile(text)));
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        module.entry(Kind.EXAMPLE, id).ifPresent(entry -> {
            entry.value().ifPresent(file -> code.show(file.text().replace("\r\n", "\n")));
            running.ask(() -> ExampleRunner.run(module, entry.bytes()), result -> {
                outcome.setText(result.summary());
                outcome.getStyleClass().setAll("label", result.passed() ? "success" : "danger");
                log.getItems().setAll(result.log());
                code.mark(result
                        .failure()
                        .map(message -> entry.problem(Problem.Severity.ERROR, new Fault("", result.line(), message)))
                        .stream()
                        .toList());
            });
        });
    }

    @Override
    public void reveal(String line) {
        code.reveal(line);
    }
}
