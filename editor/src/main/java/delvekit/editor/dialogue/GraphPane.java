package delvekit.editor.dialogue;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Problem;
import delvekit.model.core.Threads;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Affine;

/** The nodes of a script as cards. It keeps nothing of its own: even a card's place is a header in the text. */
final class GraphPane {
    private static final ExecutorService LAYOUT = Threads.background("graph");

    private final Workspace workspace;
    private final GraphEdits edits;
    private final Pane wires = new Pane();
    private final Pane faces = new Pane();
    private final Group sheet = new Group(wires, faces);
    private final Pane window = Controls.styled(new Pane(sheet), "graph");
    private final Affine view = new Affine();
    private final TextField search = Controls.growing(Controls.search("Search the nodes"));
    private final VBox box;
    private final List<GraphCard> cards = new ArrayList<>();
    private ScriptGraph outline = new ScriptGraph(List.of(), List.of());
    private List<Object> arrangedShape = List.of();
    private List<Point2D> arranged = List.of();
    private Point2D grip = Point2D.ZERO;
    /** Until the writer pans or zooms, the whole graph is kept in view. */
    private boolean fitting = true;

    GraphPane(Workspace workspace, GraphEdits edits) {
        this.workspace = workspace;
        this.edits = edits;
        sheet.getTransforms().add(view);
        sheet.setManaged(false);
        wires.setMouseTransparent(true);
        faces.setPickOnBounds(false);
        Controls.clip(window);
        window.setId("graph");
        window.layoutBoundsProperty().addListener((observed, before, now) -> fit());
        window.setOnMousePressed(event -> grip = new Point2D(event.getX(), event.getY()));
        window.setOnMouseDragged(event -> {
            fitting = false;
            view.prependTranslation(event.getX() - grip.getX(), event.getY() - grip.getY());
            grip = new Point2D(event.getX(), event.getY());
        });
        window.setOnScroll(event -> {
            double by = Math.max(0.1, Math.min(2, view.getMxx() * Math.pow(1.003, event.getDeltaY()))) / view.getMxx();
            fitting = false;
            view.prependScale(by, by, event.getX(), event.getY());
        });
        search.textProperty().addListener(change -> cards.forEach(card -> card.dimUnless(search.getText())));
        search.setOnAction(event -> {
            List<GraphCard> found = cards.stream()
                    .filter(card -> card.matches(search.getText()))
                    .toList();
            found.stream()
                    .dropWhile(card -> !card.isCurrent())
                    .skip(1)
                    .findFirst()
                    .or(() -> found.stream().findFirst())
                    .ifPresent(card -> {
                        edits.open(card.card());
                        centre(card);
                        search.requestFocus();
                    });
        });
        box = new VBox(
                Controls.styled(
                        Controls.row(
                                search,
                                Controls.iconButton("mdi2f-fit-to-screen-outline", "Show it all", () -> {
                                    fitting = true;
                                    fit();
                                }),
                                Controls.button(
                                        "Arrange",
                                        "mdi2s-sitemap-outline",
                                        () -> {
                                            fitting = true;
                                            edits.unpinAll();
                                            fit();
                                        },
                                        "flat")),
                        "entry-tools"),
                Controls.growing(window),
                Controls.text(
                        "Drag a card's dot to another card to link them, or to empty space for a new node. Right-click a card for more.",
                        "text-muted",
                        "text-small",
                        "graph-help"));
    }

    Node node() {
        return box;
    }

    void show(Script script, List<Problem> problems) {
        ScriptGraph next = ScriptGraph.of(script);
        outline = next;
        while (cards.size() > next.cards().size()) {
            faces.getChildren().remove(cards.remove(cards.size() - 1));
        }
        while (cards.size() < next.cards().size()) {
            cards.add(face(next.cards().get(cards.size())));
        }
        IntStream.range(0, cards.size()).forEach(i -> {
            cards.get(i).show(workspace.module(), next.cards().get(i), problems);
            cards.get(i).dimUnless(search.getText());
        });
        if (!next.shape().equals(arrangedShape)) {
            arrangedShape = next.shape();
            BackgroundWork.with(CompletableFuture.supplyAsync(next::arranged, LAYOUT), places -> {
                if (next.shape().equals(arrangedShape)) {
                    arranged = places;
                    place();
                }
            });
        }
        place();
    }

