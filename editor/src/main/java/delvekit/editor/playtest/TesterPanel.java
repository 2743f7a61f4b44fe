package delvekit.editor.playtest;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.GameTime;
import delvekit.model.rules.RollTrace;
import delvekit.model.state.GameState;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The tester's panel, beside the game or the editor. It works on the playtest whichever is on screen. */
public final class TesterPanel {
    private static final double WIDTH = 340;

    private final Workspace workspace;
    private final Handoff handoff;
    private final TabPane tabs = Controls.styled(new TabPane(), "dense");
    private final Map<Tab, TesterContext.Page> pages = new HashMap<>();
    private final Label where = Controls.text("", "text-small", "where");
    private final VBox box = Controls.styled(new VBox(where), "tester");
    private final Tab log = new Tab("Log");
    private final PlayFromHere playFromHere;
    /** Steps come many to the second while the computer plays. */
    private final PauseTransition soon = new PauseTransition(Duration.millis(120));

    public TesterPanel(Workspace workspace, Handoff handoff, PlayFromHere playFromHere) {
        this.workspace = workspace;
        this.handoff = handoff;
        this.playFromHere = playFromHere;
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setFocusTraversable(false);
        tabs.setMinHeight(0);
        tabs.getSelectionModel().selectedItemProperty().addListener(change -> refresh());
        box.setId("tester");
        box.setMinSize(WIDTH, 0);
        box.setPrefWidth(WIDTH);
        Controls.setShown(box, false);
        soon.setOnFinished(event -> refresh());
        Runnable changed = () -> {
            if (box.isVisible()) {
                soon.play();
            }
        };
        handoff.listen(changed);
        workspace.document().listen(changed);
    }

    /** When it is first shown, so that a launch does not pay for it. */
    private void fill() {
        TesterContext tester = new TesterContext(workspace, handoff);
        add(new Tab("Steps"), new StepsPage(tester));
        add(new Tab("Story"), new StoryPage(tester));
        add(new Tab("Why?"), new WhyPage(tester));
        add(new Tab("Tools"), new ToolsPage(tester, playFromHere));
        add(log, new LogPage(tester));
        box.getChildren().add(Controls.growing(tabs));
    }

    private void add(Tab tab, TesterContext.Page page) {
        tab.setContent(page.node());
        tab.setId("tester-" + Ids.slug(tab.getText()));
        pages.put(tab, page);
        tabs.getTabs().add(tab);
    }

    public Node node() {
        return box;
    }

    public void toggle() {
        if (pages.isEmpty()) {
            fill();
        }
        Controls.setShown(box, !box.isVisible());
        refresh();
    }

    private void refresh() {
        if (!box.isVisible()) {
            return;
        }
        try {
            Timeline played = Playtest.fitted(workspace.module(), handoff.timeline(), new ArrayList<>());
            World world = Engine.world(workspace.module(), played.now());
            long faults = played.news().stream()
                    .filter(news -> news.trace().orElse(null) instanceof RollTrace.Faulted)
                    .count();
            where.setText(
                    handoff.timeline().isEmpty()
                            ? "No playtest yet. This is how a new game begins."
                            : world.map().name() + "  ·  " + GameTime.reading(world)
                                    + world.battle()
                                            .map(fight -> "  ·  round " + fight.round())
                                            .orElse("")
                                    + (played.now().ending() == GameState.Ending.NONE
                                            ? ""
                                            : "  ·  " + Words.label(played.now().ending())));
            log.setText(faults == 0 ? "Log" : "Log (" + faults + ")");
            tabs.setDisable(false);
            Objects.requireNonNull(pages.get(tabs.getSelectionModel().getSelectedItem()))
                    .show(played, world);
        } catch (BadInput unplayable) {
            where.setText(unplayable.getMessage());
            tabs.setDisable(true);
        }
    }
}
