package delvekit.editor.creature;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.SummaryView;
import delvekit.model.module.Kind;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** Beside a class's form: its level table and its spell list, both edited where they stand. */
public final class ClassView implements EntryView {
    private final LevelTable levels;
    private final ClassSpells spells;
    private final SummaryView summary;
    private final TabPane tabs;

    public ClassView(Workspace workspace, String id) {
        levels = new LevelTable(workspace, id);
        spells = new ClassSpells(workspace, id);
        summary = new SummaryView(workspace, Kind.CLASS, id);
        tabs = Controls.styled(
                new TabPane(
                        new Tab("Levels", levels.node()),
                        new Tab("Spell list", spells.node()),
                        new Tab("In words", summary.node())),
                "dense",
                "findings");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinSize(0, 0);
        tabs.getSelectionModel().selectedIndexProperty().addListener(change -> refresh());
    }

    @Override
    public Node node() {
        return tabs;
    }

    @Override
    public void refresh() {
        List.<Runnable>of(levels::refresh, spells::refresh, summary::refresh)
                .get(tabs.getSelectionModel().getSelectedIndex())
                .run();
    }
}