    /** Marks the node that a line of the text is in. */
    void follow(int line) {
        cards.forEach(card -> card.setCurrent(card.card()
                .node()
                .filter(node -> node.number() <= line && line <= node.closing())
                .isPresent()));
    }

    private void place() {
        for (int i = 0; i < cards.size(); i++) {
            Point2D at = outline.cards()
                    .get(i)
                    .pinned()
                    .orElse(
                            i < arranged.size()
                                    ? arranged.get(i)
                                    : new Point2D(12, 12 + i * (ScriptGraph.HEIGHT + 44)));
            cards.get(i).relocate(at.getX(), at.getY());
        }
        wire();
        fit();
    }

    private void wire() {
        wires.getChildren()
                .setAll(outline.links().stream()
                        .map(link -> GraphArrows.between(cards.get(link.from()), cards.get(link.to()), link.detour()))
                        .toList());
    }

    private void fit() {
        if (fitting && !cards.isEmpty()) {
            DoubleSummaryStatistics across =
                    cards.stream().mapToDouble(Node::getLayoutX).summaryStatistics();
            DoubleSummaryStatistics down =
                    cards.stream().mapToDouble(Node::getLayoutY).summaryStatistics();
            double width = across.getMax() - across.getMin() + ScriptGraph.WIDTH;
            double scale = Math.max(
                    0.1,
                    Math.min(
                            1,
                            Math.min(
                                    window.getWidth() / (width + 90),
                                    window.getHeight() / (down.getMax() - down.getMin() + ScriptGraph.HEIGHT + 50))));
            view.setToTransform(
                    scale,
                    0,
                    window.getWidth() / 2 - (across.getMin() + width / 2) * scale,
                    0,
                    scale,
                    20 - down.getMin() * scale);
        }
    }

    private void centre(GraphCard card) {
        fitting = false;
        view.setToTransform(
                1,
                0,
                (window.getWidth() - ScriptGraph.WIDTH) / 2 - card.getLayoutX(),
                0,
                1,
                (window.getHeight() - ScriptGraph.HEIGHT) / 2 - card.getLayoutY());
    }

    private Point2D on(MouseEvent event) {
        return sheet.sceneToLocal(event.getSceneX(), event.getSceneY());
    }

    private GraphCard face(ScriptGraph.Card first) {
        GraphCard face = new GraphCard(first);
        face.setOnMousePressed(event -> {
            grip = on(event).subtract(face.getLayoutX(), face.getLayoutY());
            event.consume();
        });
        face.setOnMouseDragged(event -> {
            if (event.isPrimaryButtonDown()
                    && !event.isStillSincePress()
                    && face.card().node().isPresent()) {
                fitting = false;
                face.relocate(on(event).getX() - grip.getX(), on(event).getY() - grip.getY());
                wire();
            }
            event.consume();
        });
        face.setOnMouseReleased(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                edits.open(face.card());
            } else if (event.getButton() == MouseButton.PRIMARY) {
                face.card()
                        .node()
                        .ifPresent(node -> edits.pin(node, new Point2D(face.getLayoutX(), face.getLayoutY())));
            }
        });
        face.setOnContextMenuRequested(event ->
                edits.menu(face.card()).show(window.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        face.dot().setOnMouseDragged(event -> {
            wire();
            wires.getChildren().add(GraphArrows.loose(face, on(event)));
            event.consume();
        });
        face.dot().setOnMouseReleased(event -> {
            wire();
            Optional<ScriptGraph.Card> target = cards.stream()
                    .filter(other -> other.getBoundsInParent().contains(on(event)))
                    .map(GraphCard::card)
                    .findFirst();
            if (!event.isStillSincePress()
                    && window.contains(window.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
                face.card().node().ifPresent(node -> edits.link(node, target.map(ScriptGraph.Card::title), face));
            }
            event.consume();
        });
        faces.getChildren().add(face);
        return face;
    }
}
