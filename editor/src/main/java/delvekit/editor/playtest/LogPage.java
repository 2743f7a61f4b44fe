package delvekit.editor.playtest;

import delvekit.editor.form.Controls;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.RollTrace;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Script errors, and what edits have made play adjust, the latest first. */
final class LogPage implements TesterContext.Page {
    private final TesterContext tester;
    private final VBox rows = Controls.styled(new VBox(3), "page");
    private final ScrollPane pane = Controls.scrolling(rows);

    LogPage(TesterContext tester) {
        this.tester = tester;
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void show(Timeline played, World world) {
        List<Node> errors = new ArrayList<>();
        List<Node> adjustments = new ArrayList<>();
        for (Timeline.News news : Lists.<Timeline.News>changed(played.news(), Collections::reverse)) {
            if (news.trace().orElse(null) instanceof RollTrace.Faulted fault) {
                errors.add(Controls.styled(
                        new VBox(
                                2,
                                tester.link(
                                        Kind.SCRIPT.file(fault.script()) + ", line " + fault.line(),
                                        Kind.SCRIPT.address(fault.script()).at(Integer.toString(fault.line()))),
                                Controls.text(news.text(), "danger", "text-small"),
                                TesterContext.aside("At step " + news.step())),
                        "card-row"));
            } else if (news.trace().isEmpty()) {
                adjustments.add(Controls.styled(
                        new VBox(2, Controls.text(news.text()), TesterContext.aside("At step " + news.step())),
                        "card-row"));
            }
        }
        rows.getChildren().setAll(TesterContext.heading("Script errors"));
        rows.getChildren().addAll(errors.isEmpty() ? List.of(TesterContext.aside("None so far.")) : errors);
        rows.getChildren().add(TesterContext.heading("Adjustments"));
        rows.getChildren()
                .addAll(
                        adjustments.isEmpty()
                                ? List.of(
                                        TesterContext.aside(
                                                "None so far. Whatever has to change for play to go on after an edit is listed here."))
                                : adjustments);
    }
}
