package delvekit.editor.playtest;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.state.GameState;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One of a module's tests: its note, its steps, and how far they get. */
public final class ReplayView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final VBox top = new VBox(8);
    private final Label outcome = Controls.text("");
    private final ListView<String> steps = Controls.styled(new ListView<>(), "compact");
    private final CheckBox story = new CheckBox("Take its fights as won");
    private final HBox buttons;
    private final VBox box;
    private Optional<GameModule> tried = Optional.empty();
    private Optional<Replay> replay = Optional.empty();

    public ReplayView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        story.setOnAction(event -> replay.ifPresent(old -> workspace.edit(
                "Edit " + id,
                Document.ALONE,
                module -> module.with(
                        Kind.REPLAY,
                        id,
                        new ReplayFile(old.withStory(story.isSelected()).text())))));
        buttons = Controls.row(
                Controls.button(
                        "Open where it stops",
                        "mdi2p-play",
                        () -> replay.ifPresent(found -> open(workspace, found)),
                        "accent"),
                story);
        buttons.setSpacing(16);
        box = Controls.styled(new VBox(10, top, outcome, buttons, Controls.growing(steps)), "side");
    }

    /** Its note and picture. */
    public static Node card(GameModule module, Replay replay) {
        VBox card = new VBox(
                8,
                Controls.text(replay.note().isBlank() ? "It has no note." : replay.note(), "text-bold"),
                Controls.text(
                        Words.count(replay.steps().size(), "step")
                                + (replay.start().isEmpty() ? " from a new game" : " from a save")
                                + (replay.ending() == GameState.Ending.NONE
                                        ? "."
                                        : ", to " + Words.plain(replay.ending()) + "."),
                        "text-muted"));
        if (!replay.module().equals(module.id())) {
            card.getChildren()
                    .add(Controls.text("It was recorded in another module, \"" + replay.module() + "\".", "warning"));
        }
        replay.picture()
                .map(picture -> new Image(picture.open(), 680, 383, true, true))
                .filter(image -> !image.isError())
                .ifPresent(image -> card.getChildren().add(new ImageView(image)));
        card.setPrefWidth(680);
        return card;
    }

    /** Goes into the game at the moment of a report, or where a replay ends or fails. */
    public static void open(Workspace workspace, Replay replay) {
        GameModule module = workspace.module();
        workspace.say("Running " + Words.count(replay.steps().size(), "step") + "…");
        BackgroundWork.attempt(
                () -> {
                    Timeline played = replay.open(module);
                    return () -> {
                        workspace.play(played);
                        if (replay.moment().isPresent() && !played.ahead().isEmpty()) {
                            workspace.refuse("The game is as it was reported. Step "
                                    + (played.past().size() + 1)
                                    + " is no longer legal, so only the steps before it can be rewound to.");
                        }
                    };
                },
                workspace::refuse);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        if (tried.equals(Optional.of(module))) {
            return;
        }
        tried = Optional.of(module);
        outcome.setText("Running…");
        BackgroundWork.with(CompletableFuture.supplyAsync(() -> TestRun.of(module, id)), run -> {
            if (tried.equals(Optional.of(module))) {
                show(module, run);
            }
        });
    }

    private void show(GameModule module, TestRun run) {
        replay = run.replay();
        top.getChildren()
                .setAll(replay.map(found -> card(module, found)).stream().toList());
        buttons.setDisable(replay.isEmpty());
        story.setSelected(replay.filter(Replay::story).isPresent());
        outcome.setText((run.passed() ? "It passes. " : "It fails. ") + run.summary());
        outcome.getStyleClass().setAll("label", run.passed() ? "success" : "danger");
        List<Replay.Step> all = replay.map(Replay::steps).orElse(List.of());
        steps.getItems()
                .setAll(IntStream.range(0, all.size())
                        .mapToObj(i -> (i + 1) + "   " + all.get(i).caption())
                        .toList());
        if (!run.passed()) {
            steps.getSelectionModel().select(run.steps());
            steps.scrollTo(Math.max(0, run.steps() - 4));
        }
    }
}
