package delvekit.editor.dialogue;

import delvekit.editor.form.Controls;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Program;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

/** One card of the graph: a node's title, how it begins, its notes, and the dot that links start from. */
final class GraphCard extends StackPane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass ELSEWHERE = PseudoClass.getPseudoClass("elsewhere");
    private final Label title = Controls.styled(new Label(), "text-bold");
    private final Label begins = Controls.styled(new Label(), "text-muted", "text-small");
    private final Label foot = Controls.styled(new Label(), "text-small");
    private final Circle dot = Controls.styled(new Circle(7), "dot");
    private ScriptGraph.Card card;

    GraphCard(ScriptGraph.Card first) {
        card = first;
        getStyleClass().add("node-card");
        setMinSize(ScriptGraph.WIDTH, ScriptGraph.HEIGHT);
        setMaxSize(ScriptGraph.WIDTH, ScriptGraph.HEIGHT);
        dot.setManaged(false);
        dot.setCenterX(ScriptGraph.WIDTH / 2);
        dot.setCenterY(ScriptGraph.HEIGHT);
        getChildren().addAll(new VBox(2, title, begins, foot), dot);
    }

    ScriptGraph.Card card() {
        return card;
    }

    Node dot() {
        return dot;
    }

    private Stream<DialogueLine> lines() {
        return card.node().stream().flatMap(node -> node.steps().stream()).flatMap(step -> step.lines().stream());
    }

    void show(GameModule module, ScriptGraph.Card next, List<Problem> problems) {
        card = next;
        Optional<Program.Place> defined = module.program().start(next.title());
        List<String> notes = module.all(Kind.NOTE).values().stream()
                .filter(note -> note.about().id().equals(next.title()) && !note.done())
                .map(AuthorNote::name)
                .toList();
        setId("card-" + next.key());
        title.setText(next.title());
        begins.setText(
                next.node().isPresent()
                        ? lines().findFirst().map(DialogueLine::source).orElse("")
                        : defined.map(place -> "in " + place.script()).orElse("Missing: click to write it"));
        foot.setText(
                !notes.isEmpty()
                        ? "Note: " + String.join("; ", notes)
                        : next.node()
                                .map(node -> node.when().isPresent()
                                        ? "when " + node.header("when")
                                        : Words.count(lines().count(), "line"))
                                .orElse(""));

        foot.pseudoClassStateChanged(PseudoClass.getPseudoClass("warning"), !notes.isEmpty());
        dot.setVisible(next.node().isPresent());
        pseudoClassStateChanged(ELSEWHERE, next.node().isEmpty());
        Controls.markWrong(
                this,
                defined.isEmpty()
                        || next.node()
                                .filter(node -> problems.stream()
                                        .anyMatch(problem -> problem.isError()
                                                && node.number() <= problem.line()
                                                && problem.line() <= node.closing()))
                                .isPresent());
    }

    boolean matches(String query) {
        return query.isBlank()
                || Controls.matches(
                        card.title() + " " + foot.getText() + " "
                                + lines().map(DialogueLine::source).collect(Collectors.joining(" ")),
                        query);
    }

    void dimUnless(String query) {
        setOpacity(matches(query) ? 1 : 0.25);
    }

    boolean isCurrent() {
        return getPseudoClassStates().contains(CURRENT);
    }

    void setCurrent(boolean current) {
        pseudoClassStateChanged(CURRENT, current);
    }
}
