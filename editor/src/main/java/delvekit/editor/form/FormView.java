package delvekit.editor.form;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.model.check.Checker;
import delvekit.model.core.Problem;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** An entry's generated form, with a preview or summary beside it. */
public final class FormView implements EntryView {
    private final Supplier<Optional<?>> value;
    private final Supplier<List<Problem>> problems;
    private final FormPane form;
    private final EntryView beside;
    private final SplitPane split;

    /** @param share how much of the width the form has */
    public FormView(Workspace workspace, Kind<?> kind, String id, EntryView beside, double share) {
        this.beside = beside;
        value = () -> workspace.module().find(kind, id);
        problems = () -> workspace
                .module()
                .entry(kind, id)
                .map(entry -> Checker.check(workspace.module(), entry))
                .orElse(List.of());
        form = FormPane.ofEntry(workspace, kind, id);
        split = new SplitPane(form.node(), beside.node());
        split.setDividerPositions(share);
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public void reveal(String field) {
        form.reveal(field);
    }

    @Override
    public void refresh() {
        value.get().ifPresent(form::show);
        form.mark(problems.get());
        beside.refresh();
    }
}
