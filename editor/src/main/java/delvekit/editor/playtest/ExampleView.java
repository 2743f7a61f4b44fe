package delvekit.editor.playtest;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CodePane;
import delvekit.editor.form.Controls;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.core.Problem;
import delvekit.model.example.ExampleResult;
import delvekit.model.example.ExampleRunner;
import delvekit.model.example.ExampleScene;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.SpellPreview;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** An example's text, beside a preview of one step and its log. It is run again at every change to it or to the module. */
public final class ExampleView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final CodePane code = new CodePane(this::edit);
    private final Label outcome = Controls.text("");
    private final ListView<String> log = Controls.styled(new ListView<>(), "compact");
    private final LatestQuery running = new LatestQuery();
    private final SplitPane split;
    private final SpellPreview preview = new SpellPreview();
    private final Viewport viewport = new Viewport(preview);
    private final Label stepLabel = new Label();
    private Optional<ExampleResult> last = Optional.empty();
    /** From 1. */
    private int step;

    public ExampleView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        outcome.setId("example-outcome");
        log.setPlaceholder(new Label("Nothing has happened."));
        viewport.setId("example-preview");
        stepLabel.setId("example-step");
        log.setPrefHeight(150);
        log.setMinHeight(90);
        HBox steps = Controls.row(
                Controls.iconButton("mdi2c-chevron-left", "The step before", () -> show(step - 1)),
                stepLabel,
                Controls.iconButton("mdi2c-chevron-right", "The next step", () -> show(step + 1)));
        VBox side = new VBox(Controls.growing(viewport), Controls.styled(new VBox(6, steps, outcome, log), "side"));
        side.setMinSize(0, 0);
        split = new SplitPane(code.node(), side);
        split.setDividerPositions(0.55);
    }

    private void show(int wanted) {
        List<ExampleScene> scenes = last.map(ExampleResult::scenes).orElse(List.of());
        step = Math.max(1, Math.min(scenes.size(), wanted));
        stepLabel.setText(scenes.isEmpty() ? "No step was taken" : "Step " + step);
        if (!scenes.isEmpty()) {
            PreviewRun run = PreviewRun.of(
                    scenes.get(step - 1),
                    "Step " + step
                            + (last.filter(result -> result.step() == step).isPresent() ? " fails" : ""));
            viewport.update(() -> preview.show(run));
        }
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
                last = Optional.of(result);
                show(result.passed() ? Math.max(1, step) : result.step());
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
