package delvekit.editor.playtest;

import delvekit.editor.form.Controls;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Trace;
import delvekit.model.rules.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Script errors, and what edits have made play adjust, the latest first. */
final class LogPage implements Console.Page {
    private final Console console;
    private final VBox rows = Controls.styled(new VBox(3), "page");
    private final ScrollPane pane = Controls.scrolling(rows);

    LogPage(Console console) {
        this.console = console;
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
            if (news.trace().orElse(null) instanceof Trace.Faulted fault) {
                errors.add(Controls.styled(
                        new VBox(
                                2,
                                console.link(
                                        Kind.SCRIPT.file(fault.script()) + ", line " + fault.line(),
                                        Kind.SCRIPT.address(fault.script()).at(Integer.toString(fault.line()))),
                                Controls.text(news.text(), "danger", "text-small"),
                                Console.aside("At step " + news.step())),
                        "card-row"));
            } else if (news.trace().isEmpty()) {
                adjustments.add(Controls.styled(
                        new VBox(2, Controls.text(news.text()), Console.aside("At step " + news.step())), "card-row"));
            }
        }
        rows.getChildren().setAll(Console.heading("Script errors"));
        rows.getChildren().addAll(errors.isEmpty() ? List.of(Console.aside("None so far.")) : errors);
        rows.getChildren().add(Console.heading("Adjustments"));
        rows.getChildren()
                .addAll(
                        adjustments.isEmpty()
                                ? List.of(
                                        Console.aside(
                                                "None so far. Whatever has to change for play to go on after an edit is listed here."))
                                : adjustments);
    }
}
