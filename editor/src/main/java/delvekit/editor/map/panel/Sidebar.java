package delvekit.editor.map.panel;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Segments;
import delvekit.editor.map.tool.LayerLocks;
import delvekit.editor.map.tool.SelectionState;
import delvekit.editor.map.tool.Tool;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.grid.Square;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The painter's right-hand panel, and its pages. */
public final class Sidebar {
    enum Page {
        TOOL,
        THINGS,
        LAYERS,
        STORY,
        MAP
    }

    public final Inspector inspector;
    public final Toolbox toolbox;
    private final LayersPane layers;
    private final StoryPane story;
    private final ThingsPane things;
    private final WholeMapPages whole;
    private final Segments<Page> pages;
    private final Map<Page, Node> contents = new EnumMap<>(Page.class);
    private final VBox box;
    private Tool shownTool = Toolbox.SELECT;

    public Sidebar(
            Workspace workspace,
            String mapId,
            SelectionState selected,
            Consumer<Square> centre,
            Runnable onChange,
            Runnable showAll) {
        inspector = new Inspector(workspace, mapId);
        toolbox = new Toolbox(workspace, mapId, inspector.node(), onChange);
        layers = new LayersPane(workspace, mapId, toolbox, onChange);
        story = new StoryPane(workspace, mapId, onChange);
        things = new ThingsPane(workspace, mapId, selected, toolbox, centre);
        whole = new WholeMapPages(workspace, mapId, showAll);
        pages = Segments.across(Page.values(), "page", onChange);
        contents.putAll(Map.of(
                Page.TOOL,
                toolbox.panel(),
                Page.LAYERS,
                layers.node(),
                Page.STORY,
                story.node(),
                Page.THINGS,
                things.node(),
                Page.MAP,
                whole.node()));
        box = Controls.styled(new VBox(Controls.styled(pages.node(), "pages")), "side-panel");
        contents.values().forEach(Controls::growing);
    }

    public Node node() {
        return box;
    }

    public LayerLocks locks(GameMap map) {
        return layers.locks(map, story.exists());
    }

    /** The list of things shows it too. */
    public void showSelection() {
        if (pages.chosen() != Page.THINGS) {
            showTool();
        }
    }

    public void showTool() {
        pages.choose(Page.TOOL);
    }

    public void refresh(GameMap map, List<MapObject> selected) {
        if (!toolbox.tool().equals(shownTool)) {
            shownTool = toolbox.tool();
            if (shownTool.equals(Toolbox.SELECT)) {
                showSelection();
            } else {
                showTool();
            }
        }
        // Only the page on show is in the scene, since JavaFX styles hidden nodes too.
        Node page = contents.get(pages.chosen());
        if (!box.getChildren().contains(page)) {
            box.getChildren().setAll(box.getChildren().get(0), page);
        }
        toolbox.refresh();
        switch (pages.chosen()) {
            case TOOL -> inspector.show(map, selected);
            case LAYERS -> layers.refresh(map);
            case STORY -> story.refresh(map);
            case THINGS -> things.refresh(map);
            case MAP -> whole.refresh();
        }
    }
}
