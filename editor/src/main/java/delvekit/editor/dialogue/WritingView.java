package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The module's word counts, and every word that the spelling check doubts. */
public final class WritingView implements EntryView {
    public static final Address ADDRESS = Address.of("writing", "");
    private static final int CONTEXT = 30;

    private final Workspace workspace;
    private final LatestQuery reading = new LatestQuery();
    private final Label headline = Controls.text("Reading…", "title-4");
    private final ListView<Writing.Doubt> doubts = new ListView<>();
    private final ListView<Writing.Count> entries;
    private final ListView<Writing.Count> speakers;
    private final VBox box;

    public WritingView(Workspace workspace) {
        this.workspace = workspace;
        entries = counts();
        speakers = counts();
        headline.setId("word-count");
        doubts.setId("doubts");
        doubts.setPlaceholder(Controls.text("No word looks misspelt.", "text-muted"));
        doubts.setCellFactory(Controls.cells(this::row));
        Controls.onChoose(doubts, doubt -> {
            if (doubt.places().size() > 1) {
                workspace.showUsages(
                        doubt.word(),
                        doubt.places().stream().map(Passage::address).toList());
            }
            workspace.open(doubt.places().get(0).address());
        });
        VBox counted = new VBox(
                6,
                Controls.text("By conversation", "text-bold"),
                Controls.growing(entries),
                Controls.text("By speaker", "text-bold"),
                Controls.growing(speakers));
        counted.setPrefWidth(340);
        Button settings = Controls.button(
                "Dictionary and allowed words",
                "mdi2c-cog-outline",
                () -> workspace.open(Kind.MODULE.address(Kind.MODULE.name()).at("spelling/dictionary")),
                "flat",
                "add");
        box = Controls.styled(
                new VBox(
                        8,
                        headline,
                        Controls.growing(new HBox(
                                14,
                                Controls.growing(new VBox(
                                        6,
                                        Controls.text("Words to look at", "text-bold"),
                                        Controls.growing(doubts),
                                        settings)),
                                counted))),
                "table-tools");
    }

    private ListView<Writing.Count> counts() {
        ListView<Writing.Count> list = Controls.styled(new ListView<>(), "compact");
        list.setCellFactory(Controls.cells(count -> Controls.row(
                new Label(count.name()),
                Controls.growing(new Region()),
                Controls.whole(new Label(Integer.toString(count.words()))))));
        Controls.onChoose(list, count -> workspace.open(count.first()));
        return list;
    }

    private Node row(Writing.Doubt doubt) {
        String text = doubt.places().get(0).text().replaceAll("\\s+", " ").replaceFirst("^[ :>=-]+", "");
        int from = Math.max(0, text.lastIndexOf(' ', text.indexOf(doubt.word()) - CONTEXT));
        Label context = Controls.growing(
                Controls.styled(new Label((from > 0 ? "…" : "") + text.substring(from)), "text-muted"));
        context.setMaxWidth(Double.MAX_VALUE);
        Button allow = Controls.button(
                "It is right",
                "",
                () -> workspace.edit(
                        "Allow " + doubt.word(), Document.ALONE, module -> SpellChecker.allowing(module, doubt.word())),
                "flat",
                "add",
                "allow");
        allow.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(
                Controls.whole(Controls.styled(
                        new Label(doubt.word()
                                + (doubt.places().size() > 1
                                        ? " (" + doubt.places().size() + ")"
                                        : "")),
                        "text-bold")),
                context,
                allow);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        reading.ask(() -> Writing.of(module), writing -> {
            headline.setText(Words.count(Writing.total(writing.byEntry()), "word") + ", of which "
                    + Writing.total(writing.bySpeaker()) + " are in conversations");
            doubts.getItems().setAll(writing.doubts());
            entries.getItems().setAll(writing.byEntry());
            speakers.getItems().setAll(writing.bySpeaker());
        });
    }
}
