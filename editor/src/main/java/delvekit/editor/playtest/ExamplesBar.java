package delvekit.editor.playtest;

import delvekit.editor.document.Document;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.example.FirstExample;
import delvekit.model.module.ExampleReferences;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The examples that name an entry, with their results, and a way to write another. */
public final class ExamplesBar {
    private static final List<Kind<?>> PROVABLE =
            List.of(Kind.SPELL, Kind.ACTION, Kind.ITEM, Kind.FEAT, Kind.TRAIT, Kind.CONDITION);
    private static final int MOST_SHOWN = 8;

    private final Workspace workspace;
    private final Kind<?> kind;
    private final String id;
    private final LatestQuery running = new LatestQuery();
    private final Button add;
    private final FlowPane row;

    private ExamplesBar(Workspace workspace, Kind<?> kind, String id) {
        this.workspace = workspace;
        this.kind = kind;
        this.id = id;
        add = Controls.button("New example", "mdi2p-plus", () -> create(workspace, kind, id), "flat", "add");
        add.setId("new-example");
        row = Controls.styled(new FlowPane(4, 0, add), "examples-bar");
    }

    public static Optional<ExamplesBar> of(Workspace workspace, Kind<?> kind, String id) {
        return PROVABLE.contains(kind) && !id.isEmpty()
                ? Optional.of(new ExamplesBar(workspace, kind, id))
                : Optional.empty();
    }

    /** Asks for a name, and opens an example that tries an entry, or else a plain attack. */
    public static void create(Workspace workspace, Kind<?> kind, String id) {
        workspace.askName("Name the example").ifPresent(name -> {
            String made = workspace.module().freeId(Kind.EXAMPLE, name);
            workspace.edit(
                    "New example",
                    Document.ALONE,
                    module -> module.with(Kind.EXAMPLE, made, FirstExample.of(module, name, kind, id)));
            workspace.open(Kind.EXAMPLE.address(made));
        });
    }

    public Node node() {
        return row;
    }

    public void refresh() {
        GameModule module = workspace.module();
        running.ask(
                () -> ExampleReferences.naming(module, kind, id).stream()
                        .map(entry -> TestRun.ofExample(module, entry.id()))
                        .sorted(Comparator.comparing(TestRun::passed))
                        .toList(),
                runs -> {
                    row.getChildren()
                            .setAll(runs.stream()
                                    .limit(MOST_SHOWN)
                                    .map(this::link)
                                    .toList());
                    if (runs.size() > MOST_SHOWN) {
                        row.getChildren()
                                .add(Controls.styled(
                                        new Label("and " + (runs.size() - MOST_SHOWN) + " more"), "text-muted"));
                    }
                    row.getChildren().add(add);
                });
    }

    private Node link(TestRun run) {
        Button link = Controls.button(
                run.name(),
                run.passed() ? "mdi2c-check-circle" : "mdi2a-alert-circle",
                () -> workspace.open(run.address()),
                "flat",
                run.passed() ? "success" : "danger");
        link.setMnemonicParsing(false);
        link.setTooltip(Controls.tooltip(run.summary()));
        return link;
    }
}
