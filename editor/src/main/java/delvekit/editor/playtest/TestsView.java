package delvekit.editor.playtest;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.core.Address;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Runs a module's own examples, and all the replays in its tests. */
public final class TestsView implements EntryView {
    public static final Address ADDRESS = Kind.REPLAY.address("");
    /** The field of its address that has it run them. */
    public static final String RUN = "run";

    private final Workspace workspace;
    private final Label headline = Controls.text("", "title-4");
    private final Label stale = Controls.text("", "text-muted");
    private final Button button = Controls.button("Run them all", "mdi2p-play", this::run, "accent");
    private final ListView<TestRun> list = Controls.styled(new ListView<>(), "two-line");
    private final VBox box =
            Controls.styled(new VBox(10, Controls.row(button, headline), stale, Controls.growing(list)), "side");
    private Optional<GameModule> tried = Optional.empty();

    public TestsView(Workspace workspace) {
        this.workspace = workspace;
        list.setPlaceholder(Controls.text(
                "To make a test, play, and choose Keep as a test in the tester's panel (F4). Or keep the way that \"Can it be finished?\" finds.",
                "text-muted",
                "side"));
        list.setCellFactory(Controls.cells(run -> Controls.row(
                Controls.styled(
                        new FontIcon(run.passed() ? "mdi2c-check-circle" : "mdi2a-alert-circle"),
                        run.passed() ? "success" : "danger"),
                new VBox(
                        Controls.styled(new Label(run.name()), "text-bold"),
                        Controls.styled(new Label(run.summary()), "text-muted", "text-small")))));
        Controls.onChoose(list, run -> workspace.open(run.address()));
    }

    /** Asks for a name, stores a replay under it, and tries it. */
    static void keep(Workspace workspace, Function<String, Replay> named, Consumer<TestRun> then) {
        workspace.askName("Name the test").ifPresent(name -> {
            String id = workspace.module().freeId(Kind.REPLAY, name);
            workspace.edit(
                    "Keep a test",
                    Document.ALONE,
                    module -> module.with(
                            Kind.REPLAY, id, new ReplayFile(named.apply(name).text())));
            GameModule module = workspace.module();
            BackgroundWork.with(CompletableFuture.supplyAsync(() -> TestRun.of(module, id)), then);
        });
    }

    private void run() {
        GameModule module = workspace.module();
        tried = Optional.of(module);
        button.setDisable(true);
        list.getItems().clear();
        next(Stream.<Supplier<TestRun>>concat(
                        module.entries(Kind.EXAMPLE).stream()
                                .filter(module::owns)
                                .map(entry -> () -> TestRun.ofExample(module, entry.id())),
                        module.ids(Kind.REPLAY).stream().map(id -> () -> TestRun.of(module, id)))
                .toList());
        refresh();
    }

    private void next(List<Supplier<TestRun>> tests) {
        int done = list.getItems().size();
        if (done < tests.size()) {
            headline.setText("Running " + (done + 1) + " of " + tests.size() + "…");
            BackgroundWork.with(CompletableFuture.supplyAsync(tests.get(done)), run -> {
                list.getItems().add(run.passed() ? done : 0, run);
                if (!BackgroundWork.isClosed(node())) {
                    next(tests);
                }
            });
        } else {
            headline.setText(
                    tests.isEmpty()
                            ? "The module has no tests."
                            : list.getItems().stream().filter(TestRun::passed).count() + " of " + tests.size()
                                    + " pass.");
            button.setDisable(false);
        }
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void reveal(String field) {
        if (!button.isDisabled() && (field.equals(RUN) || tried.isEmpty())) {
            run();
        }
    }

    @Override
    public void refresh() {
        stale.setText(
                tried.filter(old -> !old.equals(workspace.module())).isPresent()
                        ? "The module has been edited since."
                        : "Click one to see its steps, and to open the game where it stops.");
    }
}
