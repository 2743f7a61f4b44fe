package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.hud.KeyWords;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Find and replace, across the module. */
public final class SearchView implements EntryView {
    private final Workspace workspace;
    private final LatestQuery searching = new LatestQuery();
    private final TextField wanted =
            Controls.growing(Controls.search("Find in conversations, names, descriptions, quests and notes"));
    private final TextField replacement = Controls.growing(Controls.search("Replace with"));
    private final CheckBox exactCase = new CheckBox("Match case");
    private final CheckBox wholeWords = new CheckBox("Whole words");
    private final CheckBox code = new CheckBox("In commands too");
    private final ListView<FindReplace.Hit> hits = Controls.styled(new ListView<>(), "edge-to-edge");
    private final Button all = Controls.button("", "mdi2f-find-replace", () -> replace(address -> true), "accent");
    private final VBox box;

    public SearchView(Workspace workspace) {
        this.workspace = workspace;
        wanted.setId("find");
        replacement.setId("replace");
        wanted.textProperty().addListener(change -> refresh());
        Stream.of(exactCase, wholeWords, code).forEach(option -> option.setOnAction(event -> refresh()));
        hits.setPlaceholder(Controls.text(
                "Nothing found. To rename a node, a variable or an entry with all its uses, press F2 on it.",
                "text-muted"));
        hits.setCellFactory(Controls.cells(hit -> {
            Label text = Controls.growing(new Label(hit.text().replace('\n', ' ')));
            text.setMaxWidth(Double.MAX_VALUE);
            return Controls.row(
                    Controls.icon(Kind.named(hit.address().kind()).orElseThrow()),
                    Controls.whole(Controls.styled(
                            new Label(workspace
                                            .module()
                                            .entry(hit.address())
                                            .map(Entry::name)
                                            .orElse("") + ", " + hit.address().field()),
                            "text-muted")),
                    text,
                    Controls.button("Replace", "", () -> replace(hit.address()::equals), "flat", "add"));
        }));
        Controls.onChoose(hits, hit -> workspace.open(hit.address()));
        box = new VBox(
                Controls.styled(
                        new VBox(8, Controls.row(wanted, exactCase, wholeWords, code), Controls.row(replacement, all)),
                        "table-tools"),
                Controls.growing(hits));
    }

    private FindReplace findReplace() {
        return new FindReplace(wanted.getText(), exactCase.isSelected(), wholeWords.isSelected(), code.isSelected());
    }

    private void replace(Predicate<Address> which) {
        workspace.edit(
                "Replace " + wanted.getText(),
                Document.ALONE,
                module -> findReplace().replace(module, which, replacement.getText()));
        workspace.say(KeyWords.of("Replaced. Ctrl+Z takes it back."));
    }

    @Override
    public Node node() {
        return box;
    }

    /** @param field what to look for */
    @Override
    public void reveal(String field) {
        if (!field.isEmpty()) {
            wanted.setText(field);
        }
        wanted.requestFocus();
        wanted.selectAll();
    }

    @Override
    public void refresh() {
        FindReplace findReplace = findReplace();
        GameModule module = workspace.module();
        searching.ask(() -> findReplace.find(module), found -> {
            hits.getItems().setAll(found);
            all.setText("Replace in " + Words.count(found.size(), "place"));
            all.setDisable(found.isEmpty());
        });
    }
}
