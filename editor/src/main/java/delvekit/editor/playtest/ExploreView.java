package delvekit.editor.playtest;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.explore.ExplorationResult;
import delvekit.model.explore.ExplorerFinding;
import delvekit.model.explore.Itinerary;
import delvekit.model.explore.StoryExplorer;
import delvekit.model.module.GameModule;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** "Can it be finished?": the search, its findings, and the way that it found across the maps. */
public final class ExploreView implements EntryView {
    public static final Address ADDRESS = Address.of("explore", "");
    /** The field of its address that starts a search. */
    public static final String RUN = "run";

    private final Workspace workspace;
    private final Button button = Controls.button("Search", "mdi2m-magnify", this::startOrStop, "accent");
    private final ProgressBar bar = new ProgressBar();
    private final Label headline =
            Controls.text("It plays the module with the real rules, taking fights as won and checks both ways.");
    private final VBox results = new VBox(8);
    private final MapGraph mapGraph;
    private final Label stale = Controls.text("The module has been edited since this search.", "warning");
    private final ScrollPane pane;

    private Optional<StoryExplorer> running = Optional.empty();
    private Optional<GameModule> searched = Optional.empty();
    private Optional<Itinerary> way = Optional.empty();

    public ExploreView(Workspace workspace) {
        this.workspace = workspace;
        mapGraph = new MapGraph(workspace);
        headline.setId("explore-headline");
        Controls.setShown(bar, false);

        HBox top = Controls.row(button, bar, headline);
        top.setSpacing(12);
        pane = Controls.scrolling(Controls.styled(new VBox(10, top, stale, results, mapGraph.node()), "side"));
    }

    private void startOrStop() {
        if (running.isPresent()) {
            running.get().cancel();
            return;
        }
        GameModule module = workspace.module();
        StoryExplorer explorer = new StoryExplorer(module, StoryExplorer.USUAL_LIMIT);
        setRunning(Optional.of(explorer));
        results.getChildren().clear();
        BackgroundWork.attempt(
                () -> {
                    ExplorationResult found = explorer.run();
                    Optional<Itinerary> itinerary = found.way()
                            .map(replay ->
                                    Itinerary.of(module, replay.run(module).timeline()));
                    List<List<String>> steps = found.findings().stream()
                            .map(finding -> finding.told(module))
                            .toList();
                    return () -> {
                        searched = Optional.of(module);
                        way = itinerary;
                        show(found, steps);
                    };
                },
                headline::setText,
                () -> {
                    headline.setText(explorer.progress());
                    if (BackgroundWork.isClosed(node())) {
                        explorer.cancel();
                    }
                },
                () -> setRunning(Optional.empty()));
    }

    private void setRunning(Optional<StoryExplorer> explorer) {
        running = explorer;
        button.setText(explorer.isPresent() ? "Stop" : "Search");
        Controls.setShown(bar, explorer.isPresent());
    }

    private void show(ExplorationResult found, List<List<String>> steps) {
        headline.setText(found.headline());
        headline.getStyleClass()
                .setAll(
                        "label",
                        "text-bold",
                        found.verdict() == ExplorationResult.Verdict.STUCK
                                        || found.findings().stream().anyMatch(ExplorerFinding::isError)
                                ? "danger"
                                : found.complete() ? "success" : "warning");
        found.unknowns().forEach(unknown -> results.getChildren().add(Controls.text("Unknown: " + unknown, "warning")));
        IntStream.range(0, steps.size())
                .forEach(i -> results.getChildren().add(card(found.findings().get(i), steps.get(i))));
        found.way()
                .ifPresent(replay -> results.getChildren()
                        .add(Controls.row(
                                Controls.button(
                                        "Open the way in the game",
                                        "mdi2p-play-outline",
                                        () -> ReplayView.open(workspace, replay)),
                                Controls.button(
                                        "Keep it as a test…",
                                        "mdi2t-test-tube",
                                        () -> TestsView.keep(
                                                workspace,
                                                name -> replay.withNote(name),
                                                run -> workspace.say("Kept as a test. " + run.summary()))))));
        refresh();
    }

    private Node card(ExplorerFinding finding, List<String> steps) {
        TitledPane fold = Controls.styled(
                new TitledPane(
                        Words.count(steps.size(), "step") + " that show it",
                        Controls.text(String.join("\n", steps), "text-small")),
                "dense",
                "fold");
        fold.setAnimated(false);
        fold.setExpanded(false);
        Label message = Controls.text(finding.message());
        message.setGraphic(Controls.styled(
                new FontIcon(finding.isError() ? "mdi2a-alert-circle" : "mdi2a-alert"),
                finding.isError() ? "danger" : "warning"));
        HBox tools = Controls.row(
                Controls.button(
                        "Show it in the editor",
                        "mdi2p-pencil-outline",
                        () -> workspace.open(finding.address()),
                        "small"),
                Controls.button(
                        "Open the game there",
                        "mdi2p-play-outline",
                        () -> ReplayView.open(workspace, finding.steps()),
                        "small"),
                Controls.growing(fold));
        tools.setAlignment(Pos.TOP_LEFT);
        fold.setMaxWidth(Double.MAX_VALUE);
        return Controls.styled(new VBox(6, message, tools), "card-row");
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void reveal(String field) {
        if (running.isEmpty() && field.equals(RUN)) {
            startOrStop();
        }
    }

    @Override
    public void refresh() {
        Controls.setShown(
                stale, searched.filter(old -> !old.equals(workspace.module())).isPresent());
        mapGraph.show(way);
    }
}
