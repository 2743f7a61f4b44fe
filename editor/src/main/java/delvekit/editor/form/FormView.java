package delvekit.editor.form;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.model.check.Checker;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** An entry's generated form, with a preview or summary beside it. */
public final class FormView implements EntryView {
    private final Supplier<Optional<?>> value;
    private final Runnable mark;
    private final FormPane form;
    private final EntryView beside;
    private final SplitPane split;

    /** @param share how much of the width the form has */
    public FormView(Workspace workspace, Kind<?> kind, String id, EntryView beside, double share) {
        this(workspace, kind, id, beside, share, place -> Optional.empty());
    }

    /** @param special gives the editor of any field that should not have the usual one */
    public FormView(
            Workspace workspace,
            Kind<?> kind,
            String id,
            EntryView beside,
            double share,
            Function<FieldEditor.Place, Optional<FieldEditor>> special) {
        this.beside = beside;
        value = () -> workspace.module().find(kind, id);
        form = FormPane.ofEntry(workspace, kind, id, special);
        LatestQuery checking = new LatestQuery();
        mark = () -> {
            GameModule module = workspace.module();
            module.entry(kind, id).ifPresent(entry -> checking.ask(() -> Checker.check(module, entry), form::mark));
        };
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
        mark.run();
        beside.refresh();
    }
}
