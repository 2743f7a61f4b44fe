package delvekit.editor.dialogue;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CodePane;
import delvekit.editor.form.Controls;
import delvekit.model.check.Checker;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits a Yarn file. Its line ids are kept out of sight, and follow their lines as the writer types. */
public final class ScriptView implements EntryView {
    private record Heading(String title, int line, String detail) {}

    private final Workspace workspace;
    private final String id;
    private final CodePane code = new CodePane(this::edit);
    private final ListView<Heading> outline = new ListView<>();
    private final SplitPane split;
    private Script shown = new Script("");
    private TaggedText text = TaggedText.of(shown);
    private @Nullable GameModule described;

    public ScriptView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        code.area().setId("script");
        outline.setPlaceholder(Controls.text("No nodes yet. The Node button adds one.", "side"));
        outline.setCellFactory(Controls.cells(heading -> new VBox(
                new Label(heading.title()), Controls.styled(new Label(heading.detail()), "text-muted", "text-small"))));
        outline.getStyleClass().addAll("edge-to-edge", "two-line");
        Controls.onChoose(outline, heading -> reveal(Integer.toString(heading.line())));
        Label help = Controls.text(
                "To have a creature say this, select it on a map and choose one of these nodes as its Conversation.",
                "text-muted",
                "text-small",
                "side");
        VBox side = new VBox(Controls.styled(new Label("Nodes"), "panel-title"), Controls.growing(outline), help);
        split = new SplitPane(
                new VBox(new InsertBar(workspace, code.area()).node(), Controls.growing(code.node())), side);
        split.setDividerPositions(0.79);
        SplitPane.setResizableWithParent(side, false);
    }

    private void edit(String visible) {
        text = text.edited(visible);
        shown = text.script();
        Script edited = shown;
        workspace.edit(
                "Edit " + id,
                Kind.SCRIPT.file(id) + code.area().getCurrentParagraph(),
                module -> module.with(Kind.SCRIPT, id, edited));
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public void reveal(String field) {
        code.reveal(field);
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        Script script = module.find(Kind.SCRIPT, id).orElseThrow();
        if (!script.equals(shown)) {
            shown = script;
            text = TaggedText.of(script);
            code.show(text.visible());
        }
        if (!module.equals(described)) {
            described = module;
            // Later, because the text may not be restyled while it is telling of a change.
            Platform.runLater(() -> describe(module, script));
        }
    }

    private void describe(GameModule module, Script script) {
        code.area().setStyleSpans(0, Highlighting.of(code.area().getText()));
        code.mark(Checker.check(module, module.entry(Kind.SCRIPT, id).orElseThrow()));
        outline.getItems()
                .setAll(script.nodes().stream()
                        .map(node -> new Heading(
                                node.title(),
                                node.number(),
                                Words.count(
                                        node.steps().stream()
                                                .mapToLong(step -> step.lines().size())
                                                .sum(),
                                        "line")))
                        .toList());
    }
}
