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
import delvekit.model.explore.Rewording;
import delvekit.model.explore.StoryExplorer;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Replay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** The cards on show, so that one which is being read stays as it is when the next comes. */
    private final Map<Object, Node> cards = new HashMap<>();

    private Optional<StoryExplorer> running = Optional.empty();
    private Optional<GameModule> searched = Optional.empty();
    private boolean settled;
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
        if (settled && searched.filter(old -> Rewording.isAll(old, module)).isPresent()) {
            workspace.say("Nothing that the search depends on has changed, so its answer stands.");
            return;
        }
        StoryExplorer explorer = new StoryExplorer(module, StoryExplorer.USUAL_LIMIT);
        setRunning(Optional.of(explorer));
        cards.clear();
        results.getChildren().clear();
        headline.getStyleClass().setAll("label");
        searched = Optional.empty();
        way = Optional.empty();
        BackgroundWork.attempt(
                () -> {
                    ExplorationResult found = explorer.run();
                    return () -> {
                        searched = Optional.of(module);
                        settled = found.complete();
                        conclude(module, found);
                    };
                },
                headline::setText,
                () -> {
                    ExplorationResult found = explorer.soFar();
                    headline.setText((found.interim() + " " + explorer.progress()).strip());
                    show(module, found);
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

    private void conclude(GameModule module, ExplorationResult found) {
        headline.setText(found.headline());
        headline.getStyleClass()
                .setAll(
                        "label",
                        "text-bold",
                        found.verdict() == ExplorationResult.Verdict.STUCK
                                        || found.findings().stream().anyMatch(ExplorerFinding::isError)
                                ? "danger"
                                : found.complete() ? "success" : "warning");
        show(module, found);
        refresh();
    }

    private void show(GameModule module, ExplorationResult found) {
        List<Node> shown = new ArrayList<>();
        found.way()
                .ifPresent(
                        replay -> shown.add(cards.computeIfAbsent(Replay.class, unused -> wayTools(module, replay))));
        found.unknowns().forEach(unknown -> shown.add(Controls.text("Unknown: " + unknown, "warning")));
        found.byCause()
                .forEach((cause, consequences) -> shown.add(cards.computeIfAbsent(
                        List.of(cause.message(), consequences.size()), unused -> card(module, cause, consequences))));
        if (!shown.equals(results.getChildren())) {
            results.getChildren().setAll(shown);
        }
    }

    private Node wayTools(GameModule module, Replay replay) {
        BackgroundWork.attempt(
                () -> {
                    Itinerary itinerary =
                            Itinerary.of(module, replay.run(module).timeline());
                    return () -> {
                        way = Optional.of(itinerary);
                        refresh();
                    };
                },
                workspace::refuse);
        return Controls.row(
                Controls.button(
                        "Open the way in the game", "mdi2p-play-outline", () -> ReplayView.open(workspace, replay)),
                Controls.button(
                        "Keep it as a test…",
                        "mdi2t-test-tube",
                        () -> TestsView.keep(
                                workspace,
                                name -> replay.withNote(name),
                                run -> workspace.say("Kept as a test. " + run.summary()))));
    }

    private static TitledPane fold(String title, Node content) {
        TitledPane fold = Controls.styled(new TitledPane(title, content), "dense", "fold");
        fold.setAnimated(false);
        fold.setExpanded(false);
        fold.setMaxWidth(Double.MAX_VALUE);
        return fold;
    }

    private Node card(GameModule module, ExplorerFinding finding, List<ExplorerFinding> consequences) {
        Label steps = Controls.text("…", "text-small");
        TitledPane fold = fold("The steps that show it", steps);
        fold.expandedProperty()
                .addListener(change -> BackgroundWork.attempt(
                        () -> {
                            String told = String.join("\n", finding.told(module));
                            return () -> steps.setText(told);
                        },
                        steps::setText));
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
        VBox card = Controls.styled(new VBox(6, message, tools), "card-row");
        if (!consequences.isEmpty()) {
            card.getChildren()
                    .add(fold(
                            "Because of that, " + Words.count(consequences.size(), "more finding"),
                            new VBox(consequences.stream()
                                    .map(each -> Controls.button(
                                            each.message(),
                                            "mdi2s-subdirectory-arrow-right",
                                            () -> workspace.open(each.address()),
                                            "flat",
                                            "add"))
                                    .toArray(Node[]::new))));
        }
        return card;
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
                stale,
                searched.filter(old -> !Rewording.isAll(old, workspace.module()))
                        .isPresent());
        mapGraph.show(way);
    }
}
