package delvekit.editor.map;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Ids;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The column of tools, and the panel with the chosen tool's hint, size and palette or the inspector. */
final class Toolbox {
    static final List<Tool> TOOLS = Stream.of(
                    List.of(new SelectTool(), new TerrainTool(false), new TerrainTool(true), new WallTool()),
                    PlaceTool.TOOLS,
                    List.of(new HeightTool(), new StartTool(), new EraseTool()))
            .<Tool>flatMap(List::stream)
            .toList();

    private final VBox buttons = Controls.styled(new VBox(1), "tools");
    private final Map<Tool, ToggleButton> toggles = new LinkedHashMap<>();
    private final Label name = Controls.styled(new Label(), "panel-title");
    private final Label hint = Controls.text("", "text-muted", "text-small", "hint");
    private final Slider size = new Slider(1, 7, 1);
    private final HBox sizeRow = Controls.styled(Controls.row(new Label("Size"), Controls.growing(size)), "hint");
    private final Palette palette;
    private final Node inspector;
    private final VBox panel;
    private final Runnable onChange;
    private Tool tool = Toolbox.TOOLS.get(0);

    Toolbox(Workspace workspace, Node inspector, Runnable onChange) {
        this.inspector = inspector;
        this.onChange = onChange;
        palette = new Palette(workspace);
        size.setMajorTickUnit(1);
        size.setMinorTickCount(0);
        size.setSnapToTicks(true);
        for (Tool each : Toolbox.TOOLS) {
            Tool.Card card = each.card();
            ToggleButton toggle =
                    Controls.styled(new ToggleButton("", new FontIcon(card.icon())), "flat", "icon-button");
            toggle.setId("tool-" + Ids.slug(card.name()));
            toggle.setTooltip(Controls.tooltip(card.name() + " (" + card.key().getName() + ")\n" + card.hint()));
            toggle.setOnAction(event -> choose(each));
            toggles.put(each, toggle);
            buttons.getChildren().add(toggle);
        }
        panel = Controls.styled(
                new VBox(name, hint, sizeRow, Controls.growing(palette.node()), Controls.growing(inspector)),
                "side-panel");
    }

    Node buttons() {
        return buttons;
    }

    Node panel() {
        return panel;
    }

    Tool tool() {
        return tool;
    }

    int size() {
        return tool.card().sized() ? (int) Math.round(size.getValue()) : 1;
    }

    String choice() {
        return tool.card().palette().map(palette::choice).orElse("");
    }

    void choose(Tool next) {
        tool = next;
        onChange.run();
    }

    void refresh() {
        Tool.Card card = tool.card();
        toggles.forEach((each, toggle) -> toggle.setSelected(each.equals(tool)));
        name.setText(card.name() + " (" + card.key().getName() + ")");
        hint.setText(card.hint());
        Controls.setShown(sizeRow, card.sized());
        Controls.setShown(palette.node(), card.palette().isPresent());
        Controls.setShown(inspector, card.palette().isEmpty());
        card.palette().ifPresent(palette::show);
    }
}
