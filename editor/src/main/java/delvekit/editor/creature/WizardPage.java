package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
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

    /** A line of status, beside a button that does the rest of the step. */
    static Node heading(Label status, String button, Runnable action) {
        status.setMaxWidth(Double.MAX_VALUE);
        return Controls.row(Controls.growing(status), Controls.button(button, "mdi2a-auto-fix", action));
    }
}
