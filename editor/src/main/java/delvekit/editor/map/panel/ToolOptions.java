package delvekit.editor.map.panel;

import delvekit.editor.form.ChoiceEditor;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Segments;
import delvekit.editor.map.tool.Tool;
import delvekit.model.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The choices that one tool offers besides its palette: joined buttons for a few, and a list for many. */
final class ToolOptions {
    private static final int FEW = 4;

    private final List<Enum<?>> chosen = new ArrayList<>();
    private final VBox box = new VBox(4);

    ToolOptions(Tool tool, Runnable onChange) {
        for (List<Enum<?>> values : tool.options()) {
            int index = chosen.size();
            chosen.add(values.get(0));
            Consumer<Enum<?>> choose = value -> {
                chosen.set(index, value);
                onChange.run();
            };
            if (values.size() <= FEW) {
                box.getChildren().add(Segments.across(values, "option", choose).node());
            } else {
                ChoiceEditor<Enum<?>> list = new ChoiceEditor<>(values, Words::label, choose);
                list.show(values.get(0));
                list.node().setId("tool-option");
                list.node().setFocusTraversable(false);
                box.getChildren().add(Controls.styled(Controls.row(list.node()), "hint"));
            }
        }
        box.setPadding(new Insets(0, 0, chosen.isEmpty() ? 0 : 6, 0));
    }

    Node node() {
        return box;
    }

    List<Enum<?>> chosen() {
        return List.copyOf(chosen);
    }
}
