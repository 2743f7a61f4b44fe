package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What one step of the wizard shows, and how it catches up with the creature. */
record WizardPage(Node node, Runnable refresh) {
    /** Parts from top to bottom, under a line of advice. */
    static WizardPage of(String advice, Runnable refresh, Node... parts) {
        VBox box = Controls.styled(new VBox(10, Controls.text(advice, "text-muted")), "wizard-page");
        box.getChildren().addAll(parts);
        box.setMinSize(0, 0);
        return new WizardPage(box, refresh);
    }

    WizardPage scrolling() {
        ScrollPane pane = Controls.scrolling(node);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        ((Region) node).setMinHeight(Region.USE_PREF_SIZE);
        return new WizardPage(pane, refresh);
    }

    /** Buttons of which exactly one is down. */
    static <T> ToggleGroup segments(HBox into, List<T> values, Function<T, String> label, Consumer<T> onChoice) {
        ToggleGroup group = new ToggleGroup();
        for (int i = 0; i < values.size(); i++) {
            T value = values.get(i);
            ToggleButton button = Controls.styled(
                    new ToggleButton(label.apply(value)),
                    i == 0 ? "left-pill" : i == values.size() - 1 ? "right-pill" : "center-pill");
            button.setToggleGroup(group);
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setOnAction(event -> {
                button.setSelected(true);
                onChoice.accept(value);
            });
            into.getChildren().add(button);
        }
        return group;
    }

    /** A line of status, beside a button that does the rest of the step. */
    static Node heading(Label status, String button, Runnable action) {
        status.setMaxWidth(Double.MAX_VALUE);
        return Controls.row(Controls.growing(status), Controls.button(button, "mdi2a-auto-fix", action));
    }
}
