package delvekit.editor.playtest;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.form.Controls;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.playtest.Timeline;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.world.World;
import delvekit.runtime.hud.KeyWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The timeline: rewinding, running the same steps again, and keeping them as a test. */
final class StepsPage implements TesterContext.Page {
    /** @param steps how many have been taken once it has */
    private record Line(int steps, String caption, boolean ahead, boolean now) {}

    private final TesterContext tester;
    private final ListView<Line> list = Controls.styled(new ListView<>(), "compact", "edge-to-edge");
    private final Label outcome = Controls.text("", "text-small");
    private final Button again;
    private final Button one;
    private final Button fight;
    private final VBox box;
    private Optional<Timeline> shown = Optional.empty();

    StepsPage(TesterContext tester) {
        this.tester = tester;
        again = TesterContext.button(
                "Run again",
                "mdi2f-fast-forward",
                "Takes the grey steps again with the same dice, under the module as it is now.",
                () -> rerun(Integer.MAX_VALUE));
        one = TesterContext.button("One step", "mdi2s-step-forward", "Takes the next grey step again.", () -> rerun(1));
        fight = TesterContext.button(
                "Fight's start",
                "mdi2r-rewind",
                "Goes back to where the latest fight began.",
                () -> go(Timeline::atLastFight));
        Button expect = TesterContext.button(
                "Expect…",
                "mdi2c-check-decagram-outline",
                "Adds a step that fails a replay unless a condition holds here.",
                this::expect);
        MenuButton keep = Controls.styled(
                new MenuButton(
                        "Keep as a test",
                        new FontIcon("mdi2t-test-tube"),
                        Controls.item("As a story test: its fights are taken as won…", "", () -> keep(true)),
                        Controls.item("As it was played: real fights, the same dice…", "", () -> keep(false))),
                "small");
        keep.setFocusTraversable(false);
        again.setId("run-again");
        list.setId("steps");
        list.setFocusTraversable(false);
        // JavaFX scrolls short of a far row unless it knows the height of the rows, and of the list.
        list.setFixedCellSize(20);
        list.heightProperty().addListener(change -> Platform.runLater(this::showLatest));
        list.setCellFactory(Controls.cells(line -> {
            Label caption = Controls.styled(
                    new Label(line.caption()), line.ahead() ? "text-subtle" : line.now() ? "accent" : "past");
            Label number = Controls.styled(
                    Controls.whole(new Label(line.steps() == 0 ? "" : Integer.toString(line.steps()))),
                    "text-muted",
                    "text-small");
            caption.setTooltip(Controls.tooltip(line.caption()));
            return Controls.row(number, caption);
        }));
        Controls.onChoose(list, line -> {
            if (line.ahead()) {
                rerun(line.steps() - shown.map(played -> played.past().size()).orElse(0));
            } else {
                go(played -> played.rewound(Math.min(line.steps(), played.past().size())));
            }
        });
        box = Controls.styled(
                new VBox(
                        6,
                        TesterContext.aside(
                                "Click a step to go back to just after it. Edit the module, and run the steps again. F8 in the game writes a report."),
                        Controls.row(fight, one, again),
                        outcome,
                        Controls.growing(list),
                        Controls.row(expect, keep)),
                "page");
        say("", false);
    }

    @Override
    public Node node() {
        return box;
    }

    private void showLatest() {
        shown.ifPresent(played -> list.scrollTo(Math.max(0, played.past().size() - 10)));
    }

    private void say(String text, boolean wrong) {
        outcome.setText(text);
        outcome.getStyleClass().removeAll("warning", "success");
        outcome.getStyleClass().add(wrong ? "warning" : "success");
        Controls.setShown(outcome, !text.isEmpty());
    }

    private void go(UnaryOperator<Timeline> where) {
        say("", false);
        tester.handoff().steer(where);
    }

    private void rerun(int steps) {
        GameModule module = tester.workspace().module();
        shown.ifPresent(from -> {
            say("Running…", false);
            BackgroundWork.attempt(
                    () -> {
                        ReplayRun.Result result = ReplayRun.some(module, from, steps);
                        return () -> {
                            say(
                                    result.fault()
                                            .map(fault -> "Stopped. " + fault)
                                            .orElse(result.summary()),
                                    result.fault().isPresent());
                            tester.handoff().pane().recount(module, result.timeline(), result.latest());
                            tester.handoff().steer(unused -> result.timeline());
                        };
                    },
                    reason -> say(reason, true));
        });
    }

    private void expect() {
        GameModule module = tester.workspace().module();
        tester.workspace()
                .askName("What must hold here? Such as has_item(\"iron-key\") or $gate_open")
                .map(StoryCondition::new)
                .ifPresent(condition -> tester.handoff().steer(played -> {
                    new TriggerDiagnostics(Engine.world(module, played.now()))
                            .unmet(condition)
                            .ifPresent(why -> {
                                throw new BadInput("That does not hold now. Expected " + why);
                            });
                    return played.expecting(module, condition);
                }));
    }

    private void keep(boolean story) {
        shown.ifPresent(played -> TestsView.keep(
                tester.workspace(),
                name -> Replay.of(
                                tester.workspace().module(),
                                played.expectingQuests(tester.workspace().module()),
                                name)
                        .asTest(story),
                run -> say(
                        (run.passed() ? KeyWords.of("Kept; Ctrl+S saves it. ") : "Kept, but it fails already. ")
                                + run.summary(),
                        !run.passed())));
    }

    @Override
    public void show(Timeline played, World world) {
        if (shown.filter(before -> before.start().equals(played.start())).isEmpty()) {
            say("", false);
        }
        shown = Optional.of(played);
        int taken = played.past().size();
        List<Line> lines = new ArrayList<>(
                List.of(new Line(0, played.fresh() ? "A new game" : "Where this playtest began", false, taken == 0)));
        played.past().forEach(beat -> lines.add(new Line(lines.size(), beat.caption(), false, lines.size() == taken)));
        played.ahead().forEach(step -> lines.add(new Line(lines.size(), step.caption(), true, false)));
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
            showLatest();
        }
        again.setDisable(played.ahead().isEmpty());
        one.setDisable(played.ahead().isEmpty());
        fight.setDisable(played.atLastFight().past().size() == taken
                && played.now().battle().isEmpty());
    }
}
